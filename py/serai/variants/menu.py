"""The games by the names that people know, and the state in which each starts."""

from dataclasses import dataclass

from serai.core.rules import MAX_GUESS_LIMIT
from serai.variants.boards import Boards
from serai.variants.catalogue import BOARDS_GAME, GAMES, games
from serai.variants.game import Game
from serai.variants.variant import Variant
from serai.variants.wordle import Wordle


@dataclass(frozen=True)
class Entry:
    """A line of the page's picker."""

    title: str
    about: str
    name: str
    """The built-in game whose words and rules it has."""
    boards: int = 1
    max_guesses: int | None = None
    """None for the game's usual limit."""
    rare: bool = False
    """It sits one tap deeper."""


def start_of(game: Game, boards: int | None = None, max_guesses: int | None = None) -> Variant:
    """The state before the first guess, on one board unless `boards` asks for more."""
    if boards in (None, 1):
        return game.start()
    return Boards(game, boards, max_guesses=max_guesses)


def limit_of(name: str, boards: int = 1, max_guesses: int | None = None) -> int:
    """A game's guess limit, without building it. Any name that is not built in is a Wordle."""
    usual = (GAMES[name].variant if name in GAMES else Wordle).usual_limit
    if usual is None:
        return MAX_GUESS_LIMIT
    return max_guesses or (usual if boards == 1 else boards + Boards.spare_guesses)


def _boards(title: str, count: int, limit: int | None = None, rare: bool = True) -> Entry:
    about = f"{count} words at once, in {limit or count + Boards.spare_guesses} guesses."
    return Entry(title, about, BOARDS_GAME, count, limit, rare)


_WELL_KNOWN = {"nyt", "absurdle"}
MENU = (
    Entry("Wordle", "The New York Times's daily game.", "nyt"),
    _boards("Dordle", 2, rare=False),
    _boards("Quordle", 4, rare=False),
    _boards("Octordle", 8, rare=False),
    _boards("Quordle Chill", 4, 12),
    _boards("Quordle Extreme", 4, 8),
    _boards("Sedecordle", 16),
    _boards("Duotrigordle", 32),
    *(
        Entry(info.title, info.about, info.name, rare=info.name not in _WELL_KNOWN)
        for info in games()[1:]
    ),
)
