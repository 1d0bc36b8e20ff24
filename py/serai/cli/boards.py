"""A game's boards in a terminal: their rows, and the words that are left."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from serai.cli.output import percent, styled, table, tiles
from serai.clues import COLOURS, GREY, Clue, Word
from serai.core import Position, Rules, State
from serai.core.offensive import mask, short_list
from serai.core.phrases import count

if TYPE_CHECKING:
    from rich.console import RenderableType

    from serai.nyt import History

CANDIDATES_SHOWN = 12
_SIDE_BY_SIDE = 4


def describe_rows(
    game: Rules,
    turns: Sequence[tuple[Word, Clue]],
    notes: Sequence[str] = (),
    *,
    named: bool = True,
) -> Iterator[RenderableType]:
    """Turns as tiles, with a note beside each. Boards stand side by side, a few at a time."""
    rows = [(game.show(guess), clue.split(",")) for guess, clue in turns]
    blank = " " * len(tiles(turns[0][0], GREY * game.length)) if turns else ""
    boards = range(len(rows[0][1]) if rows else 0)
    for first in boards[::_SIDE_BY_SIDE]:
        shown = boards[first : first + _SIDE_BY_SIDE]
        cells = [
            [
                *(tiles(guess, clues[at]) if clues[at][0] in COLOURS else blank for at in shown),
                *(notes[number : number + 1] if shown[-1] == boards[-1] else ()),
            ]
            for number, (guess, clues) in enumerate(rows)
        ]
        headers = [f"Board {at + 1}" * (named and len(boards) > 1) for at in shown]
        yield table(headers, (row for row in cells if any(cell != blank for cell in row)))


def describe_state(
    state: State, past: History | None, shown: int = CANDIDATES_SHOWN, unmask: bool = False
) -> Iterator[RenderableType]:
    """The boards, and the words that are left."""
    game, boards = state.game, state.boards
    if state.turns:
        yield from (*describe_rows(game, state.turns), "")
    if state.won:
        yield styled(solved_in(game, len(state.turns)), "bold")
        return
    if len(boards) > 1 and not state.turns:
        each = words_left(boards[0]).replace(" left", " on each")
        yield styled(f"{count(len(boards), 'board')}, {each}", "bold")
        return
    listed: set[Word] = set()
    for number, board in enumerate(boards, 1):
        name, words = f"Board {number}: " * (len(boards) > 1), board.candidates
        if not (words and any(board is one for one in state.unsolved)):
            yield from [f"{name}solved"] * board.won
            continue
        if board.fallback:
            yield "No word of the answer list fits, so these are the other allowed words that do."
        yield styled(f"{name}{words_left(board)}", "bold")
        if board.turns or shown >= len(words):
            some = words[:shown] if unmask else short_list(game, words, shown)
            more = [f"and {len(words) - len(some):,} more"] if len(words) > len(some) else []
            yield ", ".join([*(_candidate(board, word, past, unmask) for word in some), *more])
            listed.update(some)
    if past is not None:
        marked = "* was an answer before. " if past.words & listed else ""
        known = f"known to {past.known_to}" if past.known_to else "not fully known for this date"
        yield styled(f"{marked}Past answers are {known}.", "dim")


def words_left(board: Position) -> str:
    """`40 words left`, or `12 likely words left, and 88 unlikely`."""
    likely, unlikely = len(board.contenders), len(board.candidates) - len(board.contenders)
    if board.remaining != len(board.candidates):
        return f"{count(board.remaining, 'pair')} left, of {count(len(board.candidates), 'word')}"
    if not unlikely:
        return f"{count(likely, 'word')} left"
    return f"{count(likely, 'likely word')} left, and {unlikely:,} unlikely"


def solved_in(game: Rules, guesses: int) -> str:
    late = f", past the limit of {game.max_guesses}" if guesses > game.max_guesses else ""
    return f"Solved in {count(guesses, 'guess')}{late}."


def _candidate(board: Position, word: Word, past: History | None, unmask: bool) -> str:
    mark = "*" if past is not None and word in past else ""
    chance = "" if board.equal_weights else f" ({percent(board.chance_of(word))})"
    return f"{word if unmask else mask(board.game, word)}{mark}{chance}"
