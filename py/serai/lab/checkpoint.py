"""What a proof of openers has found so far, and the file that keeps it.

The file is JSON lines: a header with the game's fingerprint, then a line for each finding. Lines
are only ever added, so a kill can cut nothing but the last one, which is then dropped.
"""

import json
from dataclasses import dataclass, field
from math import inf
from pathlib import Path
from typing import Any

from serai.clues import Word
from serai.engines.search.problem import Value
from serai.errors import InputError
from serai.files import replace_file
from serai.words.text import decode_text, read_bytes

FORMAT, VERSION = "serai-openers", 1
_PARTS = {
    "rule": "the hard-mode rule",
    "max_guesses": "the guess limit",
    "loss_price": "the price of a loss",
    "words": "the words",
    "weights": "the answers or their weights (in nyt they change daily, so give --date)",
    "familiar": "the familiar words",
    "only_familiar": "--familiar",
}


@dataclass
class Findings:
    """For each opener that was searched, its exact value or a floor under its cost."""

    values: dict[Word, Value] = field(default_factory=dict)
    floors: dict[Word, float] = field(default_factory=dict)
    path: Path | None = None

    @classmethod
    def kept_in(cls, file: str | Path, made_for: dict[str, Any]) -> "Findings":
        """The findings in a file, which is made if it is missing. New ones are added to it."""
        path, findings = Path(file).expanduser(), cls()
        data = read_bytes(path) if path.exists() else b""
        header = {"format": FORMAT, "version": VERSION, "made_for": made_for}
        lines = _whole_lines(path, data, made_for) or [json.dumps(header)]
        for number, line in enumerate(lines[1:], 2):
            try:
                if line.strip():
                    findings._load(json.loads(line))
            except (ValueError, TypeError, RecursionError):
                raise InputError(
                    f"Line {number} of the checkpoint {path} is damaged. Delete that line, and its "
                    "opener will be searched again."
                ) from None
        clean = "".join(f"{line}\n" for line in lines).encode()
        if clean != data:
            _replace(path, clean)
        findings.path = path
        return findings

    def add(self, word: Word, ceiling: float, value: Value | None) -> None:
        """Note an opener's exact value; or with None, that it costs the ceiling or more."""
        if value:
            entry: dict[str, Any] = {"word": word, "cost": value.cost, "lost": value.lost}
        else:
            entry = {"word": word, "floor": ceiling if ceiling < inf else None}
        self._load(entry)
        if self.path:
            try:
                with self.path.open("ab") as file:
                    file.write(json.dumps(entry).encode() + b"\n")
            except OSError as error:
                raise _unwritable(self.path, error) from error

    def floor(self, word: Word) -> float:
        """The least that an opener can cost, as far as is known."""
        return self.values[word].cost if word in self.values else self.floors.get(word, 0.0)

    def _load(self, entry: object) -> None:
        match entry:
            case {"word": str(word), "cost": cost, "lost": lost} if 0 <= lost <= cost < inf:
                self.values[word] = Value(float(cost), float(lost), exact=True)
            case {"word": str(word), "floor": floor}:
                self.floors[word] = max(self.floor(word), inf if floor is None else float(floor))
            case _:
                raise ValueError(entry)


def _whole_lines(path: Path, data: bytes, made_for: dict[str, Any]) -> list[str]:
    """A checkpoint's lines, without one that was cut short. Any other file is refused."""
    lines = decode_text(data).strip().splitlines()
    if not lines:
        return []
    header = _parsed(lines[0])
    if header.get("format") != FORMAT or not isinstance(header.get("made_for"), dict):
        raise InputError(f"{path} is not a checkpoint of `serai openers`. Name a new file.")
    if header.get("version") != VERSION:
        raise InputError(f"{path} is from another version of Serai. Update, or name a new file.")
    if changed := [part for part in made_for if made_for[part] != header["made_for"].get(part)]:
        parts = [name for part, name in _PARTS.items() if part in changed] or ["the search"]
        raise InputError(
            f"The checkpoint {path} is of another game: it differs in {'; '.join(parts)}. "
            "Give the options that it was made with, or name a new file."
        )
    return lines if _parsed(lines[-1]) else lines[:-1]


def _parsed(line: str) -> dict[str, Any]:
    try:
        found = json.loads(line)
    except (ValueError, RecursionError):
        return {}
    return found if isinstance(found, dict) else {}


def _replace(path: Path, data: bytes) -> None:
    try:
        replace_file(path, data)
    except OSError as error:
        raise _unwritable(path, error) from error


def _unwritable(path: Path, error: OSError) -> InputError:
    return InputError(f"Can't write the checkpoint {path}: {error.strerror}. Choose another file.")
