"""The typical player: a model of how people choose their words, and how they do on a given one."""

from serai.coach.typical.difficulties import Difficulty, Typical, difficulty, typical
from serai.coach.typical.player import TypicalPlayer

__all__ = ["Difficulty", "Typical", "TypicalPlayer", "difficulty", "typical"]
