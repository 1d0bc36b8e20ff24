"""Show how many games took each number of guesses."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from serai.cli.output import bar, styled, table

if TYPE_CHECKING:
    from rich.table import Table


def describe_distribution(
    values: Sequence[float], figure: Callable[[float], str] = "{:.0%}".format, own: int = 0
) -> "Table":
    """Bars for 1 to 6 guesses and for losses. `own` marks the player's, from 1."""
    rows = [
        (label, figure(value), bar(value, max(values), 24).append(styled(" you" * (at == own), "")))
        for at, (label, value) in enumerate(zip("123456X", values, strict=True), 1)
    ]
    return table(["", ">", ""], rows)
