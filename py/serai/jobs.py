"""Long work on several cores: the same tasks, and the same results in the same order.

A task is a module-level generator function `task(shared, item)` that pauses often, as all long
work does. `shared` is what every task needs, such as a game; a worker keeps one copy of it, so a
task may cache things on it. Both arguments and the result must pickle.

    for done in workers.spread(play_cell, player, cells):
        if done:
            lines |= done.result
        yield Progress("Playing games", len(lines), total)
"""

from __future__ import annotations

import os
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeAlias, TypeVar

from serai.errors import InputError, SeraiError
from serai.work import finish

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

S = TypeVar("S")
A = TypeVar("A")
T = TypeVar("T")

Task: TypeAlias = Callable[[S, A], Generator[Any, None, T]]
Submit: TypeAlias = "Callable[[A], Future[T]]"

SHORT_WORK = 0.7
"""Seconds. Work that ends sooner starts no process."""
MAX_JOBS = 1024
EXECUTOR_JOBS = 16
"""How many workers an executor is taken to have, unless `jobs` says."""
_POLL = 0.05  # seconds

_received = threading.local()


class Done(NamedTuple, Generic[A, T]):
    """A finished task."""

    item: A
    result: T


def every_core() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@dataclass(frozen=True)
class Workers:
    """Where tasks run: in this process, in `jobs` processes of their own, or on an executor."""

    jobs: int = 1
    executor: Executor | None = None

    def __post_init__(self) -> None:
        if not (isinstance(self.jobs, int) and 1 <= self.jobs <= MAX_JOBS):
            raise InputError(f"Asked for {self.jobs!r} jobs. Use a number from 1 to {MAX_JOBS}.")
        if self.executor is not None and not hasattr(self.executor, "submit"):
            raise InputError("The executor has no `submit`. Give a concurrent.futures.Executor.")

    @property
    def size(self) -> int:
        """How many tasks can run at once."""
        return EXECUTOR_JOBS if self.executor is not None and self.jobs == 1 else self.jobs

    def spread(
        self, task: Task[S, A, T], shared: S, items: Iterable[A], *, is_long: bool = False
    ) -> Generator[Done[A, T] | None, None, None]:
        """Run a task for each item. Yield each result in the items' order, and None to pause.

        An item is drawn only when a worker is nearly free, so `items` may be a generator that
        looks at the results so far. How many it sees depends on timing: use them to save work,
        never to change the outcome. Closing this generator ends the workers.

        They start at once if the work `is_long`, and otherwise when it turns out to be.
        """
        items = iter(items)
        if self.executor is not None:
            yield from _elsewhere(_borrowed(self.executor, task, shared), self.size, items)
            return
        due = time.monotonic() + (0 if is_long else SHORT_WORK)
        for item in items:
            with closing(_here(task, shared, item)) as begun:
                for done in begun:
                    yield done
                    if not done and self.jobs > 1 and time.monotonic() >= due:
                        from serai.processes import started

                        pool = started(self.jobs, task, shared)
                        yield from _elsewhere(pool, self.jobs, items, begun)
                        return


ONE_CORE = Workers()


def _here(task: Task[S, A, T], shared: S, item: A) -> Generator[Done[A, T] | None, None, None]:
    """One task in this process: at least one pause, and then its result."""
    with closing(task(shared, item)) as steps:
        while True:
            yield None
            try:
                next(steps)
            except StopIteration as stop:
                yield Done(item, stop.value)
                return


def _elsewhere(
    pool: AbstractContextManager[Submit[A, T]],
    jobs: int,
    items: Iterator[A],
    begun: Iterable[Done[A, T] | None] = (),
) -> Generator[Done[A, T] | None, None, None]:
    """Keep a pool busy, and meanwhile finish the task that this process has `begun`."""
    from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, wait

    waiting: deque[tuple[A, Future[T]]] = deque()
    running: set[Future[T]] = set()

    def keep_running(count: int) -> None:
        running.difference_update([future for future in running if future.done()])
        for item in islice(items, max(0, count - len(running))):
            waiting.append((item, future := submit(item)))
            running.add(future)

    try:
        with pool as submit:
            for done in begun:
                keep_running(jobs - 1)
                yield done
            while True:
                keep_running(jobs + 1 + jobs // 2)  # A few spare, so that no worker waits.
                if not waiting:
                    return
                wait(running, _POLL, FIRST_COMPLETED)
                while waiting and waiting[0][1].done():
                    item, future = waiting.popleft()
                    yield Done(item, future.result())
                yield None
    except BrokenExecutor as error:
        raise SeraiError(
            "A worker process died. It may have run out of memory, or failed to import a "
            "strategy of your own. Try again with fewer jobs, or with one."
        ) from error


@contextmanager
def _borrowed(executor: Executor, task: Task[S, A, T], shared: S) -> Iterator[Submit[A, T]]:
    """Someone else's executor. It stays open, but tasks that it has not begun are cancelled."""
    run = partial(_run_received, os.urandom(16), task, shared)
    with ExitStack() as stack:

        def submit(item: A) -> Future[T]:
            future = executor.submit(run, item)
            stack.callback(future.cancel)
            return future

        yield submit


def _run_received(key: bytes, task: Task[S, A, T], shared: S, item: A) -> T:
    """Run a task on the first copy of `shared` that came with this key, whose caches are warm."""
    if getattr(_received, "key", None) != key:
        _received.key, _received.shared = key, shared
    return finish(task(_received.shared, item))
