"""Clues: how a guess is coloured, and how people write the colours down."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from serai.errors import InputError

Word = str
Clue = str
Speller = Callable[[str], Word]
"""Turns typed text into tiles, as an alphabet's `spell` does."""

GREY, YELLOW, GREEN = COLOURS = "B", "Y", "G"
SOLVED = "-"
"""In place of a board's clue: an earlier guess solved that board."""
HIDDEN = "?"
"""In place of a board's clue: that board is not shown yet."""
LENGTHS = range(3, 12)
FINAL_FORMS = str.maketrans("ςךםןףץ", "σכמנפצ")
"""Greek and Hebrew write some letters differently at the end of a word. Both forms are one tile."""

_SPELLINGS = {GREY: "b0.-_⬛⬜", YELLOW: "y1🟨🟦🟪🟡", GREEN: "g2🟩🟧🟥"}
_COLOUR_OF = {mark: colour for colour, marks in _SPELLINGS.items() for mark in marks}
_HEBREW_FINALS = dict(zip("כמנפצ", "ךםןףץ", strict=True))
_BEFORE_CLUE = re.compile(r"\s*(?:[:,]|(?<!\d)=)\s*|\s+")  # After a digit, = is a tile.
_INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u00ad\u200b\u200e\u200f\u2060]")


def normalize(text: str) -> Word:
    """A word as Serai stores it: trimmed, in lower case, with composed accents."""
    composed = unicodedata.normalize("NFC", _INVISIBLE.sub("", text).strip())
    # Python lowers the Turkish İ to an i and a dot, which would take two tiles.
    return unicodedata.normalize("NFC", composed.lower().replace("i\u0307", "i"))


def capitals(word: Word) -> str:
    """A word as it is shown where no game is at hand. `Alphabet.show` also knows Turkish."""
    if word.isascii():
        return word.upper()
    shown = "".join(map(_capital, word))
    return shown[:-1] + _HEBREW_FINALS.get(shown[-1], shown[-1]) if len(shown) > 1 else shown


def _capital(letter: str) -> str:
    """A letter stays small if its capital takes two tiles or is that of another letter."""
    capital = "ẞ" if letter == "ß" else letter.upper()
    return capital if capital.lower() == letter.translate(FINAL_FORMS) else letter


def is_word(word: Word) -> bool:
    """Whether a word is made of letters alone, counting the marks that some scripts add."""
    return word.isalpha() or (
        word[:1].isalpha() and all(unicodedata.category(letter)[0] in "LM" for letter in word)
    )


def clue_for(guess: Word, answer: Word) -> Clue:
    """The colours that a guess gets: greens first, then yellows from the left while they last."""
    if not guess.isascii():
        guess, answer = guess.translate(FINAL_FORMS), answer.translate(FINAL_FORMS)
    pairs = list(zip(guess, answer, strict=True))
    spare = Counter(hidden for played, hidden in pairs if played != hidden)
    clue = ""
    for played, hidden in pairs:
        if played == hidden:
            clue += GREEN
        elif spare[played]:
            spare[played] -= 1
            clue += YELLOW
        else:
            clue += GREY
    return clue


def parse_clue(text: str) -> Clue:
    """Read a clue written as BYBBG, bybbg, 01002, .y..g, -Y--G or coloured squares."""
    # Phones turn ... into an ellipsis and -- into a dash.
    typed = normalize(text).replace("…", "...").replace("—", "--").replace("\u2013", "-")
    marks = "".join(typed.split())
    if "🟥" in marks:  # Sutom's blue is grey, and each of its rows has a red tile.
        marks = marks.replace("🟦", "⬛")
    unknown = [mark for mark in marks if mark not in _COLOUR_OF]
    if unknown or not marks:
        cause = f"{unknown[0]!r} in the clue {text!r} is no colour" if marks else "A clue is empty"
        raise InputError(f"{cause}. Write B for grey, Y for yellow and G for green, as in BYBBG.")
    return "".join(_COLOUR_OF[mark] for mark in marks)


def encode(clue: Clue) -> int:
    """A clue as a base-3 number, first tile highest: all grey is 0, all green the largest."""
    code = 0
    for colour in clue:
        code = 3 * code + COLOURS.index(colour)
    return code


def decode(code: int, length: int) -> Clue:
    """The clue that `encode` gives this number for."""
    return "".join(COLOURS[code // 3**place % 3] for place in reversed(range(length)))


class Turn(NamedTuple):
    """A guess with its clue: `crane:BYBBG`, or on several boards `crane:BYBBG,-,GBBBB`."""

    guess: Word
    clue: Clue

    @property
    def clues(self) -> tuple[Clue, ...]:
        """The clue of each board."""
        return tuple(self.clue.split(",")) if isinstance(self.clue, str) else (self.clue,)

    @classmethod
    def of(cls, guess: str, clue: str, spell: Speller = normalize) -> "Turn":
        """A checked turn of one board, from a guess and a clue as people type them."""
        return cls.coloured(parse_word(guess, spell), clue)

    @classmethod
    def coloured(cls, word: Word, clue: str) -> "Turn":
        """The same, for a word that is checked already."""
        colours = parse_clue(clue)
        if len(word) != len(colours):
            raise InputError(
                f"{capitals(word)} has {len(word)} letters, but its clue {colours} has "
                f"{len(colours)} colours. Give one colour for each letter."
            )
        return cls(word, colours)

    @classmethod
    def parse(cls, text: str, spell: Speller = normalize) -> "Turn":
        """Read `crane:BYBBG`."""
        return cls.of(*cls.parts(text), spell)

    @staticmethod
    def parts(turn: "str | Turn", clue: str | None = None) -> tuple[str, str]:
        """A turn's guess and clue, unchecked. A space, a comma or = may stand for the colon."""
        if isinstance(turn, Turn):
            return turn
        if clue is not None:
            return turn, clue
        parts = _BEFORE_CLUE.split(turn.strip(), maxsplit=1)
        if len(parts) != 2:
            raise InputError(
                f"{turn!r} is not a turn. Write the guess, a colon and its clue, as in crane:BYBBG."
            )
        return parts[0], parts[1]

    def __str__(self) -> str:
        return f"{self.guess}:{self.clue}"


def is_bare(text: str | Turn) -> bool:
    """Whether an entry is a guess alone, with no clue."""
    return isinstance(text, str) and not _BEFORE_CLUE.search(text.strip())


def parse_word(text: str, spell: Speller = normalize) -> Word:
    """A checked word from text as people type it."""
    word = spell(text)
    if not is_word(word):
        raise InputError(f"{text!r} is not a word. Use letters only.")
    return word
