"""The exact search, for positions with few enough combinations of answers.

Each different answer takes one guess whatever is played, so the search minimises only the
*waste*: the guesses that solve no board. That gives it three shortcuts.

- A known answer has to be played some time, and tells more the sooner it comes. It is played first.
- A word that no board can hold is a whole wasted guess. Such *probes* need no look unless every
  candidate wastes more than one.
- A probe is no better than a word that tells apart every pair of candidates that it does.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import combinations, product
from math import inf, prod
from typing import NamedTuple

import numpy as np

from serai.clues import Word
from serai.core import Position, Rules
from serai.engines.search.effort import Meter, Steps
from serai.table import Codes, Flags, Ids

Cell = int
"""Some of the position's candidates, with one bit for each."""
State = tuple[Cell, ...]
"""The candidates of each unsolved board, in sorted order."""

TIE = 1e-8
MAX_MEMO = 300_000
"""Past so many values and splits, about 100 MB, the search forgets them and goes on."""
MAX_LOSS_PRICE = 1e6
"""High enough to put losses first, and low enough to leave floats room for `TIE`."""


class Value(NamedTuple):
    """How a way to play turns out. `cost` is the waste plus the price of the losses."""

    cost: float
    guesses: float
    lost: float


class Endgame:
    """Values the guesses of one position. Guesses are words, whether in the list or not."""

    def __init__(self, positions: Sequence[Position], left: int, loss_price: float) -> None:
        self.meter = Meter()
        self._game: Rules = positions[0].game
        self._left, self._loss_price = left, min(loss_price, MAX_LOSS_PRICE)
        weights = {
            word: weight
            for board in positions
            for word, weight in zip(
                board.candidate_ids.tolist(), board.weights.tolist(), strict=True
            )
        }
        self._ids = np.array(list(weights), np.intp)
        self._weights = list(weights.values())
        self._words = [self._game.words[word] for word in weights]
        self._bits = {word: 1 << place for place, word in enumerate(self._words)}
        self._start = tuple(
            sorted(sum(map(self._bits.__getitem__, b.candidates)) for b in positions)
        )
        rows = self._game.table.block(self._ids, self._ids).tolist()
        self._clues: dict[Word, list[int]] = dict(zip(self._words, rows, strict=True))
        self._splits: dict[tuple[Word, Cell], list[tuple[Cell, float]]] = {}
        self._chances: dict[Cell, dict[int, float]] = {}
        self._values: dict[tuple[State, int], Value] = {}

    def value(self, guess: Word) -> Steps[Value]:
        """The value of a guess, with the best play after it."""
        if guess not in self._clues:
            self._clues[guess] = self._game.table.row(guess, self._ids).tolist()
        value = yield from self._after(self._start, self._left, guess, inf)
        assert value is not None
        return value

    def better(self, cost: float, pool: Flags | None = None) -> Steps[tuple[Word, Value] | None]:
        """The best guess, of all words or of a pool, if it costs less than `cost`."""
        return (yield from self._choose(self._start, self._left, cost, pool))

    def _solve(self, state: State, left: int) -> Steps[Value]:
        if not state:
            lost = float(left < 0)
            value = Value(lost * self._loss_price, 0.0, lost)
        else:
            found = yield from self._choose(state, left, inf)
            assert found is not None
            value = found[1]
        if len(self._values) + len(self._splits) > MAX_MEMO:
            for memo in (self._values, self._splits, self._chances):
                memo.clear()
        self._values[state, left] = value
        return value

    def _choose(
        self, state: State, left: int, ceiling: float, pool: Flags | None = None
    ) -> Steps[tuple[Word, Value] | None]:
        """The best guess that costs less than the ceiling."""
        self.meter.work += 5
        known = next((cell for cell in state if not cell & (cell - 1)), 0)
        if known and pool is None:
            guess = self._words[known.bit_length() - 1]
            value = yield from self._after(state, left, guess, ceiling)
            return value and (guess, value)
        best, needed = None, _fewest_answers(state)
        for guess in self._contenders(state, pool):
            if guess is None:  # The probes come next.
                if 1 + self._loss_price * (needed >= left) >= ceiling - TIE:
                    break
            elif value := (yield from self._after(state, left, guess, ceiling)):
                best, ceiling = (guess, value), value.cost
        return best

    def _contenders(self, state: State, pool: Flags | None) -> Iterator[Word | None]:
        """The candidates, likeliest first; then None; then the probes worth a try."""
        places = {place for cell in state for place in self._chances_in(cell)}
        candidates = sorted(places, key=lambda place: (self._miss(state, place), place))
        allowed = None if pool is None else pool[self._ids].tolist()
        yield from (self._words[place] for place in candidates if not allowed or allowed[place])
        yield None
        probes = self._probes if pool is None else self._undominated(np.flatnonzero(pool))
        pairs = sum({1 << self._pairs[pair] for pair in self._pairs_in(state)})
        by_ties = {ties & pairs: word for word, ties in reversed(probes)}
        self.meter.work += len(probes) / 4
        tried: list[int] = [pairs]
        for ties in sorted(by_ties, key=int.bit_count):
            self.meter.work += len(tried) / 20
            if ties != pairs and all(other & ~ties for other in tried):
                tried.append(ties)
                yield by_ties[ties]

    def _after(self, state: State, left: int, guess: Word, ceiling: float) -> Steps[Value | None]:
        """The value of a guess; None as soon as it is sure to cost the ceiling or more."""
        cost = self._miss(state, self._bits.get(guess, 0).bit_length() - 1)
        guesses, lost = 1.0, 0.0
        if cost >= ceiling - TIE:
            return None
        meter, values, left = self.meter, self._values, max(left - 1, -1)
        for outcome in product(*(self._split(guess, cell) for cell in state)):
            meter.work += 2
            if meter.due():
                yield
            cells, chances = zip(*outcome, strict=True)
            after, chance = tuple(sorted(filter(None, cells))), prod(chances)
            value = values.get((after, left)) or (yield from self._solve(after, left))
            cost += chance * value.cost
            guesses += chance * value.guesses
            lost += chance * value.lost
            if cost >= ceiling - TIE:
                return None
        return Value(cost, guesses, lost)

    def _miss(self, state: State, place: int) -> float:
        """The chance that a candidate solves no board."""
        return prod([1 - self._chances_in(cell).get(place, 0.0) for cell in state])

    def _split(self, guess: Word, cell: Cell) -> list[tuple[Cell, float]]:
        """The cells that a guess cuts a cell into, largest first. A solved board's is empty."""
        split = self._splits.get((guess, cell))
        if split is None:
            clues, own = self._clues[guess], self._bits.get(guess, 0)
            parts: dict[int, tuple[Cell, float]] = {}
            for place, chance in self._chances_in(cell).items():
                part, held = parts.get(clues[place], (0, 0.0))
                parts[clues[place]] = part | (1 << place) & ~own, held + chance
            split = sorted(parts.values(), key=lambda part: -part[0].bit_count())
            self._splits[guess, cell] = split
            self.meter.work += 3 + cell.bit_count() / 2
        return split

    def _chances_in(self, cell: Cell) -> dict[int, float]:
        """The chance of each word of a cell, by its place."""
        chances = self._chances.get(cell)
        if chances is None:
            places = [place for place in range(cell.bit_length()) if cell >> place & 1]
            total = sum(self._weights[place] for place in places)
            chances = self._chances[cell] = {p: self._weights[p] / total for p in places}
        return chances

    def _pairs_in(self, state: State) -> Iterable[tuple[int, int]]:
        return (pair for cell in state for pair in combinations(self._chances_in(cell), 2))

    @cached_property
    def _pairs(self) -> dict[tuple[int, int], int]:
        """A number for each pair of candidates that share a board."""
        return {pair: n for n, pair in enumerate(dict.fromkeys(self._pairs_in(self._start)))}

    @cached_property
    def _probes(self) -> list[tuple[Word, int]]:
        return self._undominated(np.arange(len(self._game.words)))

    def _undominated(self, pool: Ids) -> list[tuple[Word, int]]:
        """The words that no other word of the pool outdoes, each with its *ties*.

        A word's ties have a bit for each pair of candidates that give it the same clue.
        """
        clues: Codes = self._game.table.block(pool, self._ids).T.copy()
        ties = np.zeros((len(self._pairs) // 64 + 1, len(pool)), np.uint64)
        for (one, other), number in self._pairs.items():
            ties[number // 64] |= (clues[one] == clues[other]).astype(np.uint64) << (number % 64)
        self.meter.work += len(pool) * (len(self._ids) + len(self._pairs)) / 700
        rest = np.argsort(np.bitwise_count(ties).sum(axis=0, dtype=np.uint16), kind="stable")
        ties, found = ties.take(rest, axis=1), []
        while len(rest):
            first, word = ties[:, :1], self._game.words[pool[rest[0]]]
            found.append((word, int.from_bytes(first.tobytes(), "little")))
            self._clues[word] = clues[:, rest[0]].tolist()
            self.meter.work += 12 + ties.size / 200
            kept = np.flatnonzero((first & ~ties).any(axis=0))
            rest, ties = rest[kept], ties.take(kept, axis=1)
        return found


def _fewest_answers(state: State) -> int:
    """A floor under the number of different answers: boards that have no word in common."""
    seen = count = 0
    for cell in state:
        if not cell & seen:
            seen, count = seen | cell, count + 1
    return count
