"""Which table each set of words is searched with, within the memory budget.

A set uses the table of the set that it came from. If that was too wide to have one, it gets its
own, and the tables that were used longest ago make room.
"""

from itertools import count
from typing import NamedTuple

import numpy as np

from serai.engines.search.dominance import Dominance, dominance
from serai.engines.search.effort import Meter
from serai.engines.search.legality import KEPT_FLAGS, Demands, Legality
from serai.engines.search.memo import Node
from serai.engines.search.numbering import number_cells
from serai.engines.search.planes import column_bytes
from serai.engines.search.problem import Problem
from serai.engines.search.splits import Splits
from serai.table import Ids

KEPT_SHARE = 5 / 8
"""The part of a problem's memory for the tables that are kept."""
COMPACT_SHARE = 1 / 16
"""The most that a compact table takes. It lasts only while its set is searched."""
SHARED_WORDS = 1_500
"""A wider table only bounds a guess's cells. They are quicker to solve with tables of their own."""
WIDE_SHARE = 2 / 3
"""So it takes only this much of the room for kept tables."""
OVERHEAD = 4_000
"""The bytes that even the smallest table takes."""
COMPARED_FROM = 100_000
"""From this many clues on, it pays to find the guesses that repeat others or are coarser."""


class Table(NamedTuple):
    """A set's own table, and the guesses that it leaves out, each with a column no worse."""

    splits: Splits
    left_out: Ids
    stand_ins: Ids
    nbytes: int


class Tables:
    """Builds and keeps the tables of one problem."""

    def __init__(self, problem: Problem, demands: Demands, meter: Meter) -> None:
        self._problem, self._demands, self._meter = problem, demands, meter
        self._weights: list[float] = problem.weights.tolist()
        self._legality = Legality(problem, demands, problem.guesses, 0)
        self._kept: dict[Node, Table | None] = {}
        self._held, self._numbers = 0, count()

    def holds(self, node: Node) -> bool:
        """Whether a node's own table is at hand."""
        return self._kept.get(node) is not None

    def of(self, node: Node) -> Table | None:
        """A node's own table; None if it is too wide."""
        if node in self._kept:
            table = self._kept.pop(node)
        else:
            table = self._build(node, self.guesses(node), KEPT_SHARE, keep=True)
        self._kept[node] = table
        return table

    def drop(self, node: Node) -> None:
        """Free a node's own table."""
        table = self._kept.pop(node, None)
        self._held -= table.nbytes if table else 0

    def compact(self, node: Node, splits: Splits) -> Splits | None:
        """A smaller table for one of a table's subsets, if there is room for it."""
        guesses, legal = splits.guesses, splits.legality.flags(np.arange(0), node.rules)
        table = self._build(node, guesses if legal is None else guesses[legal], COMPACT_SHARE)
        return table and table.splits

    def guesses(self, node: Node) -> Ids:
        """What may be played at a node, besides its words."""
        legal = self._legality.flags(np.arange(0), node.rules)
        return self._problem.guesses if legal is None else self._problem.guesses[legal]

    def _build(self, node: Node, pool: Ids, share: float, *, keep: bool = False) -> Table | None:
        problem, size = self._problem, len(node.words)
        game, limit = problem.game, problem.memory * share
        words = problem.words[list(node.words)]
        is_probe = np.ones(len(game.words), np.bool_)
        is_probe[words] = False
        guesses = np.concatenate([words, pool[is_probe[pool]]])
        # A proof is worth a table even if only some of its bits fit.
        is_partial = problem.is_proof and keep
        too_wide = size > SHARED_WORDS and not is_partial
        if too_wide or size * len(guesses) * 4 > limit:
            return None
        stand_ins, is_repeat = self._compare(words, guesses)
        is_finest = stand_ins == np.arange(len(guesses))
        # A coarser split can win by making fewer demands, or by leaving a rare word playable.
        is_wanted = ~is_repeat if game.hard or problem.has_pool else is_finest
        places = np.flatnonzero(is_wanted)
        if size * len(places) * (4 if size < 32 or is_partial else 10) > limit:
            return None
        cells, counts = number_cells(game.table, guesses[places], words)
        self._meter.work += 300 + cells.size / 250
        is_scanned = is_finest[places]
        if cells.size > limit / 20:
            # Memory is short, so keep together all the columns that need a second plane.
            is_scanned |= counts >= 64
        order = np.lexsort((~counts[size:], ~is_scanned[size:])) + size
        order = np.concatenate([np.arange(size), order[counts[order] > 1]])
        places, cells, counts = places[order], cells.take(order, axis=0), counts[order]

        nbytes = 2 * cells.nbytes + len(places) * (20 + KEPT_FLAGS * game.hard)
        nbytes += OVERHEAD + 100 * size
        bits = np.cumsum(size * column_bytes(counts), dtype=np.int64)
        room = limit * (WIDE_SHARE if size > SHARED_WORDS else 1) - nbytes
        stored = int(bits.searchsorted(room, "right"))
        if nbytes > limit or (stored < len(places) and not is_partial):
            return None
        bit_bytes = bits.item(stored - 1) if stored else 0
        nbytes += bit_bytes
        if keep:
            self._make_room(nbytes, limit)
        self._meter.work += bit_bytes / 2500
        legality = Legality(problem, self._demands, guesses[places], node.rules)
        finest = int(is_scanned[order].sum())
        splits = Splits(
            next(self._numbers), node.words, self._weights, guesses[places], finest, cells, counts,
            stored, legality, self._meter,
        )  # fmt: skip
        column_of = np.full(len(guesses), -1)
        column_of[places] = np.arange(len(places))
        # Only first guesses are ranked, so only their table says what it left out.
        left_out = np.flatnonzero(~is_wanted & (column_of[stand_ins] >= 0))
        left_out = left_out[: None if size == len(problem.words) else 0]
        return Table(splits, guesses[left_out], column_of[stand_ins[left_out]], nbytes)

    def _compare(self, words: Ids, guesses: Ids) -> Dominance:
        """The dominance among the words and probes. Each word keeps its own column."""
        found = Dominance.unknown(len(guesses))
        if len(words) * len(guesses) >= COMPARED_FROM:
            self._meter.work += 200 + len(guesses) / 15
            pooled = np.flatnonzero(self._problem.in_pool[guesses])
            stand_ins, is_repeat = dominance(self._problem.game, words, guesses[pooled])
            probes = pooled >= len(words)
            found.stand_ins[pooled[probes]] = pooled[stand_ins[probes]]
            found.is_repeat[pooled[probes]] = is_repeat[probes]
        return found

    def _make_room(self, nbytes: int, limit: float) -> None:
        self._held += nbytes
        while self._held > limit:
            self.drop(next(iter(self._kept)))
