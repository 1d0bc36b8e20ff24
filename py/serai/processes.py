"""The worker processes behind `jobs`. Pyodide has no processes, so the page never loads this."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from ctypes import c_bool
from functools import partial
from typing import Any

from serai.errors import InputError

MOST_ON_WINDOWS = 61
"""Windows can wait on no more processes, and `ProcessPoolExecutor` refuses more."""

_task: Callable[[Any], Generator[Any, None, Any]]
_stopped: c_bool


@contextmanager
def started(
    jobs: int, task: Callable[[Any, Any], Generator[Any, None, Any]], shared: object
) -> Iterator[Callable[[Any], Future[Any]]]:
    """A function that submits an item to new processes. They have ended once the block is left."""
    context, bound = multiprocessing.get_context(), partial(task, shared)
    if context.get_start_method() != "fork":
        _check_pickles(bound)
    stopped = context.RawValue(c_bool, False)
    jobs = min(jobs, MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
    with ProcessPoolExecutor(jobs, context, _begin, (bound, stopped)) as pool:
        try:
            yield lambda item: pool.submit(_run, item)
        finally:
            stopped.value = True


def _check_pickles(task: object) -> None:
    try:
        pickle.dumps(task)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise InputError(
            f"This work can't be sent to another process: {error}. Define your strategy at the "
            "top of a module, or use one job."
        ) from error


def _begin(task: Callable[[Any], Generator[Any, None, Any]], stopped: c_bool) -> None:
    global _task, _stopped
    _task, _stopped = task, stopped
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent takes Ctrl-C, and sets `stopped`.
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed can't stop its workers, and they would wait for tasks for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(item: object) -> Any:
    steps = _task(item)
    try:
        while not _stopped.value:
            next(steps)
    except StopIteration as stop:
        return stop.value
