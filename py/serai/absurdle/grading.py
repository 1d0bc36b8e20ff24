"""Grade a guess against the adversary, by how much longer it made the shortest win."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Any, Literal

from serai.absurdle.wording import guesses
from serai.clues import Clue, Turn, Word
from serai.core import Position
from serai.core.offensive import mask
from serai.display import Brief
from serai.engines.absurdle.search import Line
from serai.engines.absurdle.shortest import finding_shortest_win
from serai.work import Progress, Work, quietly


@dataclass(frozen=True)
class GradedGuess(Brief):
    """One turn against the adversary, where there is no luck."""

    guess: Word
    clue: Clue
    remaining_before: int
    remaining: int
    best: Word
    cost: int
    """The guesses that it added to the shortest win."""
    grade: Literal["Best", "Costly", "Very costly"]
    why: tuple[str, ...]


def grading_guess(position: Position, guess: Word, *, familiar: bool = False) -> Work[GradedGuess]:
    """With `familiar`, the standard is the shortest win in familiar words."""
    game, after = position.game, position.after(guess)
    best = yield from _line(position, familiar)
    rest = yield from _line(after, familiar)
    cost, total = max(0, 1 + len(rest) - len(best)), len(after.turns) + len(rest)
    if after.won:
        why = "The host had no other word left."
    elif cost:
        why = (
            f"The game now takes at least {guesses(total)}"
            f"{' with familiar words' if familiar else ''}. "
            f"{game.show(mask(game, best[0]))} would have kept it to {total - cost}."
        )
    else:
        why = f"You can still win in {guesses(total)} in all."
    return GradedGuess(
        *after.turns[-1],
        remaining_before=len(position.candidate_ids),
        remaining=len(after.candidate_ids),
        best=best[0] if cost else guess,
        cost=cost,
        grade="Best" if cost == 0 else "Costly" if cost == 1 else "Very costly",
        why=(why,),
    )


def _line(position: Position, familiar: bool) -> Generator[Progress[Any], None, Line]:
    """The shortest win. Each position is asked for twice: after one guess, and before the next."""
    known: dict[tuple[tuple[Turn, ...], bool], Line] = position.game.cache.setdefault("lines", {})
    if (position.turns, familiar) not in known:
        finding = finding_shortest_win(position, familiar=familiar)
        known[position.turns, familiar] = (yield from quietly(finding, Progress("Grading"))).line
    return known[position.turns, familiar]
