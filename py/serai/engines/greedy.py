"""Greedy strategies: score each guess by its cells, and look no further."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from serai.core import Advice, Position
from serai.engines.common import advice_for, check_request
from serai.engines.measures import (
    clue_blocks,
    describe_all,
    entropy_of,
    unequal_weights,
)
from serai.errors import InputError
from serai.table import Cells, Floats, Ids, weigh_cells
from serai.work import Progress, Work, quietly

Rule = Callable[[Cells], NDArray[Any]]
"""Scores each row of `cells[guess, cell]`. The lowest score is the best."""
Pool = Literal["all", "candidates"]

TIE = 1e-9
"""Scores this close are equal."""


@dataclass(frozen=True)
class Greedy:
    """Ranks guesses by a rule. Ties go to a candidate, the likelier word, then the alphabet."""

    name: str
    rule: Rule
    pool: Pool = "all"
    familiar: bool = False
    counts_words: bool = False
    """Ignore the weights, in the cells and in ties."""
    rewards_splits: bool = False
    """No guess scores better than one that gives every candidate a cell of its own."""

    def __post_init__(self) -> None:
        if self.pool not in ("all", "candidates"):
            raise InputError(f"There is no pool named {self.pool!r}. Choose all or candidates.")

    def advise(self, position: Position, top: int) -> Work[Advice]:
        """Rank up to `top` guesses. Guesses that can neither win nor tell anything are left out."""
        check_request(position, top)
        if position.won:
            return advice_for(position, ())
        narrow = self._candidates_do(position, top)
        guesses = position.candidate_ids if narrow else position.guess_ids
        scores = yield from quietly(self._score(position, guesses))
        odds = self._odds(position)[guesses]
        useful = np.isfinite(scores)
        shown = useful
        if self.familiar and self.pool == "all":
            shown = useful & np.isin(guesses, position.familiar_ids, kind="table")

        def best(among: NDArray[np.bool_], count: int) -> Ids:
            return guesses[among][_rank(scores[among], odds[among], count)]

        picks = np.concatenate([best(shown, top), best(odds > 0, 1), best(useful, 1)])
        *ranked, candidate, overall = describe_all(position, picks)
        does_better = scores[useful].min() < scores[shown].min() - TIE
        return replace(
            advice_for(position, ranked),
            best_candidate=candidate,
            best_of_all=overall if does_better else None,
        )

    def _candidates_do(self, position: Position, top: int) -> bool:
        """Whether the best guesses are sure to be among the candidates."""
        ids = position.candidate_ids
        if self.pool == "candidates":
            return True
        if top > 1 or not self.rewards_splits or len(ids) > 16:
            return False
        if self.familiar and len(position.likely_ids) < len(ids):
            return False
        rows = position.game.table.block(ids, ids).tolist()
        return any(len(set(row)) == len(ids) for row in rows)

    def _score(self, position: Position, guesses: Ids) -> Work[Floats]:
        """Each guess's score; infinite where it makes no progress."""
        clue_count = position.game.table.clue_count
        weights = None if self.counts_words else unequal_weights(position)
        scores = np.empty(len(guesses))
        for part, codes in clue_blocks(position, guesses):
            scored = np.asarray(self.rule(weigh_cells(codes, clue_count, weights)), np.float64)
            if scored.shape != (len(codes),) or not np.isfinite(scored).all():
                raise InputError(
                    f"The rule {self.name} must return one finite score for each row of cells. "
                    "Reduce along axis=1, and mind that unused cells hold zero."
                )
            scores[part] = np.where(_makes_progress(codes, clue_count), scored, np.inf)
            yield Progress("Ranking guesses", part.start, len(guesses))
        return scores

    def _odds(self, position: Position) -> Floats:
        """What breaks ties: each word's weight as a candidate, and zero for the others."""
        odds = np.zeros(len(position.game.words))
        odds[position.candidate_ids] = 1.0 if self.counts_words else position.weights
        return odds


def _makes_progress(codes: NDArray[Any], clue_count: int) -> NDArray[np.bool_]:
    """Which guesses can win, or tell some candidates apart."""
    first = codes[:, 0]
    useful: NDArray[np.bool_] = (first != codes[:, -1]) | (first == clue_count - 1)
    unsure = np.flatnonzero(~useful)
    useful[unsure] = (codes[unsure] != first[unsure, None]).any(axis=1)
    return useful


def _rank(scores: Floats, odds: Floats, top: int) -> Ids:
    """The places of the `top` lowest scores. Ties go to the better odds, then the earlier place."""
    last = min(top, len(scores)) - 1
    contenders = np.flatnonzero(scores <= np.partition(scores, last)[last] + TIE)
    by_score = contenders[np.argsort(scores[contenders], kind="stable")]
    tier = np.cumsum(np.diff(scores[by_score], prepend=-np.inf) > TIE)
    return by_score[np.lexsort((by_score, -odds[by_score], tier))[:top]]


def greedy(rule: Rule, *, pool: Pool = "all", name: str | None = None) -> Greedy:
    """Make a strategy from a function of the cell weights.

    The rule gets an array with one row of cell weights for each guess, padded with zeros and in
    no order. It returns one score for each row, and the lowest score is the best.
    """
    return Greedy(name or getattr(rule, "__name__", "greedy"), rule, pool)


def _largest_cell(cells: Cells) -> NDArray[Any]:
    return np.asarray(cells.max(axis=1))


def _negated_entropy(cells: Cells) -> Floats:
    return -entropy_of(cells)


def _expected_size(cells: Cells) -> Floats:
    shares = cells / cells[0].sum()
    return np.asarray((shares * shares).sum(axis=1))


def _negated_cell_count(cells: Cells) -> NDArray[Any]:
    return np.asarray(-(cells > 0).sum(axis=1))


minimax = Greedy("minimax", _largest_cell, counts_words=True, rewards_splits=True)
"""Alexander Pruss's rule: the smallest largest cell, over all guesses."""
entropy = Greedy("entropy", _negated_entropy, "candidates", rewards_splits=True)
"""The most informative clue, over the candidates."""
expected_size = Greedy("expected-size", _expected_size, rewards_splits=True)
"""The smallest share of the candidates left on average, over all guesses."""
most_cells = Greedy("most-cells", _negated_cell_count, counts_words=True, rewards_splits=True)
"""The most distinct clues, over all guesses."""
