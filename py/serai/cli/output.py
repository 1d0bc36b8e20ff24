"""Results go to standard output, as JSON or as tiles and tables; notices go to standard error.

Rich is imported on first use, so a run with --json never pays for it.
"""

from __future__ import annotations

import dataclasses
import json
import re
import sys
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from serai.clues import Clue, Word, capitals

if TYPE_CHECKING:
    from rich.console import Console, RenderableType
    from rich.table import Table
    from rich.text import Text

_UNWRAPPED = 1 << 24
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
"""What moves a terminal's cursor, or reorders its text, or is no character at all."""
_TILE_STYLES = {
    "B": "bold #ffffff on #606466",
    "Y": "bold #000000 on #e0c341",
    "G": "bold #ffffff on #2e7d32",
}


def print_json(value: Any, **more: object) -> None:
    """Print one object, with `more` keys. Dataclasses become objects, and dates YYYY-MM-DD."""
    value = value | more if more else value
    unicode = (sys.stdout.encoding or "").lower() == "utf-8"
    text = json.dumps(value, default=_plain, ensure_ascii=not unicode, allow_nan=False)
    print(_CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", text))


def fields_of(value: Any) -> dict[str, Any]:
    """A dataclass's fields by name, not copied."""
    return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}


def _plain(value: object) -> object:
    return fields_of(value) if dataclasses.is_dataclass(value) else str(value)


def printable(text: str) -> str:
    """A user's text on one line, with control characters spelled out: `\\x1b`."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)


def printable_lines(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))


def notice(message: str) -> None:
    print(printable_lines(message), file=sys.stderr)


def ask(prompt: str) -> str:
    """A line of input. The prompt goes to standard error."""
    print(prompt, end="", file=sys.stderr, flush=True)
    return input()


def console(*, stderr: bool = False) -> Console:
    """A console that takes text as it is, never as markup."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def show(*parts: RenderableType) -> None:
    """Print each part on a line of its own. In a pipe, nothing is wrapped or padded."""
    out = console()
    parts = tuple(printable_lines(part) if isinstance(part, str) else part for part in parts)
    if out.is_terminal:
        for part in parts:
            out.print(part)
        return
    out.width = _UNWRAPPED
    with out.capture() as captured:
        for part in parts:
            out.print(part)
    print(*(f"{line.rstrip()}\n" for line in captured.get().splitlines()), sep="", end="")
    sys.stdout.flush()


def table(headers: Sequence[str], rows: Iterable[Sequence[str | Text]]) -> Table:
    """A plain table. A header that starts with > has its column set to the right."""
    from rich.table import Table

    has_header = any(header.lstrip(">") for header in headers)
    grid = Table(box=None, pad_edge=False, header_style="dim", show_header=has_header)
    for header in headers:
        right = header.startswith(">")
        grid.add_column(header.lstrip(">"), justify="right" if right else "left", overflow="fold")
    for row in rows:
        grid.add_row(*(printable_lines(cell) if isinstance(cell, str) else cell for cell in row))
    return grid


def styled(text: str, style: str) -> Text:
    from rich.text import Text

    return Text(printable_lines(text), style)


def tiles(guess: Word | None, clue: Clue) -> Text:
    """A row of the board, followed by its clue in letters. Without colour: `CRANE BYBBG`."""
    letters = capitals(guess or "?" * len(clue))
    out, row = console(), styled("", "")
    if out.no_color or not out.color_system:
        return row.append(f"{letters} {clue}")
    for letter, colour in zip(letters, clue, strict=True):
        row.append(f" {letter} ", _TILE_STYLES[colour])
    return row.append(f" {clue}", "dim")


def bar(value: float, largest: float, width: int = 40) -> Text:
    """A bar of a chart. Any value above zero shows."""
    size = max(round(width * value / largest), 1) if value > 0 else 0
    return styled(("#" if console().options.ascii_only else "█") * size, "green")


def percent(chance: float) -> str:
    """A chance that never rounds to certain or impossible unless it is."""
    if 0 < chance < 0.001:
        return "<0.1%"
    if 0.9999 < chance < 1 - 1e-12:
        return ">99.99%"
    if 0.99 < chance <= 0.9999:  # At the usual price of a loss, this digit can decide an order.
        return f"{chance:.2%}"
    return f"{chance:.1%}".replace(".0%", "%")
