"""`serai review`."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Annotated

import typer

from serai.cli.masking import UnmaskFlag
from serai.cli.options import GameOptions, JsonFlag, LossPriceOption, RememberFlag
from serai.cli.output import notice, print_json, show
from serai.cli.progress import run
from serai.cli.report import describe_groups, describe_review, describe_turn
from serai.cli.turns import boards_in, play_turns, typed_turns
from serai.clues import SOLVED
from serai.coach.review import Replay, Standard, replay, reviewing
from serai.errors import InputError, SeraiError
from serai.variants import Variant
from serai.variants.variant import words_in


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
        str | None,
        typer.Option(metavar="WORD", help="The answer, if no guess found it; or several: A,B."),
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
    remember_answers: RememberFlag = False,
    loss_price: LossPriceOption = None,
    turn: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Open one turn: all its words, and its groups."),
    ] = None,
    unmask: UnmaskFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Grade each guess of a game, and say why."""
    if read:
        start, entries = _read(read, guesses or [], game)
    else:
        start = game.for_boards(max(boards_in(guesses), len(words_in(answer or "")))).start()
        entries = typed_turns(start, guesses, bare=True)
    played, rules = replay(start, entries, answer), start.game
    if turn and turn > len(played.turns):
        raise InputError(f"The game has no turn {turn}. Choose 1 to {len(played.turns)}.")
    play_turns(start, played.turns)  # for its notices
    if played.answers is None and not played.states[-1].guesses_left:
        played = _ask_for_answer(played)
    standard = Standard(familiar, loss_price, remember_answers or bool(game.history))
    result = run(reviewing(played, standard, prove=prove))
    if as_json:
        print_json(result)
    elif turn:
        standard = replace(standard, answers=played.answers or ())
        graded, before = (
            result.turns[turn - 1],
            played.states[turn - 1].under(standard.rules(rules)),
        )
        show(*describe_turn(rules, graded, familiar))
        show(*describe_groups(before, graded, standard.used(rules), unmask))
    else:
        show(*describe_review(rules, result))


def _ask_for_answer(lost: Replay) -> Replay:
    """Ask what a lost game's answer was, until one fits or none is given."""
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        notice("This game was lost. Add --answer to see what would have won.")
        return lost
    while True:
        print("What was the answer? (Enter to skip) ", end="", file=sys.stderr, flush=True)
        typed = sys.stdin.readline().strip()
        try:
            return replay(lost.states[0], lost.turns, typed) if typed else lost
        except SeraiError as error:
            notice(str(error))


def _read(file: str, typed: Sequence[str], options: GameOptions) -> tuple[Variant, list[str]]:
    """The game that a file names, under its mode and day, and the file's turns."""
    from serai.cli.commands.read import read_argument
    from serai.nyt import puzzle_date
    from serai.readers.reading import UNREAD

    reading = read_argument(file, replace(options, boards=None, sequence=False).start().game, typed)
    if reading.game and not (options.name or options.answers):
        options = replace(options, name=reading.game)
        notice(f"By its title, this is a game of `{reading.game}`. --game chooses another.")
    options = replace(options, max_guesses=options.max_guesses or reading.limit)
    options = replace(options, sequence=options.sequence or reading.sequence)
    options = replace(options.for_boards(len(reading.boards)), hard=options.hard or reading.hard)
    if reading.number is not None and options.is_nyt and not options.date:
        options = replace(options, date=str(puzzle_date(reading.number)))
    start, rows = options.start(), max(reading.boards, key=len)
    reading.check_length(start.game.length)
    words = [entry.partition(":")[0] for entry in typed_turns(start, typed, bare=True)]
    known = [row.guess or UNREAD for row in rows]
    words = known if words[: len(rows)] in ([], known) else words
    if len(words) != len(rows) or UNREAD in "".join(words):
        raise InputError(f"{file} has {len(rows)} rows. Add the word of each to the command.")
    clues = zip_longest(
        *([row.clue for row in board] for board in reading.boards), fillvalue=SOLVED
    )
    turns = [f"{word}:{','.join(row)}" for word, row in zip(words, clues, strict=True)]
    notice("\n".join([f"Read {' '.join(turns)}.", *reading.notes]))
    for number, board in enumerate(reading.boards, 1):
        name = f"board {number}, " * (len(reading.boards) > 1)
        for at, row in enumerate(board, 1):
            for tile in row.doubtful:
                notice(f"Check {name}row {at}, tile {tile + 1}: it was hard to read.")
    return start, turns
