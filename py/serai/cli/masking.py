"""The flag that asks for offensive words."""

from typing import Annotated

import typer

UnmaskFlag = Annotated[
    bool, typer.Option("--unmask", help="Spell out the offensive words in a full list of words.")
]
