"""`serai read`."""

import shlex
import sys
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING, Annotated

import typer

from serai.cli.friends import as_objects, describe_day
from serai.cli.options import GameOptions, JsonFlag
from serai.cli.output import fields_of, notice, print_json, show, styled, table, tiles
from serai.core import Rules
from serai.errors import InputError
from serai.friends import Friends, read_friends
from serai.readers import Reading, ReadTurn, files, read_text
from serai.readers.share_scores import WordsNeededError
from serai.variants import Boards
from serai.words.text import decode_text, read_bytes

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
    data = read_input(file, files.MAX_FILE_BYTES)
    reading = _read(data, game.build())
    chat = _chat(data) if reading.notes else None
    if as_json:
        print_json(fields_of(reading) | ({"games": as_objects(chat)} if chat else {}))
    elif chat:
        for number in dict.fromkeys(shared.number for shared in chat.games):
            show(*describe_day(chat, number), "")
        show("For the standings, give this chat to serai friends.")
    else:
        show(*_heading(reading), *_boards(game.build(), reading), *_next_step(reading))
    for note in chat.notes if chat else reading.notes:
        notice(note)


def read_argument(file: str, game: Rules, words: Sequence[str] = ()) -> Reading:
    """Read the file that an argument names, with the `words` played if it has only scores."""
    data = read_input(file, files.MAX_FILE_BYTES)
    try:
        return _read(data, game)
    except WordsNeededError:
        return read_text(f"{decode_text(data)}\n{' '.join(words)}")


def read_input(file: str, limit: int) -> bytes:
    """The bytes of the file that an argument names, where - is standard input."""
    if file != "-":
        return read_bytes(file, limit)
    if sys.stdin.isatty():
        notice("Paste the text, then press Ctrl-D (on Windows, Ctrl-Z and Enter).")
    return sys.stdin.buffer.read(limit + 1)


def _read(data: bytes, game: Rules) -> Reading:
    # English is the default, so it says nothing about the language of the text.
    alphabet = None if game.alphabet.code == "en" else game.alphabet
    return files.read(data, game.words, alphabet=alphabet)


def _chat(data: bytes) -> Friends | None:
    """The games of a chat, if the data is one that has several."""
    try:
        chat = read_friends(data)
    except InputError:
        return None
    return chat if len(chat.games) > 1 else None


def _heading(reading: Reading) -> list[str]:
    if reading.number is None:
        return []
    return [f"Wordle {reading.number:,}" + (", hard mode" if reading.hard else "")]


def _boards(game: Rules, reading: Reading) -> Iterator["RenderableType"]:
    for number, turns in enumerate(reading.boards, 1):
        if len(reading.boards) > 1:
            yield styled(f"Board {number}", "bold")
        rows = [(tiles(game.show(turn.guess or ""), turn.clue), _doubts(turn)) for turn in turns]
        yield table(["", ""], rows)


def _doubts(turn: ReadTurn) -> str:
    places = ", ".join(str(tile + 1) for tile in turn.doubtful)
    return places and f"check tile{'s' if len(turn.doubtful) > 1 else ''} {places}"


def _next_step(reading: Reading) -> list[str]:
    """The command that takes these turns further."""
    command = "review" if reading.won else "suggest"
    turns = [_written(row) for row in zip_longest(*reading.boards)]
    lead = "Next" if reading.turns[0].guess else "There are no letters. Put your words in"
    flags = ["--hard"] * reading.hard + [f"--game {reading.game}"] * bool(reading.game)
    flags += ["--sequence"] * reading.sequence
    if reading.limit not in (None, len(reading.boards) + Boards.spare_guesses):
        flags.append(f"--max-guesses {reading.limit}")
    return ["", " ".join([f"{lead}: serai {command}", *flags, *map(_quoted, turns)])]


def _written(row: Sequence[ReadTurn | None]) -> str:
    """One guess with its clue on each board, and - for a board that was solved before."""
    guess = next(turn.guess for turn in row if turn)
    return f"{guess or 'WORD'}:" + ",".join(turn.clue if turn else "-" for turn in row)


def _quoted(turn: str) -> str:
    """Nerdle's * and an unread letter's ? mean something to a shell."""
    return shlex.quote(turn) if "*" in turn or "?" in turn else turn
