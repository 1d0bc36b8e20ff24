"""A strategy plays many games: every answer of one board, or games that are dealt."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass, field
from math import sqrt
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np

from serai.clues import Turn, Word
from serai.display import Row, Tabular
from serai.engines.function import StrategyLike
from serai.engines.strategies import optimal
from serai.errors import InputError
from serai.jobs import ONE_CORE, Workers
from serai.lab.playing import Player
from serai.table import Ids
from serai.variants import Answers, Playable, Variant, Wordle
from serai.work import Progress, Work, finish, without_partial_results

if TYPE_CHECKING:
    from concurrent.futures import Executor

Line = tuple[Word, ...]
"""The guesses of one game, ending in an answer."""
Target: TypeAlias = Word | Answers
"""One game's answer; or its answers, if it has several."""
Targets: TypeAlias = Iterable[str | Sequence[str]]

DEFAULT_GAMES = 100
MAX_GAMES = 1_000_000


@dataclass(frozen=True)
class Evaluation(Tabular):
    """How a strategy did. Games that ran past the limit count at their full length."""

    games: int
    total: int
    mean: float
    standard_error: float
    distribution: dict[int, int]
    lost: tuple[Target, ...]
    skipped: tuple[Word, ...]
    """Targets that are not allowed guesses."""
    proven: bool
    """Every guess after the opening was proven best."""
    lines: dict[Target, Line] = field(repr=False)
    """The guesses played for each target."""

    @classmethod
    def of(
        cls,
        played: Sequence[tuple[Target, Line]],
        max_guesses: int,
        skipped: Iterable[Word] = (),
        proven: bool = False,
    ) -> Evaluation:
        """Score finished games."""
        lengths = [len(line) for _, line in played]
        return cls(
            games=len(lengths),
            total=sum(lengths),
            mean=sum(lengths) / len(lengths),
            standard_error=float(np.std(lengths)) / sqrt(max(1, len(lengths) - 1)),
            distribution=dict(sorted(Counter(lengths).items())),
            lost=tuple(target for target, line in played if len(line) > max_guesses),
            skipped=tuple(skipped),
            proven=proven,
            lines=dict(played),
        )

    def rows(self) -> list[Row]:
        """A row for each target."""
        lost = set(self.lost)
        return [
            {"answer": answer, "guesses": len(line), "lost": answer in lost, "line": line}
            for answer, line in self.lines.items()
        ]

    def _rows_to_draw(self) -> list[Row]:
        return [{"guesses": length, "games": games} for length, games in self.distribution.items()]


def evaluate(
    game: Playable[Variant],
    strategy: StrategyLike = optimal,
    opening: Sequence[str] = (),
    targets: Targets | None = None,
    *,
    games: int | None = None,
    seed: int | None = None,
    jobs: int = 1,
    executor: Executor | None = None,
) -> Evaluation:
    """Play the `targets`, or so many `games` that `seed` deals.

    By default that is every answer where one word is hidden, and otherwise 100 games.
    """
    player = Player(game, strategy, opening)
    targets = chosen_targets(player.start, targets, games, seed)
    return finish(evaluating(player, targets, Workers(jobs, executor)))


def evaluate_boards(
    start: Variant,
    strategy: StrategyLike = optimal,
    opening: Sequence[str] = (),
    targets: Targets | None = None,
    *,
    games: int = DEFAULT_GAMES,
    seed: int = 0,
    jobs: int = 1,
    executor: Executor | None = None,
) -> Evaluation:
    """`evaluate`, on several boards."""
    targets = deal(start, games, seed) if targets is None else targets
    return evaluate(start, strategy, opening, targets, jobs=jobs, executor=executor)


def deal(start: Variant, games: int = DEFAULT_GAMES, seed: int = 0) -> list[Answers]:
    """Seeded games, the same on every machine. A host that hides no word has just one."""
    if not 1 <= games <= MAX_GAMES:
        raise InputError(f"Asked for {games:,} games. Use 1 to {MAX_GAMES:,}.")
    rng = random.Random(seed)
    return [start.deal(rng) for _ in range(games if start.answer_count else 1)]


def chosen_targets(
    start: Variant, targets: Targets | None, games: int | None, seed: int | None
) -> Targets | None:
    """The games to play. None stands for the default ones."""
    if games is None and seed is None:
        return None if targets is None else tuple(targets)
    if targets is not None:
        raise InputError("The targets name the games to play. Leave out their number and the seed.")
    return deal(start, DEFAULT_GAMES if games is None else games, seed or 0)


def evaluating(
    player: Player, targets: Targets | None = None, workers: Workers = ONE_CORE
) -> Work[Evaluation]:
    """`evaluate`, with progress."""
    start, given = player.start, None if targets is None else list(targets)
    words = [target for target in given or () if isinstance(target, str)]
    has_a_tree = start.answer_count == 1 and start.is_truthful
    if isinstance(start, Wordle) and has_a_tree and len(words) == len(given or ()):
        return (yield from _walking(player, start, None if given is None else words, workers))
    games = deal(start) if given is None else list(map(player.checked, given))
    if not games:
        raise InputError("There is no game to play. Give each game's answers.")
    if len(games) > 1 and start.answer_count and not (player.opening or start.dealt_turns):
        # Every game starts alike, so the first guess is chosen once.
        player.opening.append((yield from without_partial_results(player.choose(start))))
    played: list[tuple[Target, Line]] = []
    for done in workers.spread(_line, player, games):
        if done:
            played.append((done.item if len(done.item) > 1 else done.result[-1], done.result))
        yield Progress("Playing games", len(played), len(games))
    return Evaluation.of(played, start.game.max_guesses)


def _line(player: Player, answers: Answers) -> Generator[object, None, Line]:
    return tuple(turn.guess for turn in (yield from player.play(answers)).turns)


def _walking(
    player: Player, start: Wordle, targets: Iterable[str] | None, workers: Workers
) -> Work[Evaluation]:
    """Walk the decision tree once, and not game by game."""
    game = start.game
    words = sorted(start.candidates if targets is None else {*map(game.alphabet.spell, targets)})
    ids = np.array([game.ids[word] for word in words if word in game.ids], np.intp)
    if not len(ids):
        raise InputError("No target is in this game's list. Choose other targets or another game.")
    lines: dict[Word, Line] = {}
    pending, subtrees = [(start, ids)], []
    while pending:  # All games share their first guesses, so those are played here.
        position, hidden = pending.pop()
        if position.turns and not player.fixed(position):
            subtrees.append((position.turns, hidden))
        else:
            pending += yield from without_partial_results(_turn(player, position, hidden, lines))
            yield Progress("Playing games", len(lines), len(ids))
    subtrees.sort(key=lambda subtree: -len(subtree[1]))
    proven = player.proven
    for done in workers.spread(_subtree, player, subtrees):
        if done:
            lines |= done.result[0]
            proven &= done.result[1]
        yield Progress("Playing games", len(lines), len(ids))
    skipped = (word for word in words if word not in game.ids)
    return Evaluation.of(sorted(lines.items()), game.max_guesses, skipped, proven)


def _subtree(
    player: Player, subtree: tuple[tuple[Turn, ...], Ids]
) -> Generator[object, None, tuple[dict[Word, Line], bool]]:
    """The games of some targets from some turns on, and whether all its play so far is proven."""
    lines: dict[Word, Line] = {}
    position = player.position(subtree[0])
    assert isinstance(position, Wordle)
    pending = [(position, subtree[1])]
    while pending:
        pending += yield from _turn(player, *pending.pop(), lines)
        yield None
    return lines, player.proven


def _turn(
    player: Player, position: Wordle, hidden: Ids, lines: dict[Word, Line]
) -> Generator[Progress[Any], None, list[tuple[Wordle, Ids]]]:
    """Play one guess. Add the games that it settles to `lines`, and return what is left to play."""
    guess = yield from player.choose(position)
    line, left = (*(turn.guess for turn in position.turns), guess), []
    for after, cell in _follow(position, guess, hidden):
        if after.won:
            lines[guess] = line
        elif player.ends(after) and cell.tolist() == after.candidate_ids.tolist():
            answer = position.game.words[cell[0]]
            lines[answer] = (*line, answer)
        else:
            left.append((after, cell))
    return left


def _follow(position: Wordle, guess: Word, hidden: Ids) -> list[tuple[Wordle, Ids]]:
    """The positions that a guess leads to, each with the targets that lead there."""
    if np.array_equal(hidden, position.candidate_ids):
        return [(after, after.candidate_ids) for after in position.split(guess).values()]
    codes = position.game.table.row(guess, hidden)
    cells = (hidden[codes == code] for code in sorted(set(codes.tolist())))
    return [(position.play(guess, position.game.words[cell[0]]), cell) for cell in cells]
