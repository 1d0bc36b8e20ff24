"""The shortest win against the adversary, in familiar words where those are as short."""

import math
from collections.abc import Generator
from dataclasses import dataclass, replace

import numpy as np

from serai.clues import Clue, Word, clue_for
from serai.core import Advice, Position
from serai.core.diagnosis import not_in_list
from serai.core.offensive import is_offensive
from serai.display import Row, rows_of
from serai.engines.absurdle.search import Line, LineSearch, OutOfEffortError
from serai.engines.common import advice_for, check_request
from serai.engines.measures import describe
from serai.errors import InputError, NoFitError
from serai.table import Flags
from serai.work import Progress, Work, finish

EFFORT = 2e9
"""The clues that a search may count. Absurdle's own words need far fewer, except in hard mode."""
TARGET_EFFORT = 7e7
"""The same for a target. To prove that it takes five guesses would mean trying every opener."""


@dataclass(frozen=True)
class Step:
    """A guess of a line, the clue that it will get, and the candidates that it will leave."""

    guess: Word
    clue: Clue
    remaining: int
    familiar: bool


@dataclass(frozen=True, kw_only=True)
class WinningLine(Advice):
    """Advice against the adversary. `proven` says that no line to the same end is shorter."""

    line: Line
    """The guesses that win from here. A won position has none."""
    steps: tuple[Step, ...]
    familiar_line: Line | None
    """Where `line` needs an obscure word: the shortest line found without one."""
    target: Word | None

    def rows(self) -> list[Row]:
        """A row for each guess of the line."""
        return rows_of(self.steps)


def shortest_win(
    position: Position, target: str | None = None, *, familiar: bool = False, prove: bool = False
) -> WinningLine:
    """A shortest way to beat Absurdle's host from here, ending on `target` if one is given.

    `familiar` keeps to words that most players know, even if others are quicker. `prove` searches
    to the end, however long that takes.
    """
    return finish(finding_shortest_win(position, target, familiar=familiar, prove=prove))


def finding_shortest_win(
    position: Position, target: str | None = None, *, familiar: bool = False, prove: bool = False
) -> Work[WinningLine]:
    """`shortest_win`, with each shorter line as it is found."""
    if not position.game.adversary:
        raise InputError("Only Absurdle's host can be beaten by a fixed line. Choose that game.")
    check_request(position)
    word = None if target is None else _checked_target(position, target)
    effort = math.inf if prove else TARGET_EFFORT if word else EFFORT
    best = _BestLines(position, word, effort)
    if position.won:
        return best.result()
    known, polite, everything = best.searches()
    try:
        while line := (yield from best.shorter(known)):
            best.line = best.familiar_line = line
    except OutOfEffortError:
        best.settled = False
    try:
        while line := (yield from best.shorter(everything)):
            if familiar and best.familiar_line:
                return best.result()
            if best.offends(line):
                line = (yield from best.shorter(polite)) or (() if best.line else line)
            if not line:
                return best.result()
            best.line = line
    except OutOfEffortError:
        best.settled = False
        return best.result()
    return best.result(proven=True)


@dataclass
class _BestLines:
    """The best lines so far."""

    position: Position
    target: Word | None
    effort: float
    line: Line = ()
    familiar_line: Line = ()
    settled: bool = True

    def searches(self) -> tuple[LineSearch, LineSearch, LineSearch]:
        """Among familiar words, among all that are not offensive, and among all."""
        game = self.position.game
        if "polite words" not in game.cache:
            game.cache["polite words"] = np.array([not is_offensive(game, w) for w in game.words])
        polite, everything = game.cache["polite words"], np.ones(len(game.words), np.bool_)

        def search(pool: Flags) -> LineSearch:
            endings = np.arange(len(pool)) == game.ids[self.target] if self.target else pool
            return LineSearch(self.position, pool, endings, self.effort)

        return search(_familiar(self.position) & polite), search(polite), search(everything)

    def shorter(self, search: LineSearch) -> Generator[Progress[WinningLine], None, Line | None]:
        """A line that beats the best so far. Every guess rules out a candidate, or wins."""
        limit = len(self.line) - 1 if self.line else len(self.position.candidate_ids)
        draft = replace(self.result(), settled=False) if self.line else None
        progress = Progress(
            "Looking for a shorter win" if draft else "Looking for a win", best=draft
        )
        finding = search.within(limit)
        while True:
            try:
                next(finding)
            except StopIteration as stop:
                found: Line | None = stop.value
                return found
            yield progress

    def offends(self, line: Line) -> bool:
        return any(is_offensive(self.position.game, word) for word in {*line} - {self.target})

    def result(self, proven: bool = False) -> WinningLine:
        position, line = self.position, self.line
        if not line and not position.won:
            raise NoFitError(self._no_line())
        first = [
            replace(
                describe(position, word), exact=proven, expected_guesses=len(line), win_chance=1
            )
            for word in line[:1]
        ]
        advice = replace(
            advice_for(position, first), proven=proven or position.won, settled=self.settled
        )
        return WinningLine(
            **vars(advice),
            line=line,
            steps=steps_of(position, line),
            familiar_line=self.familiar_line if self.familiar_line not in (line, ()) else None,
            target=self.target,
        )

    def _no_line(self) -> str:
        aim = f"ends on {self.position.game.show(self.target)}" if self.target else "wins"
        if not self.settled:
            return f"No line that {aim} was found from here. Take back a guess."
        return f"No line {aim} from here, whatever is played. Take back a guess."


def steps_of(position: Position, line: Line) -> tuple[Step, ...]:
    """A line, played out against the adversary."""
    familiar, steps = _familiar(position), []
    for guess in line:
        position = position.after(guess)
        is_familiar = bool(familiar[position.game.ids[guess]])
        steps.append(Step(*position.turns[-1], len(position.candidate_ids), is_familiar))
    return tuple(steps)


def _familiar(position: Position) -> Flags:
    """The words that most players know, and the likely candidates."""
    familiar = position.game.familiar.copy()
    familiar[position.likely_ids] = True
    return familiar


def _checked_target(position: Position, target: str) -> Word:
    game, word = position.game, position.game.word(target)
    if word not in game.ids:
        raise InputError(f"{not_in_list(game, word)} The target must be one of the host's answers.")
    if word not in game.answers:
        raise InputError(
            f"{game.show(word)} can be guessed, but it is not one of the host's answers. "
            "Choose another target."
        )
    for number, (guess, clue) in enumerate(position.turns, 1):
        if clue_for(guess, word) != clue:
            raise NoFitError(
                f"The host gave up {game.show(word)} at turn {number}, {game.show(guess)}. "
                "Take back that guess, or choose another target."
            )
    return word
