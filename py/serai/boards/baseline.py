"""The entropy strategy: a known answer, or else the highest sum of the boards' entropies."""

import numpy as np

from serai.boards.advice import BoardsAdvice, BoardsSuggestion
from serai.boards.position import Boards
from serai.clues import Word
from serai.core import Position
from serai.engines.boards.shortlist import lowest
from serai.engines.measures import (
    clue_blocks,
    describe,
    entropy_of,
    unequal_weights,
)
from serai.table import Floats, weigh_cells
from serai.work import Progress, Work, quietly

OPENERS = {"original": "salet"}
"""In any other game, the opener follows the same rule as the later guesses."""
KEPT_SCORES = 4_000_000
"""How many entropies are kept for boards that come up again: 32 MB."""
FEW_WORDS = 24


def advising(boards: Boards, top: int, familiar: bool) -> Work[BoardsAdvice]:
    """Ties go to a candidate, and then to the alphabet."""
    game, words = boards.game, list(boards.known)
    opener = None if boards.turns or familiar else OPENERS.get(game.name)
    if opener and opener in game.ids and not words:
        words.append(opener)
    if not boards.known and len(words) < top:
        words += yield from quietly(_ranked(boards, top, familiar))
    return BoardsAdvice.of(
        boards, (measure(boards, word) for word in [*dict.fromkeys(words)][:top])
    )


def measure(boards: Boards, word: Word) -> BoardsSuggestion:
    bits = sum(describe(board, word).entropy for board in boards.unsolved)
    return BoardsSuggestion(word, boards.chance_to_solve(word), entropy=bits)


def _ranked(boards: Boards, top: int, familiar: bool) -> Work[list[Word]]:
    game, guesses = boards.game, boards.unsolved[0].guess_ids
    bits, could_win = np.zeros(len(guesses)), np.zeros(len(game.words), np.bool_)
    for board in boards.unsolved:
        bits += yield from quietly(_entropies(board))
        could_win[board.candidate_ids] = True
    wanted = could_win[guesses] | (bits > 1e-9) & (game.familiar[guesses] | (not familiar))
    scores = -np.rint(bits * 1e9) - could_win[guesses] / 2
    return [game.words[guess] for guess in guesses[wanted][lowest(scores[wanted], top)].tolist()]


def _entropies(board: Position) -> Work[Floats]:
    """Of every legal guess. Those of the first two moves are kept, as such boards recur."""
    kept: dict[object, Floats] = board.game.cache.setdefault("boards.entropies", {})
    if board.turns in kept:
        return kept[board.turns]
    if board.equal_weights and len(board.candidate_ids) <= FEW_WORDS:
        return _entropies_of_few(board)
    bits, weights = np.empty(len(board.guess_ids)), unequal_weights(board)
    for part, codes in clue_blocks(board, board.guess_ids):
        bits[part] = entropy_of(weigh_cells(codes, board.game.table.clue_count, weights))
        yield Progress("Ranking guesses", part.start, len(bits))
    if len(board.turns) <= 1 and len(kept) * len(bits) < KEPT_SCORES:
        kept[board.turns] = bits
    return bits


def _entropies_of_few(board: Position) -> Floats:
    """For a few equally likely words, comparing each with the others is quicker than counting."""
    clues = board.game.table.block(board.guess_ids, board.candidate_ids).T.copy()
    bits_of_size = np.log2(len(clues) / np.arange(1, len(clues) + 1)) / len(clues)
    bits = np.zeros(clues.shape[1])
    for own in clues:
        bits += bits_of_size.take((clues == own).view(np.uint8).sum(axis=0, dtype=np.uint8) - 1)
    return bits
