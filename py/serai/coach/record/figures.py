"""The figures of a record. A mean counts a lost game as 7 guesses."""

import datetime as dt
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace

from serai.coach.record.games import RecordedGame
from serai.coach.typical import difficulty, wording
from serai.coach.typical.difficulties import LOST_AS
from serai.core import Rules
from serai.core.phrases import count, guesses
from serai.display import Brief, Records, Row, Tabular, rows_of
from serai.nyt.calendar import ONE_DAY
from serai.variants import Game
from serai.work import Progress, Work, finish

_LEVEL = 0.05  # guesses; the typical player is not known more finely


@dataclass(frozen=True)
class Results(Brief):
    """How the games went that share a `name`: an opener, a month or a difficulty."""

    name: str
    played: int
    won: int
    mean: float
    typical: float | None
    """What typical players need for the same words, once that is worked out for them all."""


@dataclass(frozen=True)
class Record(Tabular):
    games: tuple[RecordedGame, ...]
    played: int
    won: int
    mean: float | None
    distribution: tuple[int, ...]
    """The games of 1 to 6 guesses, and the losses."""
    streak: int
    """The days won in a row, up to the last. A day without a game ends a streak."""
    best_streak: int
    by_opener: tuple[Results, ...] = field(repr=False)
    by_month: tuple[Results, ...] = field(repr=False)
    by_difficulty: tuple[Results, ...] = field(repr=False)
    lead: float | None
    """How many guesses fewer than typical players the player needed, on the same words."""
    notes: tuple[str, ...] = ()

    def rows(self) -> list[Row]:
        """A row for each game."""
        return rows_of(self.games)

    def with_typical(self) -> "Record":
        """With the difficulty of each game whose answer is known, and the figures that need it."""
        return finish(self.adding_typical(Game.named("nyt")))

    def adding_typical(self, rules: Rules) -> Work["Record"]:
        games = list(self.games)
        for place, game in enumerate(games):
            yield Progress("Comparing with typical players", place, len(games))
            if game.answer and game.answer in rules.ids:
                mean = difficulty(game.answer, rules, hard=game.hard).mean
                games[place] = replace(game, typical=mean)
        return record_of(games, notes=self.notes)

    @property
    def comparison(self) -> str | None:
        """The lead as a sentence."""
        if self.lead is None:
            return None
        games = count(sum(game.typical is not None for game in self.games), "game")
        gap = f"{guesses(abs(self.lead))} {'fewer' if self.lead > 0 else 'more'} than"
        gap = "as many guesses as" if abs(self.lead) < _LEVEL else gap
        return f"Over {games} with known answers, you needed about {gap} typical players."


def record_of(
    games: Iterable[RecordedGame], today: dt.date | None = None, notes: tuple[str, ...] = ()
) -> Record:
    """With `today`, the streak has ended unless today or yesterday has a game."""
    games = tuple(games)
    streak, best_streak = _streaks(games, today)
    scores = [game.score for game in games]
    leads = [game.typical - game.score for game in games if game.typical is not None]
    by_opener = _grouped(games, lambda game: game.guesses[0])
    by_month = _grouped(games, lambda game: f"{game.date:%Y-%m}" if game.date else None)
    by_difficulty = _grouped(
        games, lambda game: wording.label(game.typical) if game.typical else None
    )
    return Record(
        games,
        len(games),
        sum(game.won for game in games),
        _mean(scores),
        tuple(map(scores.count, range(1, LOST_AS + 1))),
        streak,
        best_streak,
        Records(sorted(by_opener, key=lambda row: (-row.played, row.mean, row.name))),
        Records(sorted(by_month, key=lambda row: row.name)),
        Records(sorted(by_difficulty, key=lambda row: row.typical or 0)),
        _mean(leads),
        notes,
    )


def _streaks(games: Sequence[RecordedGame], today: dt.date | None) -> tuple[int, int]:
    streak, best, last = 0, 0, dt.date.min
    for day, won in sorted({game.date: game.won for game in games if game.date}.items()):
        streak = (streak * (day - last == ONE_DAY) + 1) * won
        best, last = max(best, streak), day
    return 0 if today and today - last > ONE_DAY else streak, best


def _grouped(
    games: Sequence[RecordedGame], name_of: Callable[[RecordedGame], str | None]
) -> list[Results]:
    groups: dict[str, list[RecordedGame]] = {}
    for game in games:
        if name := name_of(game):
            groups.setdefault(name, []).append(game)
    return [_results(name, group) for name, group in groups.items()]


def _results(name: str, games: list[RecordedGame]) -> Results:
    typical = [game.typical for game in games if game.typical is not None]
    is_whole = len(typical) == len(games)
    mean = sum(game.score for game in games) / len(games)
    won = sum(game.won for game in games)
    return Results(name, len(games), won, mean, _mean(typical) if is_whole else None)


def _mean(values: Sequence[float]) -> float | None:
    return sum(values) / len(values) if values else None
