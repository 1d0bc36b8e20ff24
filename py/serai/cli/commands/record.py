"""`serai record`."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from serai.cli.commands.read import read_input
from serai.cli.options import JsonFlag
from serai.cli.output import notice, print_json, show, styled, table
from serai.cli.progress import run
from serai.cli.typical import describe_distribution
from serai.clues import capitals
from serai.coach import record as records
from serai.coach.record.figures import Record, Results
from serai.core.phrases import count
from serai.nyt.store import load_history
from serai.variants import Game
from serai.words.text import MAX_FILE_BYTES

if TYPE_CHECKING:
    from rich.console import RenderableType

_OPENERS_SHOWN = 10
_MONTHS_SHOWN = 12


def record(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A history from the NYT; - is standard input.")
    ],
    typical: Annotated[
        bool, typer.Option("--typical", help="Compare each game with typical players.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Read your history of games: streaks, and results by opener and by month."""
    found = records.record(read_input(file, MAX_FILE_BYTES), load_history())
    if typical:
        found = run(found.adding_typical(Game.named("nyt")))
    if as_json:
        print_json(found)
    else:
        show(*_describe(found))
    for note in found.notes:
        notice(note)


def _describe(found: Record) -> Iterator["RenderableType"]:
    yield styled(f"{count(found.played, 'game')}, {found.won:,} won", "bold")
    yield f"{found.mean:.2f} guesses a game, with a loss as 7."
    yield f"Streak {found.streak:,}, best streak {found.best_streak:,}."
    yield from filter(None, [found.comparison])
    yield from ("", describe_distribution(found.distribution, "{:,}".format))
    yield from _results("Opener", found.by_opener[:_OPENERS_SHOWN])
    yield from _results("Month", found.by_month[-_MONTHS_SHOWN:])
    yield from _results("Words", found.by_difficulty)


def _results(title: str, groups: Sequence[Results]) -> Iterator["RenderableType"]:
    rows = [
        (
            capitals(group.name) if title == "Opener" else group.name,
            f"{group.played:,}",
            f"{group.won:,}",
            f"{group.mean:.2f}",
            "" if group.typical is None else f"{group.typical:.2f}",
        )
        for group in groups
    ]
    if rows:
        last = ">Typical" if any(row[-1] for row in rows) else ""
        yield from ("", table([title, ">Played", ">Won", ">Mean", last], rows))
