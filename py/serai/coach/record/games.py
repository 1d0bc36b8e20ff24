"""One game of a record."""

import datetime as dt
from dataclasses import dataclass

from serai.clues import Word
from serai.coach.typical.difficulties import LOST_AS
from serai.display import Brief


@dataclass(frozen=True)
class RecordedGame(Brief):
    """A finished game. `date` is its puzzle's day, and None unless that is certain."""

    date: dt.date | None
    guesses: tuple[Word, ...]
    won: bool
    answer: Word | None = None
    hard: bool = False
    maybe_date: dt.date | None = None
    """The day on which it was played, where that may or may not be its puzzle's."""
    typical: float | None = None
    """The mean guesses of typical players for its answer, once that is worked out."""

    @property
    def score(self) -> int:
        """Its guesses, with a loss as 7."""
        return min(len(self.guesses), LOST_AS) if self.won else LOST_AS
