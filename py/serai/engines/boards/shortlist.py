"""Choosing the few guesses that are worth a look ahead, in two passes of rising cost."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from serai.core import Position, Rules
from serai.engines.measures import entropy_of
from serai.engines.search.shortlist import lowest
from serai.table import Floats, Ids, weigh_cells

RIVAL_SHARE = 1 / 3
"""A word stands in the way of the answer only if it has this share of the answer's weight."""
MOST_WORDS = 2_400
"""A board with more likely words than this is judged by an even sample of them."""
MEASURED = 500
"""How many guesses pass from the count of letters to the count of cells."""

DOUBT_PRICE = 0.2
"""About how many guesses are wasted for each bit that a board still hides."""
STUCK_PRICE = 0.25
"""Guesses wasted when no board is left with a known answer."""
OBSCURE_COST = 0.002
"""In guesses: added to an obscure word's estimate, so that a familiar one wins a near tie."""


@dataclass(frozen=True, eq=False)
class Board:
    """An unsolved board as the estimates see it: its likely words, and their chances."""

    words: Ids
    chances: Floats

    @property
    def surprise(self) -> float:
        """The chance that the answer is far less likely than the likeliest word."""
        return float(self.chances[self.chances < RIVAL_SHARE * self.chances.max()].sum())

    @classmethod
    def all_of(cls, positions: Iterable[Position]) -> list["Board"]:
        """A board for each position. Positions with the same turns share one."""
        made: dict[object, Board] = {}
        return [made.get(p.turns) or made.setdefault(p.turns, cls._of(p)) for p in positions]

    @classmethod
    def _of(cls, position: Position) -> "Board":
        words = position.likely_ids[:: 1 + (len(position.likely_ids) - 1) // MOST_WORDS]
        weights = position.weights[np.searchsorted(position.candidate_ids, words)]
        return cls(words, weights / weights.sum())


def win_chances(game: Rules, boards: Sequence[Board]) -> Floats:
    """Each word's chance of solving at least one board."""
    misses = np.ones(len(game.words))
    for board in boards:
        misses[board.words] *= 1 - board.chances
    return 1 - misses


def shortlist(game: Rules, boards: Sequence[Board], pool: Ids, size: int) -> Ids:
    """The most promising guesses of the pool, best first. Each can win or tells something."""
    wins = win_chances(game, boards)
    rough = DOUBT_PRICE * _doubt_by_letters(game, boards) - wins
    guesses = pool[lowest(rough[pool], MEASURED)]
    told, stuck = np.zeros(len(guesses)), np.ones(len(guesses))
    for board, copies in Counter(boards).items():
        bits, known = _measure(game, board, guesses)
        told += copies * bits
        stuck *= (1 - known) ** copies
    waste = STUCK_PRICE * stuck - DOUBT_PRICE * told - wins[guesses]
    waste += OBSCURE_COST * ~game.familiar[guesses]
    useful = (told > 1e-9) | (wins[guesses] > 0)
    return guesses[useful][lowest(waste[useful], size)]


def _measure(game: Rules, board: Board, guesses: Ids) -> tuple[Floats, Floats]:
    """For each guess: the bits in its clue, and the chance that it leaves one word."""
    table, equal = game.table, board.chances.min() == board.chances.max()
    bits, known = np.empty(len(guesses)), np.empty(len(guesses))
    for part, codes in table.blocks(guesses, board.words, table.counting_step(len(board.words))):
        sizes = weigh_cells(codes, table.clue_count)
        cells = sizes if equal else weigh_cells(codes, table.clue_count, board.chances)
        bits[part] = entropy_of(cells)
        known[part] = cells.sum(axis=1, where=sizes == 1) / cells[0].sum()
    return bits, known


def _doubt_by_letters(game: Rules, boards: Sequence[Board]) -> Floats:
    """Roughly how many bits each word leaves hidden, summed over the boards.

    It takes the tiles of a guess as independent, so it needs no clues.
    """
    tiles, kinds = game.table.tiles, len(game.table.alphabet)
    doubt = np.zeros(len(game.words), np.float32)
    for board, copies in Counter(boards).items():
        own, chances = tiles.take(board.words, axis=1).ravel(), np.tile(board.chances, game.length)
        held = np.bincount(own, chances, 2 * game.length * kinds).reshape(2, game.length, kinds)
        green, present = held.sum(axis=0), held[0].sum(axis=0)
        first = _surprise(green) + _surprise(present - green) + _surprise(1 - present)
        repeat = _surprise(green) + _surprise(1 - green)
        told = np.stack([first, repeat]).astype(np.float32).take(tiles).sum(axis=0)
        others = np.float32(np.exp(_surprise(board.chances).sum()) - 1)
        doubt += copies * np.log2(1 + others * np.exp(-told))
    return doubt.astype(np.float64)


def _surprise(chances: Floats) -> Floats:
    """-p log p."""
    return -chances * np.log(np.maximum(chances, 1e-300))
