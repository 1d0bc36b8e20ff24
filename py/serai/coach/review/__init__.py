"""Review a game: grade each guess and its clue, and say why."""

from serai.coach.review.grading import grade_turn, grading_turn, review, reviewing
from serai.coach.review.result import Review, ReviewedTurn

__all__ = ["Review", "ReviewedTurn", "grade_turn", "grading_turn", "review", "reviewing"]
