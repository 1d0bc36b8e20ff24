"""The one grader: a guess's cost and grade, and then its clue's luck."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from typing import Any

from serai.clues import Word
from serai.coach import grades
from serai.coach.grades import ROUNDING
from serai.coach.review.choice import Choice
from serai.coach.review.groups import groups_of, words_left
from serai.coach.review.reasons import explain
from serai.coach.review.result import Cell, Note, ReviewedTurn
from serai.coach.review.standard import Prospects, Standard
from serai.variants import Variant
from serai.work import Progress

WORDS_KEPT = 20
WORTH_TEACHING = 0.15
"""For a guess that falls less short than this, no search is spent on an easier word to name."""
SLIGHT_RISK = 0.005
"""With unequal weights, nearly every guess loses some unlikely word. This much gets no note."""
SLIGHT_GAIN = 0.02
"""An estimate may be this many guesses off. A guess that gains more has bought it with its risk."""


def judge_guess(
    state: Variant, guess: Word, standard: Standard
) -> Generator[Progress[Any], None, Choice]:
    """A guess beside the best one, before its colours are known."""
    if len(state.turns) < state.dealt_turns:
        best = played = yield from standard.alone(state, guess)
    else:
        best = yield from standard.best(state)
        played = yield from standard.guess(state, guess)
    familiar = yield from _familiar_rival(state, best, played, standard)
    notes = (*_irregularities(state, guess), *_risks(state, best, played))
    return Choice(state, played, best, familiar or best, notes, standard)


def judge(
    before: Variant, after: Variant, standard: Standard
) -> Generator[Progress[Any], None, ReviewedTurn]:
    """The turn that leads from one state to the next.

    A state's value is added in one turn's luck and taken off in the next turn's cost, so a
    review adds up however rough the values are.
    """
    turn = after.turns[-1]
    choice = yield from judge_guess(before, turn.guess, standard)
    if any(
        now.fallback > was.fallback for was, now in zip(before.boards, after.boards, strict=True)
    ):
        kept = (note for note in choice.notes if note != "could-not-win" or not after.won)
        choice = replace(choice, notes=(*kept, "unexpected-answer"))
    following = yield from standard.best(after)
    best, played, notes = choice.best, choice.played, choice.notes
    luck = _tidy(played.guesses - 1 - following.guesses)
    no_luck = before.is_certain(turn.guess) and "unexpected-answer" not in notes
    why, causes = explain(choice)
    return ReviewedTurn(
        guess=turn.guess,
        clue=turn.clue,
        clues=turn.clues,
        remaining_before=before.remaining,
        remaining=after.remaining,
        contenders_before=before.contender_count,
        contenders=after.contender_count,
        best=best.word,
        best_familiar=None if choice.rival is best else choice.rival.word,
        cost=played.against(best)[0],
        luck=luck,
        proven=best.proven and played.exact and not {"broke-hard-mode", "unlisted"} & {*notes},
        exact=best.exact and played.exact and following.exact,
        expected_guesses=played.guesses,
        best_expected_guesses=best.guesses,
        win_chance=played.win_chance,
        best_win_chance=best.win_chance,
        notes=notes,
        split=tuple(Cell(g.clue, g.size, g.chance) for g in groups_of(before, turn.guess, words=0)),
        shortfall=choice.shortfall,
        grade=choice.grade,
        skill=grades.skill_score(choice.shortfall),
        fortune="No luck involved" if no_luck else grades.fortune(luck),
        luck_score=grades.luck_score(luck),
        words=words_left(before, standard.used(before.game), WORDS_KEPT),
        why=why,
        causes=causes,
    )


def _familiar_rival(
    state: Variant, best: Prospects, played: Prospects, standard: Standard
) -> Generator[Progress[Any], None, Prospects | None]:
    """A word that is easier to think of than the best guess, and still beats the one played."""
    price = standard.price(state.game)

    def short_of(other: Prospects) -> float:
        return grades.shortfall(*played.against(other), price)

    is_familiar = standard.familiar or state.game.familiar[state.game.ids.get(best.word, 0)]
    if not short_of(best) or (is_familiar and short_of(best) < WORTH_TEACHING):
        return None
    known = yield from standard.natural(state)
    return known if known.word not in (best.word, played.word) and short_of(known) else None


def _tidy(difference: float) -> float:
    """Equal values, summed in another order, differ by exactly nothing."""
    return 0.0 if abs(difference) < ROUNDING else difference


def _irregularities(state: Variant, guess: Word) -> Iterator[Note]:
    if not state.accepts(guess):
        yield "unlisted"
    if state.boards[0].hard_mode_breach(guess):
        yield "broke-hard-mode"
    if not state.chance_to_solve(guess):
        yield "could-not-win"


def _risks(state: Variant, best: Prospects, played: Prospects) -> Iterator[Note]:
    cost, risk = played.against(best)
    exact = best.exact and played.exact
    quicker = cost < -(ROUNDING if exact else SLIGHT_GAIN)
    if risk > (ROUNDING if quicker or (exact and state.boards[0].equal_weights) else SLIGHT_RISK):
        yield "missed-sure-win" if best.win_chance > 1 - ROUNDING else "risked-the-game"
