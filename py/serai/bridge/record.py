"""The record: reading a history from the NYT, and the figures of the games that the page keeps."""

import datetime
from dataclasses import dataclass, replace

from serai.bridge import route
from serai.bridge.session import Session
from serai.clues import Turn, clue_for
from serai.coach.record import Record, RecordedGame, read_history, record_of


@dataclass(frozen=True)
class HistoryFile:
    data: bytes
    today: datetime.date


@dataclass(frozen=True)
class ImportedGame:
    game: RecordedGame
    turns: tuple[str, ...]
    """As `crane:BYBBG`. There are none for a lost game whose answer is unknown."""


@dataclass(frozen=True)
class HistoryRead:
    games: tuple[ImportedGame, ...]
    notes: tuple[str, ...]


@route
def read(session: Session, request: HistoryFile) -> HistoryRead:
    games, notes = read_history(request.data, session.history, request.today)
    return HistoryRead(tuple(ImportedGame(game, _turns(game)) for game in games), notes)


def _turns(game: RecordedGame) -> tuple[str, ...]:
    if game.answer is None:
        return ()
    return tuple(str(Turn(word, clue_for(word, game.answer))) for word in game.guesses)


@dataclass(frozen=True)
class KeptGames:
    games: tuple[RecordedGame, ...]
    today: datetime.date


@dataclass(frozen=True)
class CalendarDay:
    date: datetime.date
    score: int
    """The guesses, with a loss as 7."""
    game: int
    """Its place in the request."""


@dataclass(frozen=True)
class RecordFigures:
    record: Record
    """Without its games, which the page has."""
    comparison: str | None
    calendar: tuple[CalendarDay, ...]


@route
def figures(session: Session, request: KeptGames) -> RecordFigures:
    found = record_of(request.games, request.today)
    days = (CalendarDay(g.date, g.score, place) for place, g in enumerate(found.games) if g.date)
    calendar = tuple(sorted(days, key=lambda day: day.date))
    return RecordFigures(replace(found, games=()), found.comparison, calendar)
