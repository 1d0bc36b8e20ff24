"""Grade one turn, and a whole game from its turns."""

from collections.abc import Generator, Sequence
from dataclasses import replace
from typing import Any, TypeAlias, TypeVar

from serai.clues import Turn
from serai.coach import grades
from serai.coach.review.replay import Replay, replay
from serai.coach.review.result import Review, ReviewedTurn
from serai.coach.review.standard import Standard
from serai.coach.review.turn import judge
from serai.coach.typical import Typical, typical
from serai.coach.typical.difficulties import LOST_AS
from serai.engines.common import check_request
from serai.variants import Answers, Playable, Variant
from serai.variants.played import PlayedTurn, played_turns
from serai.work import Progress, Work, finish, without_partial_results

T = TypeVar("T")
Searching: TypeAlias = Generator[Progress[Any], None, T]

BLAMEWORTHY_RISK = 0.01
"""If no guess gave away this much of the chance to win, a lost game was lost by luck."""


def review(
    game: Playable[Variant],
    guesses: Sequence[str | Turn],
    answer: str | Sequence[str] | None = None,
    *,
    prove: bool = False,
    familiar: bool = False,
    loss_price: float | None = None,
    remember_answers: bool = False,
) -> Review:
    """Grade a game of any kind, given as words or as turns such as `crane:BYBBG`.

    With bare words on one board, the last is the answer unless one is given. `prove` searches every
    position after the start to its end. With `familiar`, the standard is the best play with
    familiar words and candidates. A lost game counts as `loss_price` extra guesses. With
    `remember_answers`, the player is expected to know which words have been answers.
    """
    standard = Standard(familiar, loss_price, remember_answers)
    return finish(reviewing(replay(game.start(), guesses, answer), standard, prove=prove))


def reviewing(played: Replay, standard: Standard, *, prove: bool = False) -> Work[Review]:
    """`review`, with progress. Every draft on the way adds up as the result does."""
    standard = replace(standard, answers=played.answers or ())
    played = played.under(standard.rules(played.states[0].game))
    count = len(played.turns)
    draft = yield from _graded(played, standard)
    for done, index in enumerate(reversed(range(count)) if prove else ()):
        standard = replace(standard, prove_from=index)
        progress: Progress[Review] = Progress(f"Proving turn {index + 1}", done, count)
        yield replace(progress, best=draft)
        draft = yield from without_partial_results(_graded(played, standard), progress)
    progress = Progress("Playing the solver's game", count, count + 1)
    yield replace(progress, best=draft)
    return (yield from without_partial_results(_completed(draft, played, standard), progress))


def grade_turn(
    position: Variant,
    turn: str | Turn,
    *,
    prove: bool = False,
    familiar: bool = False,
    loss_price: float | None = None,
    remember_answers: bool = False,
) -> ReviewedTurn:
    """Grade the next turn of a position, exactly as a review of the whole game would."""
    standard = Standard(familiar, loss_price, remember_answers, 0 if prove else None)
    return finish(grading_turn(position, turn, standard))


def grading_turn(
    before: Variant, turn: str | Turn, standard: Standard, *, goes_on: bool = False
) -> Work[ReviewedTurn]:
    """`grade_turn`, with progress. `goes_on` says that the turn did not win, even if all green."""
    before = before.under(standard.rules(before.game))
    after = before.after(turn).going_on() if goes_on else before.after(turn)
    check_request(after)
    return (yield from without_partial_results(judge(before, after, standard), Progress("Grading")))


def _graded(played: Replay, standard: Standard) -> Searching[Review]:
    states, count = played.states, len(played.turns)
    turns: list[ReviewedTurn] = []
    for index in range(count):
        progress: Progress[Review] = Progress(f"Grading turn {index + 1}", index, count + 1)
        judging = judge(states[index], states[index + 1], standard)
        turns.append((yield from without_partial_results(judging, progress)))
    last, limit = states[-1], states[-1].game.max_guesses
    is_won = last.won and count <= limit
    is_lost = not is_won and not last.guesses_left
    par, luck = turns[0].best_expected_guesses, sum(turn.luck for turn in turns)
    return Review(
        game=last.title,
        par=par,
        turns=tuple(turns),
        cost=sum(turn.cost for turn in turns),
        luck=luck,
        to_go=(yield from without_partial_results(standard.best(last))).guesses,
        outcome="won" if is_won else "lost" if is_lost else "unfinished",
        answer=played.answer,
        solver=(),
        exact=all(turn.exact for turn in turns),
        settled=False,
        skill=grades.game_skill((turn.shortfall for turn in turns), par),
        luck_score=grades.luck_score(luck, grades.GAME_LUCK),
        familiar=standard.familiar,
        remember_answers=standard.remember_answers,
        lost_at=_lost_at(turns[:limit]) if is_lost else None,
    )


def _lost_at(turns: Sequence[ReviewedTurn]) -> int:
    """The turn whose guess gave away most or, if none is to blame, whose clue took most."""
    given_away = [turn.risk for turn in turns]
    if max(given_away) < BLAMEWORTHY_RISK:
        after = [*(turn.best_win_chance for turn in turns[1:]), 0.0]
        given_away = [turn.best_win_chance - left for turn, left in zip(turns, after, strict=True)]
    return given_away.index(max(given_away)) + 1


def _completed(draft: Review, played: Replay, standard: Standard) -> Searching[Review]:
    """A review with the solver's game from the same opener and, if it was lost, a way to win it."""
    if played.answers is None:
        return replace(draft, settled=True)
    if standard.prove_from == 0:
        standard = replace(standard, prove_from=1)
    solver = yield from _played_out(played.states[1], played.answers, standard)
    draft = replace(draft, solver=solver, typical=_typical(draft, played), settled=True)
    for state in reversed(played.states[played.states[0].dealt_turns : draft.lost_at or 0]):
        line = yield from _played_out(state, played.answers, standard)
        if len(line) <= state.game.max_guesses:
            return replace(draft, winning_line=line)
    return draft


def _typical(review: Review, played: Replay) -> Typical | None:
    start = played.states[0]
    if not (review.answer and start.is_one_word and start.game.max_guesses == LOST_AS - 1):
        return None
    guesses = {"won": len(review.turns), "lost": LOST_AS}.get(review.outcome)
    return typical(start.game, review.answer, guesses)


def _played_out(
    state: Variant, answers: Answers, standard: Standard
) -> Searching[tuple[PlayedTurn, ...]]:
    """The whole game, with the best play from this state on."""
    while not state.won:
        state = state.play((yield from standard.best(state)).word, answers)
    return played_turns(state)
