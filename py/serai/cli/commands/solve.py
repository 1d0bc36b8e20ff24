"""`serai solve`."""

from typing import Annotated

import typer

from serai.cli.boards import describe_rows, solved_in
from serai.cli.options import GameOptions, JsonFlag, OpenOption, StrategyOptions
from serai.cli.output import print_json, show
from serai.cli.progress import run
from serai.cli.turns import parse_words
from serai.core.offensive import mask
from serai.lab.playing import Player, solving
from serai.variants.variant import words_in


def solve(
    game: GameOptions,
    strategy: StrategyOptions,
    answer: Annotated[
        str, typer.Argument(metavar="ANSWER", help="The hidden word, or several: A,B,C,D.")
    ] = "",
    opening: OpenOption = "",
    as_json: JsonFlag = False,
) -> None:
    """Play one game against a known answer."""
    chooser, start = strategy.build(), game.for_boards(len(words_in(answer))).start()
    rules, first = start.game, parse_words(opening, start.game)
    player = Player(start, chooser, first)
    typed = {*player.checked(answer), *first}
    if not opening:
        strategy.warn_at_start(start)
    solution = run(solving(player, answer))
    if as_json:
        print_json(solution)
        return
    turns = solution.turns
    rows = [(t.guess if t.guess in typed else mask(rules, t.guess), t.clue) for t in turns]
    left = [sum(t.remaining) if isinstance(t.remaining, tuple) else t.remaining for t in turns]
    notes = [*(f"{words:,} left" for words in left[:-1]), ""]
    show(*describe_rows(rules, rows, notes), "", solved_in(rules, len(turns)))
