"""`serai difficulty`."""

from typing import Annotated

import typer

from serai.cli.options import GameOptions, JsonFlag
from serai.cli.output import print_json, show, styled
from serai.cli.typical import describe_distribution
from serai.coach import typical
from serai.coach.typical import wording


def difficulty(
    words: Annotated[list[str], typer.Argument(metavar="WORD...")],
    game: GameOptions,
    as_json: JsonFlag = False,
) -> None:
    """Estimate how typical players would do on a word."""
    rules = game.build()
    found = [typical.difficulty(word, rules) for word in words]
    if as_json:
        print_json({"words": found})
        return
    for one in found:
        show(styled(f"{rules.show(one.word)}: {wording.label(one.mean).lower()}", "bold"))
        show(wording.need(one), describe_distribution(one.distribution), "")
    show(styled(f"A loss counts as 7. {wording.caution(found[0])}", "dim"))
