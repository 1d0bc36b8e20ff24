"""`serai tree`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from serai.cli.options import GameOptions, JobOptions, JsonFlag, OpenOption, StrategyOptions
from serai.cli.output import notice, print_json
from serai.cli.progress import run
from serai.cli.turns import parse_words
from serai.core.phrases import count
from serai.errors import InputError
from serai.lab.evaluate import evaluating
from serai.lab.playing import Player
from serai.lab.trees import tree_json, tree_text


def tree(
    game: GameOptions,
    strategy: StrategyOptions,
    jobs: JobOptions,
    opening: OpenOption = "",
    targets: Annotated[
        str | None,
        typer.Option(metavar="LIST", help="The words to cover. By default, every answer."),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write here; as JSON if it is .json."),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Write a strategy's decision tree: a line for each answer, or JSON."""
    if output and (output.is_dir() or not output.parent.is_dir()):
        raise InputError(f"Can't write {output}. Name a file in a folder that exists.")
    rules, player = game.build(), strategy.build()
    hidden = game.load(targets, rules.length) if targets else None
    if not opening:
        strategy.warn_at_start(rules.start())
    result = run(
        evaluating(Player(rules, player, parse_words(opening, rules)), hidden, jobs.build())
    )
    if output and (as_json or output.suffix.lower() == ".json"):
        _write(output, json.dumps(tree_json(result, rules, player.name), ensure_ascii=False) + "\n")
    elif output:
        _write(output, tree_text(result))
    if as_json:
        print_json(tree_json(result, rules, player.name))
    elif not output:
        print(tree_text(result), end="")
    guesses = count(result.total, "guess")
    notice(f"{count(result.games, 'game')}, {guesses}, {len(result.lost):,} lost.")


def _write(path: Path, text: str) -> None:
    try:
        path.write_text(text, encoding="utf-8", newline="\n")
    except OSError as error:
        raise InputError(f"Can't write {path}: {error.strerror}. Choose another file.") from error
