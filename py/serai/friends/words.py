"""A grid whose words have become known."""

import re
from collections.abc import Sequence

from serai.clues import GREEN, Clue, Turn, Word, clue_for
from serai.errors import InputError
from serai.variants import Game


def with_words(game: Game, clues: Sequence[Clue], typed: str, answer: Word) -> tuple[Turn, ...]:
    """The turns of a grid, checked against its colours. A winning word may be left out."""
    words = [game.word(word) for word in re.findall(r"[^\s,;|.\d]+", typed)]
    if set(clues[-1]) == {GREEN} and len(words) == len(clues) - 1 and answer not in words:
        words.append(answer)
    if len(words) != len(clues):
        raise InputError(
            f"Rows in the grid: {len(clues)}. Words given: {len(words)}. Give one for each row."
        )
    for row, (word, clue) in enumerate(zip(words, clues, strict=True), 1):
        if clue_for(word, answer) != clue:
            raise InputError(
                f"{game.show(word)} would not give the colours of row {row}. "
                "Check the word, and the order of the words."
            )
    return tuple(map(Turn, words, clues))
