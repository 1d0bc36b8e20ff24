"""The Absurdle view's routes: colour the words played, and find the shortest win."""

from dataclasses import dataclass, replace

from serai.absurdle import WinningLine, finding_shortest_win, wording
from serai.absurdle.shortest import Step, steps_of
from serai.bridge import route
from serai.bridge.session import GameSpec, Session
from serai.clues import Word
from serai.game import Position
from serai.game.offensive import mask, short_list
from serai.game.refusal import check_playable
from serai.work import Progress, Work

WORDS_SHOWN = 12


@dataclass(frozen=True)
class WordsPlayed:
    game: GameSpec
    words: tuple[str, ...]


@dataclass(frozen=True)
class HostBoard:
    turns: tuple[str, ...]
    remaining: int
    words: tuple[Word, ...]
    """Some of the words left."""


@route
def colour(session: Session, request: WordsPlayed) -> HostBoard:
    """The host's clues. A word that the game would refuse is refused."""
    position = _position(session, request)
    game = position.game
    words = (mask(game, word) for word in short_list(game, position.candidates, WORDS_SHOWN))
    return HostBoard(tuple(map(str, position.turns)), len(position.candidate_ids), tuple(words))


@dataclass(frozen=True)
class LineRequest(WordsPlayed):
    target: str | None = None


@dataclass(frozen=True)
class LineReport:
    """A winning line, and the words for it."""

    headline: str
    remarks: tuple[str, ...]
    proven: bool
    steps: tuple[Step, ...]
    familiar_steps: tuple[Step, ...]
    """Where `steps` need an obscure word: the shortest way found without one."""


@route
def line(session: Session, request: LineRequest) -> Work[LineReport]:
    position = _position(session, request)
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


def _position(session: Session, request: WordsPlayed) -> Position:
    position = session.game(request.game).start()
    for word in request.words:
        position = position.after(check_playable(position, word))
    return position


def _report(position: Position, win: WinningLine) -> LineReport:
    steps = tuple(
        step if step.guess == win.target else replace(step, guess=mask(position.game, step.guess))
        for step in win.steps
    )
    familiar = steps_of(position, win.familiar_line or ())
    return LineReport(
        wording.headline(position, win), wording.remarks(win), win.proven, steps, familiar
    )
