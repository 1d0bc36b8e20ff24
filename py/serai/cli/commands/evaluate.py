"""`serai evaluate`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from serai.cli.options import (
    GameOptions,
    GamesOption,
    JobOptions,
    JsonFlag,
    OpenOption,
    SeedOption,
    StrategyOptions,
    TargetsOption,
)
from serai.cli.output import bar, fields_of, print_json, show, styled, table
from serai.cli.progress import run
from serai.cli.turns import parse_words
from serai.clues import Word
from serai.core import Rules
from serai.core.offensive import mask
from serai.core.phrases import count
from serai.errors import InputError
from serai.lab.evaluate import Evaluation, Target, chosen_targets, evaluating
from serai.lab.playing import Player
from serai.variants import Variant
from serai.variants.variant import words_in

_WORDS_SHOWN = 40


def evaluate(
    game: GameOptions,
    strategy: StrategyOptions,
    jobs: JobOptions,
    opening: OpenOption = "",
    targets: TargetsOption = None,
    tree: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Check and score a tree, not a strategy.")
    ] = None,
    games: GamesOption = None,
    seed: SeedOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Play every answer, or dealt games, and count the guesses."""
    game = replace(game.for_boards(1), stored_history=bool(game.stored_history))
    start, workers = game.start(), jobs.build()
    if tree:
        from serai.lab.trees import load_tree, scoring_tree

        if opening or strategy != StrategyOptions() or (games, seed) != (None, None):
            raise InputError(
                "A tree fixes every guess. Leave out --open, --games and the strategy's options."
            )
        rules = game.build()
        words = game.load(targets, rules.length) if targets else None
        result = run(scoring_tree(rules, load_tree(tree, rules.alphabet.spell), words))
    else:
        player = Player(start, strategy.build(), parse_words(opening, start.game))
        hidden = chosen_targets(start, game.targets(start, targets), games, seed)
        if not opening:
            strategy.warn_at_start(start)
        result = run(evaluating(player, hidden, workers))
    if as_json:
        print_json({name: value for name, value in fields_of(result).items() if name != "lines"})
    else:
        _show(result, start, is_dealt=not start.is_one_word or (games, seed) != (None, None))


def _show(result: Evaluation, start: Variant, *, is_dealt: bool) -> None:
    game, error = start.game, f" ± {result.standard_error:.4f}" * is_dealt
    of_boards = f" of {len(start.boards)} boards" * (len(start.boards) > 1)
    opener = game.show(mask(game, next(iter(result.lines.values()))[0]))
    tallest = max(result.distribution.values())
    rows = [(str(size), f"{n:,}", bar(n, tallest)) for size, n in result.distribution.items()]
    headline = (
        f"{count(result.games, 'game')}{of_boards}, {count(result.total, 'guess')}: "
        f"{result.mean:.4f}{error} a game, opening with {opener}"
    )
    show(styled(headline, "bold"), "", table([">Guesses", ">Games", ""], rows), "")
    show(
        f"Lost {_listed([_masked(game, lost) for lost in result.lost])}"
        if result.lost
        else "No game was lost."
    )
    if result.skipped:
        show(f"Not allowed guesses, so skipped {_listed(result.skipped)}")
    if result.proven:
        show("Every guess after the opening is proven best.")
    if not (game.equal_weights or is_dealt):
        show(styled("The mean counts each target once, however likely it is.", "dim"))


def _masked(game: Rules, target: Target) -> str:
    return " ".join(mask(game, word) for word in words_in(target))


def _listed(words: Sequence[Word]) -> str:
    more = ", ... (--json lists all)" if len(words) > _WORDS_SHOWN else ""
    return f"{len(words):,}: {', '.join(words[:_WORDS_SHOWN])}{more}"
