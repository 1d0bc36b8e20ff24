"""Advice against the adversary. The game keeps the lines, so no position is searched twice."""

from contextlib import suppress
from dataclasses import dataclass, replace

from serai.clues import Word
from serai.core import Advice, Position, SearchOptions, Suggestion
from serai.engines.absurdle.host import play
from serai.engines.absurdle.shortest import advice_of_line, finding_shortest_win
from serai.engines.absurdle.wording import remarks
from serai.engines.measures import describe
from serai.errors import NoFitError
from serai.work import Progress, Work, without_partial_results


@dataclass(frozen=True)
class ShortestWin:
    position: Position
    options: SearchOptions
    target: Word | None = None

    def advise(self, top: int) -> Work[Advice]:
        """One line, whatever `top` is. Its first guess is the only suggestion."""
        position, lines = self.position, self._lines
        if position.turns not in lines:
            found = yield from self._search(self._rest_of_a_known_line())
            lines[position.turns] = replace(found, remarks=remarks(position, found))
        return lines[position.turns]

    def assess(self, word: Word) -> Work[Suggestion]:
        after, more, exact = play(self.position, word), 0, True
        if not after.won:
            rest = yield from without_partial_results(replace(self, position=after).advise(1))
            more, exact = len(rest.line), rest.proven
        measured = describe(self.position, word)
        return replace(measured, exact=exact, expected_guesses=1 + more, win_chance=1)

    def _search(self, rest: Advice | None) -> Work[Advice]:
        options = self.options
        finding = finding_shortest_win(
            self.position, self.target, familiar=options.familiar, prove=options.prove
        )
        if rest is None:
            return (yield from finding)
        if rest.proven and all(step.familiar for step in rest.steps):
            return rest
        yield Progress("Looking for a better win", best=replace(rest, settled=False))
        with suppress(NoFitError):  # A search for a target can run out of effort.
            found = yield from without_partial_results(finding)
            if len(found.line) <= len(rest.line):
                return found
        return rest

    def _rest_of_a_known_line(self) -> Advice | None:
        """What is left of a line that the last guess began. A shortest line's rest is shortest."""
        turns = self.position.turns
        before = self._lines.get(turns[:-1])
        if not (turns and before) or (before.steps[0].guess, before.steps[0].clue) != turns[-1]:
            return None
        rest = advice_of_line(self.position, before.line[1:], before.proven)
        return replace(rest, settled=before.proven, target=self.target)

    @property
    def _lines(self) -> dict[object, Advice]:
        key = f"lines {self.target} {self.options.familiar} {self.options.prove}"
        lines: dict[object, Advice] = self.position.game.cache.setdefault(key, {})
        return lines
