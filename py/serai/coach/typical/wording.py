"""Sentences about typical players, for the command line and the page."""

from serai.coach.typical.difficulties import Difficulty, Typical

_EASY, _HARD = 3.7, 4.15  # about the lowest and the highest third of the NYT's days


def caution(found: Difficulty | Typical) -> str:
    if found.checked:
        return "This is an estimate, from a model of the NYT's players."
    return "This is a rough estimate: the model is unchecked in this game."


def label(mean: float) -> str:
    return "Easy" if mean < _EASY else "Hard" if mean >= _HARD else "Average"


def need(found: Difficulty | Typical) -> str:
    return f"Typical players need about {found.mean:.1f} for this word."


def comparison(found: Typical, guesses: int, won: bool) -> str:
    """`Typical players need about 4.5 for this word. Your 4 beats about half of them.`"""
    if found.beaten is None:
        return need(found)
    if not won or guesses >= len(found.distribution):
        return f"{need(found)} It defeats {_share(found.distribution[-1])} of them too."
    level = found.distribution[guesses - 1]
    if found.beaten >= 0.45:
        return f"{need(found)} Your {guesses} beats {_share(found.beaten)} of them."
    if found.beaten + level >= 0.15:
        return (
            f"{need(found)} Your {guesses} matches or beats {_share(found.beaten + level)} of them."
        )
    return f"{need(found)} Most of them took fewer than your {guesses}."


def _share(share: float) -> str:
    """No finer than the model is good."""
    if share < 0.07:
        return "few" if share < 0.015 else f"about 1 in {10 * round(0.1 / share + 0.3)}"
    tenths = round(10 * share)
    return {5: "about half", 10: "nearly all"}.get(tenths, f"about {tenths} in 10")
