"""The games by the names that people know, and the state in which each starts."""

from dataclasses import dataclass

from serai.core.rules import MAX_GUESS_LIMIT
from serai.variants.boards import Boards
from serai.variants.catalogue import BOARDS_GAME, GAMES, GameInfo, games
from serai.variants.game import Game
from serai.variants.sequence import BoardSequence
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
    sequence: bool = False
    first: str | None = None
    """Empty where the game gives the first letter, which the player must then tell."""


def start_of(
    game: Game, boards: int | None = None, max_guesses: int | None = None, *, sequence: bool = False
) -> Variant:
    """The state before the first guess, on one board unless `boards` asks for more."""
    if boards in (None, 1):
        return game.start()
    return (BoardSequence if sequence else Boards)(game, boards, max_guesses=max_guesses)


def limit_of(
    name: str, boards: int = 1, max_guesses: int | None = None, *, sequence: bool = False
) -> int:
    """A game's guess limit, without building it. Any name that is not built in is a Wordle."""
    usual = (GAMES[name].variant if name in GAMES else Wordle).usual_limit
    if usual is None:
        return MAX_GUESS_LIMIT
    spare = (BoardSequence if sequence else Boards).spare_guesses
    return max_guesses or (usual if boards == 1 else boards + spare)


def _boards(title: str, count: int, limit: int | None = None, *, rare: bool = True) -> Entry:
    about = f"{count} words at once, in {limit_of(BOARDS_GAME, count, limit)} guesses."
    return Entry(title, about, BOARDS_GAME, count, limit, rare)


def _listed(info: GameInfo) -> Entry:
    if info.palette == "sutom":
        about = "In French, with the first letter given."
        return Entry(f"Sutom, {info.length} letters", about, info.name, rare=True, first="")
    return Entry(info.title, info.about, info.name, rare=info.name not in ("absurdle", "nerdle"))


MENU = (
    Entry("Wordle", "The New York Times's daily game.", "nyt"),
    _boards("Dordle", 2, rare=False),
    _boards("Quordle", 4, rare=False),
    _boards("Octordle", 8, rare=False),
    _boards("Quordle Chill", 4, 12),
    _boards("Quordle Extreme", 4, 8),
    Entry(
        "Quordle Sequence",
        "4 words, shown one after another, in 10 guesses.",
        BOARDS_GAME,
        boards=4,
        rare=True,
        sequence=True,
    ),
    _boards("Sedecordle", 16),
    _boards("Duotrigordle", 32),
    *map(_listed, games()[1:]),
)
