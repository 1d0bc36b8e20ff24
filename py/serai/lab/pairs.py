"""The fixed pair of guesses whose largest cell is smallest.

The second word of a pair cuts each cell of the first into pieces, and the pair's largest cell is
the largest piece. So one piece as large as the best pair's is enough to rule a partner out. Three
facts find such a piece, or show that there is none, without scoring the pair in full:

- The **untouched bound**. The words of a cell that share no letter with the partner all give it
  an all-grey clue, so they stay in one piece. Counting them needs letters alone, not clues, and
  takes 64 words at a time.
- The **piece bound**. The largest piece of any one cell is a floor for the pair. Large cells are
  cut first, since they give the highest floors.
- The **cell ceiling**. No piece is larger than its cell, so once the cells are no larger than a
  partner's floor, that floor is the pair's exact score.
"""

from __future__ import annotations

from collections.abc import Generator, Iterator
from dataclasses import dataclass, replace
from itertools import chain
from typing import TYPE_CHECKING, Any

import numpy as np

from serai.clues import Word
from serai.display import Records
from serai.errors import InputError
from serai.jobs import ONE_CORE, Workers
from serai.lab.openings import Opening, score_opening
from serai.table import BLOCK_CLUES, Ids, weigh_cells
from serai.variants import Game
from serai.work import Progress, Work, finish, without_partial_results

if TYPE_CHECKING:
    from concurrent.futures import Executor

_STRIDE = 768
"""Words that the untouched bound counts before it drops the partners already ruled out."""
_TOUCHED_SHARE = 3
"""A good partner leaves under a third of a cell untouched, so smaller cells skip that bound."""
_SAMPLE = 2000
"""Answers enough to put the guesses in a promising order. No result depends on its quality."""
_BATCH = 1024
"""Partners tried before the limit is tightened."""
_TASK = 32
"""First words in one task."""

_PAUSE: Progress[Any] = Progress("Trying partners")


@dataclass(frozen=True)
class Partner:
    """A second word, and the largest cell of the pair."""

    word: Word
    largest_cell: int


def best_pair(game: Game, *, jobs: int = 1, executor: Executor | None = None) -> Opening:
    """Search every pair of allowed words. Of equal pairs, the first found is returned."""
    return finish(finding_pair(game, Workers(jobs, executor)))


def finding_pair(game: Game, workers: Workers = ONE_CORE) -> Work[Opening]:
    """`best_pair`, with progress that counts pairs and carries the best so far."""
    search = _Search(game)
    order = yield from without_partial_results(search.promising_order())
    (seed,) = yield from without_partial_results(
        finding_partners(game, game.words[order[0]], top=1)
    )
    best = score_opening(game, sorted([game.words[order[0]], seed.word]))

    def batches() -> Iterator[tuple[range, int]]:
        places = range(1, len(order) - 1)
        for start in range(0, len(places), _TASK):
            if best.largest_cell > 1:
                yield places[start : start + _TASK], best.largest_cell

    total = left = _pairs_of(len(order))
    for done in workers.spread(_best_of_batch, (search, order), batches()):
        if done:
            left = _pairs_of(len(order) - done.item[0].stop)
            if done.result and done.result.largest_cell < best.largest_cell:
                best = done.result
        yield Progress("Searching pairs", total - left, total, best)
    return replace(best, proven=True)


def _best_of_batch(
    shared: tuple[_Search, Ids], batch: tuple[range, int]
) -> Generator[object, None, Opening | None]:
    """The best pair under a limit, of a word at one of some places with a word after it."""
    (search, order), (places, limit) = shared, batch
    words, best = search.game.words, None
    for place in places:
        first, later = words[order[place]], order[place + 1 :]
        partners, scores = yield from search.under(limit, search.cells_of(first), later)
        if len(partners):
            best = score_opening(search.game, sorted([first, words[partners[scores.argmin()]]]))
            limit = best.largest_cell
    return best


def best_partners(game: Game, word: str, top: int = 10) -> Records[Partner]:
    """The best second words for a first one, best first, and then alphabetically."""
    return Records(finish(finding_partners(game, word, top)))


def finding_partners(game: Game, word: str, top: int = 10) -> Work[tuple[Partner, ...]]:
    """`best_partners`, with progress that carries the best so far."""
    if top < 1:
        raise InputError(f"Asked for {top} partners. Ask for 1 or more.")
    search, first = _Search(game), game.word(word)
    others = np.flatnonzero([other != first for other in game.words])
    cells = list(search.cells_of(first))
    best: list[Partner] = []
    for start in range(0, len(others), _BATCH):
        limit = best[-1].largest_cell if len(best) == top else len(cells[0]) + 1
        report = Progress("Trying partners", start, len(others), tuple(best) or None)
        better = search.under(limit, iter(cells), others[start : start + _BATCH])
        partners, scores = yield from without_partial_results(better, report)
        best += map(Partner, (game.words[other] for other in partners.tolist()), scores.tolist())
        best = sorted(best, key=lambda partner: partner.largest_cell)[:top]
    return tuple(best)


def _pairs_of(words: int) -> int:
    return words * (words - 1) // 2


class _Search:
    """Rules partners out by the bounds above."""

    def __init__(self, game: Game) -> None:
        if len(game.words) < 2:
            raise InputError("The game has one word, so it has no pair. Use a longer list.")
        self.game = game
        alphabet, letters = np.unique(game.table.letters, return_inverse=True)
        self.alphabet_size = len(alphabet)
        self.letters = letters.reshape(game.table.letters.shape).T.copy()
        """`letters[place, word]`, as places in the alphabet."""

    def promising_order(self) -> Work[Ids]:
        """Every guess, those with small cells first: they make good pairs, and are quick to cut."""
        guesses, answers = np.arange(len(self.game.words)), self.game.answer_ids
        largest = np.empty_like(guesses)
        for part, sizes in self._largest_pieces(answers[:: 1 + len(answers) // _SAMPLE], guesses):
            largest[part] = sizes
            yield Progress("Ordering first words", part.start, len(guesses))
        return np.argsort(largest, kind="stable")

    def cells_of(self, word: Word) -> Iterator[Ids]:
        """A word's cells, largest first. Few are ever needed, so each is made on demand."""
        answers = self.game.answer_ids
        codes = self.game.table.row(word, answers)
        sizes = np.bincount(codes)
        for code in np.argsort(-sizes, kind="stable")[: np.count_nonzero(sizes)].tolist():
            yield answers[codes == code]

    def under(
        self, limit: int, cells: Iterator[Ids], partners: Ids
    ) -> Generator[Progress[Any], None, tuple[Ids, Ids]]:
        """The partners whose every piece is under the limit, and each one's largest piece."""
        screened = []
        for cell in cells:
            screened.append(cell)
            if not len(partners) or len(cell) < _TOUCHED_SHARE * limit:
                break
            partners = yield from self._screen(cell, partners, limit)
        floors = np.ones_like(partners)
        for cell in chain(screened, cells):
            if not len(partners) or len(cell) <= floors.min():  # the cell ceiling
                break
            for part, sizes in self._largest_pieces(cell, partners):  # the piece bound
                floors[part] = np.maximum(floors[part], sizes)
                yield _PAUSE
            partners, floors = partners[floors < limit], floors[floors < limit]
        yield _PAUSE
        return partners[floors < limit], floors[floors < limit]

    def _screen(self, cell: Ids, partners: Ids, limit: int) -> Work[Ids]:
        """The partners that pass the untouched bound."""
        untouched = np.zeros_like(partners)
        for start in range(0, len(cell), _STRIDE):
            untouched += self._untouched(cell[start : start + _STRIDE], partners)
            passed = untouched < limit
            partners, untouched = partners[passed], untouched[passed]
            if not len(partners):
                break
            yield _PAUSE
        return partners

    def _untouched(self, words: Ids, partners: Ids) -> Ids:
        """How many of the words share no letter with each partner."""
        uses = np.zeros((self.alphabet_size, -(-len(words) // 64) * 64), np.bool_)
        uses[self.letters.take(words, axis=1), np.arange(len(words))] = True
        users = np.packbits(uses, axis=1).view(np.uint64)  # for each letter, one bit a word
        first, *others = self.letters.take(partners, axis=1)
        touched = users.take(first, axis=0)
        for letters in others:
            touched |= users.take(letters, axis=0)
        counts: Ids = np.einsum("ij->i", np.bitwise_count(touched), dtype=np.intp)
        return len(words) - counts

    def _largest_pieces(self, cell: Ids, guesses: Ids) -> Iterator[tuple[slice, Ids]]:
        table = self.game.table
        step = max(1, BLOCK_CLUES // max(len(cell), table.clue_count // 4))
        for part, codes in table.blocks(guesses, cell, step):
            yield part, weigh_cells(codes, table.clue_count).max(axis=1)
