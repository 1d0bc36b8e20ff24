"""The Find view's route."""

from dataclasses import dataclass

from serai.bridge import route
from serai.bridge.session import GameSpec, Session
from serai.clues import Word
from serai.coach.finding import find
from serai.core.offensive import is_offensive, short_list


@dataclass(frozen=True)
class FindQuery:
    game: GameSpec
    pattern: str
    has: str
    without: str
    limit: int


@dataclass(frozen=True)
class Match:
    word: Word
    chance: float
    used: bool
    offensive: bool


@dataclass(frozen=True)
class Matches:
    """The first words that fit, and how many there are. `others` can never be the answer."""

    words: tuple[Match, ...]
    count: int
    others: tuple[Match, ...]
    other_count: int
    fallback: bool


@route
def words(session: Session, request: FindQuery) -> Matches:
    game, history = session.game(request.game), session.known_answers(request.game)
    found = find(game, request.pattern, request.has, request.without, history)
    chances = {entry.word: entry.chance for entry in found.words}

    def first(words: tuple[Word, ...]) -> tuple[Match, ...]:
        return tuple(
            Match(word, chances.get(word, 0), word in history, is_offensive(game, word))
            for word in short_list(game, words, request.limit)
        )

    others = found.others
    return Matches(first(tuple(chances)), len(chances), first(others), len(others), found.fallback)
