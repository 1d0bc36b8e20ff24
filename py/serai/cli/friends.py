"""Show friends' games: a day's table and the standings."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from serai.cli.output import (
    fields_of,
    printable,
    styled,
    table,
    tiles,
)
from serai.coach.typical import Difficulty
from serai.coach.typical.wording import need
from serai.core.phrases import count
from serai.friends import Friends, RowEstimate, SharedGame, wording
from serai.friends.standings import places, score
from serai.nyt import puzzle_date

if TYPE_CHECKING:
    from rich.console import RenderableType
    from rich.text import Text


def as_objects(group: Friends) -> list[dict[str, object]]:
    """The games for JSON, with `rows` only where there are estimates."""
    return [
        {name: value for name, value in fields_of(game).items() if name != "rows" or value}
        for game in group.games
    ]


def describe_day(
    group: Friends, number: int | None, typical: Difficulty | None = None
) -> Iterator["RenderableType"]:
    games = group.day(number)
    if not games:
        return
    yield styled(puzzle_title(number), "bold")
    if typical:
        yield need(typical)
    ranks = places([score(game) for game in games])
    if not any(game.rows for game in games):
        rows = [
            (str(place), _player(game), _result(game), " ".join(game.clues))
            for place, game in zip(ranks, games, strict=True)
        ]
        yield table([">", "", "", ""], rows)
        return
    for place, game in zip(ranks, games, strict=True):
        yield f"\n{place}  {_player(game)}  {_result(game)}"
        if game.rows:
            yield table(["", "", ""], map(_estimated_row, game.clues, game.rows))
    yield from ("", styled(wording.ESTIMATES, "dim"))


def describe_standings(group: Friends) -> Iterator["RenderableType"]:
    puzzles = len({game.number for game in group.games} - {None})
    if min(puzzles, len(group.standings)) < 2:
        return
    rows = [
        (
            str(row.place or "-"),
            printable(row.player),
            "" if row.adjusted is None else f"{row.adjusted:.2f}",
            f"{row.average:.2f}",
            f"{row.played:,}",
            f"{row.won:,}",
        )
        for row in group.standings
    ]
    yield from ("", styled(f"Standings over {count(puzzles, 'puzzle')}", "bold"))
    yield table([">", "Player", ">Adjusted", ">Average", ">Played", ">Won"], rows)
    yield styled(wording.STANDINGS, "dim")


def describe_game(game: SharedGame) -> str:
    return " ".join([puzzle_title(game.number), _result(game), *game.clues])


def puzzle_title(number: int | None) -> str:
    return "Wordle" if number is None else f"Wordle {number:,} ({puzzle_date(number)})"


def _player(game: SharedGame) -> str:
    return printable(game.player or "(no name)")


def _result(game: SharedGame) -> str:
    return f"{game.guesses or 'X'}/6{'*' * game.hard}"


def _estimated_row(clue: str, row: RowEstimate) -> tuple["Text", str, str]:
    return tiles(None, clue), wording.words_left(clue, row), wording.could_be(clue, row)
