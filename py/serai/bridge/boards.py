"""The routes of the view for several boards."""

import random
from dataclasses import dataclass, replace

from serai.bridge import route, solve
from serai.bridge.session import GameSpec, Session
from serai.clues import Clue, Word
from serai.coach.colouring import OPEN, fill_colours
from serai.core import Suggestion
from serai.core.offensive import is_offensive
from serai.engines.boards.planning import can_prove
from serai.engines.strategies import Optimal
from serai.lab.playing import Player, solving
from serai.nyt.weights import REFERENCE_DATE
from serai.variants import Boards
from serai.work import Work, without_partial_results

SUGGESTIONS = 5


@dataclass(frozen=True)
class BoardsRequest:
    game: GameSpec
    boards: int
    turns: tuple[str, ...]
    """As `crane:BYBBG,-,GBBBB`."""


def _boards(session: Session, request: BoardsRequest) -> Boards:
    game = session.game(request.game)
    boards = Boards(game, request.boards, max_guesses=game.max_guesses)
    for turn in request.turns:
        boards = boards.after(turn)
    return boards


@route
def inspect(session: Session, request: BoardsRequest) -> tuple[solve.Inspection, ...]:
    """What Solve would say of each board on its own."""
    boards = _boards(session, request)
    rows = (tuple(solve.MarkedRow(*turn) for turn in board.turns) for board in boards.positions)
    return tuple(solve.inspect(session, solve.InspectRequest(request.game, own)) for own in rows)


@dataclass(frozen=True)
class BoardsGuessRequest(BoardsRequest):
    guess: Word


@route
def forced(session: Session, request: BoardsGuessRequest) -> tuple[Clue, ...]:
    """For each board, the least colours that its earlier turns allow the next guess."""
    positions, guess = _boards(session, request).positions, request.guess
    return tuple(fill_colours(board.turns, guess, OPEN * len(guess)) for board in positions)


@dataclass(frozen=True)
class BoardsAdviseRequest(BoardsRequest):
    familiar: bool = False
    prove: bool = False


@dataclass(frozen=True)
class KnownAnswer:
    board: int
    word: Word


@dataclass(frozen=True)
class BoardsHelp:
    suggestions: tuple[Suggestion, ...]
    proven: bool
    can_prove: bool
    """A longer search would end in a proof."""
    known: tuple[KnownAnswer, ...]
    offensive: tuple[Word, ...]
    """Which of these words to mask."""


@route
def advise(session: Session, request: BoardsAdviseRequest) -> Work[BoardsHelp]:
    boards, strategy = _boards(session, request), Optimal(request.familiar, request.prove)
    advice = yield from without_partial_results(strategy.advise(boards, SUGGESTIONS))
    known = tuple(
        KnownAnswer(number, board.candidates[0])
        for number, board in enumerate(advice.boards)
        if boards.boards[number].is_known and not board.solved
    )
    words = {*(guess.word for guess in advice.suggestions), *boards.known}
    return BoardsHelp(
        suggestions=advice.suggestions,
        proven=advice.proven,
        can_prove=not (advice.proven or request.prove) and can_prove(boards),
        known=known,
        offensive=tuple(sorted(word for word in words if is_offensive(boards.game, word))),
    )


@dataclass(frozen=True)
class BoardsDealRequest:
    game: GameSpec
    boards: int
    seed: int


@route
def deal(session: Session, request: BoardsDealRequest) -> tuple[Word, ...]:
    """A hidden word for each board. A seed deals the same ones on every day and device."""
    game = session.game(replace(request.game, use_history=False, date=REFERENCE_DATE, added=()))
    return Boards(game, request.boards).deal(random.Random(request.seed), fair=True)


@dataclass(frozen=True)
class BoardsPlayRequest(BoardsGuessRequest):
    answers: tuple[Word, ...]


@route
def play(session: Session, request: BoardsPlayRequest) -> str | None:
    """A dealt game's next turn; None if the word is not in the list."""
    boards = _boards(session, request)
    is_listed = boards.game.word(request.guess) in boards.game.ids
    return str(boards.play(request.guess, request.answers).turns[-1]) if is_listed else None


@dataclass(frozen=True)
class BoardsSolveRequest:
    game: GameSpec
    answers: tuple[Word, ...]
    familiar: bool = False


@route
def solver_line(session: Session, request: BoardsSolveRequest) -> Work[tuple[Word, ...] | None]:
    """The guesses that the solver plays to find these answers; None if the list lacks one."""
    start = _boards(session, BoardsRequest(request.game, len(request.answers), ()))
    if not all(answer in start.game.ids for answer in request.answers):
        return None
    work = solving(Player(start, Optimal(request.familiar)), request.answers)
    solution = yield from without_partial_results(work)
    return tuple(turn.guess for turn in solution.turns)
