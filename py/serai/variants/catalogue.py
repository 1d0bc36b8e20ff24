"""The built-in games: what each is called, and where its words come from."""

from __future__ import annotations

import datetime
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from serai.alphabets import LANGUAGES, Alphabet
from serai.clues import Word
from serai.errors import InputError
from serai.variants.packs import load_pack
from serai.words import WordList, builtin

if TYPE_CHECKING:
    from serai.nyt import History


@dataclass(frozen=True)
class GameInfo:
    """A built-in game, as `serai games` and the page's picker list it."""

    name: str
    title: str
    about: str
    length: int = 5
    language: str = "en"
    pack: bool = False
    """Its words come from a dictionary, and not from the list of a real game."""
    adversary: bool = False
    """Its host has no answer in mind."""


class Vocabulary(NamedTuple):
    """A built-in game's words."""

    guesses: WordList | Mapping[Word, float]
    answers: WordList | None = None
    """By default, the guesses with their weights."""
    familiar: tuple[Word, ...] | None = None
    past_answers: frozenset[Word] = frozenset()


def _pack(name: str, title: str, language: str, length: int = 5) -> GameInfo:
    about = "A model of such games: a dictionary, with common words likelier."
    return GameInfo(name, title, about, length, language, pack=True)


_GAMES = (
    GameInfo(
        "nyt", "NYT Wordle", "Today's game. Any word can be the answer, but some are far likelier."
    ),
    GameInfo(
        "original", "Original Wordle", "The 2021 game, with its 2,315 answers equally likely."
    ),
    GameInfo(
        "everyday",
        "Everyday words",
        "For games like Quordle. Any word can be the answer, but everyday ones are far likelier.",
    ),
    GameInfo(
        "scrabble", "Scrabble words", "All 12,972 words of the original game, equally likely."
    ),
    GameInfo("common", "Common words", "Donald Knuth's 5,757 words, equally likely."),
    GameInfo(
        "absurdle",
        "Absurdle",
        "The host has no word in mind, and dodges your guesses for as long as it can.",
        adversary=True,
    ),
    *(_pack(f"en{size}", f"English, {size} letters", "en", size) for size in range(4, 12)),
    *(_pack(code, LANGUAGES[code].name, code) for code in ("es", "fr", "de", "pt", "it", "nl")),
)
GAMES = {info.name: info for info in _GAMES}

_LISTS = {
    "original": ("original-guesses", "original-answers"),
    "scrabble": ("original-guesses", "original-guesses"),
    "common": ("common", "common"),
    "absurdle": ("original-guesses", "original-answers"),
}
_NOT_IN_ABSURDLE = ("gipsy", "gypsy", "mammy", "paddy")


def games() -> tuple[GameInfo, ...]:
    """Every built-in game."""
    return _GAMES


def game_info(name: str) -> GameInfo:
    """The built-in game of this name."""
    if name not in GAMES:
        raise InputError(f"There is no game named {name!r}. Choose from {', '.join(GAMES)}.")
    return GAMES[name]


def is_pack(name: str) -> bool:
    return name in GAMES and GAMES[name].pack


def vocabulary(
    info: GameInfo, history: History | None, date: datetime.date | None, added: Iterable[str]
) -> Vocabulary:
    """A game's words. `history` and `date` set the weights of `nyt`; `added` join a pack."""
    added = [added] if isinstance(added, str) else list(added)
    if info.pack:
        pack = load_pack(info.name).adding(added, Alphabet.named(info.language))
        return Vocabulary(pack.weights, familiar=pack.familiar)
    if added:
        raise InputError(f"Words can be added only to a language pack, and {info.name} is not one.")
    if info.name == "nyt":
        from serai.nyt import History, answer_weights

        history, date = history or History.shipped(), date or datetime.date.today()
        return Vocabulary(answer_weights(history, date), past_answers=history.before(date).words)
    if info.name == "everyday":
        from serai.nyt.weights import everyday_weights

        return Vocabulary(everyday_weights())
    guesses, answers = map(builtin, _LISTS[info.name])
    if info.name == "absurdle":
        answers = WordList(tuple(word for word in answers.words if word not in _NOT_IN_ABSURDLE))
    return Vocabulary(guesses, answers)


def familiar_by_default(words: Mapping[Word, int]) -> tuple[Word, ...]:
    """The familiar English words; or all the words, of a list that lacks most of those."""
    from serai.nyt import familiar_words

    english = familiar_words()
    return english if 2 * sum(word in words for word in english) >= len(english) else tuple(words)
