"""A depth-first search for a way to beat the adversary within a number of guesses.

The adversary is deterministic, so a guess leads to one position and a way to win is a line of
words. It concedes only when one candidate is left. So the last guess but one must give every
candidate a clue of its own, and that rules out most lines two guesses before their end.
"""

import math
from collections.abc import Generator, Iterator
from itertools import groupby
from typing import TypeAlias

import numpy as np

from serai.clues import Word
from serai.core import Position
from serai.engines.absurdle.host import play
from serai.engines.absurdle.replies import Replies, replies_to
from serai.table import Flags, Ids

Line: TypeAlias = tuple[Word, ...]
Finding: TypeAlias = Generator[None, None, Line | None]

_PAIRS_AT_ONCE = 1 << 15
_OVERHEAD = 100
"""Weighing a guess takes as long as counting its clues and this many more."""


class OutOfEffortError(Exception):
    """The search has done all the work that it was allowed."""


class LineSearch:
    """Finds lines from `start` that play only words in `pool`, and end on a word in `endings`.

    `effort` is about how many clues it may count, over all its searches.
    """

    def __init__(
        self, start: Position, pool: Flags, endings: Flags, effort: float = math.inf
    ) -> None:
        self._start, self._pool, self._endings, self._effort = start, pool, endings, effort
        self._first_replies: Replies | None = None
        self._too_few: dict[tuple[bytes, bytes], int] = {}
        """For each position searched in vain, the most guesses that it was given."""

    def within(self, guesses: int) -> Finding:
        """A line that wins in at most so many guesses, or None if there is none."""
        return self._find(self._start, guesses)

    def _find(self, position: Position, guesses: int, among: Ids | None = None) -> Finding:
        """`among` holds every next guess that can lead to a win in time, if that is known."""
        ids = position.candidate_ids
        if guesses < 1 or not self._endings[ids].any():
            return None
        if len(ids) == 1:
            return position.candidates
        legal = position.guess_ids[self._pool[position.guess_ids]]
        key = (ids.tobytes(), legal.tobytes() if position.game.hard else b"")
        if guesses <= self._too_few.get(key, 1):
            return None
        replies = yield from self._replies(position, _both(legal, among))
        for move in self._moves(position, replies, guesses):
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
        if guesses != 3:
            yield from ((row, None) for row in rows.tolist())
            return
        for size, group in groupby(rows.tolist(), key=replies.sizes.item):
            equal, rivals = np.array(list(group), np.intp), replies.rivals(size)
            step = max(1, _PAIRS_AT_ONCE // rivals)
            for start in range(0, len(equal), step):
                batch = equal[start : start + step]
                self._spend(len(batch) * rivals)
                yield from replies.finishers(batch)
                yield None

    def _promising(self, position: Position, replies: Replies, guesses: int) -> Ids:
        """The rows that may win in time. Fewest words kept come first, and then candidates."""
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
        order = np.lexsort((-replies.cells[rows], obscure, cannot_win[words], replies.sizes[rows]))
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
