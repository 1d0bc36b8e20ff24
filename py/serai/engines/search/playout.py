"""The value of a way to play over every candidate, when its search left the unlikely ones out.

All the games are played at once. They follow the search's plans as far as those go, and then play
the likeliest word. Where that loses a game, they are played again with a look at the next clue.
"""

from collections.abc import Sequence

import numpy as np

from serai.clues import Word
from serai.engines.search.problem import Plan, Problem, Value, evenly
from serai.table import Codes, Flags, Ids

GAMES_AT_ONCE = 16_000
CARED_FOR = 0.95
"""The likeliest of the lost words that hold this share of the loss get careful turns."""
CANDIDATES_TRIED = 4
PROBES_TRIED = 400
"""How many guesses a careful turn chooses from. Probes are tried only where all are legal."""
RIVALS = 12
"""A careful turn compares each word's clue with those of so many likelier words."""


def play_out(whole: Problem, guesses: Sequence[tuple[Word, Value]]) -> list[Value]:
    """Value some first guesses, whose plans were made for the likeliest of a problem's words."""
    step = max(1, GAMES_AT_ONCE // len(whole.words))
    batches = (guesses[start : start + step] for start in range(0, len(guesses), step))
    return [value for batch in batches for value in _play_batch(whole, batch)]


def _play_batch(whole: Problem, guesses: Sequence[tuple[Word, Value]]) -> list[Value]:
    codes = np.array([whole.game.table.row(word, whole.words) for word, _ in guesses])
    plans = [value.plans for _, value in guesses]
    turns = _turns_taken(whole, codes, plans, np.zeros(codes.shape, np.bool_))
    values = [_value(whole, row) for row in turns]
    lost = whole.weights * (turns > whole.left)
    if whole.left <= 2 or not lost.any():
        return values
    likelier = np.cumsum(lost, axis=1) - lost
    at_risk = (lost > 0) & (likelier < CARED_FOR * lost.sum(axis=1, keepdims=True))
    turns = _turns_taken(whole, codes, plans, at_risk)
    return [min(value, _value(whole, row)) for value, row in zip(values, turns, strict=True)]


def _value(whole: Problem, turns: Ids) -> Value:
    lost = float(whole.weights[turns > whole.left].sum())
    return Value(float((whole.weights * turns).sum()) + whole.penalty * lost, lost, exact=False)


def _turns_taken(
    whole: Problem, first_codes: Codes, plans: list[tuple[Plan, ...]], at_risk: Flags
) -> Ids:
    """How many guesses each game takes. The arrays are `[first guess, word]`."""
    table, size, left = whole.game.table, len(whole.words), whole.left
    codes, at_risk = first_codes.ravel(), at_risk.flatten()
    games, turns = np.arange(len(codes)), np.ones(len(codes), np.intp)
    cells = (games // size).astype(np.int64)
    place_of = np.zeros(len(whole.game.words), np.intp)
    place_of[whole.words] = np.arange(size)
    while True:
        goes_on, left = codes != table.clue_count - 1, left - 1
        games, keys = games[goes_on], (cells * table.clue_count + codes)[goes_on]
        turns[games] += 1
        # One sort puts the games in order of their cells, and within each of their likelihood.
        keys, games = np.divmod(np.sort(keys * len(turns) + games), len(turns))
        starts_cell = np.diff(keys, prepend=-1) > 0
        has_rival = ~(starts_cell & np.append(starts_cell[1:], True))
        games, starts_cell = games[has_rival].astype(np.intp), starts_cell[has_rival]
        if not len(games):
            return turns.reshape(first_codes.shape)
        cells, words = np.cumsum(starts_cell, dtype=np.int64) - 1, whole.words[games % size]

        planned = np.full(len(turns), -1)
        for row, own in enumerate(plans):
            planned[row * size + place_of[[plan.word for plan in own]]] = [p.guess for p in own]
        plans = [tuple(cell for plan in own for cell in plan.cells) for own in plans]
        played = planned[games[starts_cell]]
        is_careful = np.zeros(len(played), np.bool_)
        is_careful[cells[at_risk[games]]] = left > 1
        is_careful &= played < 0
        played = np.where(played < 0, words[starts_cell], played)
        if is_careful.any():
            members = is_careful[cells]
            at_risk[games[members]] = True
            places = games[members] % size
            played[is_careful] = _careful_guesses(whole, places, starts_cell[members], left)
        codes = table.pairs(played[cells], words)


def _careful_guesses(whole: Problem, places: Ids, starts_cell: Flags, left: int) -> Ids:
    """For each of some cells, the guess that leaves the least weight behind likelier rivals."""
    table, words, starts = whole.game.table, whole.words[places], np.flatnonzero(starts_cell)
    cells, ends = np.cumsum(starts_cell) - 1, np.append(starts[1:], len(words))
    own = words[np.minimum(starts + np.arange(CANDIDATES_TRIED)[:, None], ends - 1)]
    own_codes = table.pairs(own[:, cells].ravel(), np.tile(words, CANDIDATES_TRIED))
    probes = whole.guesses[: 0 if whole.game.hard else None]
    probes = probes[evenly(len(probes), PROBES_TRIED)]
    distinct, repeats = np.unique(words, return_inverse=True)
    probe_codes = table.block(probes, distinct).T.copy().take(repeats, axis=0)
    codes = np.hstack([own_codes.reshape(CANDIDATES_TRIED, -1).T, probe_codes])

    rivals = np.zeros(codes.shape, np.uint8)
    for gap in range(1, min(RIVALS + 1, int((ends - starts).max()))):
        rows = np.flatnonzero(cells[gap:] == cells[:-gap])
        rivals[rows + gap] += (codes[rows + gap] == codes[rows]).view(np.uint8)
    is_late = rivals >= {2: 1, 3: 2}.get(left, 8)
    extra = is_late * np.int16(whole.penalty) + (rivals > 0) - (codes == table.clue_count - 1)
    weights = whole.weights[places]
    best = np.array([
        np.einsum("w,wg->g", weights[start:end], extra[start:end]).argmin()
        for start, end in zip(starts.tolist(), ends.tolist(), strict=True)
    ])  # fmt: skip
    own_best = own[np.minimum(best, CANDIDATES_TRIED - 1), np.arange(len(starts))]
    is_probe = best >= CANDIDATES_TRIED
    own_best[is_probe] = probes[best[is_probe] - CANDIDATES_TRIED]
    return np.asarray(own_best)
