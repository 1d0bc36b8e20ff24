"""The built-in games: what each is called, which variant it is, and where its words come from."""

from __future__ import annotations

import datetime
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from serai.alphabets import LANGUAGES, Alphabet
from serai.clues import Word
from serai.errors import InputError
from serai.nyt.history import History
from serai.nyt.weights import answer_weights, everyday_weights
from serai.variants.absurdle import Absurdle
from serai.variants.fibble import Fibble
from serai.variants.nerdle import Nerdle, equations
from serai.variants.packs import load_pack
from serai.variants.wordle import Wordle
from serai.variants.xordle import Xordle
from serai.words import WordList, builtin

BOARDS_GAME = "everyday"
"""The words of several boards, unless others are chosen."""


class Vocabulary(NamedTuple):
    """A built-in game's words."""

    guesses: WordList | Mapping[Word, float]
    answers: WordList | None = None
    """By default, the guesses with their weights."""
    familiar: tuple[Word, ...] | None = None
    alphabet: str | None = None
    are_the_nyts: bool = False
    """The guesses are the NYT's, whose pattern table the site ships."""
    day: tuple[History, datetime.date] | None = None
    """The past answers and the date that the weights come from."""


@dataclass(frozen=True)
class GameInfo:
    """A built-in game, as `serai games` lists it."""

    name: str
    title: str
    about: str
    length: int = 5
    language: str = "en"
    pack: bool = False
    """Its words come from a dictionary, and not from the list of a real game."""
    palette: str | None = None
    """Its tiles' colours on the page and in shared text, if they are not Wordle's."""


class Listing(NamedTuple):
    """A line of the catalogue."""

    info: GameInfo
    words: Callable[[], Vocabulary] | None = None
    """None for a pack, and for `nyt`, whose weights change by the day."""
    variant: type[Wordle] = Wordle

    def vocabulary(
        self, history: History | None, date: datetime.date | None, added: Sequence[str]
    ) -> Vocabulary:
        """The game's words. `history` and `date` set the weights of `nyt`; `added` join a pack."""
        info = self.info
        if info.pack:
            pack = load_pack(info.name).adding(added, Alphabet.named(info.language))
            return Vocabulary(pack.weights, familiar=pack.familiar, alphabet=info.language)
        if added:
            raise InputError(f"Words can be added only to a language pack. {info.name} is not one.")
        return self.words() if self.words else _nyt(history, date or datetime.date.today())


def _nyt(history: History | None, date: datetime.date) -> Vocabulary:
    known = (history or History.shipped()).before(date)
    return Vocabulary(answer_weights(known, date), are_the_nyts=True, day=(known, date))


def _everyday() -> Vocabulary:
    return Vocabulary(everyday_weights(), are_the_nyts=True)


def _original(without: Sequence[Word] = ()) -> Vocabulary:
    answers = tuple(word for word in builtin("original-answers").words if word not in without)
    return Vocabulary(builtin("original-guesses"), WordList(answers))


def _nerdle(tiles: int) -> Listing:
    name, title = (
        ("nerdle", "Nerdle") if tiles == 8 else (f"nerdle{tiles}", f"Nerdle, {tiles} tiles")
    )
    info = GameInfo(
        name, title, f"Find a true equation of {tiles} tiles.", tiles, "nerdle", palette="nerdle"
    )
    return Listing(
        info, lambda: Vocabulary(dict.fromkeys(equations(tiles), 1.0), alphabet="nerdle"), Nerdle
    )


def _pack(
    name: str, title: str, language: str, length: int = 5, palette: str | None = None
) -> Listing:
    about = "A model of such games: a dictionary, with common words likelier."
    return Listing(GameInfo(name, title, about, length, language, pack=True, palette=palette))


_LISTINGS = (
    Listing(
        GameInfo(
            "nyt",
            "NYT Wordle",
            "Today's game. Any word can be the answer, but some are far likelier.",
        )
    ),
    Listing(
        GameInfo(
            "original", "Original Wordle", "The 2021 game, with its 2,315 answers equally likely."
        ),
        _original,
    ),
    Listing(
        GameInfo(
            "everyday",
            "Everyday words",
            "For games like Quordle. Any word can be the answer, everyday ones far more often.",
        ),
        _everyday,
    ),
    Listing(
        GameInfo(
            "scrabble", "Scrabble words", "All 12,972 words of the original game, equally likely."
        ),
        lambda: Vocabulary(builtin("original-guesses")),
    ),
    Listing(
        GameInfo("common", "Common words", "Donald Knuth's 5,757 words, equally likely."),
        lambda: Vocabulary(builtin("common")),
    ),
    Listing(
        GameInfo(
            "absurdle",
            "Absurdle",
            "The host has no word in mind, and dodges your guesses for as long as it can.",
        ),
        lambda: _original(without=("gipsy", "gypsy", "mammy", "paddy")),
        Absurdle,
    ),
    *(_nerdle(tiles) for tiles in (8, 5, 6, 7)),
    Listing(
        GameInfo("fibble", "Fibble", "Every row but the last has exactly one tile that lies."),
        _original,
        Fibble,
    ),
    Listing(
        GameInfo("xordle", "Xordle", "Two words that share no letter, on one board."),
        _original,
        Xordle,
    ),
    *(_pack(f"en{size}", f"English, {size} letters", "en", size) for size in range(4, 12)),
    *(_pack(code, LANGUAGES[code].name, code) for code in ("es", "fr", "de", "pt", "it", "nl")),
    *(_pack(f"fr{size}", f"French, {size} letters", "fr", size, "sutom") for size in range(6, 10)),
    _pack("de-ae", "Wördl", "de-ae"),
)
GAMES = {listing.info.name: listing for listing in _LISTINGS}


def games() -> tuple[GameInfo, ...]:
    """Every built-in game."""
    return tuple(listing.info for listing in _LISTINGS)


def listing_of(name: str) -> Listing:
    """The built-in game of this name."""
    if name not in GAMES:
        raise InputError(f"There is no game named {name!r}. Choose from {', '.join(GAMES)}.")
    return GAMES[name]
