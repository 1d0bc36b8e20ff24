"""Playing a strategy out on several boards: one game, or many."""

import random
from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from math import sqrt
from typing import TYPE_CHECKING

import numpy as np

from serai.boards.position import Boards
from serai.boards.strategies import advising, check_strategy
from serai.clues import Clue, Word
from serai.core import Game, Strategy
from serai.core.diagnosis import not_in_list
from serai.core.offensive import is_offensive
from serai.display import Brief, Row, Tabular, rows_of
from serai.errors import InputError
from serai.jobs import ONE_CORE, Workers
from serai.strategies import optimal
from serai.work import Progress, Work, finish, quietly

if TYPE_CHECKING:
    from concurrent.futures import Executor

Answers = tuple[Word, ...]
"""The hidden words of one game, one for each board."""

DEFAULT_GAMES = 100
MAX_GAMES = 1_000_000


@dataclass(frozen=True)
class PlayedBoardsTurn(Brief):
    """A turn, and how many candidates it left on each board: 0 on a solved one."""

    guess: Word
    clues: tuple[Clue, ...]
    remaining: tuple[int, ...]


@dataclass(frozen=True)
class BoardsSolution(Tabular):
    """One game, played until every board is solved."""

    turns: tuple[PlayedBoardsTurn, ...]

    def rows(self) -> list[Row]:
        """A row for each turn."""
        return rows_of(self.turns)


@dataclass(frozen=True)
class BoardsEvaluation(Tabular):
    """How a strategy did. Games that ran past the limit count at their full length."""

    games: int
    total: int
    mean: float
    standard_error: float
    distribution: dict[int, int]
    lost: tuple[Answers, ...]
    lines: tuple[tuple[Answers, tuple[Word, ...]], ...] = field(repr=False)
    """Each game's answers and guesses, in the order of the games."""

    def rows(self) -> list[Row]:
        """A row for each game."""
        return [
            {"answers": hidden, "guesses": len(line), "line": line} for hidden, line in self.lines
        ]


def deal(game: Game, count: int, seed: int, games: int = 1, fair: bool = False) -> list[Answers]:
    """Seeded games. Each has different answers, drawn by their weights.

    `fair` games are for people: no answer is offensive or, where weights differ, unfamiliar.
    Only `random.random` is used, whose numbers are the same in every version of Python.
    """
    if not 1 <= games <= MAX_GAMES:
        raise InputError(f"Asked for {games:,} games. Use 1 to {MAX_GAMES:,}.")
    words = [word for word in game.answers if not fair or _is_fair(game, word)]
    if len(words) < count:
        raise InputError(
            f"{count} boards need as many different answers, and this game has {len(words)}. "
            "Use fewer boards, or a longer list."
        )
    weights, rng = game.weights[[game.ids[word] for word in words]].tolist(), random.Random(seed)
    return [_draw(words, weights, count, rng) for _ in range(games)]


def _is_fair(game: Game, word: Word) -> bool:
    is_known = game.equal_weights or bool(game.familiar[game.ids[word]])
    return is_known and not is_offensive(game, word)


def _draw(words: list[Word], weights: list[float], count: int, rng: random.Random) -> Answers:
    words, weights, drawn = words.copy(), weights.copy(), []
    for _ in range(count):
        ends = list(accumulate(weights))
        place = bisect(ends, rng.random() * ends[-1], hi=len(ends) - 1)
        drawn.append(words.pop(place))
        del weights[place]
    return tuple(drawn)


def solve_boards(
    start: Boards, answers: Sequence[str], strategy: Strategy = optimal, opening: Sequence[str] = ()
) -> BoardsSolution:
    """Play one game, with an answer for each board. `opening` fixes the first guesses."""
    return finish(solving(start, answers, strategy, opening))


def evaluate_boards(
    start: Boards,
    strategy: Strategy = optimal,
    opening: Sequence[str] = (),
    targets: Iterable[Sequence[str]] | None = None,
    *,
    games: int = DEFAULT_GAMES,
    seed: int = 0,
    jobs: int = 1,
    executor: "Executor | None" = None,
) -> BoardsEvaluation:
    """Play so many seeded `games`, or the `targets`: one game's answers each."""
    if targets is None:
        targets = deal(start.game, len(start.positions), seed, games)
    return finish(evaluating(start, strategy, opening, targets, Workers(jobs, executor)))


def solving(
    start: Boards, answers: Sequence[str], strategy: Strategy, opening: Sequence[str]
) -> Work[BoardsSolution]:
    """`solve_boards`, with progress."""
    player = _Player.of(start, strategy, opening)
    return (yield from _play(player, checked_answers(start, answers)))


def evaluating(
    start: Boards,
    strategy: Strategy,
    opening: Sequence[str],
    targets: Iterable[Sequence[str]],
    workers: Workers = ONE_CORE,
) -> Work[BoardsEvaluation]:
    """`evaluate_boards`, with progress."""
    player = _Player.of(start, strategy, opening)
    games = [checked_answers(start, answers) for answers in targets]
    if not games:
        raise InputError("There is no game to play. Give each game's answers, one for each board.")
    if not player.opening:  # Every game starts alike, so the first guess is chosen once.
        advice = yield from quietly(advising(start, 1, strategy))
        player = _Player(start, strategy, (advice.suggestions[0].word,))
    lines = []
    for done in workers.spread(_play, player, games):
        if done:
            lines.append((done.item, tuple(turn.guess for turn in done.result.turns)))
        yield Progress("Playing games", len(lines), len(games))
    lengths = [len(line) for _, line in lines]
    return BoardsEvaluation(
        games=len(lines),
        total=sum(lengths),
        mean=sum(lengths) / len(lengths),
        standard_error=float(np.std(lengths)) / sqrt(max(1, len(lengths) - 1)),
        distribution=dict(sorted(Counter(lengths).items())),
        lost=tuple(answers for answers, line in lines if len(line) > start.guesses_left),
        lines=tuple(lines),
    )


def checked_answers(start: Boards, answers: Sequence[str]) -> Answers:
    """One listed word for each board."""
    game, words = start.game, _words(start.game, answers)
    start.check_answers(words)
    for word in words:
        if word not in game.ids:
            raise InputError(f"{not_in_list(game, word)} Only a listed word can be found.")
    return words


def _words(game: Game, words: Sequence[str]) -> tuple[Word, ...]:
    return tuple(
        map(game.word, words.replace(",", " ").split() if isinstance(words, str) else words)
    )


@dataclass(frozen=True)
class _Player:
    start: Boards
    strategy: Strategy
    opening: tuple[Word, ...]

    @classmethod
    def of(cls, start: Boards, strategy: Strategy, opening: Sequence[str]) -> "_Player":
        if start.won:
            raise InputError("Every board is solved, so there is nothing to play. Undo a turn.")
        return cls(start, check_strategy(strategy), _words(start.game, opening))


def _play(player: _Player, answers: Answers) -> Work[BoardsSolution]:
    boards, opening, turns = player.start, iter(player.opening), []
    while not boards.won:
        guess = next(opening, None) or next(iter(boards.known), None)
        if guess is None:
            advice = yield from quietly(advising(boards, 1, player.strategy))
            guess = advice.suggestions[0].word
        boards = boards.play(guess, answers)
        remaining = (0 if board.won else len(board.candidate_ids) for board in boards.positions)
        turns.append(PlayedBoardsTurn(*boards.turns[-1], tuple(remaining)))
    return BoardsSolution(tuple(turns))
