"""`serai solve`."""

from typing import Annotated

import typer

from serai.cli.options import GameOptions, JsonFlag, OpenOption, StrategyOptions
from serai.cli.output import count, print_json, show, table, tiles
from serai.cli.progress import run
from serai.cli.turns import parse_words
from serai.core.diagnosis import not_in_list
from serai.core.offensive import mask
from serai.errors import InputError
from serai.lab.evaluate import solving


def solve(
    answer: Annotated[
        str, typer.Argument(metavar="ANSWER", help="The hidden word, or one a board: A,B,C,D.")
    ],
    game: GameOptions,
    strategy: StrategyOptions,
    opening: OpenOption = "",
    as_json: JsonFlag = False,
) -> None:
    """Play one game against a known answer."""
    if game.boards is not None or "," in answer:
        from serai.cli import boards

        boards.solve(game, strategy, answer, opening, as_json)
        return
    player, rules = strategy.build(), game.build(adversary=True)
    answer = rules.word(game.spell(answer))
    if answer not in rules.ids:
        raise InputError(f"{not_in_list(rules, answer)} Only a listed word can be found.")
    if rules.adversary:
        from serai.cli.absurdle import check_strategy

        check_strategy(strategy)
    elif not opening:
        strategy.warn_at_start(rules)
    first = parse_words(opening, rules, game)
    solution = run(solving(rules, answer, player, first))
    if as_json:
        print_json(solution)
        return
    typed = {answer, *first}
    rows = [
        (
            tiles(
                rules.show(turn.guess if turn.guess in typed else mask(rules, turn.guess)),
                turn.clue,
            ),
            "" if turn.guess == answer else f"{turn.remaining:,} left",
        )
        for turn in solution.turns
    ]
    late = f", past the limit of {rules.max_guesses}" if len(rows) > rules.max_guesses else ""
    show(table(["", ""], rows), "", f"Solved in {count(len(rows), 'guess', 'guesses')}{late}.")
