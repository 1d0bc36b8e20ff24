"""The Absurdle view's route."""

from dataclasses import dataclass, replace

from serai.absurdle import WinningLine, finding_shortest_win, wording
from serai.bridge import route
from serai.bridge.session import GameSpec, Session
from serai.core import Position
from serai.core.offensive import mask
from serai.engines.absurdle.shortest import Step, steps_of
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
    work = finding_shortest_win(position, request.target)
    draft, report = None, None
    while True:
        try:
            progress = next(work)
        except StopIteration as stop:
            return _report(position, stop.value)
        if progress.best and progress.best is not draft:
            draft, report = progress.best, _report(position, progress.best)
        yield Progress(progress.label, best=report)


def _report(position: Position, win: WinningLine) -> LineReport:
    steps = tuple(
        step if step.guess == win.target else replace(step, guess=mask(position.game, step.guess))
        for step in win.steps
    )
    familiar = steps_of(position, win.familiar_line or ())
    return LineReport(
        wording.headline(position, win),
        wording.remarks(win),
        win.proven,
        win.remaining,
        steps,
        familiar,
    )
