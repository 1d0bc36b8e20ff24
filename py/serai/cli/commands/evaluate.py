"""`serai evaluate`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from serai.cli.options import (
    GameOptions,
    JobOptions,
    JsonFlag,
    OpenOption,
    StrategyOptions,
    TargetsOption,
)
from serai.cli.output import bar, count, fields_of, print_json, show, styled, table
from serai.cli.progress import run
from serai.cli.turns import parse_words
from serai.clues import Word
from serai.core import Game
from serai.core.offensive import mask
from serai.errors import InputError
from serai.lab.evaluate import Evaluation, evaluating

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
    games: Annotated[
        int | None, typer.Option(metavar="N", help="With --boards: games to deal, by default 100.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="S", help="With --boards: which games, by default 0.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Play every answer, and count the guesses."""
    if not tree and (game.boards, games, seed) != (None, None, None):
        from serai.cli import boards

        boards.evaluate(game, strategy, opening, targets, games, seed, jobs.build(), as_json)
        return
    if tree and (opening or strategy != StrategyOptions()):
        raise InputError("A tree fixes every guess. Leave out --open and the strategy's options.")
    workers = jobs.build()
    game = replace(game, stored_history=bool(game.stored_history))
    rules = game.build()
    hidden = game.load(targets, rules.length) if targets else None
    if tree:
        from serai.lab.trees import load_tree, scoring_tree

        result = run(scoring_tree(rules, load_tree(tree, rules.alphabet.spell), hidden))
    else:
        player = strategy.build()
        if not opening:
            strategy.warn_at_start(rules)
        result = run(evaluating(rules, player, parse_words(opening, rules, game), hidden, workers))
    if as_json:
        print_json({name: value for name, value in fields_of(result).items() if name != "lines"})
    else:
        _show(result, rules)


def _show(result: Evaluation, game: Game) -> None:
    opener = game.show(mask(game, next(iter(result.lines.values()))[0]))
    tallest = max(result.distribution.values())
    rows = [(str(size), f"{n:,}", bar(n, tallest)) for size, n in result.distribution.items()]
    headline = (
        f"{count(result.games, 'game')}, {count(result.total, 'guess', 'guesses')}: "
        f"{result.mean:.4f} a game, opening with {opener}"
    )
    show(styled(headline, "bold"), "", table([">Guesses", ">Games", ""], rows), "")
    show(
        f"Lost {_listed([mask(game, word) for word in result.lost])}"
        if result.lost
        else "No game was lost."
    )
    if result.skipped:
        show(f"Not allowed guesses, so skipped {_listed(result.skipped)}")
    if result.proven:
        show("Every guess after the opening is proven best.")
    if not game.equal_weights:
        show(styled("The mean counts each target once, however likely it is.", "dim"))


def _listed(words: Sequence[Word]) -> str:
    more = ", ... (--json lists all)" if len(words) > _WORDS_SHOWN else ""
    return f"{len(words):,}: {', '.join(words[:_WORDS_SHOWN])}{more}"
