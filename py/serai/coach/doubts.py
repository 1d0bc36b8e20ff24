"""The tiles of a game that are wrong, or worth a second look."""

from dataclasses import dataclass

from serai.clues import Turn
from serai.core.diagnosis import Correction, Diagnosis, diagnose_board
from serai.variants import Variant


@dataclass(frozen=True)
class Doubt:
    """One tile in another colour. Boards count from 1."""

    board: int
    correction: Correction

    def describe(self, state: Variant) -> str:
        board = f"Board {self.board}: " * (len(state.boards) > 1)
        return f"{board}{self.correction.describe(state.game)}"

    def corrected(self, state: Variant) -> Turn:
        """The whole turn, with this tile changed."""
        turn = state.turns[self.correction.turn]
        clues = [*turn.clues]
        clues[self.board - 1] = self.correction.fixed.clue
        return Turn(turn.guess, ",".join(clues))


def diagnoses(state: Variant) -> tuple[Diagnosis, ...]:
    """One for each board. A host that hides no word has no unlikely answer to cast doubt."""
    return tuple(
        diagnose_board(board)
        if board.turns and (state.answer_count or not board.remaining)
        else Diagnosis(None, ())
        for board in state.boards
    )


def doubts(state: Variant) -> list[Doubt]:
    """The corrections of every board, likeliest first on each."""
    found = enumerate(diagnoses(state), 1)
    return [Doubt(board, fix) for board, diagnosis in found for fix in diagnosis.corrections]
