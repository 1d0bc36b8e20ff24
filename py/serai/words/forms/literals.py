"""The arrays, objects and long strings that are written out in JSON or in a script.

Nothing is run. Brackets that hold only values make a literal, in the syntax that JavaScript,
Python, Java, C, Swift and their like share. Whatever else is code, and is passed over.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from serai.errors import InputError
from serai.words.text import MAX_NESTING, check_nesting

Value: TypeAlias = "str | list[Value] | dict[str, Value]"
"""Numbers stay as they were written, and true, false and null are empty."""

_QUOTES = "\"'`“”‘’"
_TOKEN = re.compile(
    r"""(?P<comment>//[^\n]*|/\*.*?(?:\*/|\Z)|\#[^\n]*)
      | (?P<string>"{3}.*?(?:"{3}|\Z)|'{3}.*?(?:'{3}|\Z)|`[^`]*`?|“[^”\n]*”?|‘[^’\n]*’?
            |"(?:[^"\\\n]|\\.)*+"?|'(?:[^'\\\n]|\\.)*+'?)
      | (?P<number>-?\.?\d[\w.]*(?:(?<=[eE])[-+]\d+)?)
      | (?P<name>[\w$]+)
      | (?P<mark>\.\.\.|=>|\S)""",
    re.VERBOSE | re.DOTALL,
)
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))", re.DOTALL)
_ESCAPED = {"n": "\n", "r": "\n", "t": "\t", "\n": ""}
_EMPTY = frozenset(("true", "false", "null", "undefined", "True", "False", "None", "nil", "NaN"))
_NAME_BEFORE = re.compile(
    r"""([\w$]+)["']?\s*(?:\[[^\]]*\])*\s*(?::(?:[\w\s\[\];|&']|<[^>]*>)+)?
        (?::?=|<-|:)\s*(?:[\w.<>!&@\[\]\ ]|\(\s*)*$""",
    re.VERBOSE,
)
_LOOK_BACK = 120  # characters
_TOO_DEEP = "The file is nested too deeply. Use a plain array of words."


class Literal(NamedTuple):
    name: str
    value: Value
    fault: int | None = None
    """Where in the text it stops making sense, if it does."""


class _Atom(NamedTuple):
    """A token, or a closed pair of brackets. Code has the kind `name` or `mark`."""

    kind: str
    value: Value
    start: int


@dataclass
class _Brackets:
    start: int
    items: list[list[_Atom]] = field(default_factory=lambda: [[]])
    """What stands between its commas."""


def json_values(text: str) -> list[Value]:
    """The documents in strict JSON: one, or one a line. Raises `json.JSONDecodeError`."""
    try:
        check_nesting(text)
    except RecursionError:
        raise InputError(_TOO_DEEP) from None
    decoder = json.JSONDecoder(
        parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=_first_wins
    )
    gap, values, position = re.compile(r"[\s,;]*"), [], 0
    while (space := gap.match(text, position)) and space.end() < len(text):
        value, position = decoder.raw_decode(text, space.end())
        values.append(value)
    return values


def _first_wins(pairs: list[tuple[str, Value]]) -> dict[str, Value]:
    found: dict[str, Value] = {}
    for key, value in pairs:
        found.setdefault(key, value)
    return found


def script_literals(text: str) -> list[Literal]:
    """The outermost literals of a script, each with the name that it is given there."""
    return _Parser(text).parse()


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.found: list[Literal] = []
        self.named: dict[str, Value] = {}
        self.spread_left = len(text)
        """A list that spreads another twice doubles at each step, so the copies are rationed."""

    def parse(self) -> list[Literal]:
        stack: list[_Brackets] = []
        for atom in _atoms(self.text):
            mark = str(atom.value) if atom.kind == "mark" else None
            if mark in ("[", "{", "("):
                stack.append(_Brackets(atom.start))
                if len(stack) > MAX_NESTING:
                    raise InputError(_TOO_DEEP)
                continue
            if stack and mark == ",":
                stack[-1].items.append([])
                continue
            if stack and mark in ("]", "}", ")"):
                atom = self._closed(stack.pop())
            if stack:
                stack[-1].items[-1].append(atom)
            else:
                self._keep(atom)
        while stack:  # the file was cut short
            self._keep(self._closed(stack.pop()), fault=len(self.text))
        return self.found

    def _closed(self, brackets: _Brackets) -> _Atom:
        items = [item for item in brackets.items if item]
        if items and all(map(_is_pair, items)):
            pairs = [(str(item[0].value), self._paired(item[2:])) for item in items]
            if any(value for _, value in pairs) or all(item[2].kind == "string" for item in items):
                return _Atom("group", _first_wins(pairs), brackets.start)
            return _Atom("mark", "code", brackets.start)
        values: list[Value] = []
        code = []
        for item in items:
            if (more := self._values(item)) is None:
                code.append(item)
            values += more or ()
        if not code:
            only_wraps = self.text[brackets.start] == "(" and len(items) == len(values) == 1
            return items[0][0] if only_wraps else _Atom("group", values, brackets.start)
        if values and len(values) >= len(code) and self.text[brackets.start] == "[":
            self._keep(_Atom("group", values, brackets.start), fault=code[0][-1].start)
        else:
            for item in items:
                for atom in item:
                    self._keep(atom)
        return _Atom("mark", "code", brackets.start)

    def _values(self, item: list[_Atom]) -> list[Value] | None:
        """The one value between two commas, or those of `...OTHER`. None for code."""
        if len(item) == 1 and item[0].kind not in ("name", "mark"):
            return [item[0].value]
        if len(item) == 2 and item[0].kind == "mark" and item[0].value in ("...", "*"):
            other = self.named.get(str(item[1].value))
            if isinstance(other, list) and len(other) <= self.spread_left:
                self.spread_left -= len(other)
                return other
        return None

    def _paired(self, atoms: list[_Atom]) -> Value:
        """What follows a key. Of `new Date("…")` or `new Set([…])`, that is the argument."""
        if all(atom.kind == "name" for atom in atoms[:-1]) and atoms[-1].kind != "mark":
            return "" if atoms[-1].kind == "name" else atoms[-1].value
        for atom in atoms:
            self._keep(atom)
        return ""

    def _keep(self, atom: _Atom, fault: int | None = None) -> None:
        if atom.kind in ("group", "string") and len(atom.value) > (fault is None):
            name = _NAME_BEFORE.search(self.text, max(0, atom.start - _LOOK_BACK), atom.start)
            self.found.append(Literal(name[1] if name else "", atom.value, fault))
            self.named[self.found[-1].name] = atom.value


def _atoms(text: str) -> Iterator[_Atom]:
    for token in _TOKEN.finditer(text):
        kind, written = token.lastgroup or "", token[0]
        if kind == "string":
            yield _Atom(kind, _ESCAPE.sub(_unescaped, written.strip(_QUOTES)), token.start())
        elif written in _EMPTY:
            yield _Atom("string", "", token.start())
        elif kind != "comment":
            yield _Atom(kind, written, token.start())


def _unescaped(escape: re.Match[str]) -> str:
    code = escape[1] or escape[2]
    return chr(int(code, 16)) if code else _ESCAPED.get(escape[3], escape[3])


def _is_pair(item: list[_Atom]) -> bool:
    has_key = len(item) > 2 and item[0].kind in ("string", "number", "name")
    return has_key and item[1].kind == "mark" and item[1].value in (":", "=>")
