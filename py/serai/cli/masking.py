"""The flag that asks for offensive words."""

from typing import Annotated

import typer

UnmaskFlag = Annotated[bool, typer.Option("--unmask", help="Show offensive words like any others.")]
