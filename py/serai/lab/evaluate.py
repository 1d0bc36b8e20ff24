"""Playing a strategy out: one game, or every game at once."""

from __future__ import annotations

from collections import Counter
from collections.abc import Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import reduce
from typing import TYPE_CHECKING, Any

import numpy as np

from serai.absurdle import finding_shortest_win
from serai.clues import Clue, Turn, Word, decode
from serai.core import Game, Position
from serai.core.host import HiddenWord, play
from serai.display import Row, Tabular, rows_of
from serai.engines.function import FunctionStrategy, StrategyLike, as_strategy
from serai.errors import InputError
from serai.jobs import ONE_CORE, Workers
from serai.strategies import Optimal, optimal
from serai.table import Ids
from serai.words import WordList
from serai.work import Progress, Work, finish, quietly

if TYPE_CHECKING:
    from concurrent.futures import Executor

Line = tuple[Word, ...]
"""The guesses of one game, ending in its answer."""


@dataclass(frozen=True)
class PlayedTurn:
    """A turn, and how many candidates it left."""

    guess: Word
    clue: Clue
    remaining: int


@dataclass(frozen=True)
class Solution(Tabular):
    """One game, played until it is won."""

    turns: tuple[PlayedTurn, ...]

    def rows(self) -> list[Row]:
        return rows_of(self.turns)


@dataclass(frozen=True)
class Evaluation(Tabular):
    """How a strategy did. Games that ran past the limit count at their full length."""

    games: int
    total: int
    mean: float
    distribution: dict[int, int]
    lost: tuple[Word, ...]
    skipped: tuple[Word, ...]
    """Targets that are not allowed guesses."""
    proven: bool
    """Every guess after the opening was proven best."""
    lines: dict[Word, Line] = field(repr=False)
    """The guesses played for each target, in alphabetical order of the targets."""

    @classmethod
    def of(
        cls,
        lines: Mapping[Word, Line],
        max_guesses: int,
        skipped: Iterable[Word] = (),
        proven: bool = False,
    ) -> Evaluation:
        """Score finished games."""
        ordered = dict(sorted(lines.items()))
        lengths = [len(line) for line in ordered.values()]
        return cls(
            games=len(lengths),
            total=sum(lengths),
            mean=sum(lengths) / len(lengths),
            distribution=dict(sorted(Counter(lengths).items())),
            lost=tuple(word for word, line in ordered.items() if len(line) > max_guesses),
            skipped=tuple(skipped),
            proven=proven,
            lines=ordered,
        )

    def rows(self) -> list[Row]:
        """A row for each game."""
        lost = set(self.lost)
        return [
            {"answer": answer, "guesses": len(line), "lost": answer in lost, "line": line}
            for answer, line in self.lines.items()
        ]

    def _rows_to_draw(self) -> list[Row]:
        return [{"guesses": length, "games": games} for length, games in self.distribution.items()]


def solve(
    game: Game, answer: str, strategy: StrategyLike = optimal, opening: Sequence[str] = ()
) -> Solution:
    """Play one game. `opening` fixes the first guesses, except where hard mode forbids one.

    In Absurdle, the game is a line that forces the host to the answer.
    """
    return finish(solving(game, answer, strategy, opening))


def evaluate(
    game: Game,
    strategy: StrategyLike = optimal,
    opening: Sequence[str] = (),
    targets: WordList | Iterable[str] | None = None,
    *,
    jobs: int = 1,
    executor: Executor | None = None,
) -> Evaluation:
    """Play every target, by default every answer."""
    return finish(evaluating(game, strategy, opening, targets, Workers(jobs, executor)))


def solving(
    game: Game, answer: str, strategy: StrategyLike = optimal, opening: Sequence[str] = ()
) -> Work[Solution]:
    """`solve`, with progress."""
    answer = game.word(answer)
    if answer not in game.ids:
        raise InputError(f"{game.show(answer)} is not in this game's list, so it cannot be found.")
    if game.adversary:
        return (yield from _forcing(Player(game, strategy, opening), game.start(), answer))
    player, host = Player(game, strategy, opening), HiddenWord(answer)
    position, turns = game.start(), []
    while not position.won:
        guess = yield from quietly(player.choose(position))
        position = play(position, guess, host)
        turns.append(PlayedTurn(*position.turns[-1], len(position.candidate_ids)))
    return Solution(tuple(turns))


def _forcing(player: Player, position: Position, target: Word) -> Work[Solution]:
    """Against an adversary: the opening, and then the shortest line found that ends on a word."""
    if not isinstance(player.strategy, Optimal):
        raise InputError("Only the optimal strategy can force Absurdle's host to a word.")
    start, options = position, player.strategy
    for guess in player.opening:
        position = position.after(guess)
    finding = finding_shortest_win(position, target, familiar=options.familiar, prove=options.prove)
    line = (*player.opening, *(yield from quietly(finding)).line)
    turns, position = [], start
    for guess in line:
        position = position.after(guess)
        turns.append(PlayedTurn(*position.turns[-1], len(position.candidate_ids)))
    return Solution(tuple(turns))


def evaluating(
    game: Game,
    strategy: StrategyLike = optimal,
    opening: Sequence[str] = (),
    targets: WordList | Iterable[str] | None = None,
    workers: Workers = ONE_CORE,
) -> Work[Evaluation]:
    """`evaluate`, with progress. It walks the decision tree once, not game by game."""
    game.check_hidden_word("An evaluation")
    given = targets.words if isinstance(targets, WordList) else targets
    words = game.answers if given is None else sorted({game.alphabet.spell(word) for word in given})
    ids = np.array([game.ids[word] for word in words if word in game.ids], np.intp)
    if not len(ids):
        raise InputError("No target is in this game's list. Choose other targets or another game.")
    player = Player(game, strategy, opening)
    lines: dict[Word, Line] = {}
    pending, subtrees = [(game.start(), ids)], []
    while pending:  # All games share their first guesses, so those are played here.
        position, hidden = pending.pop()
        if position.turns and not player.fixed(position):
            subtrees.append((position.turns, hidden))
        else:
            pending += yield from quietly(_playing_turn(player, position, hidden, lines))
            yield Progress("Playing games", len(lines), len(ids))
    subtrees.sort(key=lambda subtree: -len(subtree[1]))
    proven = player.proven
    for done in workers.spread(_playing_out, player, subtrees):
        if done:
            lines |= done.result[0]
            proven &= done.result[1]
        yield Progress("Playing games", len(lines), len(ids))
    skipped = (word for word in words if word not in game.ids)
    return Evaluation.of(lines, game.max_guesses, skipped, proven)


def _playing_out(
    player: Player, subtree: tuple[tuple[Turn, ...], Ids]
) -> Generator[object, None, tuple[dict[Word, Line], bool]]:
    """The games of some targets from some turns on, and whether all its play so far is proven."""
    lines: dict[Word, Line] = {}
    pending = [(player.position(subtree[0]), subtree[1])]
    while pending:
        pending += yield from _playing_turn(player, *pending.pop(), lines)
        yield None
    return lines, player.proven


def _playing_turn(
    player: Player, position: Position, hidden: Ids, lines: dict[Word, Line]
) -> Generator[Progress[Any], None, list[tuple[Position, Ids]]]:
    """Play one guess. Add the games that it settles to `lines`, and return what is left to play."""
    guess = yield from player.choose(position)
    line, left = (*(turn.guess for turn in position.turns), guess), []
    for after, cell in _follow(position, guess, hidden):
        if after.won:
            lines[guess] = line
        elif len(after.candidate_ids) == 1 and player.ends(after, cell):
            answer = position.game.words[cell[0]]
            lines[answer] = (*line, answer)
        else:
            left.append((after, cell))
    return left


def _follow(position: Position, guess: Word, hidden: Ids) -> list[tuple[Position, Ids]]:
    """The positions that a guess leads to, each with the targets that lead there."""
    cells = position.split(guess)
    if np.array_equal(hidden, position.candidate_ids):
        return [(after, after.candidate_ids) for after in cells.values()]
    codes = position.game.table.row(guess, hidden)
    clues = {decode(code, len(guess)): code for code in sorted(set(codes.tolist()))}
    return [
        (cells.get(clue) or position.after(guess, clue), hidden[codes == code])
        for clue, code in clues.items()
    ]


class Player:
    """Plays a fixed opening and then a strategy, and notes whether all its choices were proven."""

    def __init__(self, game: Game, strategy: StrategyLike, opening: Sequence[str]) -> None:
        words = opening.split(",") if isinstance(opening, str) else opening
        self.opening = [game.word(word) for word in words]
        self.game, self.strategy = game, as_strategy(strategy)
        self.proven = True

    def choose(self, position: Position) -> Generator[Progress[Any], None, Word]:
        if fixed := self.fixed(position):
            return fixed
        advice = yield from self.strategy.advise(position, 1)
        self.proven &= advice.proven or not position.turns
        guess = advice.suggestions[0].word
        if guess in (turn.guess for turn in position.turns):
            raise InputError(
                f"The strategy {self.strategy.name} plays {self.game.show(guess)} twice in one "
                "game, so it may never finish. Make it choose a guess that can win or splits the "
                "candidates."
            )
        return guess

    def ends(self, position: Position, hidden: Ids) -> bool:
        """Whether the only candidate is the only target, and free to be played."""
        if isinstance(self.strategy, FunctionStrategy):  # It may have other plans.
            return False
        return hidden.tolist() == position.candidate_ids.tolist() and not self.fixed(position)

    def position(self, turns: Iterable[Turn]) -> Position:
        """The position after some turns. Tasks name it so, since a position holds its game."""
        return reduce(Position.after, turns, self.game.start())

    def fixed(self, position: Position) -> Word | None:
        """The opening's next guess. Once hard mode has forbidden one, the opening is over."""
        played = [turn.guess for turn in position.turns]
        if len(played) >= len(self.opening) or played != self.opening[: len(played)]:
            return None
        guess = self.opening[len(played)]
        return None if position.hard_mode_breach(guess) else guess
