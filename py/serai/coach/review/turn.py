"""One turn's cost, luck, grade and notes, from the values of its positions."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from typing import Any

from serai.coach import grades
from serai.coach.grades import ROUNDING
from serai.coach.review.choice import Choice
from serai.coach.review.groups import groups_of, words_left
from serai.coach.review.reasons import explain
from serai.coach.review.result import Cell, Note, ReviewedTurn
from serai.coach.review.values import Prospects, Standard
from serai.core import Position
from serai.core.offensive import is_offensive
from serai.work import Progress

WORDS_KEPT = 20
SLIGHT_RISK = 0.005
"""With unequal weights, nearly every guess loses some unlikely word. This much gets no note."""
SLIGHT_GAIN = 0.02
"""An estimate may be this many guesses off. A guess that gains more has bought it with its risk."""


def judge(
    before: Position, after: Position, standard: Standard
) -> Generator[Progress[Any], None, ReviewedTurn]:
    """The turn that leads from one position to the next.

    A position's value is added in one turn's luck and taken off in the next turn's cost, so a
    review adds up however rough the values are.
    """
    guess, clue = after.turns[-1]
    best = yield from standard.best(before)
    played = yield from standard.guess(before, guess)
    following = yield from standard.best(after)
    familiar = yield from _familiar_rival(before, best, played, standard)

    cost, risk = played.against(best)
    luck = _tidy(played.guesses - 1 - following.guesses)
    notes = (*_irregularities(before, after), *_risks(before, best, played))
    is_legal = "broke-hard-mode" not in notes
    grade = grades.grade(cost, risk, standard.price, legal=is_legal)
    shortfall = grades.shortfall(cost, risk, standard.price, legal=is_legal)
    split = tuple(Cell(g.clue, g.size, g.chance) for g in groups_of(before, guess, words=0))
    no_luck = len(split) == 1 and "unexpected-answer" not in notes
    why, causes = explain(Choice(before, played, familiar or best, grade, notes))
    return ReviewedTurn(
        guess=guess,
        clue=clue,
        remaining_before=len(before.candidate_ids),
        remaining=len(after.candidate_ids),
        best=best.word,
        best_familiar=familiar.word if familiar else None,
        cost=cost,
        luck=luck,
        proven=best.proven and played.exact and is_legal and "unlisted" not in notes,
        exact=best.exact and played.exact and following.exact,
        expected_guesses=played.guesses,
        best_expected_guesses=best.guesses,
        win_chance=played.win_chance,
        best_win_chance=best.win_chance,
        notes=notes,
        split=split,
        shortfall=shortfall,
        grade=grade,
        skill=grades.skill_score(shortfall),
        fortune="No luck involved" if no_luck else grades.fortune(luck),
        luck_score=grades.luck_score(luck),
        words=words_left(before, WORDS_KEPT),
        why=why,
        causes=causes,
    )


def _familiar_rival(
    position: Position, best: Prospects, played: Prospects, standard: Standard
) -> Generator[Progress[Any], None, Prospects | None]:
    """Where the best guess is obscure: the best familiar one, if it beats the guess played."""

    def beats_played(other: Prospects) -> bool:
        return grades.shortfall(*played.against(other), standard.price) > 0

    game = position.game
    is_known = game.familiar[game.ids[best.word]] and not is_offensive(game, best.word)
    if standard.familiar or is_known or not beats_played(best):
        return None
    known = yield from replace(standard, familiar=True).best(position)
    return known if known.word not in (best.word, played.word) and beats_played(known) else None


def _tidy(difference: float) -> float:
    """Equal values, summed in another order, differ by exactly nothing."""
    return 0.0 if abs(difference) < ROUNDING else difference


def _irregularities(before: Position, after: Position) -> Iterator[Note]:
    guess = after.turns[-1].guess
    if guess not in before.game.ids:
        yield "unlisted"
    if before.hard_mode_breach(guess):
        yield "broke-hard-mode"
    if guess not in before.probabilities and not after.won:
        yield "could-not-win"
    if after.fallback and not before.fallback:
        yield "unexpected-answer"


def _risks(before: Position, best: Prospects, played: Prospects) -> Iterator[Note]:
    cost, risk = played.against(best)
    exact = best.exact and played.exact
    quicker = cost < -(ROUNDING if exact else SLIGHT_GAIN)
    if risk > (ROUNDING if quicker or (exact and before.equal_weights) else SLIGHT_RISK):
        yield "missed-sure-win" if best.win_chance > 1 - ROUNDING else "risked-the-game"
