"""What is known of past answers, and what of that was known on a given day."""

import datetime as dt
import warnings
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from serai.clues import Word
from serai.nyt.answers import PastAnswer, shipped_answers, undated_from
from serai.nyt.calendar import FIRST_DAY, ONE_DAY, puzzle_date, puzzle_number

if TYPE_CHECKING:
    from serai.nyt.dates import DateOrder


@dataclass(frozen=True, repr=False)
class History:
    """Past answers of the NYT's game. `History()` knows none, and `a | b` knows what both do.

    `dated` gives each known day's answer. `undated` gives, for a word whose day is unknown, the
    first puzzle day on which it counts as past. `listed_to` says that the undated words include
    every answer up to that day.
    """

    dated: Mapping[dt.date, Word] = field(default_factory=dict)
    undated: Mapping[Word, dt.date] = field(default_factory=dict)
    listed_to: dt.date | None = None

    @classmethod
    def shipped(cls) -> "History":
        """The undated list that comes with the package."""
        words, last_day = shipped_answers()
        return cls(undated=dict.fromkeys(words, last_day + ONE_DAY), listed_to=last_day)

    @classmethod
    def parse(
        cls,
        data: bytes | str,
        date_order: "DateOrder | None" = None,
        *,
        list_name: str | None = None,
        column: str | None = None,
        encoding: str | None = None,
        saved: dt.date | None = None,
    ) -> "History":
        """The answers in a list, a table, JSON or a script. Lines that give none draw a warning.

        `saved` is the day on which the list was made, by default today. The other options answer
        the `QuestionError` of a file that can be read in several ways.
        """
        from serai.nyt.reading import read_answers  # most games never read a list

        found = read_answers(
            data, date_order, list_name=list_name, column=column, encoding=encoding, today=saved
        )
        if found.skipped:
            warnings.warn(found.skip_notice("the past answers"), stacklevel=2)
        return cls.of(found.answers, saved)

    @classmethod
    def of(cls, answers: Iterable[PastAnswer], saved: dt.date | None = None) -> "History":
        """Just these answers. Of two for one day, the later in the list wins.

        An undated word that lacks its day of adding was added on the day `saved`, or today.
        """
        answers, saved = list(answers), saved or dt.date.today()
        added = sorted(((a.added or saved, a.word) for a in answers if not a.date), reverse=True)
        return cls(
            dated={answer.date: answer.word for answer in answers if answer.date},
            undated={word: undated_from(day) for day, word in added},
        )

    def __or__(self, other: "History") -> "History":
        """Where the two give one day different answers, `other` wins."""
        undated = dict(self.undated)
        for word, date in other.undated.items():
            undated[word] = min(date, undated.get(word, date))
        listed_to = max(filter(None, (self.listed_to, other.listed_to)), default=None)
        return History({**self.dated, **other.dated}, undated, listed_to)

    def __contains__(self, word: object) -> bool:
        return word in self.words

    def __repr__(self) -> str:
        return f"<History of {len(self.words):,} words, known to {self.known_to}>"

    @cached_property
    def words(self) -> frozenset[Word]:
        """Every word known to have been an answer. Others may have been, on unknown days."""
        return frozenset(self.undated).union(self.dated.values())

    @cached_property
    def known_to(self) -> dt.date | None:
        """The last day up to which no answer is missing."""
        day = self._first_unlisted_day
        while day in self.dated:
            day += ONE_DAY
        return day - ONE_DAY if day > FIRST_DAY else None

    def dates_of(self, word: Word) -> list[dt.date]:
        return sorted(date for date, answer in self.dated.items() if answer == word)

    def lists(self, word: Word) -> bool:
        """Whether the word is on the complete list, and so was an answer by `listed_to`."""
        return bool(self.listed_to) and self.undated.get(word) == self._first_unlisted_day

    def before(self, date: dt.date) -> "History":
        """What a player of that day's puzzle could know: nothing that may give it away."""
        return History(
            {day: word for day, word in self.dated.items() if day < date},
            {word: day for word, day in self.undated.items() if day <= date},
            self.listed_to if self.listed_to and self.listed_to < date else None,
        )

    def without(self, words: Container[Word]) -> "History":
        """As if these words had never been answers. Their days are then unknown."""
        return History(
            {day: word for day, word in self.dated.items() if word not in words},
            {word: day for word, day in self.undated.items() if word not in words},
            self.listed_to,
        )

    def missing_days(self, before: dt.date) -> list[dt.date]:
        """The days that are neither dated nor covered by a complete list, oldest first."""
        numbers = range(puzzle_number(self._first_unlisted_day), puzzle_number(before))
        return [day for day in map(puzzle_date, numbers) if day not in self.dated]

    def unknown_days(self, before: dt.date) -> int:
        """How many answers before that day are unknown. An undated word accounts for a day."""
        known = self.before(before)
        dated = len(known.dated)
        undated = len(known.undated.keys() - known.dated.values())
        # A word may be both listed and a dated repeat, so count from the list's end as well.
        start = known._first_unlisted_day
        listed_or_dated = puzzle_number(start) + sum(day >= start for day in known.dated)
        return max(0, puzzle_number(before) - max(dated + undated, listed_or_dated))

    @property
    def _first_unlisted_day(self) -> dt.date:
        return self.listed_to + ONE_DAY if self.listed_to else FIRST_DAY
