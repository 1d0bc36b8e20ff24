"""`serai suggest --game absurdle`: bare words in, and a winning line out."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from serai.absurdle import WinningLine, finding_shortest_win, wording
from serai.absurdle.grading import GradedGuess
from serai.cli.advice import advice_json, describe_position
from serai.cli.options import GameOptions, StrategyOptions
from serai.cli.output import count, notice, print_json, show, styled, table, tiles
from serai.cli.progress import run
from serai.cli.turns import is_clue, play_turns
from serai.clues import GREEN, Turn
from serai.core import Game, Position
from serai.core.host import Adversary
from serai.core.offensive import mask
from serai.errors import InputError

if TYPE_CHECKING:
    from rich.console import RenderableType


def suggest_line(
    game: GameOptions,
    strategy: StrategyOptions,
    typed: Sequence[str],
    target: str | None,
    guesses: str,
    as_json: bool,
) -> None:
    check_strategy(strategy)
    if guesses:
        raise InputError("To see what a guess leads to in Absurdle, add it to the words played.")
    position = position_after(game.build(adversary=True), typed)
    win = run(
        finding_shortest_win(position, target, familiar=strategy.familiar, prove=strategy.prove)
    )
    if as_json:
        turns = [turn._asdict() for turn in position.turns]
        print_json(advice_json(position, win, None) | {"turns": turns, "doubts": []})
    else:
        show(*describe_position(position, None), *_describe(position, win))


def check_strategy(strategy: StrategyOptions) -> None:
    if strategy.name != StrategyOptions.name or strategy.pool:
        raise InputError(
            "Absurdle is played by its own search for the shortest win. "
            "Leave out --strategy and --pool."
        )


def position_after(game: Game, typed: Sequence[str]) -> Position:
    """The position after bare words. A word may have its clue, which then counts as given."""
    position = game.start()
    pieces = re.sub("[:=,]", " ", " ".join(typed)).split()
    while pieces:
        guess = game.word(pieces.pop(0))
        turn = expected = Turn(guess, Adversary().clue(position, guess))
        if pieces and is_clue(pieces[0]) and game.alphabet.spell(pieces[0]) not in game.ids:
            turn = Turn.of(guess, pieces.pop(0))
        if turn != expected:
            notice(
                f"Turn {len(position.turns) + 1}: Absurdle's host gives {game.show(guess)} "
                f"the clue {expected.clue}, not {turn.clue}. Yours counts, but check it."
            )
        position = play_turns(position, [turn])
    return position


def _describe(position: Position, win: WinningLine) -> Iterator[RenderableType]:
    if not win.line:
        return
    game = position.game

    def shown(word: str) -> str:
        return game.show(word if word == win.target else mask(game, word))

    rows = [
        (
            tiles(shown(step.guess), step.clue),
            "" if step is win.steps[-1] else f"{step.remaining:,} left",
            styled("" if step.familiar else "obscure", "dim"),
        )
        for step in win.steps
    ]
    label = "proven" if win.proven else "best found"
    yield from ("", styled(f"{wording.headline(position, win)} ({label})", "bold"))
    yield table(["", "", ""], rows)
    if remarks := wording.remarks(win):
        yield from ("", " ".join(remarks))
    if win.familiar_line:
        words = ", ".join(map(shown, win.familiar_line))
        yield f"With familiar words it takes {len(win.familiar_line)}: {words}."


def describe_graded(game: Game, turn: GradedGuess) -> Iterator[RenderableType]:
    """A guess against the host, with its grade."""
    left = "found" if set(turn.clue) == {GREEN} else f"{turn.remaining:,} left"
    row = tiles(game.show(turn.guess), turn.clue)
    yield row.append(f"  {count(turn.remaining_before, 'word')}, {left}")
    yield f"  {turn.grade}. {' '.join(turn.why)}"
