"""Make data/absurdle/book.json: find every win in four guesses, and keep each word's best."""

import json
from collections import defaultdict
from collections.abc import Generator, Iterator, Sequence
from typing import Any

import numpy as np

from serai import Game
from serai.clues import Word
from serai.core import Position
from serai.core.offensive import offensive_flags
from serai.engines.absurdle import book
from serai.engines.absurdle.finishers import ROWS_AT_ONCE, Finishers
from serai.engines.absurdle.host import Line, play
from serai.engines.absurdle.replies import Replies, replies_to
from serai.files import replace_file
from serai.jobs import Workers, every_core
from serai.work import finish
from sitebuild.data.pypi import DATA
from sitebuild.shell import BuildError


def make() -> None:
    game = Game.named("absurdle")
    wins = every_win(game, Workers(every_core()))
    print(f"{len(wins):,} wins end on {len({line[-1] for line in wins}):,} words.")
    replace_file(DATA / book.FILE, json.dumps(book_of(game, wins), indent=0).encode() + b"\n")


def every_win(game: Game, workers: Workers) -> list[Line]:
    """All wins in four guesses, in normal mode. Those of the other modes are among them."""
    searches = workers.spread(wins_after, game, equal_openers(game))
    return [line for done in searches if done for line in done.result]


def equal_openers(game: Game) -> list[list[Word]]:
    """Every opener, grouped by the words that the host keeps."""
    every_word = np.arange(len(game.words))
    kept = finish(replies_to(game.start(), every_word)).kept(every_word)
    groups = defaultdict(list)
    for word, cell in zip(game.words, np.packbits(kept, axis=1), strict=True):
        groups[cell.tobytes()].append(word)
    return list(groups.values())


def wins_after(game: Game, openers: Sequence[Word]) -> Generator[None, None, list[Line]]:
    """All wins in four guesses that start with one of some equal openers."""
    position = play(game.start(), openers[0])
    replies = yield from replies_to(position, position.guess_ids)
    if replies.sizes.min() == 1:
        raise BuildError(f"{openers[0]} wins in under four guesses, which the book can't hold.")
    rests = list(_wins_in_three(position, replies))
    return [(opener, *rest) for opener in openers for rest in rests]


def _wins_in_three(position: Position, replies: Replies) -> Iterator[Line]:
    words, rows = position.game.words, np.flatnonzero(replies.sizes <= replies.cells.max())
    if not len(rows):
        return
    finishers = Finishers(replies, rows)
    for start in range(0, len(rows), ROWS_AT_ONCE):
        for row, thirds in finishers.of(rows[start : start + ROWS_AT_ONCE]):
            after = play(position, second := words[replies.guesses[row]])
            for third in map(words.__getitem__, thirds.tolist()):
                yield second, third, *play(after, third).candidates


def book_of(game: Game, wins: Sequence[Line]) -> dict[str, Any]:
    modes = (game, game.replace(hard=True), game.replace(strict=True))
    lines = {mode.rule: best_lines(mode, wins) for mode in modes}
    return {"made_for": book.fingerprint(game), "lines": lines}


def best_lines(game: Game, wins: Sequence[Line]) -> dict[Word, str]:
    """For each last word, the guesses before it in the best line that the game's mode allows."""
    start = game.start()
    offensive, obscure = offensive_flags(game), ~start.familiar

    def faults(line: Line) -> tuple[int, int, Line]:
        ids = [game.ids[word] for word in line[:-1]]
        return offensive[ids].sum(), obscure[ids].sum(), line

    best: dict[Word, str] = {}
    for line in sorted(wins, key=faults):
        if line[-1] not in best and _is_legal(start, line):
            best[line[-1]] = " ".join(line[:-1])
    return dict(sorted(best.items()))


def _is_legal(position: Position, line: Line) -> bool:
    for guess in line:
        if position.hard_mode_breach(guess):
            return False
        position = play(position, guess)
    return True
