"""Long work, as generators that report progress.

Nothing can interrupt Python in the page's worker, so long work pauses by itself. Whoever drives
it can draw a progress bar, show the best result so far, or simply stop.
"""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


@dataclass(frozen=True)
class Progress(Generic[T_co]):
    """How far some work has come. `total` is None when the end is not known."""

    label: str
    done: float = 0
    total: float | None = None
    best: T_co | None = None


Work = Generator[Progress[T], None, T]


def finish(work: Generator[object, None, T]) -> T:
    """Run work to its end and return the result."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result


def without_partial_results(
    work: Generator[Progress[Any], None, T], report: Progress[Any] | None = None
) -> Generator[Progress[Any], None, T]:
    """Run work inside other work: pause when it does, but hide its partial results.

    Each pause yields `report` if there is one, and otherwise the inner work's own progress.
    """
    while True:
        try:
            progress = next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result
        yield report or Progress(progress.label, progress.done, progress.total)
