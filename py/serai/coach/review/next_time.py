"""The turn that mattered most in a game, and what to do about it next time."""

from serai.coach.grades import PRAISE
from serai.coach.review.result import Cause, Review
from serai.core import Rules

_ADVICE: dict[Cause, str] = {
    "broke-the-rule": "keep every green and yellow in your next guess",
    "ignored-a-clue": "check a word against every row before you play it",
    "left-out-a-clue": "try your yellows in new places",
    "trap": "test several letters in one guess when the words left look alike",
    "risk": "count the words that fit against the guesses that you have left",
    "past-answer": "pass over the words that have been answers",
    "unlikely-word": "try the most ordinary word that fits first",
    "passed-up-a-win": "play a word that could win when only a few are left",
    "repeated-letter": "save doubled letters for when few words are left",
    "few-new-letters": "pick a word with more letters that you have not tried",
    "words-not-told-apart": "think of a few words that fit, and test where they differ",
    "rare-letters": "test the common letters before the rare ones",
    "known-answer": "play an answer as soon as you know it",
    "neglected-board": "look for a word that tells you about every answer",
}


def key_turn(review: Review) -> int | None:
    """The turn, from 1, that lost the game or else gave most away. None if all were good."""
    worst = max(review.turns, key=lambda turn: turn.shortfall)
    return review.lost_at or (None if worst.grade in PRAISE else review.turns.index(worst) + 1)


def next_time(game: Rules, review: Review) -> str | None:
    """The key turn and its lesson. A lost game's own story has named the turn."""
    number = key_turn(review)
    if number is None:
        return "No guess gave much away." if review.outcome == "won" else None
    turn = review.turns[number - 1]
    named = f"Turn {number}, {game.show(turn.guess)}, mattered most."
    advice = [_ADVICE[cause] for cause in turn.causes if cause in _ADVICE]
    lesson = f"Next time, {advice[0]}." if advice and turn.grade not in PRAISE else ""
    return " ".join(filter(None, ("" if review.lost_at else named, lesson))) or None
