"""The Review view's routes."""

import datetime
from dataclasses import dataclass, replace

from serai.bridge import known, route
from serai.bridge.session import GameSpec, Session
from serai.clues import Turn, Word
from serai.coach import lessons as habits
from serai.coach.clash import find_clash
from serai.coach.review import (
    Review,
    ReviewedTurn,
    Standard,
    grading_turn,
    replay,
    reviewing,
    wording,
)
from serai.coach.review.groups import Group, groups_of, words_left
from serai.coach.review.next_time import key_turn, next_time
from serai.coach.typical.wording import caution
from serai.core import Rules, State
from serai.core.offensive import is_offensive, mask, short_list
from serai.variants.played import PlayedTurn
from serai.words import builtin
from serai.work import Progress, Work, without_partial_results

WORDS_IN_A_GROUP = 4


@dataclass(frozen=True)
class ReviewRequest:
    game: GameSpec
    guesses: tuple[str, ...]
    """Words, or turns such as `crane:BYBBG`."""
    answer: str | None = None
    familiar: bool = False


@dataclass(frozen=True)
class TurnReport:
    turn: ReviewedTurn
    best: str | None
    """A sentence that names the best guess, unless this one was as good."""


@dataclass(frozen=True)
class GameReport:
    """A settled review, the words for it, and what a record and a link keep of it."""

    review: Review
    headline: str
    summary: str
    loss_story: tuple[str, ...]
    key_turn: int | None
    """The turn that mattered most, from 1."""
    next_time: str | None
    kept: habits.GameSummary
    known: str | None
    """The past answers that it went by, as `GameSpec.known` takes them."""
    typical: str | None
    """How the game compares with typical players', whose figures are in `review.typical`."""
    typical_caution: str | None


@dataclass(frozen=True)
class Report:
    """The turns that are graded so far and, at the end, the whole game."""

    turns: tuple[TurnReport, ...]
    whole: GameReport | None = None


@route
def grade(session: Session, request: ReviewRequest) -> Work[Report]:
    """Grade turn after turn. Each is final, and the game's review then searches none again."""
    spec = request.game
    played = replay(session.state(spec), request.guesses, request.answer, goes_on=spec.goes_on)
    standard = Standard(request.familiar, None, spec.remember_answers, answers=played.answers or ())
    game = played.states[0].game
    turns: tuple[TurnReport, ...] = ()
    for index, (state, typed) in enumerate(zip(played.states, played.turns, strict=False)):
        progress: Progress[Report] = Progress(
            f"Grading turn {index + 1}", index, len(played.states)
        )
        grading = grading_turn(state, typed, standard, goes_on=not played.states[index + 1].won)
        turn = yield from without_partial_results(grading, progress)
        turns += (TurnReport(turn, wording.best_guess(game, turn, request.familiar)),)
        yield replace(progress, best=Report(turns))
    review = yield from without_partial_results(reviewing(played, standard))
    return Report(turns, _whole(game, review, _known(session, request.game)))


def _whole(game: Rules, review: Review, past_answers: str | None) -> GameReport:
    def shown(line: tuple[PlayedTurn, ...]) -> tuple[PlayedTurn, ...]:
        return tuple(replace(turn, guess=wording.shown(game, review, turn.guess)) for turn in line)

    return GameReport(
        replace(review, solver=shown(review.solver), winning_line=shown(review.winning_line)),
        wording.headline(review),
        wording.summary(game, review),
        wording.loss_story(game, review),
        key_turn(review),
        next_time(game, review),
        habits.GameSummary.of(review),
        past_answers,
        wording.beside_typical(review),
        caution(review.typical) if review.typical else None,
    )


def _known(session: Session, spec: GameSpec) -> str | None:
    if spec.name != "nyt":
        return None
    return known.pack(session.known_answers(spec), spec.date or datetime.date.today())


@dataclass(frozen=True)
class CheckedGame:
    turns: tuple[str, ...]
    answer: str | None


@route
def check(session: Session, request: ReviewRequest) -> CheckedGame:
    """Colour a typed game's words, and refuse a game that can't be reviewed."""
    record = replay(session.state(request.game), request.guesses, request.answer)
    return CheckedGame(tuple(map(str, record.turns)), record.answer)


@dataclass(frozen=True)
class OpenTurnRequest:
    game: GameSpec
    before: tuple[str, ...]
    """The turns before this one."""
    guess: Word
    best: Word
    words: int
    """How many of the words left to list."""
    answers: tuple[Word, ...] = ()


@dataclass(frozen=True)
class ListedWord:
    word: Word
    chance: float
    used: bool
    offensive: bool


@dataclass(frozen=True)
class GuessGroups:
    guess: str
    groups: tuple[Group, ...]


@dataclass(frozen=True)
class OpenedTurn:
    words: tuple[ListedWord, ...]
    equal_weights: bool
    guesses: tuple[GuessGroups, ...]
    """The guess that was played and, if it is another, the best."""


@route
def open_turn(session: Session, request: OpenTurnRequest) -> OpenedTurn:
    """The words before a turn, and how its guess and the best one split them."""
    standard = Standard(remember_answers=request.game.remember_answers, answers=request.answers)
    position = session.state(request.game, request.before)
    position = position.under(standard.rules(position.game))
    game = position.game
    words = (
        ListedWord(left.word, left.chance, left.used, is_offensive(game, left.word))
        for left in words_left(position, standard.used(game), request.words)
    )
    guesses = [GuessGroups(request.guess, _groups(position, request.guess))]
    if request.best != request.guess:
        guesses.append(GuessGroups(mask(game, request.best), _groups(position, request.best)))
    return OpenedTurn(tuple(words), position.boards[0].equal_weights, tuple(guesses))


def _groups(position: State, guess: Word) -> tuple[Group, ...]:
    game = position.game

    def shown(words: tuple[Word, ...]) -> tuple[str, ...]:
        return tuple(mask(game, word) for word in short_list(game, words, WORDS_IN_A_GROUP))

    groups = groups_of(position, guess, words=2 * WORDS_IN_A_GROUP)
    return tuple(replace(group, words=shown(group.words)) for group in groups)


@dataclass(frozen=True)
class LessonsRequest:
    games: tuple[habits.GameSummary, ...]


@dataclass(frozen=True)
class Lessons:
    lessons: tuple[habits.Lesson, ...]
    note: str


@route
def lessons(session: Session, request: LessonsRequest) -> Lessons:
    found = habits.lessons(request.games)
    return Lessons(found, habits.basis(len(request.games), found))


@dataclass(frozen=True)
class EndedGame:
    game: str
    turns: tuple[str, ...]
    answer: str | None = None


@dataclass(frozen=True)
class EndedGames:
    games: tuple[EndedGame, ...]


@route
def clashes(session: Session, request: EndedGames) -> tuple[str | None, ...]:
    """For each game, why it can't have happened. Only the NYT's list is known to be whole."""
    lists = {"nyt": frozenset(builtin("nyt-guesses").words)}
    return tuple(
        find_clash([Turn(*turn.split(":")) for turn in one.turns], one.answer, lists.get(one.game))
        for one in request.games
    )
