"""A whole review in plain words, the same on the command line and on the page."""

from collections.abc import Iterator

from serai.clues import Word
from serai.coach.grades import EVEN_LUCK
from serai.coach.review.grading import BLAMEWORTHY_RISK
from serai.coach.review.result import Review, ReviewedTurn
from serai.coach.typical.wording import comparison
from serai.core import Rules
from serai.core.offensive import mask
from serai.core.phrases import count, guesses, listed, named, percent


def headline(review: Review) -> str:
    played = len(review.turns)
    if review.outcome == "won":
        return f"Solved in {played}"
    if review.outcome == "unfinished":
        return f"Unfinished after {played}"
    return f"Solved in {played}, too late" if not review.to_go else "Not solved"


def beside_typical(review: Review) -> str | None:
    """How the game compares with typical players'."""
    won = review.outcome == "won"
    return comparison(review.typical, len(review.turns), won) if review.typical else None


def summary(game: Rules, review: Review) -> str:
    """What the choices and the luck came to."""
    risky = [game.show(turn.guess) for turn in review.turns if turn.grade == "Risky"]
    cost = f"Your choices cost {guesses(review.cost)}"
    if all(turn.grade == "Best" for turn in review.turns):
        cost = "Every guess was the best"
    elif review.cost < 0.05:
        cost = "Your choices cost no time" if risky else "Your choices cost next to nothing"
    if all(turn.fortune == "No luck involved" for turn in review.turns):
        return f"{cost}."
    luck = "luck played little part"
    if abs(review.luck) >= EVEN_LUCK:
        amount = guesses(abs(review.luck))
        luck = f"luck saved you {amount}" if review.luck > 0 else f"bad luck cost you {amount}"
    risk = f" {listed(risky)} put the game at risk." if risky and not review.lost_at else ""
    return f"{cost}, and {luck}.{risk}"


def loss_story(game: Rules, review: Review) -> tuple[str, ...]:
    """Of a lost game: the answer, the turn that lost it, and what would have won."""
    return tuple(_loss_story(game, review, review.lost_at)) if review.lost_at else ()


def _loss_story(game: Rules, review: Review, lost_at: int) -> Iterator[str]:
    if review.answer:
        yield the_answer(game, review)
    yield _losing_turn(game, review.turns[lost_at - 1], lost_at)
    if review.winning_line:
        line = [turn.guess for turn in review.winning_line]
        same = next(at for at, word in enumerate(line) if word != review.turns[at].guess)
        words = ", then ".join(game.show(shown(game, review, word)) for word in line[same:])
        yield f"From turn {same + 1}, {words} would have won."
    elif review.solver:
        yield "The best play would have lost this one too."


def the_answer(game: Rules, review: Review) -> str:
    words = [game.show(shown(game, review, word)) for word in (review.answer or "").split(",")]
    return f"The {'answers were' if words[1:] else 'answer was'} {listed(words)}."


def _losing_turn(game: Rules, turn: ReviewedTurn, number: int) -> str:
    guess, chance = game.show(turn.guess), percent(turn.win_chance)
    if turn.risk < BLAMEWORTHY_RISK:
        return (
            f"No guess was to blame. At turn {number}, {guess} had a chance to win of {chance}, "
            "and the colours went against you."
        )
    return (
        f"Turn {number} lost it: {guess} cut your chance to win "
        f"from {percent(turn.best_win_chance)} to {chance}."
    )


def shown(game: Rules, review: Review, word: Word) -> str:
    """A word that the review brings up, masked if it is offensive and was not played."""
    return word if any(word == turn.guess for turn in review.turns) else mask(game, word)


def narrowing(turn: ReviewedTurn) -> str:
    """`40 words, 3 left`. Unlikely words are not counted."""
    words = count(
        turn.contenders_before,
        "likely word" if turn.contenders_before < turn.remaining_before else "word",
    )
    return f"{words}, {f'{turn.contenders:,} left' if turn.contenders else 'found'}"


def best_guess(game: Rules, turn: ReviewedTurn, familiar: bool) -> str | None:
    """The better guess, if any. Among familiar words, it is not named a second time."""
    if turn.grade == "Best":
        return None
    if familiar:
        word = named(game, turn.best_familiar or turn.best)
        return None if word in " ".join(turn.why) else f"{word} would have been better."
    text = f"{'Proven best' if turn.proven else 'Best found'}: {named(game, turn.best)}"
    if turn.best_familiar:
        text += f"; of everyday words, {named(game, turn.best_familiar)}"
    return f"{text}."
