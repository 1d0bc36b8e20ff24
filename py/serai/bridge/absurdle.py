"""The Absurdle view's route."""

from dataclasses import dataclass, replace

from serai.bridge import route
from serai.bridge.session import GameSpec, Session
from serai.core import Advice, Position
from serai.core.advice import Step
from serai.core.offensive import mask
from serai.engines.absurdle.shortest import advice_of_line
from serai.engines.absurdle.wording import remarks
from serai.engines.strategies import optimal
from serai.work import Progress, Work


@dataclass(frozen=True)
class LineRequest:
    game: GameSpec
    turns: tuple[str, ...]
    target: str | None = None


@dataclass(frozen=True)
class LineReport:
    """A winning line, and the words for it."""

    headline: str
    remarks: tuple[str, ...]
    proven: bool
    remaining: int
    steps: tuple[Step, ...]
    familiar_steps: tuple[Step, ...]
    """Where `steps` need an obscure word: the shortest way found without one."""


@route
def line(session: Session, request: LineRequest) -> Work[LineReport]:
    position = session.position(request.game, request.turns)
    work = optimal.advise(position.aiming((request.target,)) if request.target else position, 1)
    draft, report = None, None
    while True:
        try:
            progress = next(work)
        except StopIteration as stop:
            return _report(position, stop.value)
        if progress.best and progress.best is not draft:
            draft, report = progress.best, _report(position, progress.best)
        yield Progress(progress.label, best=report)


def _report(position: Position, win: Advice) -> LineReport:
    steps = tuple(
        step if step.guess == win.target else replace(step, guess=mask(position.game, step.guess))
        for step in win.steps
    )
    familiar = advice_of_line(position, win.familiar_line, False).steps if win.familiar_line else ()
    headline, *said = (
        remarks(position, replace(win, familiar_line=None))
        if win.line
        else (f"Won in {len(position.turns)} guesses",)
    )
    return LineReport(headline.rstrip("."), tuple(said), win.proven, win.remaining, steps, familiar)
