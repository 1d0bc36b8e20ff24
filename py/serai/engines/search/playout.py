"""The value of a way to play over every candidate, when its search left the unlikely ones out.

All the games are played at once. They follow the search's plans as far as those go, and then play
the likeliest word. That loses more games than later advice would, which knows the unlikely words.
So lost games are played again with a look at the next clue, and the cells that still lose the most
are searched with all their words.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from serai.clues import Turn, Word, clue_for
from serai.core.hard_mode import obeys
from serai.engines.search.effort import Meter
from serai.engines.search.problem import ALL_WORDS, Plan, Problem, Value, evenly
from serai.engines.search.solver import sketch
from serai.table import Codes, Flags, Ids
from serai.work import finish

GAMES_AT_ONCE = 16_000
CARED_FOR = 0.95
"""The likeliest of the lost words that hold this share of the loss get careful turns."""
CANDIDATES_TRIED, PROBES_TRIED = 4, 400
"""How many guesses a careful turn chooses from."""
RIVALS = 12
"""A careful turn compares each word's clue with those of so many likelier words."""

UNSEARCHED_CHANCE, UNSEARCHED_SHARE = 7e-5, 0.45
"""Cells are searched until the others lose at most this chance, or this share of all losses."""
WIDTH = 6
"""Those searches try so many guesses for each set."""


class Games(NamedTuple):
    """How the games after some first guesses went. The arrays are `[first guess, word]`."""

    turns: Ids
    small_cells: Ids
    """A number for the game's first cell that advice would search whole; 0 if it has none."""
    lines: Ids
    """`[..., turn]`: the guesses between the first one and that cell, and then -1."""


def play_out(whole: Problem, guesses: Sequence[tuple[Word, Value]]) -> list[Value]:
    """Value some first guesses, whose plans were made for the likeliest of a problem's words."""
    step = max(1, GAMES_AT_ONCE // len(whole.words))
    batches = (guesses[start : start + step] for start in range(0, len(guesses), step))
    return [value for batch in batches for value in _play_batch(whole, batch)]


def _play_batch(whole: Problem, guesses: Sequence[tuple[Word, Value]]) -> list[Value]:
    codes = np.array([whole.game.table.row(word, whole.words) for word, _ in guesses])
    plans = [value.plans for _, value in guesses]
    games = _play(whole, codes, plans, np.zeros(codes.shape, np.bool_))
    lost = whole.weights * (games.turns > whole.left)
    # A careful turn draws on probes, which hard mode may forbid.
    if whole.left > 2 and lost.any() and not whole.game.hard:
        likelier = np.cumsum(lost, axis=1) - lost
        at_risk = (lost > 0) & (likelier < CARED_FOR * lost.sum(axis=1, keepdims=True))
        games = _play(whole, codes, plans, at_risk)
    return [_value(whole, word, *own) for (word, _), *own in zip(guesses, *games, strict=True)]


def _value(whole: Problem, first: Word, turns: Ids, small_cells: Ids, lines: Ids) -> Value:
    """The value of one first guess's games, once the cells that lose the most are searched."""
    losses = whole.weights * (turns > whole.left)
    costs = whole.weights * turns + whole.penalty * losses
    cost, lost = float(costs.sum()), float(losses.sum())
    lost_in = np.bincount(small_cells, losses * (small_cells > 0))
    unsearched = float(lost_in.sum())
    while unsearched > max(UNSEARCHED_CHANCE * whole.weight, UNSEARCHED_SHARE * lost):
        cell = lost_in.argmax()
        places = np.flatnonzero(small_cells == cell)
        line = [first, *(whole.game.words[at] for at in lines[places[0]].tolist() if at >= 0)]
        problem = _problem_after(whole, line, places)
        played = float(costs[places].sum()) - len(line) * problem.weight
        found = finish(sketch(problem, Meter(), WIDTH, played))
        if found.plan:
            cost, lost = cost + found.cost - played, lost + found.lost - lost_in.item(cell)
        unsearched, lost_in[cell] = unsearched - lost_in.item(cell), 0.0
    return Value(cost, lost, exact=False)


def _problem_after(whole: Problem, line: Sequence[Word], places: Ids) -> Problem:
    """The problem of the cell that some guesses lead to."""
    game, guesses, words = whole.game, whole.guesses, whole.words[places]
    for guess in line if game.hard else ():
        turn = Turn(guess, clue_for(guess, game.words[words[0]]))
        guesses = guesses[obeys(game.table.letters.take(guesses, axis=0), turn, game.rule)]
    left = whole.left - len(line)
    return replace(whole, words=words, weights=whole.weights[places], guesses=guesses, left=left)


def _play(whole: Problem, first: Codes, plans: list[tuple[Plan, ...]], at_risk: Flags) -> Games:
    """Play on from the clues `first[first guess, word]`."""
    table, size, left = whole.game.table, len(whole.words), whole.left
    codes, at_risk = first.ravel(), at_risk.flatten()
    games, turns = np.arange(len(codes)), np.ones(len(codes), np.intp)
    cells, small_cells = (games // size).astype(np.int64), np.zeros(len(codes), np.intp)
    lines = np.empty((len(codes), 0), np.intp)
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
            lines = lines.reshape(*first.shape, lines.shape[1])
            return Games(turns.reshape(first.shape), small_cells.reshape(first.shape), lines)
        numbers, words = np.cumsum(starts_cell, dtype=np.intp) - 1, whole.words[games % size]
        cells, heads = numbers.astype(np.int64), games[starts_cell]

        planned = np.full(len(turns), -1)
        for row, own in enumerate(plans):
            planned[row * size + place_of[[plan.word for plan in own]]] = [p.guess for p in own]
        plans = [tuple(cell for plan in own for cell in plan.cells) for own in plans]
        played = planned[heads]
        is_careful = np.zeros(len(played), np.bool_)
        is_careful[numbers[at_risk[games]]] = left > 1
        is_careful &= played < 0
        played = np.where(played < 0, words[starts_cell], played)
        if is_careful.any():
            members = is_careful[numbers]
            at_risk[games[members]] = True
            places = games[members] % size
            played[is_careful] = _careful_guesses(whole, places, starts_cell[members], left)

        if left > 1 and not small_cells[heads].all():
            is_large = (np.bincount(numbers) > ALL_WORDS)[numbers]
            is_new = ~is_large & (small_cells[games] == 0)
            small_cells[games[is_new]] = 1 + heads[numbers[is_new]] % size
            lines = np.column_stack([lines, np.full(len(turns), -1)])
            lines[games[is_large], -1] = played[numbers[is_large]]
        codes = table.pairs(played[numbers], words)


def _careful_guesses(whole: Problem, places: Ids, starts_cell: Flags, left: int) -> Ids:
    """For each of some cells, the guess that leaves the least weight behind likelier rivals."""
    table, words, starts = whole.game.table, whole.words[places], np.flatnonzero(starts_cell)
    cells, ends = np.cumsum(starts_cell) - 1, np.append(starts[1:], len(words))
    own = words[np.minimum(starts + np.arange(CANDIDATES_TRIED)[:, None], ends - 1)]
    own_codes = table.pairs(own[:, cells].ravel(), np.tile(words, CANDIDATES_TRIED))
    probes = whole.guesses[evenly(len(whole.guesses), PROBES_TRIED)]
    distinct, repeats = np.unique(words, return_inverse=True)
    probe_codes = table.block(probes, distinct).T.copy().take(repeats, axis=0)
    codes = np.hstack([own_codes.reshape(CANDIDATES_TRIED, -1).T, probe_codes])

    rivals = np.zeros(codes.shape, np.uint8)
    for gap in range(1, min(RIVALS + 1, int((ends - starts).max()))):
        is_alike = codes[gap:] == codes[:-gap]
        is_alike[cells[gap:] != cells[:-gap]] = False
        rivals[gap:] += is_alike.view(np.uint8)
    is_late = rivals >= {2: 1, 3: 2}.get(left, 8)
    extra = is_late * np.int16(whole.penalty) + (rivals > 0) - (codes == table.clue_count - 1)
    weights = whole.weights[places]
    best = np.array([
        np.dot(weights[start:end], extra[start:end]).argmin()
        for start, end in zip(starts.tolist(), ends.tolist(), strict=True)
    ])  # fmt: skip
    own_best = own[np.minimum(best, CANDIDATES_TRIED - 1), np.arange(len(starts))]
    is_probe = best >= CANDIDATES_TRIED
    own_best[is_probe] = probes[best[is_probe] - CANDIDATES_TRIED]
    return np.asarray(own_best)
