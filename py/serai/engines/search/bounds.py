"""Floors under the cost of a set of words and of a guess, from the cheapest to the sharpest.

- The *ideal bound* of a set: its heaviest word takes one guess, and every other word two.
- The *split bound* of a guess: each of its cells meets the ideal bound. See splits.py.
- The *crowding bound* of a guess: no guess cuts one of its cells into more parts than the finest
  split of the whole set has. Each word beyond that takes a guess more, which may be too late.
- The *overlap bound* of a cell: it costs about as much as a similar one. See sieve.py.
- The *cell bound* of a guess: each of its cells meets the lowest split bound of any guess.
"""

from collections.abc import Iterable
from math import inf
from typing import NamedTuple

import numpy as np

from serai.clues import Word
from serai.engines.search.effort import EVERY_GUESS, Meter
from serai.engines.search.legality import Demands
from serai.engines.search.memo import Memo, Node, Subset
from serai.engines.search.problem import Plan, Problem, evenly, sure_loss
from serai.engines.search.splits import Splits
from serai.engines.search.tables import Tables
from serai.table import Flags, Floats, Ids

FIRST_PROBES = 192
"""How many of the best probes to look at first. One of them splits most small sets perfectly."""
TINY = 7
"""In a set of up to this size, the heaviest word often does."""
FEW_WORDS = 16
"""A larger set has little hope of a perfect split."""
SAMPLED_WORDS, SAMPLE = 14, 3_000
"""Before so few words get a table, so many guesses are tried for a perfect split."""
TABLES_WORK = 400_000
"""A cell bound can't pause, so it builds its cells' own tables only for so long."""


class BoundedGuess(NamedTuple):
    """A guess worth trying, with the table that its cells are to be searched with.

    A guess that is a column of that table comes with its split bound and, if known, its largest
    cell. Any other comes with some floor.
    """

    word: Word
    floor: float
    splits: Splits | None = None
    column: int | None = None
    largest: Subset = ()


class CellBound(NamedTuple):
    """A guess's cell bound, and the cells that it rests on."""

    total: float
    cells: list[tuple[Node, float]]
    """The cells of three words or more, largest first, each with the floor that was counted."""
    lost: float
    """The weight lost to the guess itself and in the other cells, which meet their ideal bounds."""


class Bounds:
    """The bounds within one problem, and the memo and tables that they are read from."""

    def __init__(self, problem: Problem, meter: Meter) -> None:
        demands = Demands(problem)
        self.problem, self.meter = problem, meter
        self.memo = Memo(problem, demands, meter)
        self.tables = Tables(problem, demands, meter)
        self._place_of = {problem.game.words[w]: at for at, w in enumerate(problem.words.tolist())}

    def of_splits(
        self,
        node: Node,
        splits: Splits,
        columns: int,
        saving: float = 0.0,
        width: int = EVERY_GUESS,
    ) -> Floats:
        """The split bound of the first so many columns, with the losses that it shows.

        A probe may get a higher figure if it saves no more than `saving`, or is far from the best
        `width`.
        """
        rows = splits.rows(node.words)
        legal = splits.legality.flags(rows, node.rules)
        savings, unit = splits.savings(node.words, 0, columns, saving, width, legal)
        self.meter.work += 6 + columns / 500
        base, slope = self._line(node)
        floors: Floats = base - savings * (slope * unit)
        if node.left in (1, 2):
            # With two turns, a win at once saves one word and not two. With one, only it saves any.
            won = self.problem.weights[list(node.words)] * self.problem.penalty
            floors[rows] += won if node.left == 2 else -won
        return floors if legal is None else np.where(legal[:columns], floors, inf)

    def saving_to_beat(self, node: Node, ceiling: float) -> float:
        """A probe that saves no more than this costs the ceiling or more."""
        base, slope = self._line(node)
        return (base - ceiling) // slope if ceiling < inf else 0.0

    def of_crowding(self, node: Node, splits: Splits, sizes: Ids) -> Floats:
        """What cells of these sizes cost on top of their ideal bounds."""
        if not node.most_cells:
            _, node.most_cells = self._finest_split(node, splits)
        lightest = self.memo.weights[node.words[-1]]
        price = lightest * (1 + self.problem.penalty * (node.left == 3))
        return np.asarray(np.maximum(sizes - node.most_cells, 0) * price)

    def of_cells(self, node: Node, guess: BoundedGuess, ceiling: float) -> CellBound | None:
        """A guess's cell bound; None as soon as it reaches the ceiling."""
        word, total, splits, column, largest = guess
        self.meter.work += 2
        if largest:
            cell = self.memo.cell(node, word, largest)
            needed = ceiling - total + cell.ideal
            if self.tighten(cell, splits, needed) >= needed:
                return None
        groups = self.cells(node, guess)
        if column is None:
            total = self._split_bound(node, word, groups)
        if total >= ceiling:
            return None
        cells, limit = [], inf if splits else self.meter.work + TABLES_WORK
        for words in groups:
            if len(words) <= 2:
                break
            cell = self.memo.cell(node, word, words)
            if ceiling < inf and self.meter.work < limit:
                self.tighten(cell, splits, ceiling - total + cell.ideal)
            total += cell.floor - cell.ideal
            if total >= ceiling:
                return None
            cells.append((cell, cell.floor))
        lost = self._lost_at_once(node, word, groups[len(cells) :]) if node.left <= 2 else 0.0
        return CellBound(total, cells, lost)

    def cells(self, node: Node, guess: BoundedGuess) -> list[Subset]:
        """A guess's cells, largest first, without the word that it wins."""
        words, won = node.words, self._place_of.get(guess.word)
        self.meter.work += 3 + len(words) / 8
        labels: Iterable[int]
        if guess.splits and guess.column is not None:
            labels = guess.splits.labels(guess.column, words)
        else:
            self.meter.work += 60
            ids = self.problem.words[list(words)]
            labels = self.problem.game.table.row(guess.word, ids).tolist()
        cells: dict[int, list[int]] = {}
        for word, label in zip(words, labels, strict=True):
            if label in cells:
                cells[label].append(word)
            elif word != won:
                cells[label] = [word]
        return sorted(map(tuple, cells.values()), key=len, reverse=True)

    def tighten(self, node: Node, splits: Splits | None, needed: float) -> float:
        """Raise a node's floor to its lowest split bound, or at least as far as is needed."""
        if node.best_split or node.floor >= needed or node.floor == node.cost:
            return node.floor
        splits = splits or self.own_table(node, needed)
        if splits and len(node.words) <= TINY and self._meets_ideal(node, splits):
            return node.floor
        if splits and node.left == 2 and self.problem.equal_weights:
            self._tighten_by_cells(node, splits)
        elif splits and node.left <= 2:
            self._tighten_late(node, splits, needed)
        elif splits:
            self._tighten_early(node, splits, needed)
        return node.floor

    def own_table(self, node: Node, needed: float) -> Splits | None:
        """The table of a set that inherits none; None if it is too wide, or needs none."""
        problem, places = self.problem, np.array(node.words, np.intp)
        if not self.tables.holds(node):
            self.meter.work += 40
            weights = problem.weights[places]
            most_saved = weights[0] + weights[: problem.game.table.clue_count].sum()
            node.floor = max(node.floor, 3 * node.weight - float(most_saved))
            if node.floor >= needed:
                return None
            if (guess := problem.ideal_guess(places)) is not None:
                self.solve_ideally(node, guess)
                return None
            if (guess := self._perfect_probe(node, problem.words[places])) is not None:
                node.floor = node.cost = 2 * node.weight
                node.plan = Plan(problem.words.item(places[0]), guess, ())
                return None
        table = self.tables.of(node)
        return table and table.splits

    def _perfect_probe(self, node: Node, words: Ids) -> int | None:
        """One of a sample of guesses that tells a few equal words apart, where none of them does.

        Each word then takes two guesses, and only the ideal bound is lower.
        """
        if not self.problem.equal_weights or node.left < 2 or len(words) > SAMPLED_WORDS:
            return None
        guesses = self.tables.guesses(node)
        guesses = guesses[evenly(len(guesses), SAMPLE)]
        codes = self.problem.game.table.block(guesses, words).T.copy()
        self.meter.work += 60 + codes.size / 200
        is_perfect = np.ones(len(guesses), np.bool_)
        for place in range(1, len(words)):
            is_perfect &= (codes[:place] != codes[place]).all(axis=0)
        return guesses.item(is_perfect.argmax()) if is_perfect.any() else None

    def _meets_ideal(self, node: Node, splits: Splits) -> bool:
        """Whether the heaviest word tells the others apart. If so, the set is solved."""
        column = splits.column_of(node.words[0])
        self.meter.work += 3
        if len({*splits.labels(column, node.words)}) < len(node.words):
            return False
        self.solve_ideally(node, splits.guesses.item(column))
        return True

    def solve_ideally(self, node: Node, guess: int) -> None:
        """Note a guess that meets a set's ideal bound."""
        heaviest = node.words[0]
        node.cost = node.ideal
        node.lost = sure_loss(node.weight, self.memo.weights[heaviest], node.left)
        node.plan = Plan(self.problem.words.item(heaviest), guess, ())

    def _tighten_early(self, node: Node, splits: Splits, needed: float) -> None:
        """With three turns or more, no split bound shows a loss: the best saving decides."""
        words, rows, thrice = node.words, splits.rows(node.words), 3 * node.weight
        legal: Flags | None = splits.legality.flags(rows, node.rules)
        columns, beyond = splits.columns_worth_scanning(words, thrice - needed)
        start, end = 0, splits.size + FIRST_PROBES
        is_large = len(words) > FEW_WORDS and self.problem.equal_weights
        if columns < 3 * end or (is_large and needed < inf):
            end = columns
        best, best_column = -1.0, 0
        while start < end:
            savings, unit = splits.savings(words, start, end, beyond, legal=legal)
            if legal is not None:
                savings *= legal[start:end]
            column = savings.argmax()
            if (saving := savings.item(column) * unit) > best:
                best, best_column = saving, start + int(column)
            if best > beyond and end < columns:
                columns, beyond = splits.columns_worth_scanning(words, best)
            start, end = end, columns
        if best >= beyond:
            node.best_split = splits.number, best_column, thrice - best
        node.floor = max(node.floor, thrice - max(best, beyond))

    def _tighten_by_cells(self, node: Node, splits: Splits) -> None:
        """With two turns and equal weights, the most cells decide, and then a chance to win now."""
        column, cells = self._finest_split(node, splits)
        (base, slope), unit = self._line(node), self.memo.weights[0]
        wins = column in splits.rows(node.words).tolist()
        floor = base - (slope * cells + wins) * unit
        node.best_split, node.floor = (splits.number, column, floor), max(node.floor, floor)

    def _finest_split(self, node: Node, splits: Splits) -> tuple[int, int]:
        """The legal column with the most cells, a candidate if there is one, and their number."""
        rows = splits.rows(node.words)
        counts = splits.planes.count(rows, 0, splits.finest)
        own = counts.take(rows) - 1
        counts[rows] = 0
        if (legal := splits.legality.flags(rows, node.rules)) is not None:
            counts *= legal[: len(counts)]
        probe, word = int(counts.argmax()), own.argmax()
        if own.item(word) >= counts.item(probe):
            return rows.item(word), own.item(word)
        return probe, counts.item(probe)

    def _tighten_late(self, node: Node, splits: Splits, needed: float) -> None:
        saving = self.saving_to_beat(node, needed)
        columns, beyond = splits.columns_worth_scanning(node.words, saving)
        floors = self.of_splits(node, splits, columns, saving)
        column, (base, slope) = int(floors.argmin()), self._line(node)
        lowest, unseen = floors.item(column), base - slope * beyond
        if lowest <= unseen:
            node.best_split = splits.number, column, lowest
        node.floor = max(node.floor, min(lowest, unseen))

    def _line(self, node: Node) -> tuple[float, float]:
        """A probe's split bound is `base - slope x saving`. Late, unsaved words are lost too."""
        if node.left > 2:
            return 3 * node.weight, 1.0
        penalty = self.problem.penalty
        return (3 + penalty) * node.weight, 1 + penalty * (node.left == 2)

    def _split_bound(self, node: Node, guess: Word, cells: list[Subset]) -> float:
        memo, left = self.memo, max(0, node.left - 1)
        ideals = sum(memo.ideal(memo.weight(cell), memo.weights[cell[0]], left) for cell in cells)
        return node.weight + ideals + self.problem.penalty * self._lost_at_once(node, guess, [])

    def _lost_at_once(self, node: Node, guess: Word, cells: list[Subset]) -> float:
        """The weight lost to a win that comes too late, and surely lost in some cells."""
        memo, left, won = self.memo, max(0, node.left - 1), self._place_of.get(guess, -1)
        late_win = memo.weights[won] if not node.left and won in node.words else 0.0
        return late_win + sum(
            sure_loss(memo.weight(cell), memo.weights[cell[0]], left) for cell in cells
        )
