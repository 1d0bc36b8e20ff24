"""Greedy strategies: score each guess by its cells, and look no further. They serve any game."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from serai.core import Advice, Position, State
from serai.engines.common import advice_for, check_request
from serai.engines.measures import describe_all, entropy_of
from serai.errors import InputError
from serai.table import Cells, Codes, Flags, Floats, Ids
from serai.work import Progress, Work, without_partial_results

Rule = Callable[[Cells], NDArray[Any]]
"""Scores each row of `cells[guess, cell]`. The lowest score is the best."""
Pool = Literal["all", "candidates"]

TIE = 1e-9
"""Scores this close are equal."""
KEPT_SCORES = 4_000_000
"""How many scores are kept for boards that come up again: 32 MB."""
FEW_WORDS = 24
BOARDS_OPENERS = {("entropy", "original"): "salet"}
"""On several boards, the published entropy players open with a fixed word."""


@dataclass(frozen=True)
class Greedy:
    """Ranks guesses by a rule. Ties go to a candidate, the likelier word, then the alphabet.

    On several boards it plays a known answer first, and otherwise adds up the boards' scores.
    """

    name: str
    rule: Rule
    pool: Pool | None = "all"
    """None stands for the candidates on one board, and for all guesses on several."""
    familiar: bool = False
    counts_words: bool = False
    """Ignore the weights, in the cells and in ties."""
    rewards_splits: bool = False
    """No guess scores better than one that gives every candidate a cell of its own."""

    def __post_init__(self) -> None:
        if self.pool not in ("all", "candidates", None):
            raise InputError(f"There is no pool named {self.pool!r}. Choose all or candidates.")

    def advise(self, state: State, top: int) -> Work[Advice]:
        """Rank up to `top` guesses. Guesses that can neither win nor tell anything are left out."""
        check_request(state, top)
        if state.won:
            return advice_for(state, ())
        best, candidate, *overall = yield from without_partial_results(self.choose(state, top))
        found = describe_all(state, np.concatenate([best, candidate, *overall]))
        return replace(
            advice_for(state, found[: len(best)]),
            best_candidate=found[len(best)],
            best_of_all=found[-1] if overall else None,
        )

    def choose(self, state: State, top: int) -> Work[list[Ids]]:
        """Unmeasured: the best guesses, the best candidate, and any better unfamiliar word."""
        game, boards, odds = state.game, state.unsolved, self._odds(state)
        is_plain = len(state.boards) == 1 and boards[0].is_plain
        if not is_plain and state.known:
            ids = np.array([game.ids[word] for word in state.known[:top]], np.intp)
            return [ids, ids[:1]]
        only_candidates = self.pool == "candidates" or (
            self.pool is None and len(state.boards) == 1
        )
        narrow = only_candidates or (is_plain and self._candidates_do(boards[0], top))
        guesses = np.flatnonzero(odds) if narrow else boards[0].guess_ids
        odds, scores = odds[guesses], np.zeros(len(guesses))
        useful = odds > 0
        for board in boards:
            part, splits = yield from without_partial_results(
                self._kept_scores(board, guesses, len(state.boards))
            )
            scores += part
            useful |= splits
        opener = BOARDS_OPENERS.get((self.name, game.name))
        if opener and len(state.boards) > 1 and not (state.turns or self.familiar):
            scores[guesses == game.ids.get(opener)] = scores.min() - 1
        shown = useful
        if self.familiar and not only_candidates:
            known = game.familiar.copy()
            known[np.concatenate([board.likely_ids for board in boards])] = True
            shown = useful & known[guesses]

        def best(among: Flags, count: int) -> Ids:
            return guesses[among][_rank(scores[among], odds[among], count)]

        does_better = shown is not useful and scores[useful].min() < scores[shown].min() - TIE
        return [best(shown, top), best(odds > 0, 1), *([best(useful, 1)] if does_better else [])]

    def _candidates_do(self, position: Position, top: int) -> bool:
        """Whether the best guesses are sure to be among the candidates."""
        ids = position.candidate_ids
        if top > 1 or not self.rewards_splits or len(ids) > 16:
            return False
        if self.familiar and len(position.likely_ids) < len(ids):
            return False
        rows = position.game.table.block(ids, ids).tolist()
        return any(len(set(row)) == len(ids) for row in rows)

    def _kept_scores(
        self, board: Position, guesses: Ids, boards: int
    ) -> Work[tuple[Floats, Flags]]:
        """Among several boards, those of the first two moves recur, so their scores are kept."""
        if boards == 1 or len(board.turns) > 1 or len(guesses) < len(board.guess_ids):
            return (yield from self._scores(board, guesses))
        kept = board.game.cache.setdefault("greedy", {})
        key = self.rule, self.counts_words, board.turns
        found: tuple[Floats, Flags] = kept.get(key) or (yield from self._scores(board, guesses))
        if len(kept) * len(guesses) < KEPT_SCORES:
            kept[key] = found
        return found

    def _scores(self, board: Position, guesses: Ids) -> Work[tuple[Floats, Flags]]:
        """Each guess's score, and whether it tells any candidates apart."""
        scores, splits = np.empty(len(guesses)), np.empty(len(guesses), np.bool_)
        is_small = board.equal_weights and board.remaining <= FEW_WORDS < len(guesses)
        if is_small and board.is_plain and self.rule is _negated_entropy:
            bits = _entropies_of_few(board.game.table.block(guesses, board.candidate_ids))
            return -bits, bits > TIE
        for part, codes in board.clue_blocks(guesses):
            cells = board.cells(codes, weighted=not self.counts_words)
            scored = np.asarray(self.rule(cells), np.float64)
            if scored.shape != (len(codes),) or not np.isfinite(scored).all():
                raise InputError(
                    f"The rule {self.name} must return one finite score for each row of cells. "
                    "Reduce along axis=1, and mind that unused cells hold zero."
                )
            scores[part], splits[part] = scored, _splits(codes)
            yield Progress("Ranking guesses", part.start, len(guesses))
        return scores, splits

    def _odds(self, state: State) -> Floats:
        """What breaks ties: each word's weight as a candidate, and zero for the others."""
        odds = np.zeros(len(state.game.words))
        is_even = self.counts_words or len(state.boards) > 1
        for board in state.unsolved:
            odds[board.candidate_ids] = 1.0 if is_even else board.weights
        return odds


def _splits(codes: Codes) -> Flags:
    """Which guesses tell some candidates apart."""
    first = codes[:, 0]
    splits: Flags = first != codes[:, -1]
    unsure = np.flatnonzero(~splits)
    splits[unsure] = (codes[unsure] != first[unsure, None]).any(axis=1)
    return splits


def _entropies_of_few(codes: Codes) -> Floats:
    """For a few equally likely words, comparing each with the others is quicker than counting."""
    clues = codes.T.copy()
    bits_of_size = np.log2(len(clues) / np.arange(1, len(clues) + 1)) / len(clues)
    bits = np.zeros(len(codes))
    for own in clues:
        bits += bits_of_size.take((clues == own).view(np.uint8).sum(axis=0, dtype=np.uint8) - 1)
    return bits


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
entropy = Greedy("entropy", _negated_entropy, None, rewards_splits=True)
"""The most informative clue: on one board, over the candidates."""
expected_size = Greedy("expected-size", _expected_size, rewards_splits=True)
"""The smallest share of the candidates left on average, over all guesses."""
most_cells = Greedy("most-cells", _negated_cell_count, counts_words=True, rewards_splits=True)
"""The most distinct clues, over all guesses."""
