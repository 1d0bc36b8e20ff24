"""The habits that cost a player most, from the reviews of their games."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import fsum, sqrt
from typing import Literal

from serai.clues import Word, capitals
from serai.coach.grades import PRAISE
from serai.coach.review.result import Cause, Review, ReviewedTurn
from serai.core.phrases import guesses, percent
from serai.display import Brief, Records

Habit = Literal["opener", "clues", "past-answers", "trap", "known-answer", "neglected-board"]
"""Each of the first four is also the name of its drill."""

FEWEST_GAMES = 10
FEWEST_TIMES = 3
"""What happened in fewer games than this is no habit."""
LEAST_SHORTFALL = 0.03
"""A habit that costs less, in guesses a game, is not worth a lesson."""
STANDARD_ERRORS = 1.83
"""How far a habit's mean must lie above zero: 95% for ten games, by a one-sided t-test."""
WORST_GAME = 1.0
"""In that test one game counts as this many guesses at most, so that no disaster decides it."""

_HABITS: dict[Cause, Habit] = {
    "trap": "trap",
    "past-answer": "past-answers",
    "ignored-a-clue": "clues",
    "left-out-a-clue": "clues",
    "known-answer": "known-answer",
    "neglected-board": "neglected-board",
}
_TITLES: dict[Habit, str] = {
    "opener": "Your opener",
    "clues": "Ignoring a clue",
    "past-answers": "Playing past answers",
    "trap": "Guessing into a trap",
    "known-answer": "Leaving a known answer",
    "neglected-board": "Neglecting a board",
}
_DEEDS: dict[Habit, str] = {
    "clues": "played a word that the clues had ruled out, where another would have done better",
    "past-answers": "played a word that had been an answer before, with a fresh one to hand",
    "trap": "tried look-alike words one by one, where one guess could have tested several",
    "known-answer": "went on guessing while a board's answer was already known",
    "neglected-board": "played a word that told little about one of the boards",
}


@dataclass(frozen=True)
class TurnSummary:
    guess: Word
    best: Word
    cost: float
    risk: float
    shortfall: float
    habit: Habit | None
    """What the shortfall is put down to. A turn counts for one habit at most."""


@dataclass(frozen=True)
class GameSummary:
    """What a record keeps of a review."""

    par: float
    cost: float
    luck: float
    skill: int
    luck_score: int
    turns: tuple[TurnSummary, ...]
    game: str = ""

    @classmethod
    def of(cls, review: Review) -> "GameSummary":
        turns = (
            TurnSummary(
                turn.guess,
                turn.best_familiar or turn.best,
                round(turn.cost, 4),
                round(turn.risk, 4),
                round(turn.shortfall, 4),
                _habit(turn) if index else "opener",
            )
            for index, turn in enumerate(review.turns)
        )
        return cls(
            review.par,
            review.cost,
            review.luck,
            review.skill,
            review.luck_score,
            (*turns,),
            review.game,
        )


@dataclass(frozen=True)
class Lesson(Brief):
    """A costly habit. `cost` and `risk` are means over all the games, with or without it."""

    habit: Habit
    title: str
    text: str
    games: int
    """The games in which it cost something."""
    cost: float
    risk: float
    word: Word | None = None
    """For the opener: a better one."""
    game: str = ""


def lessons(reviews: Iterable[Review | GameSummary]) -> Records[Lesson]:
    """The habits that the reviews give good evidence of, costliest first within each game.

    Each game, such as Wordle or Quordle, has lessons of its own, and needs ten reviews for them.
    """
    by_game = defaultdict(list)
    for one in reviews:
        by_game[one.game].append(GameSummary.of(one) if isinstance(one, Review) else one)
    return Records(
        replace(lesson, game=game) for game, games in by_game.items() for lesson in _lessons(games)
    )


def _lessons(games: Sequence[GameSummary]) -> list[Lesson]:
    if len(games) < FEWEST_GAMES:
        return []
    shortfalls = {
        habit: [fsum(turn.shortfall for turn in _turns([game], habit)) for game in games]
        for habit in _TITLES
    }
    habits = [habit for habit in _TITLES if _is_supported(shortfalls[habit])]
    habits.sort(key=lambda habit: -fsum(shortfalls[habit]))
    return [_lesson(habit, games, sum(map(bool, shortfalls[habit]))) for habit in habits]


def basis(games: int, found: Sequence[Lesson]) -> str:
    """What the lessons of so many games rest on, or why there are none."""
    if games < FEWEST_GAMES:
        return f"Lessons begin at {FEWEST_GAMES} reviewed games. You have {games or 'none'} so far."
    if not found:
        return f"No costly habit stands out in your last {games} reviewed games."
    return f"From your last {games} reviewed games, with the costliest habit first."


def _habit(turn: ReviewedTurn) -> Habit | None:
    habits = (_HABITS[cause] for cause in turn.causes if cause in _HABITS)
    return None if turn.grade in PRAISE else next(habits, None)


def _turns(games: Sequence[GameSummary], habit: Habit) -> list[TurnSummary]:
    return [turn for game in games for turn in game.turns if turn.habit == habit and turn.shortfall]


def _is_supported(shortfalls: Sequence[float]) -> bool:
    amounts, count = [min(amount, WORST_GAME) for amount in shortfalls], len(shortfalls)
    mean = fsum(amounts) / count
    error = sqrt(fsum((amount - mean) ** 2 for amount in amounts) / (count - 1) / count)
    is_common = sum(map(bool, amounts)) >= FEWEST_TIMES
    return is_common and mean >= LEAST_SHORTFALL and mean > STANDARD_ERRORS * error


def _lesson(habit: Habit, games: Sequence[GameSummary], times: int) -> Lesson:
    turns, count = _turns(games, habit), len(games)
    cost, risk = fsum(t.cost for t in turns) / count, fsum(t.risk for t in turns) / count
    price = _price(cost, risk)
    if habit != "opener":
        text = f"In {times} of your {count} games you {_DEEDS[habit]}. That {price}."
        return Lesson(habit, _TITLES[habit], text, times, cost, risk)
    ((usual, uses),) = Counter(turn.guess for turn in turns).most_common(1)
    ((better, _),) = Counter(turn.best for turn in turns).most_common(1)
    opening = f"You opened with {capitals(usual)} in {uses} of your {count} games. "
    text = f"{opening * (2 * uses >= count)}Against {capitals(better)}, your first guesses {price}."
    return Lesson(habit, _TITLES[habit], text, times, cost, risk, better)


def _price(cost: float, risk: float) -> str:
    parts = [f"cost about {guesses(cost, 2)} a game"] if cost >= 0.005 else []
    if risk >= 0.005 or not parts:
        parts.append(f"added {percent(max(risk, 0.0))} to your chance of losing a game")
    return ", and ".join(parts)
