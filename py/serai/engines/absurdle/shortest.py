"""The shortest win against the adversary, in familiar words where those are as short."""

import math
from collections.abc import Generator
from dataclasses import dataclass, replace

import numpy as np

from serai.clues import Word
from serai.core import Advice, Position
from serai.core.advice import Step
from serai.core.offensive import is_offensive, offensive_flags
from serai.engines.absurdle.host import Line, play
from serai.engines.absurdle.search import LineSearch, OutOfEffortError
from serai.engines.common import advice_for
from serai.engines.measures import describe
from serai.errors import NoFitError
from serai.work import Progress, Work

EFFORT = 2e9
"""The clues that a search may count. Absurdle's own words need far fewer, except in hard mode."""
TARGET_EFFORT = 2e8
"""The same for a target, where a proof can take hours."""


def finding_shortest_win(
    position: Position, target: str | None = None, *, familiar: bool = False, prove: bool = False
) -> Work[Advice]:
    """A shortest line from an unfinished position, with each shorter one as it is found."""
    effort = math.inf if prove else TARGET_EFFORT if target else EFFORT
    best = _BestLines(position, target, effort)
    known, inoffensive, everything = best.searches()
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
                line = (yield from best.shorter(inoffensive)) or (() if best.line else line)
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

    def searches(self) -> list[LineSearch]:
        """Among familiar words, among all that are not offensive, and among all."""
        game = self.position.game
        inoffensive, everything = ~offensive_flags(game), np.ones(len(game.words), np.bool_)
        pools = (self.position.familiar & inoffensive, inoffensive, everything)
        return [LineSearch(self.position, pool, self.target, self.effort) for pool in pools]

    def shorter(self, search: LineSearch) -> Generator[Progress[Advice], None, Line | None]:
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

    def result(self, proven: bool = False) -> Advice:
        if not self.line:
            raise NoFitError(self._no_line())
        return replace(
            advice_of_line(self.position, self.line, proven),
            settled=self.settled,
            familiar_line=self.familiar_line if self.familiar_line not in (self.line, ()) else None,
            target=self.target,
        )

    def _no_line(self) -> str:
        aim = f"ends on {self.position.game.show(self.target)}" if self.target else "wins"
        if not self.settled:
            return f"No line that {aim} was found from here. Take back a guess."
        return f"No line {aim} from here, whatever is played. Take back a guess."


def advice_of_line(position: Position, line: Line, proven: bool) -> Advice:
    """A line, played out against the adversary."""
    first = describe(position, line[0])
    advice = advice_for(
        position, [replace(first, exact=proven, expected_guesses=len(line), win_chance=1)]
    )
    familiar, steps = position.familiar, []
    for guess in line:
        position = play(position, guess)
        is_familiar = bool(familiar[position.game.ids[guess]])
        steps.append(Step(*position.turns[-1], position.remaining, is_familiar))
    return replace(advice, proven=proven, line=line, steps=tuple(steps))
