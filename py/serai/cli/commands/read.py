"""`serai read`."""

import sys
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING, Annotated

import typer

from serai.cli.options import GameOptions, JsonFlag
from serai.cli.output import notice, print_json, show, styled, table, tiles
from serai.game import Game
from serai.readers import Reading, ReadTurn, files

if TYPE_CHECKING:
    from rich.console import RenderableType


def read(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A picture or a text file; - is standard input.")
    ],
    game: GameOptions,
    as_json: JsonFlag = False,
) -> None:
    """Read a game from a screenshot or share text."""
    reading = read_argument(file, game.build())
    if as_json:
        print_json(reading)
    else:
        show(*_heading(reading), *_boards(reading), *_next_step(reading))
    for note in reading.notes:
        notice(note)


def read_argument(file: str, game: Game) -> Reading:
    """Read the file that an argument names, where - is standard input."""
    return files.read(_standard_input() if file == "-" else file, game.words)


def _standard_input() -> bytes:
    if sys.stdin.isatty():
        notice("Paste the text, then press Ctrl-D (on Windows, Ctrl-Z and Enter).")
    return sys.stdin.buffer.read(files.MAX_FILE_BYTES + 1)


def _heading(reading: Reading) -> list[str]:
    if reading.number is None:
        return []
    return [f"Wordle {reading.number:,}" + (", hard mode" if reading.hard else "")]


def _boards(reading: Reading) -> Iterator["RenderableType"]:
    for number, turns in enumerate(reading.boards, 1):
        if len(reading.boards) > 1:
            yield styled(f"Board {number}", "bold")
        yield table(["", ""], [(tiles(turn.guess, turn.clue), _doubts(turn)) for turn in turns])


def _doubts(turn: ReadTurn) -> str:
    places = ", ".join(str(tile + 1) for tile in turn.doubtful)
    return places and f"check tile{'s' if len(turn.doubtful) > 1 else ''} {places}"


def _next_step(reading: Reading) -> list[str]:
    """The command that takes these turns further."""
    if reading.won and len(reading.boards) > 1:
        return []
    command = "review" if reading.won else "suggest"
    turns = [_written(row) for row in zip_longest(*reading.boards)]
    lead = "Next" if reading.turns[0].guess else "There are no letters. Put your words in"
    return ["", " ".join([f"{lead}: serai {command}", *["--hard"] * reading.hard, *turns])]


def _written(row: Sequence[ReadTurn | None]) -> str:
    """One guess with its clue on each board, and - for a board that was solved before."""
    guess = next(turn.guess for turn in row if turn)
    return f"{guess or 'WORD'}:" + ",".join(turn.clue if turn else "-" for turn in row)
