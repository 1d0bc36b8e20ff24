"""The Practice view's routes. The page keeps the game, and sends it with each call."""

from dataclasses import dataclass

from serai.bridge import route
from serai.bridge.session import GameSpec, Session
from serai.clues import Word
from serai.coach import grades
from serai.coach.practice import Practice, practice
from serai.coach.review import wording
from serai.work import Work, without_partial_results


@dataclass(frozen=True)
class DealRequest:
    game: GameSpec
    seed: int
    turns: tuple[str, ...] = ()
    answer: str | None = None
    drill: str | None = None
    opener: str | None = None


@dataclass(frozen=True)
class DealtGame:
    secret: Word | None
    turns: tuple[str, ...]
    task: str
    strict: bool


@route
def deal(session: Session, request: DealRequest) -> DealtGame:
    game = practice(
        session.game(request.game),
        seed=request.seed,
        answer=request.answer,
        turns=request.turns,
        drill=request.drill,
        opener=request.opener,
    )
    position = game.position
    return DealtGame(game.answer, tuple(map(str, position.turns)), game.task, position.game.strict)


@dataclass(frozen=True)
class PracticeGame:
    game: GameSpec
    turns: tuple[str, ...]
    secret: Word | None = None


@dataclass(frozen=True)
class PracticeGuess(PracticeGame):
    word: str = ""


def _game(session: Session, request: PracticeGame) -> Practice:
    return Practice(session.position(request.game, request.turns), request.secret)


@route
def guess(session: Session, request: PracticeGuess) -> str:
    """The turn that a guess makes. A word that the real game would refuse is refused."""
    return str(_game(session, request).guess(request.word).position.turns[-1])


@dataclass(frozen=True)
class Coaching:
    """What the coach says of a guess. Against Absurdle's host there is no skill score or luck."""

    grade: str
    praised: bool
    why: tuple[str, ...]
    remaining: int
    best: str | None = None
    """A sentence that names the best guess."""
    skill: int | None = None
    fortune: str | None = None


@route
def coach(session: Session, request: PracticeGame) -> Work[Coaching]:
    """Grade the last turn against familiar words."""
    game = _game(session, request)
    turn = yield from without_partial_results(game.grading(familiar=True))
    said = (turn.grade, turn.grade in grades.PRAISE, turn.why, turn.remaining)
    if not game.answer:
        return Coaching(*said)
    best = wording.best_guess(game.position.game, turn, familiar=True)
    return Coaching(*said, best, turn.skill, turn.fortune)


@dataclass(frozen=True)
class PracticeScore:
    skill: int
    luck_score: int
    summary: str


@route
def score(session: Session, request: PracticeGame) -> Work[PracticeScore]:
    """Skill and luck over a whole game."""
    game = session.game(request.game)
    review = yield from without_partial_results(_game(session, request).reviewing(familiar=True))
    return PracticeScore(review.skill, review.luck_score, wording.summary(game, review))
