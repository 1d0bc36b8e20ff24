"""Effort, counted in work rather than seconds, so that advice is the same on every device."""

import sys
from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Steps = Generator[None, None, T]
"""A search that pauses now and then. To stop it, stop driving it."""

EVERY_GUESS = sys.maxsize
"""The width of a full search. A narrow one tries only so many guesses for each set."""
WIDTHS = (1, 6, 24, EVERY_GUESS)
"""Each pass finds cheap ways to play, which the next one then has to beat."""

SLICE = 4_000.0


class Meter:
    """Counts work in units of about a microsecond of a desktop's time."""

    __slots__ = ("_pause_at", "work")

    def __init__(self) -> None:
        self.work = 0.0
        self._pause_at = SLICE

    def due(self) -> bool:
        """Whether it is time to pause."""
        if self.work < self._pause_at:
            return False
        self._pause_at = self.work + SLICE
        return True
