"""Wordle: one hidden word on one board."""

from typing import Self

from serai.core import Engine, Position, Rules, SearchOptions
from serai.engines.exact import Exact
from serai.variants.variant import Variant


class Wordle(Position, Variant):
    """An immutable position. Get one from `Game.start()`, and the next from `after()`."""

    @property
    def boards(self) -> tuple[Position, ...]:
        return (self,)

    def start(self, game: Rules | None = None) -> Self:
        return self.first(game or self.game)

    def engine(self, options: SearchOptions) -> Engine:
        return Exact(self, options)
