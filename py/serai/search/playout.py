"""The value of a way to play over every candidate, when its search left the unlikely ones out.

All the games are played at once. They follow the search's plans as far as those go, and then play
the likeliest word. Where that loses a game, they are played again with a look at the next clue.
"""

import numpy as np

from serai.clues import Word
from serai.search.problem import Plan, Problem, Value, evenly
from serai.table import Codes, Flags, Ids

CARED_FOR = 0.95
"""The likeliest of the lost words that hold this share of the loss get careful turns."""
CANDIDATES_TRIED = 4
PROBES_TRIED = 400
"""How many guesses a careful turn chooses from. Probes are tried only where all are legal."""
RIVALS = 12
"""A careful turn compares each word's clue with those of so many likelier words."""


def play_out(whole: Problem, guess: Word, plans: tuple[Plan, ...]) -> Value:
    """Value the plans that were made for the likeliest of a problem's words."""
    codes = whole.game.table.row(guess, whole.words)
    turns = _turns_taken(whole, codes, plans, np.zeros(len(codes), np.bool_))
    value = _value(whole, turns)
    if value.lost and whole.left > 2:
        at_risk = turns > whole.left
        at_risk &= np.cumsum(whole.weights * at_risk) - whole.weights < CARED_FOR * value.lost
        value = min(value, _value(whole, _turns_taken(whole, codes, plans, at_risk)))
    return value


def _value(whole: Problem, turns: Ids) -> Value:
    lost = float(whole.weights[turns > whole.left].sum())
    return Value(float((whole.weights * turns).sum()) + whole.penalty * lost, lost, exact=False)


def _turns_taken(whole: Problem, codes: Codes, plans: tuple[Plan, ...], at_risk: Flags) -> Ids:
    """How many guesses each word takes, after a first guess with these clues."""
    table, left = whole.game.table, whole.left
    turns, places = np.ones(len(codes), np.intp), np.arange(len(codes))
    cells = np.zeros(len(codes), np.int64)
    while (goes_on := codes != table.clue_count - 1).any():
        keys = (cells * table.clue_count + codes)[goes_on]
        order = np.argsort(keys, kind="stable")
        places, starts_cell = places[goes_on][order], np.diff(keys[order], prepend=-1) > 0
        cells, words, left = (
            np.cumsum(starts_cell, dtype=np.int64) - 1,
            whole.words[places],
            left - 1,
        )
        planned = {plan.word: plan.guess for plan in plans}
        played = np.array([planned.get(word, -1) for word in words[starts_cell].tolist()], np.intp)
        is_careful = np.zeros(len(played), np.bool_)
        is_careful[cells[at_risk[places]]] = left > 1
        is_careful &= played < 0
        played = np.where(played < 0, words[starts_cell], played)
        if is_careful.any():
            members = is_careful[cells]
            at_risk[places[members]] = True
            played[is_careful] = _careful_guesses(
                whole, places[members], starts_cell[members], left
            )
        turns[places] += 1
        codes = table.pairs(played[cells], words)
        plans = tuple(cell for plan in plans for cell in plan.cells)
    return turns


def _careful_guesses(whole: Problem, places: Ids, starts_cell: Flags, left: int) -> Ids:
    """For each of some cells, the guess that leaves the fewest words with likelier rivals."""
    table, words, starts = whole.game.table, whole.words[places], np.flatnonzero(starts_cell)
    cells, last = np.cumsum(starts_cell) - 1, np.append(starts[1:], len(words)) - 1
    own = words[np.minimum(starts + np.arange(CANDIDATES_TRIED)[:, None], last)]
    probes = whole.guesses[: 0 if whole.game.hard else None]
    probes = probes[evenly(len(probes), PROBES_TRIED)]
    own_codes = table.pairs(own[:, cells].ravel(), np.tile(words, CANDIDATES_TRIED))
    codes = np.vstack([own_codes.reshape(CANDIDATES_TRIED, -1), table.block(probes, words)])

    by_word, rivals = codes.T.copy(), np.zeros(codes.shape[::-1], np.uint8)
    for gap in range(1, min(RIVALS, int((last - starts).max())) + 1):
        rivals[gap:] += (by_word[gap:] == by_word[:-gap]) & (cells[gap:] == cells[:-gap])[:, None]
    is_late = rivals >= {2: 1, 3: 2}.get(left, 8)
    extra = is_late * np.int16(whole.penalty) + (rivals > 0) - (by_word == table.clue_count - 1)
    weights = whole.weights[places]
    best = np.array([
        np.einsum("w,wg->g", weights[start:end], extra[start:end]).argmin()
        for start, end in zip(starts.tolist(), (last + 1).tolist(), strict=True)
    ])  # fmt: skip
    options = np.vstack([own, probes[:, None].repeat(len(starts), axis=1)])
    guesses: Ids = options[best, np.arange(len(starts))]
    return guesses
