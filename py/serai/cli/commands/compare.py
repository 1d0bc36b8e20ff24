"""`serai compare`."""

from typing import Annotated

import typer

from serai.cli.options import (
    GameOptions,
    JobOptions,
    JsonFlag,
    LossPriceOption,
    OpenOption,
    TargetsOption,
)
from serai.cli.output import percent, print_json, show, styled, table
from serai.cli.progress import run
from serai.cli.turns import parse_words
from serai.core import Game
from serai.core.offensive import mask
from serai.errors import InputError
from serai.lab.compare import Standing, comparing, contender
from serai.strategies import Optimal

_GREEDY = "minimax entropy expected-size most-cells"
_HARDEST_SHOWN = 3


def compare(
    game: GameOptions,
    jobs: JobOptions,
    strategies: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[STRATEGY...]",
            help="Names, each with a pool if you like: entropy:all. By default, the greedy ones.",
            show_default=False,
        ),
    ] = None,
    opening: OpenOption = "",
    targets: TargetsOption = None,
    loss_price: LossPriceOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Let several strategies play the same games."""
    names = (" ".join(strategies or ()) or _GREEDY).replace(",", " ").split()
    players = [contender(name, loss_price=loss_price) for name in names]
    if loss_price is not None and not any(isinstance(player, Optimal) for player in players):
        raise InputError("Only optimal weighs losses. Add it to the strategies, or drop the price.")
    rules = game.build()
    hidden = game.load(targets, rules.length) if targets else None
    first = parse_words(opening, rules, game)
    standings = run(comparing(rules, players, first, hidden, jobs.build()))
    if as_json:
        print_json({"standings": standings})
        return
    headers = ["", *(f">{standing.name}" for standing in standings)]
    show(table(headers, _rows(rules, standings)))
    for standing in standings:
        hardest = standing.hardest[:_HARDEST_SHOWN]
        games = (f"  {' '.join(mask(rules, word) for word in line)}" for line in hardest)
        show("", styled(f"Hardest for {standing.name}", "bold"), *games)


def _rows(game: Game, standings: tuple[Standing, ...]) -> list[list[str]]:
    lengths = sorted({length for standing in standings for length in standing.distribution})
    rows = [
        ["Opener", *(game.show(mask(game, one.opener)) for one in standings)],
        ["Its largest cell", *(f"{one.largest_cell:,}" for one in standings)],
        ["Mean", *(f"{one.mean:.4f}" for one in standings)],
        ["Total", *(f"{one.total:,}" for one in standings)],
        ["Lost", *(f"{len(one.lost):,}" for one in standings)],
    ]
    if standings[0].weighted_mean is not None:
        rows.append(["Weighted mean", *(f"{one.weighted_mean:.4f}" for one in standings)])
        rows.append(["Chance to lose", *(percent(one.loss_chance or 0) for one in standings)])
    return rows + [
        [f"Found in {length}", *(f"{one.distribution.get(length, 0):,}" for one in standings)]
        for length in lengths
    ]
