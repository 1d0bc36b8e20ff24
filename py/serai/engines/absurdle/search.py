"""A depth-first search for a way to beat the adversary within a number of guesses.

The adversary is deterministic, so a guess leads to one position and a way to win is a line of
words. It concedes only when one candidate is left. So the last guess but one must give every
candidate a clue of its own, and that rules out most lines two guesses before their end.
"""

from collections.abc import Generator, Iterator
from itertools import islice
from typing import TypeAlias

import numpy as np

from serai.clues import Word
from serai.core import Position
from serai.engines.absurdle import book
from serai.engines.absurdle.finishers import ROWS_AT_ONCE, Finishers
from serai.engines.absurdle.host import Line, play
from serai.engines.absurdle.replies import Replies, replies_to
from serai.table import Flags, Ids

Finding: TypeAlias = Generator[None, None, Line | None]

_NARROW = 8
"""The guesses that a narrow pass tries, from its second guess until only three are left."""
_OVERHEAD = 100
"""Weighing a guess takes as long as counting its clues and this many more."""
_GUESSES_IN_A_STEP = 16
"""Bit sets rule out about this many finishers in the time that it takes to count a clue."""


class OutOfEffortError(Exception):
    """The search has done all the work that it was allowed."""


class LineSearch:
    """Finds lines from `start` that play only words in `pool`, and end on any `target`.

    `effort` is about how many clues it may count, over all its searches.
    """

    def __init__(self, start: Position, pool: Flags, target: Word | None, effort: float) -> None:
        self._start, self._pool, self._target, self._effort = start, pool, target, effort
        self._endings = np.arange(len(pool)) == start.game.ids[target] if target else pool
        self._booked = book.booked_line(start, target) if target else None
        self._first_replies: Replies | None = None
        self._width: int | None = None
        self._too_few: dict[tuple[bytes, bytes, int | None], int] = {}
        """For each position searched in vain, the most guesses that it was given."""

    def within(self, guesses: int) -> Finding:
        """A line that wins in at most so many guesses, or None if there is none."""
        if (booked := self._booked) is not None:
            ids = [self._start.game.ids[word] for word in booked[:-1]]
            # The book's line has the best words. If the pool lacks one, it has no line as short.
            if 0 < len(booked) <= guesses and self._pool[ids].all():
                return booked
            if guesses <= book.GUESSES:
                return None
        # A first guess can spoil a target. A narrow pass soon moves on to the next one.
        for width in (_NARROW, None) if self._target and guesses > 4 else (None,):
            self._width = width
            if line := (yield from self._find(self._start, guesses)):
                return line
        return None

    def _find(self, position: Position, guesses: int, among: Ids | None = None) -> Finding:
        """`among` holds every next guess that can lead to a win in time, if that is known."""
        ids = position.candidate_ids
        if guesses < 1 or not self._endings[ids].any():
            return None
        if len(ids) == 1:
            return position.candidates
        legal = position.guess_ids[self._pool[position.guess_ids]]
        width = self._width if guesses > 3 else None
        key = (ids.tobytes(), legal.tobytes() if position.game.hard else b"", width)
        if guesses <= self._too_few.get(key, 1):
            return None
        replies = yield from self._replies(position, _both(legal, among))
        moves = self._moves(position, replies, guesses)
        for move in moves if position is self._start else islice(moves, width):
            if move is None:
                yield
                continue
            guess = position.game.words[replies.guesses[move[0]]]
            after = play(position, guess)
            if rest := (yield from self._find(after, guesses - 1, move[1])):
                return (guess, *rest)
        self._too_few[key] = guesses
        return None

    def _replies(self, position: Position, guesses: Ids) -> Generator[None, None, Replies]:
        if position is self._start and self._first_replies:
            return self._first_replies
        self._spend((len(guesses) + _OVERHEAD) * (len(position.candidate_ids) + _OVERHEAD))
        replies = yield from replies_to(position, guesses)
        if position is self._start:
            self._first_replies = replies
        return replies

    def _moves(
        self, position: Position, replies: Replies, guesses: int
    ) -> Iterator[tuple[int, Ids | None] | None]:
        """The rows worth playing, each with the guesses that can follow it. None is a pause."""
        rows = self._promising(position, replies, guesses)
        if not position.game.hard:  # There the guess matters too, and not just the words kept.
            rows = _one_for_each_cell(replies, rows)
        if guesses != 3 or not len(rows):
            yield from ((row, None) for row in rows.tolist())
            return
        finishers = Finishers(replies, rows)
        for start in range(0, len(rows), ROWS_AT_ONCE):
            batch = rows[start : start + ROWS_AT_ONCE]
            self._spend(len(batch) * len(replies.guesses) // _GUESSES_IN_A_STEP)
            yield None
            yield from finishers.of(batch)

    def _promising(self, position: Position, replies: Replies, guesses: int) -> Ids:
        """The rows that may win in time. Those that keep the fewest words come first.

        For a target, it is the fewest words like it: those are the hardest to be rid of.
        """
        ids = position.candidate_ids
        # No later guess makes more cells than the most that any makes now.
        most_kept = {2: 1, 3: replies.cells.max(initial=0)}.get(guesses, len(ids))
        rows = np.flatnonzero(replies.sizes <= min(most_kept, len(ids) - 1))
        endings = self._endings[ids]
        if 2 * endings.sum() < len(ids):  # Otherwise too few rows would go to repay the test.
            rows = rows[replies.keeps_any(endings)[rows]]
        words = replies.guesses[rows]
        cannot_win = np.ones(len(position.game.words), np.bool_)
        cannot_win[ids] = False
        obscure = ~position.game.familiar[words]
        left = replies.sizes[rows]
        if self._target and guesses > 3:
            left = replies.likeness(rows, int(endings.argmax()))
        order = np.lexsort((-replies.cells[rows], obscure, cannot_win[words], left))
        promising: Ids = rows[order]
        return promising

    def _spend(self, clues: int) -> None:
        self._effort -= clues
        if self._effort < 0:
            raise OutOfEffortError


def _one_for_each_cell(replies: Replies, rows: Ids) -> Ids:
    first: dict[bytes, int] = {}
    for row, cell in zip(rows.tolist(), np.packbits(replies.kept(rows), axis=1), strict=True):
        first.setdefault(cell.tobytes(), row)
    return np.array(list(first.values()), np.intp)


def _both(ids: Ids, others: Ids | None) -> Ids:
    if others is None:
        return ids
    return np.array(sorted({*others.tolist()}.intersection(ids.tolist())), np.intp)
