"""`serai review`."""

import re
import sys
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

import typer

from serai.cli.masking import UnmaskFlag
from serai.cli.options import ONE_BOARD_ONLY, GameOptions, JsonFlag, LossPriceOption
from serai.cli.output import notice, print_json, show
from serai.cli.progress import run
from serai.cli.report import describe_groups, describe_review, describe_turn
from serai.cli.turns import has_several_boards, is_clue, parse_turns, play_turns
from serai.clues import Turn, Word
from serai.coach.review import reviewing
from serai.coach.review.record import replay
from serai.core import Game, Position
from serai.errors import InputError, SeraiError


def review(
    game: GameOptions,
    guesses: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="GUESS",
            help="The words played, the last being the answer; or turns such as crane:BYBBG.",
            show_default=False,
        ),
    ] = None,
    answer: Annotated[
        str | None, typer.Option(metavar="WORD", help="The answer, if no guess found it.")
    ] = None,
    read: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Take the game from a screenshot or share text."),
    ] = None,
    prove: Annotated[
        bool, typer.Option("--prove", help="Search every later turn to its end, however long.")
    ] = False,
    familiar: Annotated[
        bool, typer.Option("--familiar", help="Measure against familiar words and candidates.")
    ] = False,
    loss_price: LossPriceOption = None,
    turn: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Open one turn: all its words, and its groups."),
    ] = None,
    unmask: UnmaskFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Grade each guess of a game, and say why."""
    rules = game.build()
    played = _typed(guesses or [], rules, game)
    if read:
        played, rules = _read(read, played, rules, game)
    record = replay(rules, played, answer and game.spell(answer))
    turns = record.positions[-1].turns
    if turn and turn > len(turns):
        raise InputError(f"The game has no turn {turn}. Choose 1 to {len(turns)}.")
    play_turns(rules.start(), turns)  # notices
    hidden = record.answer or _ask_for_answer(record.positions[-1], game)
    result = run(
        reviewing(rules, turns, hidden, prove=prove, familiar=familiar, loss_price=loss_price)
    )
    if as_json:
        print_json(result)
    elif turn:
        graded, before = result.turns[turn - 1], record.positions[turn - 1]
        show(*describe_turn(rules, graded, familiar), *describe_groups(before, graded, unmask))
    else:
        show(*describe_review(rules, result))


def _ask_for_answer(last: Position, options: GameOptions) -> Word | None:
    """Ask what a lost game's answer was, until one fits or none is given."""
    if last.guesses_left:
        return None
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        notice("This game was lost. Add --answer WORD to see what would have won.")
        return None
    while True:
        print("What was the answer? (Enter to skip) ", end="", file=sys.stderr, flush=True)
        typed = sys.stdin.readline().strip()
        try:
            return replay(last.game, last.turns, options.spell(typed)).answer if typed else None
        except SeraiError as error:
            notice(str(error))


def _typed(texts: Sequence[str], game: Game, options: GameOptions) -> list[Word | Turn]:
    """Bare words and turns, however the shell split them."""
    if has_several_boards(texts):
        raise InputError(ONE_BOARD_ONLY)
    groups: list[list[str]] = []
    for piece in re.sub(r"\s*[:=]\s*", ":", " ".join(texts)).replace(",", " ").split():
        if groups and is_clue(piece) and options.spell(piece) not in game.ids:
            groups[-1].append(piece)
        else:
            groups.append([piece])
    entries: list[Word | Turn] = []
    for text in map(" ".join, groups):
        entries += (
            parse_turns([text], options) if re.search("[: ]", text) else [options.spell(text)]
        )
    return entries


def _read(
    file: str, typed: Sequence[Word | Turn], game: Game, options: GameOptions
) -> tuple[list[Word | Turn], Game]:
    """The turns in a file, and the game under the mode and the day that the file names."""
    from serai.cli.commands.read import read_argument
    from serai.nyt import puzzle_date
    from serai.readers.reading import UNREAD

    reading = read_argument(file, game)
    reading.check_one_board()
    reading.check_length(game.length)
    words = [entry if isinstance(entry, str) else entry.guess for entry in typed]
    words = words or [row.guess or UNREAD for row in reading.turns]
    if len(words) != len(reading.turns) or UNREAD in "".join(words):
        raise InputError(
            f"{file} has {len(reading.turns)} rows. Add the word of each to the command."
        )
    turns = [Turn.of(word, row.clue) for word, row in zip(words, reading.turns, strict=True)]
    notice("\n".join([f"Read {' '.join(map(str, turns))}.", *reading.notes]))
    for number, row in enumerate(reading.turns, 1):
        for tile in row.doubtful:
            notice(f"Check row {number}, tile {tile + 1}: it was hard to read.")
    if reading.number is not None and game.name == "nyt" and not options.date:
        game = replace(options, date=str(puzzle_date(reading.number))).build()
    return [*turns], game.replace(hard=game.hard or reading.hard)
