"""The Friends view: reading a chat, the standings, and what a grid's colours tell."""

import datetime
from dataclasses import dataclass

from serai.bridge import route
from serai.bridge.session import GameSpec, Session
from serai.clues import Clue
from serai.friends import PlayerStanding, SharedGame, estimating, reading_friends, wording
from serai.friends.standings import standings_of
from serai.friends.words import with_words
from serai.nyt import puzzle_date, puzzle_number
from serai.work import Work, without_partial_results


@dataclass(frozen=True)
class ChatFile:
    data: bytes
    today: datetime.date


@dataclass(frozen=True)
class ChatGrid:
    player: str | None
    day: datetime.date | None
    hard: bool
    clues: tuple[Clue, ...]
    """Empty for a bare score."""
    guesses: int
    """0 for a lost game."""


@dataclass(frozen=True)
class ChatRead:
    grids: tuple[ChatGrid, ...]
    notes: tuple[str, ...]


@route
def read(session: Session, request: ChatFile) -> Work[ChatRead]:
    group = yield from without_partial_results(reading_friends(request.data))
    # Somewhere it is already tomorrow. A later number than that is another game's.
    latest = puzzle_number(request.today) + 1
    grids = tuple(
        ChatGrid(
            game.player,
            None if game.number is None else puzzle_date(game.number),
            game.hard,
            game.clues,
            game.guesses or 0,
        )
        for game in group.games
        if (game.number or 0) <= latest
    )
    early = len(group.games) - len(grids)
    notes = (f"Left out, since the puzzle's day is still to come: {early:,}.",) if early else ()
    return ChatRead(grids, group.notes + notes)


@dataclass(frozen=True)
class PlayerResults:
    """One player's days, and the guesses of each: 0 for a lost game."""

    player: str
    days: tuple[datetime.date, ...]
    guesses: tuple[int, ...]


@dataclass(frozen=True)
class GroupResults:
    players: tuple[PlayerResults, ...]


@dataclass(frozen=True)
class GroupStandings:
    rows: tuple[PlayerStanding, ...]
    explanation: str


@route
def standings(session: Session, request: GroupResults) -> GroupStandings:
    games = (
        SharedGame(results.player, day.toordinal(), False, guesses or None, ())
        for results in request.players
        for day, guesses in zip(results.days, results.guesses, strict=True)
    )
    return GroupStandings(standings_of(games), wording.STANDINGS)


@dataclass(frozen=True)
class GridQuestion:
    game: GameSpec
    clues: tuple[Clue, ...]
    answer: str


@dataclass(frozen=True)
class RowGuess:
    words_left: str
    could_be: str


@dataclass(frozen=True)
class GridEstimates:
    rows: tuple[RowGuess, ...]
    caution: str


@route
def estimates(session: Session, request: GridQuestion) -> Work[GridEstimates]:
    game, hard = session.game(request.game), request.game.hard
    rows = yield from without_partial_results(
        estimating(game, request.clues, request.answer, hard=hard)
    )
    told = (
        RowGuess(wording.words_left(clue, row), wording.could_be(clue, row))
        for clue, row in zip(request.clues, rows, strict=True)
    )
    return GridEstimates(tuple(told), wording.ESTIMATES)


@dataclass(frozen=True)
class GridWords:
    game: GameSpec
    clues: tuple[Clue, ...]
    answer: str
    words: str


@route
def turns(session: Session, request: GridWords) -> tuple[str, ...]:
    """A grid's turns, from the words that its player told."""
    game = session.game(request.game)
    return tuple(map(str, with_words(game, request.clues, request.words, request.answer)))
