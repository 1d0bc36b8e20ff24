"""Refuting many guesses with few scans: what holds for one cell nearly holds for a similar one.

A scan of a cell shows the most that any guess saves on it. On another cell, a guess saves at most
that and the words that the first one lacks. This is the *overlap bound*. Guesses with similar
letters have similar cells, so each scan raises the floors of many guesses that are still to come.
"""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

import numpy as np

from serai.engines.search.bounds import BoundedGuess, Bounds
from serai.engines.search.legality import Rules
from serai.engines.search.memo import Node
from serai.engines.search.splits import Splits
from serai.table import Codes, Flags, Floats, Ids

SMALLEST = 4
"""A smaller cell is not scanned here."""
ROUND = 16
"""So many cells are scanned before the floors are raised, which saves calls."""
MARGIN = 4
"""A scan looks for so many words' worth more than its own guess needs, since others may need it."""


class Finding(NamedTuple):
    """A scanned cell. One with its heaviest word pays for the weight they share, above `free`."""

    places: Codes
    """Its words, by their places in the set that is being searched."""
    free: float
    rules: Rules


class Sieve:
    """A batch of guesses for one set, and a floor for each of their cells.

    The set has four guesses left or more, so that no bound here shows a loss. `findings` are those
    of its earlier batches, and this one adds to them.
    """

    def __init__(
        self, bounds: Bounds, node: Node, splits: Splits, columns: Ids, findings: list[Finding]
    ) -> None:
        self._bounds, self._node, self._splits = bounds, node, splits
        self._columns, self._findings = columns, findings
        self._rows, self._words = splits.rows(node.words), np.array(node.words)
        self._weights = bounds.problem.weights[self._words]
        self._numbers, sizes = splits.cell_sizes(columns, self._rows)
        self._extras = bounds.of_crowding(node, splits, sizes)
        """`[guess, cell]`: what the cell is known to cost above its ideal bound."""
        self._totals = self._extras.sum(axis=1)
        self._unscanned = sizes * (sizes >= SMALLEST)
        self._scanned: set[Node] = set()
        self._kept, self._by_word = np.arange(len(columns)), self._numbers.T.copy()
        """The guesses that findings are still applied to, and their cells as `[word, guess]`."""

    def unrefuted(self, floors: Floats, ceilings: Floats) -> Iterator[BoundedGuess | None]:
        """The guesses that might cost less than their ceilings, in order, and None to pause.

        The floors are split bounds. The caller may lower the ceilings in place as it goes.
        """
        splits, applied = self._splits, 0
        has_more = self._unscanned.max(axis=1) > 0
        while len(alive := self._keep(self._totals < ceilings - floors)):
            if news := self._findings[applied : applied + ROUND]:
                self._apply(news)
                applied += len(news)
                yield None
            elif has_more[first := alive.item(0)]:
                guesses = alive[has_more[alive]][:ROUND]
                self._scan_largest_cells(guesses, ceilings[guesses] - floors[guesses])
                has_more[guesses] = self._unscanned[guesses].any(axis=1)
                yield None
            else:
                self._totals[first], column = inf, self._columns.item(first)
                word = self._bounds.problem.game.words[splits.guesses.item(column)]
                yield BoundedGuess(word, floors.item(first), splits, column)

    def _keep(self, is_alive: Flags) -> Ids:
        alive = is_alive.nonzero()[0]
        if 3 * len(alive) < 2 * len(self._kept):
            self._by_word = self._by_word.take(self._kept.searchsorted(alive), axis=1)
            self._kept = alive
        return alive

    def _scan_largest_cells(self, guesses: Ids, room: Floats) -> None:
        cells = self._unscanned[guesses].argmax(axis=1)
        self._unscanned[guesses, cells] = 0
        needed = room - self._totals[guesses] + self._extras[guesses, cells]
        members = self._numbers[guesses] == cells[:, None]
        extras = map(self._scan, self._columns[guesses].tolist(), members, needed.tolist())
        self._raise_floors(guesses, cells, np.array([*extras]))

    def _scan(self, column: int, members: Flags, needed: float) -> float:
        """What a guess's cell costs above its ideal bound, at least."""
        problem, splits, places = self._bounds.problem, self._splits, members.nonzero()[0]
        guess = problem.game.words[splits.guesses.item(column)]
        cell = self._bounds.memo.cell(self._node, guess, tuple(self._words.take(places).tolist()))
        self._bounds.meter.work += 4
        if cell in self._scanned:
            return cell.floor - cell.ideal
        self._scanned.add(cell)
        heaviest, thrice = self._weights.item(places[0]), 3 * cell.weight
        enough = thrice - cell.ideal - needed - MARGIN * cell.weight / len(places)
        end, most = splits.columns_worth_scanning(cell.words, enough)
        savings, unit = splits.savings_at_most(cell.words, end)
        # Any of the set's words may be a candidate in a similar cell, and so be legal there.
        if (legal := splits.legality.flags(self._rows, cell.rules)) is not None:
            savings *= legal[:end]
        best = savings.argmax()
        if (saving := savings.item(best) * unit) >= most:
            most = saving
            if problem.equal_weights and not problem.has_pool:
                cell.best_split = splits.number, int(best), thrice - most
        cell.floor = max(cell.floor, thrice - most)
        # It can win there too. Past `heaviest`, its weight lowers that cell's ideal bound alike.
        others = savings.take(self._rows) * unit + np.minimum(self._weights, heaviest)
        others[places] = most
        free = others.item(others.argmax()) - heaviest
        if free < cell.weight:
            kept = places.astype(np.min_scalar_type(len(members)))
            self._findings.append(Finding(kept, free, cell.rules))
        return cell.floor - cell.ideal

    def _apply(self, findings: list[Finding]) -> None:
        """Raise the floors of the cells that share enough with some scanned ones."""
        cells = self._by_word[[finding.places[0] for finding in findings]]
        extras, columns = np.empty(cells.shape), self._columns[self._kept]
        for (places, free, rules), cell, extra in zip(findings, cells, extras, strict=True):
            np.subtract(self._weight_in(places, cell), free, out=extra)
            # A guess that meets a word's demands makes them too, if that word is the answer.
            if rules and (makes := self._splits.legality.obeying(rules)) is not None:
                extra *= makes.take(columns)
        raised = (extras > 0).ravel().nonzero()[0]
        guesses = self._kept[raised % len(self._kept)]
        self._raise_floors(guesses, cells.take(raised), extras.take(raised))

    def _weight_in(self, places: Codes, cells: Codes) -> Floats:
        """How much of some words' weight lies in one cell of each guess."""
        is_inside = self._by_word.take(places, axis=0) == cells
        if not self._bounds.problem.equal_weights:
            self._bounds.meter.work += 6 + is_inside.size / 2_000
            weights: Floats = np.einsum("w,wg->g", self._weights[places], is_inside)
            return weights
        self._bounds.meter.work += 6 + is_inside.size / 8_000
        counter = np.uint8 if len(places) < 256 else np.uint32
        counts: Codes = np.add.reduce(is_inside.view(np.uint8), dtype=counter)
        return np.asarray(counts * self._weights.item(0))

    def _raise_floors(self, guesses: Ids, cells: Ids | Codes, extras: Floats) -> None:
        """Note what some cells cost above their ideal bounds. A cell may come more than once."""
        flat = guesses * self._extras.shape[1] + cells
        is_news = extras > self._extras.take(flat)
        np.maximum.at(self._extras.ravel(), flat[is_news], extras[is_news])
        guesses = guesses[is_news]
        self._totals[guesses] = np.maximum(self._totals[guesses], self._extras[guesses].sum(axis=1))
        self._bounds.meter.work += 30 + len(guesses) / 10
