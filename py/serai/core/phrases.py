"""Numbers, chances and lists as a sentence has them."""

from collections.abc import Sequence

from serai.clues import Word
from serai.core.offensive import mask
from serai.core.rules import Rules

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ORDINALS = (
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
)  # fmt: skip


def named(game: Rules, word: Word) -> str:
    """A word that Serai brings up: in capitals, and masked if it is offensive."""
    return game.show(mask(game, word))


def number(count: int) -> str:
    """`three`, `2,315`."""
    return _NUMBERS[count] if count < len(_NUMBERS) else f"{count:,}"


def count(amount: int, noun: str) -> str:
    """`1 word`, `2,315 words`, `4 guesses`."""
    return f"{amount:,} {_plural(amount, noun)}"


def counted(amount: int, noun: str) -> str:
    """`one word`, `40 words`."""
    return f"{number(amount)} {_plural(amount, noun)}"


def _plural(amount: int, noun: str) -> str:
    return noun if amount == 1 else f"{noun}{'es' if noun.endswith('s') else 's'}"


def ordinal(place: int, length: int) -> str:
    """`first` to `last`, for a place from 0."""
    return "last" if place == length - 1 else _ORDINALS[place]


def a_letter(game: Rules, letter: str, copies: int = 1) -> str:
    """`a Y`, `an R`, `two E's`."""
    if copies > 1:
        return f"{number(copies)} {game.show(letter)}'s"
    return f"{'an' if letter in 'aefhilmnorsx' else 'a'} {game.show(letter)}"


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    """`A`, `A and B`, `A, B and C`."""
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else items[0]


def percent(chance: float) -> str:
    """A whole percentage that never rounds to certain or impossible unless it is."""
    if 0 < chance < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < chance < 1 - 1e-12 else f"{chance:.0%}"


def guesses(amount: float, places: int = 1) -> str:
    """`0.4 of a guess`, `1 guess`, `1.5 guesses`."""
    figure = f"{amount:.{places}f}"
    if float(figure) < 1:
        return f"{figure} of a guess"
    return "1 guess" if float(figure) == 1 else f"{float(figure):g} guesses"


def sentence(text: str) -> str:
    """The text with a capital and a full stop."""
    return f"{text[0].upper()}{text[1:]}."
