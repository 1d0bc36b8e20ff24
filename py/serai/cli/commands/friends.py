"""`serai friends`."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

import typer

from serai.cli.commands.read import read_input
from serai.cli.friends import (
    as_objects,
    describe_day,
    describe_game,
    describe_standings,
    puzzle_title,
)
from serai.cli.options import GameOptions, JsonFlag
from serai.cli.output import notice, print_json, show
from serai.cli.progress import run
from serai.coach.typical import difficulty
from serai.core.phrases import count
from serai.errors import InputError
from serai.friends import Friends, reading_friends
from serai.friends.chats.limits import MAX_ZIP_BYTES
from serai.nyt import puzzle_date, puzzle_number

_NAMELESS_SHOWN = 10


def friends(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A chat, exported or copied; - is standard input.")
    ],
    game: GameOptions,
    answer: Annotated[
        str | None,
        typer.Option(metavar="WORD", help="The answer of the latest puzzle, or of --date's."),
    ] = None,
    names: Annotated[
        str, typer.Option(metavar="A,B", help="The players of grids without a name, in order.")
    ] = "",
    rename: Annotated[
        list[str] | None,
        typer.Option(metavar="OLD=NEW", help="Rename a player or merge two. OLD= leaves one out."),
    ] = None,
    last: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Standings over the last N puzzles.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Read a group chat: each player's games, and fair standings."""
    asked = puzzle_number(game.day) if game.date else None
    group = run(reading_friends(read_input(file, MAX_ZIP_BYTES)))
    group = group.completed(names.split(",") if names else (), asked)
    group = group.renamed(dict(map(_renaming, rename or ())))
    number = group.latest if asked is None else asked
    typical = None
    if asked is not None and not group.day(asked):
        notice(f"No one shared the puzzle of {game.day}.")
    elif word := answer or _stored_answer(game, number):
        rules = game.build()
        group = run(group.estimating(word, number, rules))
        typical = difficulty(word, rules)
        shown = rules.show(rules.word(word))
        notice(f"The estimates are for {puzzle_title(number)}, with the answer {shown}.")
    ranked = group.last(last) if last else group
    if as_json:
        fields = {"games": as_objects(group), "standings": ranked.standings, "notes": group.notes}
        print_json(fields | {"typical": typical})
    else:
        show(*describe_day(group, number, typical), *describe_standings(ranked))
    for note in (*group.notes, *_gaps(group)):
        notice(note)


def _renaming(text: str) -> tuple[str, str | None]:
    old, equals, new = text.rpartition("=")
    if not equals:
        raise InputError(f'--rename {text!r} has no =. Write it as --rename "Ann Lee=Ann".')
    return old, new.strip() or None


def _stored_answer(options: GameOptions, number: int | None) -> str | None:
    """The answer of a day that is over, if `serai history` has it."""
    known = replace(options, date=None).past_answers
    return known.dated.get(puzzle_date(number)) if known and number is not None else None


def _gaps(group: Friends) -> Iterator[str]:
    nameless = [game for game in group.games if game.player is None]
    if nameless:
        yield f"Not in the standings: {count(len(nameless), 'grid')} without a player."
        yield from (f"  {describe_game(game)}" for game in nameless[:_NAMELESS_SHOWN])
        yield "Who played them? Give --names A,B, in that order."
    if undated := sum(game.number is None for game in group.games):
        yield f"Not in the standings: {count(undated, 'game')} without a puzzle. Give --date."
