"""How results look in a terminal or a notebook: a short repr, HTML with tiles, and rows."""

import dataclasses
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import Any, TypeVar

from serai.clues import capitals

T = TypeVar("T")

Row = dict[str, Any]
"""One row of a table. A list of them is what `pandas.DataFrame` takes."""

ITEMS_SHOWN = 3
ROWS_SHOWN = 20
_WORDS_SHOWN = 8
_TILE = (
    "display:inline-block;min-width:1.6em;margin:1px;text-align:center;"
    "font:bold 1em/1.6 sans-serif;border-radius:2px;"
)
_COLOURS = {
    "B": "color:#fff;background:#606466",
    "Y": "color:#000;background:#e0c341",
    "G": "color:#fff;background:#2e7d32",
}
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "$": "&#36;"})


class Brief:
    """A base for dataclasses, whose repr then cuts long collections and figures short."""

    def __init_subclass__(cls) -> None:
        # `dataclass` writes a repr of its own, unless the class itself already has one.
        cls.__repr__ = cls.__repr__  # type: ignore[method-assign]

    def __repr__(self) -> str:
        shown = (f"{name}={short(value)}" for name, value in _shown_fields(self).items())
        return f"{type(self).__name__}({', '.join(shown)})"


class Tabular(Brief):
    """A base for dataclasses that hold a table. A row's `clue` is drawn on its `guess` as tiles."""

    def rows(self) -> list[Row]:
        """The table, as `pandas.DataFrame` takes it."""
        raise NotImplementedError

    def _rows_to_draw(self) -> list[Row]:
        return self.rows()

    def _repr_html_(self) -> str:
        facts = (
            f"{name.replace('_', ' ')}: {_text(value)}"
            for name, value in _shown_fields(self).items()
            if isinstance(value, str | int | float)
        )
        return table_html(self._rows_to_draw(), " · ".join([type(self).__name__, *facts]))


class Records(tuple[T, ...]):
    """A tuple of dataclasses, which is a table with a row for each."""

    __slots__ = ()

    def rows(self) -> list[Row]:
        """The table, as `pandas.DataFrame` takes it."""
        return rows_of(self)

    def __repr__(self) -> str:
        return short(tuple(self), 10)

    def _repr_html_(self) -> str:
        return table_html(self.rows())


def rows_of(records: Iterable[Any]) -> list[Row]:
    """A row for each dataclass, with the fields that its repr shows."""
    return [_shown_fields(record) for record in records]


def short(value: object, items: int = ITEMS_SHOWN) -> str:
    """A repr with at most so many items of a collection, and figures to six digits."""
    if isinstance(value, float):
        return repr(float(f"{value:.6g}"))
    if isinstance(value, Mapping):
        pairs = [f"{key!r}: {short(item)}" for key, item in islice(value.items(), _WORDS_SHOWN)]
        return f"{{{_listed(pairs, len(value))}}}"
    if type(value) is tuple:
        shown = [short(item) for item in value[:items]]
        return f"({_listed(shown, len(value))}{',' * (len(value) == 1)})"
    return repr(value)


def tiles_html(guess: str | None, clue: str) -> str:
    """One row of a board. Without a guess, the tiles show the clue's own letters."""
    tiles = (
        f'<span style="{_TILE}{_COLOURS[colour]}">{escape(letter)}</span>'
        for letter, colour in zip(capitals(guess or clue), clue, strict=True)
    )
    return f'<span style="white-space:nowrap" title="{clue}">{"".join(tiles)}</span>'


def table_html(rows: Sequence[Row], title: str = "") -> str:
    """The first rows of a table, without its empty columns."""
    shown = rows[:ROWS_SHOWN]
    names = list(dict.fromkeys(name for row in shown for name in row if row[name] is not None))
    if "clue" in names and "guess" in names:
        names.remove("clue")
    head = "".join(f"<th>{escape(name.replace('_', ' '))}</th>" for name in names)
    body = "".join(f"<tr>{''.join(_cell(row, name) for name in names)}</tr>" for row in shown)
    parts = [
        f"<p>{escape(title)}</p>" if title else "",
        f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>" if rows else "",
        f"<p>{len(shown)} of {len(rows):,} rows</p>" if len(rows) > len(shown) else "",
    ]
    return f"<div>{''.join(parts)}</div>"


def escape(text: str) -> str:
    """Text that stays text in HTML. The page's Python has no `html` module."""
    return text.translate(_ENTITIES)


def _cell(row: Row, name: str) -> str:
    clue, guess = row.get("clue"), row.get("guess")
    is_clue = isinstance(clue, str) and set(clue) <= set(_COLOURS)
    if name in ("guess", "clue") and clue and is_clue and len(guess or clue) == len(clue):
        return f"<td>{tiles_html(guess, clue)}</td>"
    return f"<td>{escape(_text(row.get(name)))}</td>"


def _text(value: object) -> str:
    if isinstance(value, tuple | list):
        return _listed([_text(item) for item in value[:_WORDS_SHOWN]], len(value))
    if isinstance(value, float | Mapping):
        return short(value)
    return "" if value is None else str(value)


def _listed(shown: list[str], size: int) -> str:
    more = [f"... {size - len(shown):,} more"] if size > len(shown) else []
    return ", ".join(shown + more)


def _shown_fields(record: Any) -> Row:
    fields = dataclasses.fields(record)
    return {field.name: getattr(record, field.name) for field in fields if field.repr}
