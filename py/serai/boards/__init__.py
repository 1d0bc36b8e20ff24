"""Several boards that share their guesses. docs/boards.md has the method."""

from serai.boards.advice import BoardsAdvice, BoardsSuggestion
from serai.boards.playing import (
    BoardsEvaluation,
    BoardsSolution,
    deal,
    evaluate_boards,
    solve_boards,
)
from serai.boards.position import Boards
from serai.boards.turns import BoardsTurn

__all__ = [
    "Boards",
    "BoardsAdvice",
    "BoardsEvaluation",
    "BoardsSolution",
    "BoardsSuggestion",
    "BoardsTurn",
    "deal",
    "evaluate_boards",
    "solve_boards",
]
