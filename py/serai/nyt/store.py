"""The past answers that a user has added, in a file of their data folder."""

import datetime as dt
import os
import sys
import time
from collections.abc import Callable, Iterable
from itertools import filterfalse
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from serai.errors import InputError
from serai.files import replace_file
from serai.nyt.answers import (
    PastAnswer,
    Replacement,
    answers_from_json,
    answers_to_json,
    replacements,
)
from serai.nyt.dates import DateOrder
from serai.nyt.history import History
from serai.nyt.reading import MAX_HISTORY_BYTES, AnswerList, read_answers
from serai.words.text import read_bytes

Notify = Callable[[str], None]

_LOCK_SECONDS = 10


class Store:
    """A write replaces the whole file at once, and only a file that could be read."""

    def __init__(self, folder: Path | None = None) -> None:
        chosen = folder or os.environ.get("SERAI_DATA_DIR") or user_data_path("serai", False)
        self.path = Path(chosen).expanduser() / "history.json"

    def read(self) -> list[PastAnswer]:
        try:
            return answers_from_json(self.path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            raise InputError(f"Can't read {self.path}: {error.strerror}.") from error
        except InputError as error:
            raise InputError(
                f"Can't use the past answers in {self.path}. {error} The file was left as it is: "
                "correct it, move it away or, if a newer Serai wrote it, upgrade."
            ) from error

    def add(self, answers: Iterable[PastAnswer]) -> int:
        """Return how many are new. A day's answer replaces the one that was stored for it."""
        return self.merge(answers)[0]

    def merge(self, answers: Iterable[PastAnswer]) -> tuple[int, list[Replacement]]:
        """As `add`, and also return the days whose answers were replaced."""
        before, after = self._change(lambda stored: _merged([*stored, *answers]))
        return len(after - before), replacements(before, after, dt.date.today())

    def remove(self, unwanted: Callable[[PastAnswer], bool]) -> int:
        """Return how many were removed."""
        before, after = self._change(lambda stored: list(filterfalse(unwanted, stored)))
        return len(before - after)

    def _change(
        self, edit: Callable[[list[PastAnswer]], list[PastAnswer]]
    ) -> tuple[set[PastAnswer], set[PastAnswer]]:
        """Edit the latest contents, under a lock, so that two commands lose nothing."""
        from filelock import FileLock  # slow to import, and most runs only read

        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path.with_suffix(".lock"), timeout=_LOCK_SECONDS):
                before = self.read()
                after = edit(before)
                replace_file(self.path, answers_to_json(after))
        except OSError as error:
            raise InputError(
                f"Can't write {self.path}: {error.strerror or 'it is in use'}. Nothing was "
                "changed. SERAI_DATA_DIR can name another folder."
            ) from error
        return set(before), set(after)


def load_history(
    files: Iterable[str | Path] = (),
    stored: bool = True,
    notify: Notify | None = None,
    **choices: str | None,
) -> History:
    """The shipped answers, then the stored ones, then those of each file."""
    history = History.shipped()
    if stored:
        history |= History.of(Store().read())
    for file in files:
        saved = day_saved(file)
        history |= History.of(read_file(file, None, notify, today=saved, **choices).answers, saved)
    return history


def day_saved(path: str | Path) -> dt.date:
    """The day on which a file last changed; today for a pipe."""
    file = Path(path).expanduser()
    changed = file.stat().st_mtime if os.access(file, os.R_OK) else time.time()
    return dt.date.fromtimestamp(min(changed, time.time()))


def read_file(
    path: str | Path,
    date_order: DateOrder | None = None,
    notify: Notify | None = None,
    **choices: Any,
) -> AnswerList:
    """The answers in a user's file, or in standard input for "-".

    `choices` answer the questions of `read_answers`, and `notify` hears how the file was read.
    """
    if str(path) == "-":
        path, data = "standard input", sys.stdin.buffer.read(MAX_HISTORY_BYTES + 1)
    else:
        data = read_bytes(path, MAX_HISTORY_BYTES)
    try:
        found = read_answers(data, date_order, **choices)
    except InputError as error:
        error.args = (f"{path}: {error}",)
        raise
    if notify and found.notes:
        notify(f"{path}: {' '.join(found.notes)}")
    if notify and found.skipped:
        notify(found.skip_notice(str(path)))
    return found


def _merged(answers: list[PastAnswer]) -> list[PastAnswer]:
    """The last answer for each day. An undated word keeps the day it was first added."""
    dated = {answer.date: answer for answer in answers if answer.date}
    undated = {answer.word: answer for answer in reversed(answers) if not answer.date}
    kept = [*dated.values(), *undated.values()]
    return sorted(kept, key=lambda answer: (answer.date or dt.date.max, answer.word))
