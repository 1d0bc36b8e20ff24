"""A player's record: their games, read from the NYT's history, and the figures of them."""

from serai.coach.record.figures import Record, record_of
from serai.coach.record.games import RecordedGame
from serai.coach.record.reading import read_history, record

__all__ = ["Record", "RecordedGame", "read_history", "record", "record_of"]
