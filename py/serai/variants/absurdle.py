"""Absurdle: the host has no word in mind, and gives the clue that keeps the most words."""

from dataclasses import dataclass, replace
from typing import Self

from serai.clues import Clue, Turn, Word, is_bare
from serai.core import Advice, Engine, SearchOptions, Strategy, Suggestion
from serai.core.phrases import count, named
from serai.engines.absurdle.host import adversary_clue, checked_target
from serai.engines.strategies import Optimal, optimal
from serai.errors import InputError
from serai.variants.variant import Answers, Variant
from serai.variants.wordle import Wordle

WinningLine = Advice
"""Advice against Absurdle's host has a `line`."""


@dataclass(frozen=True, repr=False)
class Absurdle(Wordle):
    """A position against the adversary. Its replies are known, so a bare word is a whole turn."""

    target: Word | None = None
    usual_limit = None

    @property
    def answer_count(self) -> int:
        return 0

    def after(self, guess: str | Turn, clue: str | None = None) -> Self:
        if clue is None and is_bare(guess):
            return self.play(str(guess))
        return replace(super().after(guess, clue), target=self.target)

    def reply(self, guess: Word, answers: Answers) -> Clue:
        return adversary_clue(self, guess)

    def engine(self, options: SearchOptions) -> Engine:
        from serai.engines.absurdle.engine import ShortestWin

        return ShortestWin(self, options, self.target)

    def aiming(self, answers: Answers, strategy: Strategy = optimal) -> Self:
        if not isinstance(strategy, Optimal):
            raise InputError(
                f"The strategy {strategy.name} can't steer the host to a chosen word. "
                "Use the optimal strategy, or leave the word out."
            )
        return replace(self, target=checked_target(self, ",".join(answers)))

    def is_certain(self, guess: Word) -> bool:
        return True

    def reason(self, played: Suggestion, best: Suggestion) -> str:
        mine, least = (len(self.turns) + round(one.expected_guesses or 0) for one in (played, best))
        if played.expected_guesses == 1:
            return "The host had no other word left."
        if mine <= least:
            return f"After it, the game could still be won in {count(mine, 'guess')} in all."
        return (
            f"After it, the shortest win found takes {count(mine, 'guess')} in all. "
            f"{named(self.game, best.word)} would have kept it to {least}."
        )


def shortest_win(
    position: Variant, target: str | None = None, *, familiar: bool = False, prove: bool = False
) -> Advice:
    """A shortest way to beat Absurdle's host from here, ending on `target` if one is given.

    `familiar` keeps to words that most players know, even if others are quicker. `prove` searches
    to the end, however long that takes.
    """
    if not isinstance(position, Absurdle):
        raise InputError("Only Absurdle's host can be beaten by a fixed line. Choose that game.")
    aimed = position if target is None else position.aiming((target,))
    return aimed.suggest(1, Optimal(familiar, prove))
