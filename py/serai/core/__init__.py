"""The rules: games, positions, and what a strategy says about a position."""

from serai.core.advice import Advice, Strategy, Suggestion
from serai.core.game import Game
from serai.core.position import Position
from serai.variants.catalogue import GAMES

__all__ = ["GAMES", "Advice", "Game", "Position", "Strategy", "Suggestion"]
