"""The opening book: first moves that take too long to search for, and the replies to their clues.

`python build.py data book` writes the files in data/book. Each is tied to the words, weights and
rules that it was searched with, and its figures are given for those alone. A game whose weights
have moved gets only the words, to value afresh.
"""

import json
import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

import numpy as np

from serai.clues import Clue, Word
from serai.core import Advice, Position, Rules, Suggestion
from serai.core.hard_mode import Rule
from serai.core.offensive import is_offensive
from serai.core.position import LIKELY_SHARE
from serai.core.price import STREAK_PRICE
from serai.engines.common import advice_for
from serai.engines.measures import describe_all
from serai.resources import data_path

GAMES = ("original", "nyt")
NO_HISTORY = "nyt-no-history"
UNPROVEN = ("nerdle", "nerdle7")
"""Like a pack, each has a small book of promising openers, with no search of all the others."""
BOOKS = (
    ("original", None),
    ("nyt", None),
    ("nyt", STREAK_PRICE),
    (NO_HISTORY, None),
    ("everyday", None),
)
"""Each book's name, and its price of a loss if that is not the default."""


def in_order(
    game: Rules, openers: Iterable[Suggestion], cost: Callable[[Suggestion], float]
) -> tuple[Suggestion, ...]:
    """Valued openers, cheapest first: the order of every book and proof of openers.

    Ties go to the likelier answer, then to an inoffensive, familiar word, then to the alphabet.
    """

    def rank(opener: Suggestion) -> tuple[float, float, bool, bool, Word]:
        word, at = opener.word, game.ids[opener.word]
        is_rare = not game.familiar[at]
        return cost(opener), -game.weights.item(at), is_offensive(game, word), is_rare, word

    return tuple(sorted(openers, key=rank))


def opener_cost(game: Rules, opener: Suggestion, loss_price: float | None = None) -> float:
    """The expected guesses, plus the price of the chance of losing."""
    assert opener.expected_guesses is not None
    assert opener.win_chance is not None
    price = Position.first(game).loss_price(loss_price)
    return round(opener.expected_guesses + price * (1 - opener.win_chance), 11)


def file_name(name: str, rule: Rule, loss_price: float | None = None) -> str:
    """Where in data/ a game's book is."""
    mode = "" if rule == "normal" else f"-{rule}"
    return f"book/{name}{mode}{'' if loss_price is None else f'-{loss_price:g}'}.json"


def fingerprint(game: Rules, loss_price: float | None = None) -> dict[str, Any]:
    """All that the values of a game's openers depend on."""
    parts = {
        "words": "".join(game.words).encode(),
        "familiar": game.familiar.tobytes(),
        "weights": game.weights.astype("<f8").tobytes(),
    }
    return {
        "rule": game.rule,
        "max_guesses": game.max_guesses,
        "loss_price": int(Position.first(game).loss_price(loss_price)),
        "likely_share": None if game.equal_weights else LIKELY_SHARE,
        **{name: f"{zlib.crc32(part):08x}" for name, part in parts.items()},
    }


@dataclass(frozen=True)
class _Chapter:
    """What a book says of play with all words, or with familiar ones."""

    game: Rules
    loss_price: float | None
    contents: dict[str, Any]
    changed: frozenset[str]
    """The parts of the fingerprint that differ."""

    @cached_property
    def valued(self) -> dict[Word, Suggestion]:
        """At another price, the ways to play are still real ones, though maybe not the best."""
        values = self.contents["openers"] if self.changed <= {"loss_price"} else {}
        ids = np.array([self.game.ids[word] for word in values], np.intp)
        estimate = {"exact": False} if self.changed else {}
        found: Iterable[Suggestion] = (
            replace(measured, **values[measured.word] | estimate)
            for measured in describe_all(Position.first(self.game), ids)
        )
        if "loss_price" in self.changed:
            cost = partial(opener_cost, self.game, loss_price=self.loss_price)
            found = in_order(self.game, found, cost)
        return {opener.word: opener for opener in found}


def openers(
    game: Rules, familiar: bool = False, loss_price: float | None = None
) -> tuple[Suggestion, ...]:
    """The booked openers that may be suggested, best first; none if no book has these weights."""
    chapter = _chapter(game, familiar, loss_price)
    ranked = chapter.valued.values() if chapter else ()
    return tuple(one for one in ranked if not familiar or game.familiar[game.ids[one.word]])


def leading_words(position: Position, familiar: bool, loss_price: float | None) -> list[Word]:
    """At the start of a game, the openers of its book, whatever weights that was made for."""
    game = position.game
    chapter = None if position.turns else _chapter(game, familiar, loss_price)
    words = chapter.contents["openers"] if chapter else ()
    return [word for word in words if not familiar or game.familiar[game.ids[word]]]


def proven_top(game: Rules, familiar: bool = False, loss_price: float | None = None) -> int:
    """How many of the leading `openers` are proven to hold their places."""
    chapter = _chapter(game, familiar, loss_price)
    return int(chapter.contents["proven_top"]) if chapter and not chapter.changed else 0


def is_current(game: Rules, loss_price: float | None = None) -> bool:
    """Whether there is a book for exactly this game's weights and this price."""
    chapter = _chapter(game, False, loss_price)
    return chapter is not None and not chapter.changed


def opener(
    position: Position, word: Word, familiar: bool = False, loss_price: float | None = None
) -> Suggestion | None:
    """One booked opener, if this is the start of a game."""
    chapter = None if position.turns else _chapter(position.game, familiar, loss_price)
    return chapter.valued.get(word) if chapter else None


def openers_with_replies(game: Rules, familiar: bool = False) -> tuple[Word, ...]:
    """The openers whose second moves are booked too."""
    chapter = _chapter(game, familiar, None)
    return tuple(chapter.contents["replies"]) if chapter else ()


def replies(
    game: Rules, opener: Word, familiar: bool = False, loss_price: float | None = None
) -> dict[Clue, Word]:
    """The second move after each clue of an opener, if they are booked at this price."""
    chapter = _chapter(game, familiar, loss_price)
    if chapter is None or "loss_price" in chapter.changed:
        return {}
    return dict(turn.split(":") for turn in chapter.contents["replies"].get(opener, "").split())


def advice(
    position: Position, top: int, familiar: bool, loss_price: float | None = None
) -> Advice | None:
    """The booked advice, if this is the start of a game that has a book."""
    game = position.game
    if position.turns or not (ranked := openers(game, familiar, loss_price)):
        return None
    found = advice_among(position, top, ranked, openers(game, False, loss_price)[0], loss_price)
    settled = all(proven_top(game, chapter, loss_price) for chapter in (False, familiar))
    return replace(found, proven=settled and not found.best_of_all, settled=settled)


def advice_among(
    position: Position,
    top: int,
    valued: Iterable[Suggestion],
    rival: Suggestion | None,
    loss_price: float | None,
) -> Advice:
    """Unsettled advice from some valued openers. The `rival` is the best with all words."""
    cost = partial(opener_cost, position.game, loss_price=loss_price)
    ranked = in_order(position.game, valued, cost)
    is_beaten = rival and cost(rival) < cost(ranked[0]) and rival.word != ranked[0].word
    return replace(
        advice_for(position, ranked[:top]),
        settled=False,
        best_of_all=rival if is_beaten else None,
        best_candidate=next((guess for guess in ranked if guess.word in position.likely), None),
    )


def _chapter(game: Rules, familiar: bool, loss_price: float | None) -> _Chapter | None:
    key = f"book at {loss_price}"
    if key not in game.cache:
        game.cache[key] = _find(game, loss_price)
    chapters: list[_Chapter] = game.cache[key]
    return chapters[familiar] if chapters else None


def _find(game: Rules, loss_price: float | None) -> list[_Chapter]:
    """The chapters of the book that fits a game: with its weights if any, at the nearest price."""
    mine = fingerprint(game, loss_price)
    may_change = {"loss_price"}
    if game.name == "nyt":  # Other weights leave the good openers good.
        may_change |= {"weights"}
    if game.is_pack:  # So do the words that a player adds to a pack.
        may_change |= {"weights", "words", "familiar"}
    fitting, has_own = [], game.is_pack or game.name in UNPROVEN
    for name, price in [(game.name, None)] if has_own else BOOKS:
        file = data_path(file_name(name, game.rule, price))
        if not file.exists():
            continue
        book = json.loads(file.read_bytes())
        changed = frozenset(part for part in mine if mine[part] != book["made_for"][part])
        openers = {*book["all"]["openers"], *book["familiar"]["openers"]}
        if changed <= may_change and openers <= game.ids.keys():
            low, high = sorted((mine["loss_price"], book["made_for"]["loss_price"]))
            fitting.append((("weights" in changed, high / (low + 1)), book, changed))
    if not fitting:
        return []
    _, book, changed = min(fitting, key=lambda found: found[0])
    return [_Chapter(game, loss_price, book[part], changed) for part in ("all", "familiar")]
