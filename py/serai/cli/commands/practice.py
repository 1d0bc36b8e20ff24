"""`serai practice`."""

import sys
from contextlib import nullcontext, redirect_stdout
from typing import Annotated

import typer

from serai.cli.boards import describe_rows
from serai.cli.options import GameOptions, JsonFlag, LossPriceOption, RememberFlag
from serai.cli.output import ask, notice, print_json, show, styled
from serai.cli.progress import run
from serai.cli.report import describe_review, describe_turn
from serai.cli.turns import TurnsArgument, boards_in, play_turns, typed_turns
from serai.coach import practice as dealt
from serai.coach.hints import hints
from serai.coach.practice import DRILLS, Practice
from serai.coach.review import wording
from serai.errors import InputError
from serai.variants.variant import words_in

_HELP = (
    "Type a guess. /hint gives hints, /undo takes a guess back, /undo 2 goes back to turn 2, "
    "and /quit gives up."
)


def practice(
    game: GameOptions,
    turns: TurnsArgument = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed deals the same game.")
    ] = None,
    answer: Annotated[
        str | None, typer.Option(metavar="W", help="Hide this word, or several: A,B,C,D.")
    ] = None,
    drill: Annotated[
        str | None, typer.Option(metavar="NAME", help=f"One of {', '.join(DRILLS)}.")
    ] = None,
    opener: Annotated[
        str | None, typer.Option("--open", metavar="W", help="The opener of a drill.")
    ] = None,
    difficulty: Annotated[
        str | None, typer.Option(metavar="easy|hard", help="Deal such a word for typical players.")
    ] = None,
    familiar: Annotated[
        bool, typer.Option("--familiar", help="Grade against words that most players know.")
    ] = False,
    remember_answers: RememberFlag = False,
    loss_price: LossPriceOption = None,
    quiet: Annotated[bool, typer.Option("--quiet", help="Grade only at the end.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Play a dealt game, with a grade for each guess."""
    start = game.for_boards(max(boards_in(turns), len(words_in(answer or "")))).start()
    start = start.start(start.game.replace(loss_price=loss_price))
    first = dealt.practice(
        start,
        seed=seed,
        answer=answer,
        turns=play_turns(start, typed_turns(start, turns)).turns,
        drill=drill,
        opener=opener,
        difficulty=difficulty,
        remember_answers=remember_answers or bool(game.history),
    )
    with redirect_stdout(sys.stderr) if as_json else nullcontext():
        played = _converse(first, familiar, quiet)
    if not played.position.turns:
        raise InputError("No guess was played, so there is nothing to review.")
    review = run(played.reviewing(familiar=familiar))
    if as_json:
        print_json(review)
        return
    if not played.over and played.answer:
        show("", wording.the_answer(start.game, review))
    show("", *describe_review(start.game, review))


def _converse(game: Practice, familiar: bool, quiet: bool) -> Practice:
    """Play until the game is over, or the input is."""
    rules = game.position.game
    show(styled(_HELP, "dim"), *filter(None, [game.task]))
    show(*describe_rows(rules, game.position.turns))
    while not game.over:
        try:
            match ask(f"\nGuess {len(game.position.turns) + 1}> ").replace(",", " ").split():
                case ["/quit" | "/q"]:
                    break
                case ["/hint" | "/h"]:
                    show(*(hint.labelled(game.position) for hint in hints(game.position)))
                case ["/undo" | "/u", *turn] if all(map(str.isdecimal, turn)):
                    game = game.take_back(int(turn[0][:9]) if turn else None)
                    show(*describe_rows(rules, game.position.turns))
                case [first, *rest] if not first.startswith(("/", "?")):
                    for word in (first, *rest):
                        game = game.guess(word)
                        _show_guess(game, familiar, quiet)
                case _:
                    notice(_HELP)
        except InputError as error:
            notice(str(error))
        except EOFError:
            break
    return game


def _show_guess(game: Practice, familiar: bool, quiet: bool) -> None:
    """The last row; on several boards, all the rows, which are too many to keep in mind."""
    state = game.position
    show(*describe_rows(state.game, state.turns if len(state.boards) > 1 else state.turns[-1:]))
    if not quiet:
        show(*describe_turn(state.game, run(game.grading(familiar=familiar)), familiar, row=False))
