"""The standard streams: UTF-8 in files and pipes, and a clean end when one can't be written."""

import errno
import io
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO, cast

from serai.cli.output import notice, printable, printable_lines


class _OutputError(Exception):
    """No `OSError`, since Typer and Rich would end a broken pipe with 1: "no word fits"."""


class _Wrapper:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


class _Results(_Wrapper):
    def write(self, text: str) -> int:
        try:
            return self._stream.write(text)
        except OSError as error:
            raise _OutputError from error

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            raise _OutputError from error


class _PlainNotices(_Wrapper):
    """For Typer's own errors, which quote arguments as they are."""

    def write(self, text: str) -> int:
        return self._stream.write(printable_lines(text))

    def isatty(self) -> bool:
        return False


@contextmanager
def standard_streams(arguments: Sequence[str]) -> Iterator[None]:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and not stream.closed:
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    is_plain = all(printable(argument) == argument for argument in arguments)
    results = cast(TextIO, _Results(sys.stdout or io.StringIO()))
    notices = sys.stderr if is_plain else cast(TextIO, _PlainNotices(sys.stderr))
    try:
        with redirect_stdout(results), redirect_stderr(notices):
            try:
                yield
            finally:
                results.flush()
    except _OutputError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), results.fileno())  # Python flushes once more
        if _is_closed_pipe(error.__cause__):
            sys.exit(0)  # as in `| head`, the reader has all that it wants
        notice(f"Can't write the output: {getattr(error.__cause__, 'strerror', '')}.")
        sys.exit(2)


def _is_closed_pipe(error: BaseException | None) -> bool:
    """Windows reports one as EINVAL, as CPython's `subprocess` notes."""
    is_invalid = isinstance(error, OSError) and error.errno == errno.EINVAL
    return isinstance(error, BrokenPipeError) or (is_invalid and sys.platform == "win32")
