"""Faults that need no reading of letters, so they hold on several boards and under any colours."""

from collections.abc import Callable, Iterator

from serai.clues import Word
from serai.coach.review.choice import Choice
from serai.coach.review.faults import WORTH_WINNING, risk
from serai.coach.review.result import Cause
from serai.core import Position
from serai.core.phrases import count, percent, sentence
from serai.engines.measures import describe

NEGLECT_BITS = 0.4
"""A board is neglected if the better guess would have told this much more about it."""


def praise(choice: Choice) -> str:
    state, word, guess = choice.state, choice.played.word, choice.names[0]
    if word in state.known:
        return f"{guess} was the known answer{_of(choice, _best_board(choice, word))}."
    if choice.chance(word) >= WORTH_WINNING:
        return f"{_chance(choice, word, guess)}, and no guess did better."
    boards = " the open boards" if len(state.unsolved) > 1 else " the words left"
    return f"No guess did more for{boards} than {guess}."


def own_faults(choice: Choice) -> Iterator[str]:
    """What can be said against a guess without naming another word."""
    if _known_answer(choice):
        yield f"You can work out the answer{_of(choice, _best_board(choice, choice.rival.word))}."
    elif _passed_up_a_win(choice):
        yield "Another word is far likelier to be an answer."
    elif (board := _neglected(choice)) and len(choice.state.boards) > 1:
        yield f"It tells little about board {_number(choice, board)}."


def _known_answer(choice: Choice) -> str | None:
    (word, rival), known = choice.words, choice.state.known
    if word in known or rival not in known:
        return None
    lesson = " A known answer has to be played anyway, so play it first: its colours come free."
    return (
        f"The clues already pointed to {choice.names[1]} as the answer"
        f"{_of(choice, _best_board(choice, rival))}.{lesson * (len(choice.state.unsolved) > 1)}"
    )


def _passed_up_a_win(choice: Choice) -> str | None:
    mine, theirs = map(choice.chance, choice.words)
    if theirs < 2 * WORTH_WINNING or theirs < 2 * mine:
        return None
    guess, rival = choice.names
    lead = f"{guess} was unlikely to be an answer" if mine else f"{guess} could not be an answer"
    return f"{lead}. {_chance(choice, choice.rival.word, rival)}."


def _neglected_board(choice: Choice) -> str | None:
    board = _neglected(choice)
    if board is None:
        return None
    (guess, rival), words = choice.names, count(len(board.contenders), "likely word")
    mine, theirs = (describe(board, word).entropy for word in choice.words)
    left, fewer = (max(1, round(len(board.contenders) / 2**bits)) for bits in (mine, theirs))
    where = f" about board {_number(choice, board)}" * (len(choice.state.boards) > 1)
    if left == fewer:
        return f"{guess} told less{where} than {rival} would have."
    return sentence(
        f"{guess} told less{where}: of its {words} it tends to leave {left}, and {rival} {fewer}"
        if where
        else f"of the {words}, {guess} tends to leave {left}, and {rival} {fewer}"
    )


def _neglected(choice: Choice) -> Position | None:
    """The board on which the guess fell furthest behind its rival."""

    def gap(board: Position) -> float:
        mine, theirs = (describe(board, word).entropy for word in choice.words)
        return theirs - mine

    board = max(choice.state.unsolved, key=gap)
    return board if gap(board) >= NEGLECT_BITS else None


def _best_board(choice: Choice, word: Word) -> Position:
    return max(choice.state.unsolved, key=lambda board: board.chance_of(word))


def _chance(choice: Choice, word: Word, name: str) -> str:
    board = _best_board(choice, word)
    chance = percent(board.chance_of(word))
    return f"{name}'s chance of being the answer{_of(choice, board)} was {chance}"


def _number(choice: Choice, board: Position) -> int:
    return next(at for at, other in enumerate(choice.state.boards, 1) if other is board)


def _of(choice: Choice, board: Position) -> str:
    return f" of board {_number(choice, board)}" * (len(choice.state.boards) > 1)


FAULTS: dict[Cause, Callable[[Choice], str | None]] = {
    "known-answer": _known_answer,
    "risk": risk,
    "passed-up-a-win": _passed_up_a_win,
    "neglected-board": _neglected_board,
}
"""In the order in which they are named."""
