"""What every engine and strategy does before and after its own ranking."""

from collections.abc import Iterable

from serai.core import Advice, State, Strategy, Suggestion
from serai.core.advice import BoardSummary
from serai.core.diagnosis import no_fit_message
from serai.core.offensive import inoffensive, is_offensive
from serai.core.position import Position
from serai.errors import InputError, NoFitError
from serai.work import Work


def boards_of(state: State | Position) -> tuple[Position, ...]:
    return state.boards if isinstance(state, State) else (state,)


def check_request(state: State | Position, top: int = 1) -> None:
    """Refuse to advise where no word fits a board, or where no suggestion is wanted."""
    if top < 1:
        raise InputError(f"Asked for {top} suggestions. Ask for 1 or more.")
    boards = boards_of(state)
    faults = [
        f"{f'Board {number}: ' * (len(boards) > 1)}{no_fit_message(board)}"
        for number, board in enumerate(boards, 1)
        if not board.remaining and not (board.won and len(boards) > 1)
    ]
    if faults:
        raise NoFitError("\n".join(faults))


def advice_for(state: State | Position, suggestions: Iterable[Suggestion]) -> Advice:
    """Advice that claims no proof."""
    ranked = tuple(suggestions)
    boards = tuple(
        BoardSummary(board.remaining, board.candidates, board.won, board.fallback)
        for board in boards_of(state)
    )
    return Advice(
        remaining=state.remaining,
        candidates=state.candidates,
        fallback=any(board.fallback for board in boards),
        suggestions=ranked,
        best_candidate=next((guess for guess in ranked if guess.is_candidate), None),
        boards=boards,
    )


def advising_inoffensively(strategy: Strategy, state: State) -> Work[Advice]:
    """The one best guess that may be shown. Others are ranked only if the best is offensive."""
    advice = yield from strategy.advise(state, 1)
    if is_offensive(state.game, advice.suggestions[0].word):
        advice = inoffensive(state.game, (yield from strategy.advise(state, 4)))
    return advice
