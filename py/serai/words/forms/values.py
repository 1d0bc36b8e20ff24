"""The lists within a JSON value or a script's literal, each as a sheet of rows."""

import re
from collections.abc import Iterable, Iterator, Sequence

from serai.words.forms.literals import Value
from serai.words.forms.tables import Row, Sheet, split_lines

KEY = "(key)"
"""The column that holds the keys of `{"crane": {...}, ...}`."""

_WORD_KEY = re.compile(r"(?i)word|answer|solution|guess|lemma")
_MOST_FIELDS = 40
_MOST_LISTS = 40
_MOST_COLUMNS = 200


def sheets_in(value: Value, name: str = "") -> Iterator[Sheet]:
    """Each list in a value. One within an object is named by its key."""
    if isinstance(value, list):
        yield from _in_array(value, name)
    elif isinstance(value, dict):
        yield from _in_object(value, name)
    elif isinstance(value, str) and _is_list(value):
        yield Sheet(split_lines(value), name=name)


def merged(sheets: Sequence[Sheet], name: str = "") -> Sheet:
    """Several lists as one."""
    if len(sheets) == 1:
        return sheets[0]
    if all(sheet.header for sheet in sheets):
        records = [
            dict(zip(sheet.header or (), row.cells, strict=False))
            for sheet in sheets
            for row in sheet.rows
        ]
        return _of_records(records, name)
    return Sheet([row for sheet in sheets for row in sheet.rows], None, name, is_array=True)


def _in_array(items: list[Value], name: str) -> Iterator[Sheet]:
    records = [item for item in items if isinstance(item, dict)]
    if records and not any(map(_only_holds_lists, records)):
        loose = [{"word": item} for item in items if isinstance(item, str) and item]
        yield _of_records([*map(_fields, records), *loose], name)
    elif all(map(_is_flat, items)) and not records:
        yield _of_cells((item if isinstance(item, list) else [item] for item in items), name)
    else:  # parts of one list, such as its months
        parts: dict[str, list[Sheet]] = {}
        for item in items:
            for sheet in sheets_in(item, name):
                parts.setdefault(sheet.name, []).append(sheet)
        yield from (merged(sheets, part) for part, sheets in parts.items())


def _in_object(fields: dict[str, Value], name: str) -> Iterator[Sheet]:
    inner = {key: value for key, value in fields.items() if isinstance(value, list | dict)}
    if _is_record(fields) and not any(isinstance(value, list) for value in inner.values()):
        yield _of_records([_fields(fields)], name)
    elif not inner:
        yield _of_cells(([key, value] for key, value in fields.items()), name)
    elif columns := _as_columns(fields):
        yield _of_cells(zip(*columns, strict=True), name, list(fields))
    elif records := _keyed_records(fields):
        yield _of_records(records, name)
    elif pairs := _keyed_cells(fields):
        yield _of_cells(pairs, name)
    elif all(len(key) == 1 or key.isdigit() for key in inner) and len(inner) > 2:
        yield from _in_array([[value] for value in inner.values()], name)  # by letter or by year
    else:
        for key, value in inner.items():
            yield from sheets_in(value, key)


def _is_list(text: str) -> bool:
    """Whether a string is words between separators, and not a sentence."""
    words = re.split(r"[\s,;|]+", text.strip())
    one_length = len({len(word) for word in words if word}) == 1
    return len(words) > 2 and (one_length or len(words) <= 2 * text.count("\n"))


def _is_flat(value: Value) -> bool:
    return not isinstance(value, list) or not any(isinstance(v, list | dict) for v in value)


def _is_record(fields: dict[str, Value]) -> bool:
    """Whether its keys name the parts of one entry: `{"solution": "murky", "id": 7}`."""
    return len(fields) <= _MOST_FIELDS and any(
        isinstance(value, str) and value.strip().isalpha() and _WORD_KEY.search(key)
        for key, value in fields.items()
    )


def _only_holds_lists(fields: dict[str, Value]) -> bool:
    return any(isinstance(value, list) for value in fields.values()) and not _is_record(fields)


def _fields(record: dict[str, Value]) -> dict[str, str]:
    """A record's plain values, and then those of the objects in it."""
    fields = {key: value for key, value in record.items() if isinstance(value, str)}
    for value in record.values():
        if isinstance(value, dict):
            fields = fields | _fields(value) | fields
    return fields


def _as_columns(fields: dict[str, Value]) -> list[list[Value]]:
    """`{"word": [...], "count": [...]}`, or the same with row numbers for keys, as pandas saves."""
    columns = [
        list(value.values()) if isinstance(value, dict) else value
        for value in fields.values()
        if isinstance(value, list) or (isinstance(value, dict) and all(map(str.isdigit, value)))
    ]
    alike = len(columns) == len(fields) and len({len(column) for column in columns}) == 1
    if not alike or not all(column and _is_flat(column) for column in columns):
        return []
    of_words = {bool(re.search(r"[^\W\d]{3}$", str(column[0]))) for column in columns}
    return columns if of_words == {True, False} else []


def _keyed_records(fields: dict[str, Value]) -> list[dict[str, str]]:
    """`{"1564": {"solution": "murky"}}` or `{"crane": {"count": 3}, "slate": {"count": 1}}`."""
    records = {key: value for key, value in fields.items() if isinstance(value, dict)}
    if len(records) < len(fields):
        return []
    share_keys = len(records) > 1 and set.intersection(*map(set, records.values()))
    if all(map(_is_record, records.values())) or (share_keys and not _names_lists(records)):
        return [{**_fields(record), KEY: key} for key, record in records.items()]
    return []


def _names_lists(records: dict[str, dict[str, Value]]) -> bool:
    return len(records) <= _MOST_LISTS and (
        all(map(_WORD_KEY.search, records))
        or any(len(record) > _MOST_FIELDS for record in records.values())
        or all(map(_only_holds_lists, records.values()))
    )


def _keyed_cells(fields: dict[str, Value]) -> list[list[Value]]:
    """`{"murky": ["2025-09-30"]}`, `{"murky": [[1564, "9/30/25"]]}` or `{"2025-09-30": ["murky"]}`.

    There is a row for each item of each list.
    """
    lists = {key: value for key, value in fields.items() if isinstance(value, list)}
    rows = [[key, *_cells_of(item)] for key, items in lists.items() for item in items]
    if len(lists) < len(fields) or not all(map(_is_flat, rows)):
        return []
    has_words = any(str(cell).isalpha() for row in rows for cell in row[1:])
    are_days = all(key[:1].isdigit() and len(items) == 1 for key, items in lists.items())
    is_plain = all(map(_is_flat, lists.values()))
    return [] if has_words and not (are_days and is_plain) else rows


def _cells_of(item: Value) -> list[Value]:
    return (
        [*item.values()] if isinstance(item, dict) else item if isinstance(item, list) else [item]
    )


def _of_records(records: Sequence[dict[str, str]], name: str) -> Sheet:
    keys = list({key: None for record in records for key in record})
    if len(keys) > _MOST_COLUMNS or (len(keys) == len(records) > 1 == max(map(len, records))):
        return _of_cells((pair for record in records for pair in record.items()), name)
    return _of_cells(([record.get(key, "") for key in keys] for record in records), name, keys)


def _of_cells(rows: Iterable[Sequence[Value]], name: str, header: list[str] | None = None) -> Sheet:
    texts = ([cell.strip() if isinstance(cell, str) else "" for cell in row] for row in rows)
    numbered = enumerate(texts, 1)
    kept = [Row(n, cells, "; ".join(filter(None, cells))) for n, cells in numbered if any(cells)]
    return Sheet(kept, header, name, is_array=True)
