"""Grade one turn, and a whole game from its turns."""

from collections.abc import Generator, Sequence
from dataclasses import replace
from typing import Any, TypeAlias, TypeVar

from serai.clues import Turn, Word, clue_for
from serai.coach import grades
from serai.coach.review.record import Record, replay
from serai.coach.review.result import Review, ReviewedTurn
from serai.coach.review.turn import judge
from serai.coach.review.values import Standard
from serai.core import Game, Position
from serai.core.diagnosis import no_fit_message
from serai.errors import NoFitError
from serai.lab.evaluate import PlayedTurn
from serai.work import Progress, Work, finish, quietly

T = TypeVar("T")
Searching: TypeAlias = Generator[Progress[Any], None, T]

BLAMEWORTHY_RISK = 0.01
"""If no guess gave away this much of the chance to win, a lost game was lost by luck."""


def review(
    game: Game,
    guesses: Sequence[str | Turn],
    answer: str | None = None,
    *,
    prove: bool = False,
    familiar: bool = False,
    loss_price: float | None = None,
) -> Review:
    """Grade a game, given as words or as turns such as `crane:BYBBG`.

    With bare words, the last is the answer unless one is given. `prove` searches every position
    after the start to its end. With `familiar`, the standard is the best play with familiar words
    and candidates. A lost game counts as `loss_price` extra guesses, as in `Optimal`.
    """
    return finish(
        reviewing(game, guesses, answer, prove=prove, familiar=familiar, loss_price=loss_price)
    )


def reviewing(
    game: Game,
    guesses: Sequence[str | Turn],
    answer: str | None = None,
    *,
    prove: bool = False,
    familiar: bool = False,
    loss_price: float | None = None,
) -> Work[Review]:
    """`review`, with progress. Every draft on the way adds up as the result does."""
    record = replay(game, guesses, answer)
    standard = Standard(familiar, loss_price)
    count = len(record.positions) - 1
    draft = yield from _graded(record, standard)
    for done, index in enumerate(reversed(range(count)) if prove else ()):
        standard = replace(standard, prove_from=index)
        progress: Progress[Review] = Progress(f"Proving turn {index + 1}", done, count)
        yield replace(progress, best=draft)
        draft = yield from quietly(_graded(record, standard), progress)
    progress = Progress("Playing the solver's game", count, count + 1)
    yield replace(progress, best=draft)
    return (yield from quietly(_completed(draft, record, standard), progress))


def grade_turn(
    position: Position,
    turn: Turn,
    *,
    prove: bool = False,
    familiar: bool = False,
    loss_price: float | None = None,
) -> ReviewedTurn:
    """Grade the next turn of a position, exactly as a review of the whole game would."""
    return finish(
        grading_turn(position, turn, prove=prove, familiar=familiar, loss_price=loss_price)
    )


def grading_turn(
    position: Position,
    turn: Turn,
    *,
    prove: bool = False,
    familiar: bool = False,
    loss_price: float | None = None,
) -> Work[ReviewedTurn]:
    """`grade_turn`, with progress."""
    position.game.check_hidden_word("A grade")
    after = position.after(turn)
    if not after.candidates:
        raise NoFitError(no_fit_message(after.game, after.turns))
    standard = Standard(familiar, loss_price, prove_from=0 if prove else None)
    return (yield from quietly(judge(position, after, standard), Progress("Grading")))


def _graded(record: Record, standard: Standard) -> Searching[Review]:
    positions, count = record.positions, len(record.positions) - 1
    turns: list[ReviewedTurn] = []
    for index in range(count):
        progress: Progress[Review] = Progress(f"Grading turn {index + 1}", index, count + 1)
        judging = judge(positions[index], positions[index + 1], standard)
        turns.append((yield from quietly(judging, progress)))
    last, limit = positions[-1], positions[-1].game.max_guesses
    is_won = last.won and count <= limit
    is_lost = not is_won and not last.guesses_left
    par, luck = turns[0].best_expected_guesses, sum(turn.luck for turn in turns)
    return Review(
        par=par,
        turns=tuple(turns),
        cost=sum(turn.cost for turn in turns),
        luck=luck,
        to_go=(yield from quietly(standard.best(last))).guesses,
        outcome="won" if is_won else "lost" if is_lost else "unfinished",
        answer=record.answer,
        solver=(),
        exact=all(turn.exact for turn in turns),
        settled=False,
        skill=grades.game_skill((turn.shortfall for turn in turns), par),
        luck_score=grades.luck_score(luck, grades.GAME_LUCK),
        familiar=standard.familiar,
        lost_at=_lost_at(turns[:limit]) if is_lost else None,
    )


def _lost_at(turns: Sequence[ReviewedTurn]) -> int:
    """The turn whose guess gave away most or, if none is to blame, whose clue took most."""
    given_away = [turn.risk for turn in turns]
    if max(given_away) < BLAMEWORTHY_RISK:
        after = [*(turn.best_win_chance for turn in turns[1:]), 0.0]
        given_away = [turn.best_win_chance - left for turn, left in zip(turns, after, strict=True)]
    return given_away.index(max(given_away)) + 1


def _completed(draft: Review, record: Record, standard: Standard) -> Searching[Review]:
    """A review with the solver's game and, if it was lost, a way to win it."""
    if record.answer is None:
        return replace(draft, settled=True)
    start = record.positions[0]
    if standard.prove_from == 0:
        standard = replace(standard, prove_from=1)
    solver = yield from _played_out(start, record.answer, standard)
    for index in reversed(range(draft.lost_at or 0)):
        line = yield from _played_out(record.positions[index], record.answer, standard)
        if index + len(line) <= start.game.max_guesses:
            own = (PlayedTurn(t.guess, t.clue, t.remaining) for t in draft.turns[:index])
            return replace(draft, solver=solver, winning_line=(*own, *line), settled=True)
    return replace(draft, solver=solver, settled=True)


def _played_out(
    position: Position, answer: Word, standard: Standard
) -> Searching[tuple[PlayedTurn, ...]]:
    line = []
    while not position.won:
        guess = (yield from standard.best(position)).word
        position = position.after(guess, clue_for(guess, answer))
        line.append(PlayedTurn(*position.turns[-1], len(position.candidate_ids)))
    return tuple(line)
