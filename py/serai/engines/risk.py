"""Weighing speed against risk: why a slower guess leads, and whether another one beats it."""

from collections.abc import Iterable
from dataclasses import replace

from serai.core import Advice, Rules, Suggestion


def why_slower(game: Rules, advice: Advice) -> str | None:
    """A sentence with both chances to win, if the first guess leads only because it is safer."""
    if advice.quicker is None:
        return None
    safe, quick = advice.suggestions[0], advice.quicker
    gain = (safe.expected_guesses or 0) - (quick.expected_guesses or 0)
    safe_word, quick_word = game.show(safe.word), game.show(quick.word)
    safe_chance, quick_chance = _told_apart(safe.win_chance or 0, quick.win_chance or 0)
    return (
        f"{quick_word} is quicker by {gain:.2f} guesses on average, but {safe_word} is safer: "
        f"it wins {safe_chance} of the time, against {quick_chance}."
    )


def in_light_of(advice: Advice, others: Iterable[Suggestion], loss_price: float) -> Advice:
    """Advice that claims no proof over the likely words if another guess has better figures."""

    def cost(guess: Suggestion) -> float:
        return (guess.expected_guesses or 0) + loss_price * (1 - (guess.win_chance or 0))

    if not advice.proven or advice.proven_over in (None, advice.remaining):
        return advice
    first = advice.suggestions[0]
    is_beaten = any(one.word != first.word and cost(one) < cost(first) for one in others)
    return replace(advice, proven=False) if is_beaten else advice


def _told_apart(*chances: float) -> list[str]:
    """Percentages with just enough digits to differ, and to be 100% only if they are certain."""
    marks = {*chances, 0.0, 1.0}
    enough = (
        digits for digits in range(9) if len({f"{m:.{digits}%}" for m in marks}) == len(marks)
    )
    digits = next(enough, 9)
    return [f"{chance:.{0 if chance in (0, 1) else digits}%}" for chance in chances]
