"""The flag that asks for offensive words."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

import typer

from serai.clues import Word
from serai.core.offensive import mask
from serai.variants import Game

UnmaskFlag = Annotated[bool, typer.Option("--unmask", help="Show offensive words like any others.")]
Masker = Callable[[Word], Word]


def masker(game: Game, unmask: bool) -> Masker:
    """What a word that the player did not type goes through before it is shown."""
    return str if unmask else partial(mask, game)
