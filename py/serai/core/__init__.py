"""The one model of a game: its rules, its states, and what an engine says about a state."""

from serai.core.advice import Advice, Suggestion
from serai.core.options import SearchOptions
from serai.core.position import Position
from serai.core.rules import Rules
from serai.core.state import Engine, State, Strategy

__all__ = [
    "Advice",
    "Engine",
    "Position",
    "Rules",
    "SearchOptions",
    "State",
    "Strategy",
    "Suggestion",
]
