"""What a player may ask of any game's engine."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from serai.core.price import check_price
from serai.errors import InputError
from serai.jobs import Workers

if TYPE_CHECKING:
    from concurrent.futures import Executor


@dataclass(frozen=True)
class SearchOptions:
    """How long to search, among which words, and how much to fear a loss."""

    familiar: bool = False
    """This guess and all later ones are familiar words or candidates."""
    prove: bool = False
    """Search to the end, with no limit on the work."""
    effort: float = 1.0
    """Scales the work that one call may do."""
    loss_price: float | None = None
    """By default the game's own; with equal weights, more than any total."""
    compare: bool = True
    """With `familiar`, search all words too. Without it, `proven` speaks of familiar words."""
    width: int | None = None
    """The most guesses that `assess` tries for each set of words. By default, all."""
    patient: bool = field(default=True, kw_only=True)
    """Advice goes on longer where that is likely to prove its guess. The guess gains little."""
    jobs: int = field(default=1, compare=False)
    executor: Executor | None = field(default=None, compare=False, repr=False)
    """A long proof runs in `jobs` processes, or on this executor, with the same result."""

    def __post_init__(self) -> None:
        if not self.effort >= 0:
            raise InputError(f"The effort is {self.effort}. Use a number that is 0 or more.")
        Workers(self.jobs, self.executor)
        if self.width is not None and self.width < 1:
            raise InputError(f"The width is {self.width}. Use 1 or more.")
        if self.loss_price is not None:
            check_price(self.loss_price)

    def __getstate__(self) -> dict[str, Any]:
        """A copy that is sent to a worker starts no workers of its own."""
        return {**vars(self), "jobs": 1, "executor": None}
