"""What every reader returns."""

from dataclasses import dataclass

from serai.clues import GREEN, Clue, Word
from serai.display import Brief, Row, Tabular, rows_of
from serai.errors import InputError

UNREAD = "?"


@dataclass(frozen=True)
class ReadTurn(Brief):
    """One played row.

    `guess` is None where the source has no letters, and holds `?` for a letter that can't be
    read. `doubtful` lists the tiles, counted from 0, whose letter or colour should be checked.
    """

    guess: Word | None
    clue: Clue
    doubtful: tuple[int, ...] = ()


@dataclass(frozen=True)
class Reading(Tabular):
    """A game as read. `notes` say what was left out or looks wrong, in words for the player.

    `boards` has each board's turns, up to the one that solved it, and `turns` is the first
    board's. For one board, give `turns` alone.
    """

    turns: tuple[ReadTurn, ...]
    number: int | None = None
    hard: bool = False
    notes: tuple[str, ...] = ()
    boards: tuple[tuple[ReadTurn, ...], ...] = ()
    game: str | None = None
    """The built-in game that a share's title points to."""
    limit: int | None = None
    """The guess limit that a share of several boards states or implies."""
    sequence: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "boards", (self.turns, *self.boards[1:]))

    @property
    def won(self) -> bool:
        """Whether every board ends all green."""
        return all(set(turns[-1].clue) == {GREEN} for turns in self.boards)

    def rows(self) -> list[Row]:
        """A row for each turn. With several boards, it has the `board`, counted from 1."""
        if len(self.boards) == 1:
            return rows_of(self.turns)
        boards = enumerate(self.boards, 1)
        return [{"board": board, **row} for board, turns in boards for row in rows_of(turns)]

    def check_length(self, length: int | None) -> None:
        """Refuse rows that don't suit a game whose words have this many letters."""
        found = len(self.turns[0].clue)
        if length not in (None, found):
            raise InputError(
                f"These rows have {found} tiles, but the game's words have {length} letters. "
                f"Choose a game of {found}-letter words."
            )
