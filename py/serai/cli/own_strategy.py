"""A user's own strategy, from a Python file."""

import runpy
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from serai.core import Advice, State, Strategy
from serai.engines.function import as_strategy
from serai.errors import InputError, SeraiError
from serai.work import Work


def is_file(name: str) -> bool:
    """Whether a strategy's name is that of a file: `mine.py:choose`."""
    return ".py:" in name or name.endswith(".py")


@dataclass(frozen=True)
class FileStrategy:
    """The function, strategy or strategy's class that a file calls `name`.

    Another process is sent only the path and the name, and runs the file itself.
    """

    path: Path
    name: str

    @classmethod
    def named(cls, text: str) -> "FileStrategy":
        """From `FILE.py:NAME`. The file is run now, so that its faults show before any work."""
        path, _, name = text.rpartition(":")
        if not (path and name.isidentifier()):
            raise InputError(f"Name the strategy in {text} after a colon, as in mine.py:choose.")
        strategy = cls(Path(path).expanduser().resolve(), name)
        _ = strategy._loaded
        return strategy

    def advise(self, state: State, top: int) -> Work[Advice]:
        try:
            return (yield from self._loaded.advise(state, top))
        except SeraiError:
            raise
        except Exception as error:
            raise self._fault(error) from error

    @cached_property
    def _loaded(self) -> Strategy:
        if not self.path.is_file():
            raise InputError(f"There is no file {self.path}. Check its name and folder.")
        try:
            names = runpy.run_path(str(self.path))
            found = names.get(self.name)
            found = found() if isinstance(found, type) else found
        except Exception as error:
            raise self._fault(error) from error
        if found is None:
            raise InputError(f"{self.path.name} defines no {self.name}. Check the name.")
        return as_strategy(found)

    def _fault(self, error: Exception) -> InputError:
        import traceback

        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(self.path)]
        where = f", line {lines[-1]}" if lines else ""
        return InputError(f"{self.path.name}{where}: {type(error).__name__}: {error}")

    def __getstate__(self) -> dict[str, Any]:
        return {"path": self.path, "name": self.name}
