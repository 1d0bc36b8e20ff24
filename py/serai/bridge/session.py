"""What the worker keeps between the page's calls: games, the player's lists and past answers."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from serai.alphabets import Alphabet
from serai.bridge import known, route
from serai.core import Advice
from serai.core.price import LOSS_PRICE, STREAK_PRICE
from serai.errors import InputError
from serai.nyt import History, PastAnswer
from serai.variants import Game, Variant, Wordle
from serai.variants.catalogue import GAMES
from serai.variants.menu import limit_of, start_of
from serai.words import WordList
from serai.work import Work

KEPT_GAMES = 4
"""Each game holds a pattern table, so only the latest few are kept."""


@dataclass(frozen=True)
class GameSpec:
    """A game as the page names it. `name` is a built-in game or the id of the player's list."""

    name: str
    hard: bool = False
    max_guesses: int | None = None
    """By default, the game's real limit."""
    date: datetime.date | None = None
    """The puzzle's day, for `nyt`; by default, today."""
    use_history: bool = True
    strict: bool = False
    added: tuple[str, ...] = ()
    """Answers that the player has added to a language pack."""
    known: str | None = None
    """Past answers from a link, as `known.pack` writes them, in place of this device's."""
    boards: int = 1
    sequence: bool = False
    first: str | None = None
    """The first letter, where the game gives it. Empty until the player has told it."""
    guard_streak: bool = False
    """Count a lost game as far more guesses, in advice and in grades."""
    remember_answers: bool = False
    """Grade as if the player knew the past answers."""
    goes_on: bool = False
    """The player says that the last row, though all green, did not win."""


@dataclass(frozen=True)
class KeptList:
    """One of the player's word lists. Words stand between spaces; no answers means all guesses."""

    id: str
    guesses: str
    answers: str
    weights: tuple[float, ...] | None
    language: str = ""


@dataclass(frozen=True)
class KeptAnswers:
    answers: tuple[PastAnswer, ...]


@dataclass
class Search:
    """Advice in the making, and the best that it has found."""

    question: object
    work: Work[Advice]
    best: Advice | None = None


class Session:
    """Makes the games that the page asks for. `saved_table` is the pattern table of `nyt`."""

    def __init__(self, saved_table: bytes | None = None) -> None:
        self._saved_table = saved_table
        self._lists: dict[str, KeptList] = {}
        self._games: dict[GameSpec, Game] = {}
        self.history = self._shipped = History.shipped()
        """The shipped past answers, and the player's."""
        self.paused: Search | None = None
        """The search that the page last dropped."""

    def game(self, spec: GameSpec) -> Game:
        """The game that a spec names. Asking again gives the same one, with what it has learned."""
        spec = _essentials(spec)
        game = self._games.pop(spec, None) or self._make(spec)
        self._games[spec] = game
        if len(self._games) > KEPT_GAMES:
            del self._games[next(iter(self._games))]
        return game

    def position(self, spec: GameSpec, turns: Iterable[str]) -> Wordle:
        """The position after turns written as `crane:BYBBG`."""
        return self.game(spec).start().replay(turns)

    def state(self, spec: GameSpec, turns: Iterable[str] = ()) -> Variant:
        """The same for any number of boards."""
        start = start_of(self.game(spec), spec.boards, spec.max_guesses, sequence=spec.sequence)
        return start.replay(turns).going_on() if spec.goes_on else start.replay(turns)

    def known_answers(self, spec: GameSpec) -> History:
        """The past answers that a game takes into account."""
        return _known(self.history, _essentials(spec))

    def keep_list(self, words: KeptList) -> None:
        if self._lists.get(words.id) != words:
            self._lists[words.id] = words
            self._games = {s: game for s, game in self._games.items() if s.name != words.id}

    def keep_answers(self, answers: Iterable[PastAnswer]) -> None:
        """Replace the player's past answers, and drop the games whose weights that changes."""
        old, self.history = self.history, self._shipped | History.of(answers)
        self._games = {
            spec: game
            for spec, game in self._games.items()
            if _known(old, spec) == _known(self.history, spec)
        }

    def _make(self, spec: GameSpec) -> Game:
        for other, game in self._games.items():
            if _words_of(other) == _words_of(spec):
                return game.replace(**_rules(spec))
        if spec.name not in GAMES:
            return self._custom(spec)
        return Game.named(
            spec.name,
            **_rules(spec),
            history=_known(self.history, spec),
            date=spec.date,
            saved_table=self._saved_table,
            added=spec.added,
            first=spec.first or "",
        )

    def _custom(self, spec: GameSpec) -> Game:
        words = self._lists.get(spec.name)
        if words is None:
            raise InputError("This game's word list is not on this device. Choose another game.")
        guesses = words.guesses.split()
        answers = words.answers.split() or guesses
        weights = words.weights or [1.0] * len(answers)
        if len(weights) != len(answers):
            raise InputError("This word list is damaged. Add it again under Your words.")
        weighted = dict(zip(answers, weights, strict=True))
        alphabet = Alphabet.named(words.language) if words.language else None
        return Game(WordList(tuple(guesses), alphabet=alphabet), weighted, **_rules(spec))


def _rules(spec: GameSpec) -> dict[str, Any]:
    price = STREAK_PRICE if spec.guard_streak else LOSS_PRICE
    return {
        "hard": spec.hard,
        "strict": spec.strict,
        "max_guesses": spec.max_guesses,
        "loss_price": price,
    }


def _words_of(spec: GameSpec) -> GameSpec:
    """A spec without its rules. Games that are equal in this can share a table."""
    return replace(spec, hard=False, strict=False, max_guesses=None, guard_streak=False)


def _essentials(spec: GameSpec) -> GameSpec:
    """A spec without what makes no difference to its game, so that equal games have equal keys."""
    limit = limit_of(spec.name, spec.boards, spec.max_guesses, sequence=spec.sequence)
    spec = replace(
        spec,
        boards=1,
        sequence=False,
        first=spec.first or None,
        max_guesses=limit,
        remember_answers=False,
        goes_on=False,
    )
    if spec.name != "nyt":
        return replace(spec, date=None, use_history=False, known=None)
    return replace(spec, date=spec.date or datetime.date.today())


def _known(history: History, spec: GameSpec) -> History:
    if spec.date and spec.known:
        return known.unpack(spec.known)
    return history.before(spec.date) if spec.date and spec.use_history else History()


@route
def keep_list(session: Session, request: KeptList) -> None:
    session.keep_list(request)


@route
def keep_answers(session: Session, request: KeptAnswers) -> None:
    session.keep_answers(request.answers)
