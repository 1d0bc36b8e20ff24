"""The Lab's routes: openers, pairs, strategies side by side, and trees."""

import json
from dataclasses import dataclass
from typing import Literal

from serai.alphabets import without_accents
from serai.bridge import route
from serai.bridge.session import GameSpec, Session
from serai.clues import Word
from serai.core import Rules, Suggestion
from serai.core.diagnosis import near_matches
from serai.core.offensive import is_offensive
from serai.engines import book
from serai.errors import InputError
from serai.lab.compare import Standing, comparing, contender
from serai.lab.evaluate import evaluating
from serai.lab.openers import OpenerReport, judging_opener, listing_replies, measuring_openers
from serai.lab.openings import Opening, score_opening
from serai.lab.pairs import Partner, finding_pair, finding_partners
from serai.lab.playing import Player
from serai.lab.trees import read_tree, scoring_tree, tree_json, tree_text
from serai.lab.trees.browsing import Fork, forking
from serai.variants import Game
from serai.variants.played import PlayedTurn, played_turns
from serai.words import builtin
from serai.work import Work, without_partial_results

RANKED = 5


@dataclass(frozen=True)
class LabWords:
    """A game, and words as they were typed: between spaces or commas."""

    game: GameSpec
    words: str = ""


@dataclass(frozen=True)
class LabPlay:
    """A strategy, such as `entropy:all`, at a position. It plays the typed opening first."""

    game: GameSpec
    strategy: str
    familiar: bool = False
    opening: str = ""
    turns: tuple[str, ...] = ()


@dataclass(frozen=True)
class LabContest:
    """Strategies to compare. `answers` and `targets` may name built-in lists."""

    game: GameSpec
    strategies: tuple[str, ...]
    opening: str = ""
    answers: str = ""
    targets: str = ""


@dataclass(frozen=True)
class LabLine:
    """The guesses of one game of a contest, ending in its answer."""

    game: GameSpec
    guesses: tuple[Word, ...]
    answers: str = ""


@dataclass(frozen=True)
class TreeToWrite:
    play: LabPlay
    form: Literal["text", "json"]


@dataclass(frozen=True)
class TreeToCheck:
    game: GameSpec
    name: str
    data: bytes


@dataclass(frozen=True)
class OpenerTable:
    """Every allowed word, in alphabetical order. Columns are far smaller than rows in JSON."""

    words: tuple[Word, ...]
    entropy: list[float]
    largest_cell: list[int]
    cells: list[int]
    searched: tuple[Suggestion, ...]
    """The openers whose expected guesses the opening book knows, best first."""
    proven_top: int


@dataclass(frozen=True)
class UnlistedWord:
    word: Word
    near_matches: tuple[Word, ...]


@route
def unlisted(session: Session, request: LabWords) -> list[UnlistedWord]:
    game = session.game(request.game)
    words = dict.fromkeys(word for word in _split(game, request.words) if word not in game.ids)
    return [UnlistedWord(word, near_matches(game, word, limit=3)) for word in words]


@route
def offensive(session: Session, request: GameSpec) -> list[Word]:
    game = session.game(request)
    return [word for word in game.words if is_offensive(game, word)]


@route
def openers(session: Session, request: GameSpec) -> Work[OpenerTable]:
    game = session.game(request)
    found = yield from without_partial_results(measuring_openers(game))
    columns = (found.entropy.round(6).tolist(), found.largest_cell.tolist(), found.cells.tolist())
    return OpenerTable(game.words, *columns, book.openers(game), book.proven_top(game))


@route
def opener(session: Session, request: LabWords) -> Work[OpenerReport]:
    game = session.game(request.game)
    return judging_opener(game, _spelled(game, request.words))


@route
def replies(session: Session, request: LabPlay) -> Work[Fork]:
    game = session.game(request.game)
    strategy = contender(request.strategy, familiar=request.familiar)
    return listing_replies(game, _spelled(game, request.opening), strategy)


@route
def opening(session: Session, request: LabWords) -> Opening:
    game = session.game(request.game)
    return score_opening(game, _split(game, request.words))


@route
def partners(session: Session, request: LabWords) -> Work[tuple[Partner, ...]]:
    game = session.game(request.game)
    return finding_partners(game, _spelled(game, request.words))


@route
def best_pair(session: Session, request: GameSpec) -> Work[Opening]:
    return finding_pair(session.game(request))


@route
def compare(session: Session, request: LabContest) -> Work[tuple[Standing, ...]]:
    game = _expecting(session.game(request.game), request.answers)
    strategies = [contender(name) for name in request.strategies]
    targets = builtin(request.targets) if request.targets else None
    return comparing(game.start(), strategies, _split(game, request.opening), targets)


@route
def replay(session: Session, request: LabLine) -> tuple[PlayedTurn, ...]:
    position = _expecting(session.game(request.game), request.answers).start()
    for guess in request.guesses:
        position = position.play(guess, request.guesses[-1])
    return played_turns(position)


@route
def fork(session: Session, request: LabPlay) -> Work[Fork]:
    position = session.position(request.game, request.turns)
    strategy = contender(request.strategy, familiar=request.familiar)
    return forking(position, strategy, _split(position.game, request.opening))


@route
def ranking(session: Session, request: LabPlay) -> Work[tuple[Suggestion, ...]]:
    position = session.position(request.game, request.turns)
    strategy = contender(request.strategy, familiar=request.familiar)
    return (yield from without_partial_results(strategy.advise(position, RANKED))).suggestions


@route
def write_tree(session: Session, request: TreeToWrite) -> Work[str]:
    play = request.play
    game, strategy = session.game(play.game), contender(play.strategy, familiar=play.familiar)
    result = yield from without_partial_results(
        evaluating(Player(game, strategy, _split(game, play.opening)))
    )
    if request.form == "text":
        return tree_text(result)
    return json.dumps(tree_json(result, game, strategy.name), ensure_ascii=False)


@route
def check_tree(session: Session, request: TreeToCheck) -> Work[Standing]:
    game = session.game(request.game)
    result = yield from without_partial_results(
        scoring_tree(game, read_tree(request.data, game.alphabet.spell))
    )
    return Standing.of(request.name, game.start(), result)


def _expecting(game: Game, answers: str) -> Game:
    """The game of a player who expects a built-in list of answers, if one is named."""
    if not answers:
        return game
    words = builtin(answers)
    if len(words.words[0]) != game.length:
        raise InputError(f"The list {answers} does not fit words of {game.length} letters.")
    return Game(game.words, words, hard=game.hard, strict=game.strict, max_guesses=game.max_guesses)


def _split(game: Rules, words: str) -> list[Word]:
    return [_spelled(game, word) for word in words.replace(",", " ").split()]


def _spelled(game: Rules, text: str) -> Word:
    """A typed word; without its accents, if the list has it only so."""
    word = game.word(text)
    return bare if word not in game.ids and (bare := without_accents(word)) in game.ids else word
