"""The Review view's routes."""

from dataclasses import dataclass

from serai.analysis.review import Review, reviewing, wording
from serai.analysis.review.record import replay
from serai.bridge import route
from serai.bridge.session import GameSpec, Session
from serai.game import Game
from serai.work import Progress, Work


@dataclass(frozen=True)
class ReviewRequest:
    game: GameSpec
    guesses: tuple[str, ...]
    """Words, or turns such as `crane:BYBBG`."""
    answer: str | None = None
    familiar: bool = False


@dataclass(frozen=True)
class TurnWords:
    skill: str
    is_best: bool
    fortune: str
    remarks: tuple[str, ...]


@dataclass(frozen=True)
class Report:
    """A review, and the words for it."""

    review: Review
    headline: str
    summary: str
    turns: tuple[TurnWords, ...]


@route
def grade(session: Session, request: ReviewRequest) -> Work[Report]:
    game = session.game(request.game)
    work = reviewing(game, request.guesses, request.answer, familiar=request.familiar)
    while True:
        try:
            progress = next(work)
        except StopIteration as stop:
            return _report(game, stop.value)
        best = _report(game, progress.best) if progress.best else None
        yield Progress(progress.label, progress.done, progress.total, best)


@dataclass(frozen=True)
class CheckedGame:
    turns: tuple[str, ...]
    answer: str | None


@route
def check(session: Session, request: ReviewRequest) -> CheckedGame:
    """Colour a typed game's words, and refuse a game that can't be reviewed."""
    record = replay(session.game(request.game), request.guesses, request.answer)
    return CheckedGame(tuple(map(str, record.positions[-1].turns)), record.answer)


def _report(game: Game, review: Review) -> Report:
    turns = tuple(
        TurnWords(turn.grade, turn.grade == "Best", turn.fortune, turn.why) for turn in review.turns
    )
    return Report(review, wording.headline(review), wording.summary(game, review), turns)
