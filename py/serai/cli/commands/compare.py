"""`serai compare`."""

from typing import Annotated

import typer

from serai.cli.options import (
    GameOptions,
    GamesOption,
    JobOptions,
    JsonFlag,
    LossPriceOption,
    OpenOption,
    SeedOption,
    TargetsOption,
)
from serai.cli.output import percent, print_json, show, styled, table
from serai.cli.own_strategy import FileStrategy, is_file
from serai.cli.progress import run
from serai.cli.turns import parse_words
from serai.core import Rules
from serai.core.offensive import mask
from serai.engines.strategies import Optimal
from serai.errors import InputError
from serai.lab.compare import Standing, comparing, contender
from serai.lab.evaluate import chosen_targets
from serai.variants.variant import words_in

_GREEDY = "minimax entropy expected-size most-cells"
_HARDEST_SHOWN = 3


def compare(
    game: GameOptions,
    jobs: JobOptions,
    strategies: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[STRATEGY...]",
            help="Such as entropy, entropy:all or FILE.py:NAME. By default, the greedy ones.",
            show_default=False,
        ),
    ] = None,
    opening: OpenOption = "",
    targets: TargetsOption = None,
    games: GamesOption = None,
    seed: SeedOption = None,
    loss_price: LossPriceOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Let several strategies play the same games."""
    names = [
        name
        for text in strategies or [_GREEDY]
        for name in ([text] if is_file(text) else words_in(text))
    ]
    players = [
        FileStrategy.named(name) if is_file(name) else contender(name, loss_price=loss_price)
        for name in names
    ]
    if loss_price is not None and not any(isinstance(player, Optimal) for player in players):
        raise InputError("Only optimal weighs losses. Add it to the strategies, or drop the price.")
    game = game.for_boards(1)
    start = game.start()
    rules, first = start.game, parse_words(opening, start.game)
    hidden = chosen_targets(start, game.targets(start, targets), games, seed)
    standings = run(comparing(start, players, first, hidden, jobs.build()))
    if as_json:
        print_json({"standings": standings})
        return
    headers = ["", *(f">{standing.name}" for standing in standings)]
    show(table(headers, _rows(rules, standings)))
    for standing in standings:
        hardest = standing.hardest[:_HARDEST_SHOWN]
        lines = (f"  {' '.join(mask(rules, word) for word in line)}" for line in hardest)
        show("", styled(f"Hardest for {standing.name}", "bold"), *lines)


def _rows(game: Rules, standings: tuple[Standing, ...]) -> list[list[str]]:
    lengths = sorted({length for standing in standings for length in standing.distribution})
    rows = [
        ["Opener", *(game.show(mask(game, one.opener)) for one in standings)],
        ["Its largest group", *(f"{one.largest_cell:,}" for one in standings)],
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
