"""Which words fit a pattern, with some letters and without others?"""

from __future__ import annotations

import datetime
import re
from collections import Counter
from dataclasses import dataclass

import numpy as np

from serai.clues import Word, is_word
from serai.display import Brief, Row, Tabular, rows_of
from serai.errors import InputError
from serai.nyt import History
from serai.table import Flags
from serai.variants import Game

ANY = "_"

_BLANKS = str.maketrans({".": ANY, "?": ANY, "-": ANY, "–": ANY, "—": ANY * 2, "…": ANY * 3})
"""Phones turn -- into a dash, and ... into an ellipsis."""


@dataclass(frozen=True)
class FoundWord(Brief):
    """`chance` is that of being the answer, if one of the words that fit is."""

    word: Word
    chance: float
    used: bool


@dataclass(frozen=True)
class Found(Tabular):
    """The answers that fit, likeliest first, and the `others`: words that can only be guessed.

    With `fallback`, no answer fits, and `words` holds the other words, equally likely.
    """

    words: tuple[FoundWord, ...]
    others: tuple[Word, ...]
    fallback: bool

    def rows(self) -> list[Row]:
        return rows_of(self.words)


def find(
    game: Game, pattern: str = "", has: str = "", without: str = "", history: History | None = None
) -> Found:
    """The words that fit a pattern such as `_a_e_`, where `_`, `.` or `?` is any letter.

    `has` counts repeats, and includes the pattern's letters. A letter of `without` may still stand
    where the pattern has it. `history` marks the used words: for `nyt`, the shipped one by default.
    """
    tiles = _pattern(game, pattern)
    needed, banned = Counter(_letters(game, has)), set(_letters(game, without))
    _check_agreement(game, tiles, needed, banned)
    if history is None:
        is_nyt = game.name == "nyt"
        history = History.shipped().before(datetime.date.today()) if is_nyt else History()

    ids = np.flatnonzero(_fitting(game, tiles, needed, banned))
    weights = game.weights[ids]
    fallback = bool(len(ids)) and not weights.any()
    if fallback:
        weights = np.ones(len(ids))
    order = np.argsort(-weights, kind="stable")
    chances = (weights[order] / (weights.sum() or 1)).tolist()
    ranked = list(zip((game.words[at] for at in ids[order].tolist()), chances, strict=True))
    return Found(
        tuple(FoundWord(word, chance, word in history) for word, chance in ranked if chance),
        tuple(word for word, chance in ranked if not chance),
        fallback,
    )


def _pattern(game: Game, text: str) -> str:
    tiles = game.alphabet.spell("".join(text.split())).translate(_BLANKS) or ANY * game.length
    _check_letters(game, tiles.replace(ANY, ""), "Use letters, and _ for any letter.")
    if len(tiles) != game.length:
        raise InputError(
            f"The pattern {game.show(tiles)} has {len(tiles)} places, but this game's words have "
            f"{game.length}. Write _ for each unknown letter, or choose another game."
        )
    return tiles


def _letters(game: Game, text: str) -> str:
    letters = game.alphabet.spell(re.sub(r"[\s,;]", "", text))
    _check_letters(game, letters, "Give letters only.")
    return letters


def _check_letters(game: Game, letters: str, fix: str) -> None:
    for letter in letters:
        if letter not in game.alphabet and not is_word(letter):
            raise InputError(f"{letter!r} is not a letter. {fix}")
        if letter not in game.alphabet and letter not in game.alphabet.language.letters:
            raise InputError(
                f"No word of this game has the letter {game.show(letter)}. "
                "Remove it, or choose another game."
            )


def _check_agreement(game: Game, tiles: str, needed: Counter[str], banned: set[str]) -> None:
    unplaced = needed - Counter(tiles)
    for letter in unplaced:
        if letter in banned:
            raise InputError(
                f"{game.show(letter)} is both wanted and ruled out. Remove it from one of the two."
            )
    room = tiles.count(ANY)
    if unplaced.total() > room:
        letters = ", ".join(map(game.show, unplaced.elements()))
        raise InputError(
            f"There is no room for {letters}: {game.show(tiles)} has "
            f"{room} open {'place' if room == 1 else 'places'}. Ask for fewer letters."
        )


def _fitting(game: Game, tiles: str, needed: Counter[str], banned: set[str]) -> Flags:
    letters = game.table.letters
    fits = np.ones(len(letters), np.bool_)
    for tile, column in zip(tiles, letters.T, strict=True):
        fits &= ~np.isin(column, list(map(ord, banned))) if tile == ANY else column == ord(tile)
    for letter, times in needed.items():
        fits &= (letters == ord(letter)).sum(axis=1) >= times
    return fits
