"""The rules: games, positions, and what a strategy says about a position."""

from serai.game.advice import Advice, Strategy, Suggestion
from serai.game.catalogue import GAMES
from serai.game.game import Game
from serai.game.position import Position

__all__ = ["GAMES", "Advice", "Game", "Position", "Strategy", "Suggestion"]
