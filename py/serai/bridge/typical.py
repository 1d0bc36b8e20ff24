"""How hard words are for typical players. The page must not ask of a word that is still hidden."""

from dataclasses import dataclass

from serai.bridge import route
from serai.bridge.session import GameSpec, Session
from serai.clues import Word
from serai.coach.typical import difficulty, wording
from serai.work import Progress, Work


@dataclass(frozen=True)
class WordInGame:
    game: GameSpec
    word: Word


@dataclass(frozen=True)
class WordDifficulty:
    mean: float
    distribution: tuple[float, ...]
    label: str
    sentence: str
    caution: str


@route
def word(session: Session, request: WordInGame) -> WordDifficulty:
    found = difficulty(request.word, session.game(request.game))
    label, caution = wording.label(found.mean), wording.caution(found)
    return WordDifficulty(found.mean, found.distribution, label, wording.need(found), caution)


@dataclass(frozen=True)
class WordsInGame:
    game: GameSpec
    words: tuple[Word, ...]


@route
def means(session: Session, request: WordsInGame) -> Work[tuple[float | None, ...]]:
    """Each word's mean, which never changes; None for one that the game lacks."""
    game = session.game(request.game)
    found: list[float | None] = []
    for answer in request.words:
        yield Progress("Comparing with typical players", len(found), len(request.words))
        found.append(difficulty(answer, game).mean if answer in game.ids else None)
    return tuple(found)
