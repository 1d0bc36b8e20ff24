"""`serai practice`."""

import sys
from contextlib import nullcontext, redirect_stdout
from typing import Annotated

import typer

from serai.absurdle.grading import GradedGuess, grading_guess
from serai.cli.absurdle import describe_graded, position_after
from serai.cli.options import GameOptions, JsonFlag
from serai.cli.output import ask, count, notice, print_json, show, styled, tiles
from serai.cli.progress import run
from serai.cli.report import describe_review, describe_turn
from serai.cli.turns import TurnsArgument, parse_turns
from serai.coach import practice as dealt
from serai.coach.practice import DRILLS, Practice
from serai.coach.review import reviewing
from serai.errors import InputError

_HELP = "Type a guess. /undo takes one back, /undo 2 goes back to turn 2, and /quit gives up."


def practice(
    game: GameOptions,
    turns: TurnsArgument = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed deals the same game.")
    ] = None,
    answer: Annotated[str | None, typer.Option(metavar="W", help="Hide this word.")] = None,
    drill: Annotated[
        str | None, typer.Option(metavar="NAME", help=f"One of {', '.join(DRILLS)}.")
    ] = None,
    opener: Annotated[
        str | None, typer.Option("--open", metavar="W", help="The opener of a drill.")
    ] = None,
    familiar: Annotated[
        bool, typer.Option("--familiar", help="Grade against words that most players know.")
    ] = False,
    quiet: Annotated[bool, typer.Option("--quiet", help="Grade only at the end.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Play a dealt word, with a grade for each guess."""
    rules = game.build(adversary=True)
    given = (
        position_after(rules, turns or ()).turns if rules.adversary else parse_turns(turns, game)
    )
    start = dealt.practice(rules, seed=seed, answer=answer, turns=given, drill=drill, opener=opener)
    with redirect_stdout(sys.stderr) if as_json else nullcontext():
        played = _converse(start, familiar, quiet)
    if not played.position.turns:
        raise InputError("No guess was played, so there is nothing to review.")
    finish = _finish_against_adversary if rules.adversary else _finish
    finish(played, familiar, as_json)


def _converse(game: Practice, familiar: bool, quiet: bool) -> Practice:
    """Play until the game is over, or the input is."""
    show(styled(_HELP, "dim"), *filter(None, [game.task]))
    _show_board(game)
    while not game.over:
        try:
            match ask(f"\nGuess {len(game.position.turns) + 1}> ").replace(",", " ").split():
                case ["/quit" | "/q"]:
                    break
                case ["/undo" | "/u", *turn] if all(map(str.isdecimal, turn)):
                    game = game.take_back(int(turn[0][:9]) if turn else None)
                    _show_board(game)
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


def _show_board(game: Practice) -> None:
    rules = game.position.game
    show(*(tiles(rules.show(guess), clue) for guess, clue in game.position.turns))


def _show_guess(game: Practice, familiar: bool, quiet: bool) -> None:
    rules, (guess, clue) = game.position.game, game.position.turns[-1]
    if quiet:
        show(tiles(rules.show(guess), clue))
    elif isinstance(graded := run(game.grading(familiar=familiar)), GradedGuess):
        show(*describe_graded(rules, graded))
    else:
        show(*describe_turn(rules, graded, familiar))


def _finish(game: Practice, familiar: bool, as_json: bool) -> None:
    rules = game.position.game
    review = run(reviewing(rules, game.position.turns, game.answer, familiar=familiar))
    if as_json:
        print_json(review)
        return
    if not game.over and game.answer:
        show("", f"The answer was {rules.show(game.answer)}.")
    show("", *describe_review(rules, review))


def _finish_against_adversary(game: Practice, familiar: bool, as_json: bool) -> None:
    position, graded = game.position.game.start(), []
    for guess, _ in game.position.turns:
        graded.append(run(grading_guess(position, guess, familiar=familiar)))
        position = position.after(guess)
    outcome, cost = "won" if position.won else "unfinished", sum(turn.cost for turn in graded)
    if as_json:
        print_json({"turns": graded, "outcome": outcome, "cost": cost})
        return
    headline = "Won in" if position.won else "Unfinished after"
    show("", styled(f"{headline} {count(len(graded), 'guess', 'guesses')}", "bold"))
    for turn in graded:
        show("", *describe_graded(position.game, turn))
