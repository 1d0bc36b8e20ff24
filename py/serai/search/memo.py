"""What the search has learnt about each set of words."""

from math import inf
from typing import NamedTuple

from serai.search.effort import Meter
from serai.search.legality import Legality, Rules
from serai.search.problem import Problem, sure_loss
from serai.search.splits import Words

MAX_BYTES = 48 << 20
"""A memo that grows past this is emptied. The search stays right, and repeats some work."""


class BoundedGuess(NamedTuple):
    """A guess worth trying, with its split bound and, if known, its largest cell."""

    column: int
    floor: float
    largest: "Node | None" = None


class Node:
    """A set of words, with the guesses left and the rules. Its best cost is `floor` to `cost`."""

    __slots__ = (
        "best_split",
        "cost",
        "floor",
        "ideal",
        "left",
        "lost",
        "narrow_floor",
        "rules",
        "weight",
        "width",
        "words",
    )  # fmt: skip

    def __init__(self, words: Words, left: int, rules: Rules, weight: float, ideal: float) -> None:
        self.words, self.left, self.rules, self.weight = words, left, rules, weight
        self.ideal = self.floor = ideal
        self.cost, self.lost = inf, 0.0
        self.best_split: BoundedGuess | None = None
        """The guess with the lowest split bound, once it has been found."""
        self.width, self.narrow_floor = 0, 0.0
        """A search of this width found nothing below the narrow floor."""


class Memo:
    """One node for each set of a problem's words, guesses left, and rules."""

    def __init__(self, problem: Problem, legality: Legality, meter: Meter) -> None:
        self._weights: list[float] = problem.weights.tolist()
        self._equal = self._weights[0] == self._weights[-1]
        self._penalty, self._hard = problem.penalty, problem.game.hard
        self._added, self._meter = legality.added, meter
        self._nodes: dict[tuple[Words, int, Rules], Node] = {}
        self._bytes = 0
        self.root = self._add((tuple(range(len(self._weights))), problem.left, 0))

    def cell(self, parent: Node, column: int, words: Words) -> Node:
        """The node that a guess leads to if one of these words is the answer."""
        rules = parent.rules
        if self._hard:
            rules |= self._added(column, words[0])
        # Each guess rules out a word, so more guesses than words change nothing.
        key = words, min(max(0, parent.left - 1), len(words)), rules
        return self._nodes.get(key) or self._add(key)

    def _add(self, key: tuple[Words, int, Rules]) -> Node:
        words, left, _ = key
        heaviest = self._weights[words[0]]
        weight = heaviest * len(words) if self._equal else sum(self._weights[at] for at in words)
        ideal = 2 * weight - heaviest + self._penalty * sure_loss(weight, heaviest, left)
        self._meter.work += 2
        self._bytes += 450 + 8 * len(words)
        if self._bytes > MAX_BYTES:
            self._nodes, self._bytes = {}, 0
        node = self._nodes[key] = Node(*key, weight, ideal)
        return node
