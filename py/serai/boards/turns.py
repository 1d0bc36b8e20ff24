"""A turn on several boards, and how people write it down."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from serai.clues import Clue, Speller, Turn, Word, normalize, parse_word
from serai.errors import InputError

SOLVED = "-"
"""In place of a clue: the board was solved by an earlier guess."""
EXAMPLE = "crane:BYBBG,BBBBB,-,GBBBB"

_DASHES = (SOLVED, "\u2013", "—")  # Phones lengthen a dash that stands alone.


class BoardsTurn(NamedTuple):
    """A guess with a clue for each board, written `crane:BYBBG,BBBBB,-,GBBBB`."""

    guess: Word
    clues: tuple[Clue, ...]

    @classmethod
    def of(cls, guess: str, clues: str | Sequence[str], spell: Speller = normalize) -> "BoardsTurn":
        """A checked turn. The clues may be one text, with commas between them."""
        word, checked = parse_word(guess, spell), []
        texts = clues.strip().removesuffix(",").split(",") if isinstance(clues, str) else clues
        for board, text in enumerate(texts, 1):
            try:
                checked.append(
                    SOLVED if text.strip() in _DASHES else Turn.of(guess, text, spell).clue
                )
            except InputError as error:
                raise InputError(f"Board {board}: {error}") from None
        return cls(word, tuple(checked))

    @classmethod
    def parse(cls, text: str, spell: Speller = normalize) -> "BoardsTurn":
        """Read `crane:BYBBG,BBBBB,-,GBBBB`. A space or = may stand for the colon."""
        parts = re.split(r"\s*[:=]\s*|\s+", text.strip(), maxsplit=1)
        if len(parts) != 2:
            raise InputError(
                f"{text!r} is not a turn. Write the guess, a colon and a clue for each board, "
                f"as in {EXAMPLE}."
            )
        return cls.of(parts[0], parts[1], spell)

    def __str__(self) -> str:
        return f"{self.guess}:{','.join(self.clues)}"
