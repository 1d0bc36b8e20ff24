"""What the search has learnt about each set of words."""

from math import inf

from serai.clues import Word
from serai.engines.search.effort import Meter
from serai.engines.search.legality import Demands, Rules
from serai.engines.search.problem import Plan, Problem, sure_loss

Subset = tuple[int, ...]
"""Some of a problem's words, by their places in it, and so heaviest first."""

MEMO_SHARE = 1 / 4
"""The memo's part of a problem's memory."""


class Node:
    """A set of words, with the guesses left and the rules. Its best cost is `floor` to `cost`."""

    __slots__ = (
        "best_split", "cost", "floor", "ideal", "left", "lost", "most_cells", "narrow_floor",
        "plan", "rules", "weight", "width", "words",
    )  # fmt: skip

    def __init__(self, words: Subset, left: int, rules: Rules, weight: float, ideal: float) -> None:
        self.words, self.left, self.rules, self.weight = words, left, rules, weight
        self.ideal = self.floor = ideal
        self.cost, self.lost = inf, 0.0
        self.plan: Plan | None = None
        self.best_split: tuple[int, int, float] | None = None
        """Once the lowest split bound is known: its table's number, its column, and the bound."""
        self.most_cells = 0
        """Once it is known, the most cells that any legal guess makes."""
        self.width, self.narrow_floor = 0, 0.0
        """A search of this width found nothing below the narrow floor."""


class Memo:
    """One node for each set of a problem's words, guesses left, and rules."""

    def __init__(self, problem: Problem, demands: Demands, meter: Meter) -> None:
        self.weights: list[float] = problem.weights.tolist()
        self._equal = self.weights[0] == self.weights[-1]
        self._penalty, self._hard = problem.penalty, problem.game.hard
        self._added, self._meter = demands.added, meter
        self._nodes: dict[tuple[Subset, int, Rules], Node] = {}
        self._bytes, self._max_bytes = 0, problem.memory * MEMO_SHARE
        self.root = self._add((tuple(range(len(self.weights))), problem.left, 0))

    def cell(self, parent: Node, guess: Word, words: Subset) -> Node:
        """The node that a guess leads to if one of these words is the answer."""
        rules = parent.rules | self._added(guess, words[0]) if self._hard else 0
        # Each guess rules out a word, so more guesses than words change nothing.
        key = words, min(parent.left and parent.left - 1, len(words)), rules
        return self._nodes.get(key) or self._add(key)

    def clear(self) -> None:
        """Forget every set but the root."""
        self._nodes, self._bytes = {}, 0

    def weight(self, words: Subset) -> float:
        """The weight of some words."""
        weights = self.weights
        return weights[0] * len(words) if self._equal else sum(map(weights.__getitem__, words))

    def ideal(self, weight: float, heaviest: float, left: int) -> float:
        """The ideal bound of a set."""
        ideal = 2 * weight - heaviest
        return ideal if left > 1 else ideal + self._penalty * sure_loss(weight, heaviest, left)

    def _add(self, key: tuple[Subset, int, Rules]) -> Node:
        words, left, rules = key
        weight = self.weight(words)
        self._meter.work += 2
        self._bytes += _bytes_of(words)
        if self._bytes > self._max_bytes:
            self._evict()
        ideal = self.ideal(weight, self.weights[words[0]], left)
        node = self._nodes[key] = Node(words, left, rules, weight, ideal)
        return node

    def _evict(self) -> None:
        """Keep the half that cost the most to learn: searched sets, and then the larger ones."""
        by_worth = sorted(self._nodes.items(), key=lambda at: (not at[1].width, -len(at[1].words)))
        self.clear()
        for key, node in by_worth:
            if self._bytes > self._max_bytes / 2:
                break
            self._nodes[key] = node
            self._bytes += _bytes_of(node.words)


def _bytes_of(words: Subset) -> int:
    """What a node takes on a 64-bit machine. Every device counts alike, and so searches alike."""
    return 450 + 8 * len(words)
