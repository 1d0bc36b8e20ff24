"""Review a game: grade each guess and its clue, and say why."""

from serai.coach.review.grading import grade_turn, grading_turn, review, reviewing
from serai.coach.review.replay import Replay, replay
from serai.coach.review.result import Review, ReviewedTurn
from serai.coach.review.standard import Standard

__all__ = [
    "Replay",
    "Review",
    "ReviewedTurn",
    "Standard",
    "grade_turn",
    "grading_turn",
    "replay",
    "review",
    "reviewing",
]
