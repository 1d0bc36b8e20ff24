"""The errors that Serai raises on purpose. Each message names the cause and the fix."""

from typing import Any


class SeraiError(Exception):
    """Something that the user can put right."""

    def __reduce__(self) -> tuple[Any, ...]:
        """Unpickle without `__init__`, whose parameters need not be the message."""
        return _restored, (type(self), self.args), vars(self)


class InputError(SeraiError, ValueError):
    """Malformed input: a word, a clue, a file or an option."""


class NoFitError(SeraiError):
    """Well-formed turns that no word fits."""


def _restored(kind: type[SeraiError], args: tuple[object, ...]) -> SeraiError:
    return kind.__new__(kind, *args)
