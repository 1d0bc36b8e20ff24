"""Serai, a Wordle solver.

    >>> import serai
    >>> position = serai.Game.named("original").start().after("crane", "BYBBG")
    >>> len(position.candidates)
    40

The names exported here are the public API; the modules behind them are not.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

import serai._startup  # noqa: F401  # first, since any later import takes a while

if TYPE_CHECKING:
    from serai.api import *  # noqa: F403
else:

    def __getattr__(name: str) -> Any:
        """Import the API on first use. The page and the commands start with only what they need."""
        api = import_module("serai.api")
        globals().update({name: getattr(api, name) for name in ("__all__", *api.__all__)})
        if name not in globals():
            raise AttributeError(f"module 'serai' has no attribute {name!r}")
        return globals()[name]

    def __dir__() -> list[str]:
        return list(__getattr__("__all__"))
