"""The games of the family, one file each, and their catalogue."""

from serai.variants.boards import Boards
from serai.variants.game import Game
from serai.variants.variant import Answers, Playable, Variant
from serai.variants.wordle import Wordle

__all__ = ["Answers", "Boards", "Game", "Playable", "Variant", "Wordle"]
