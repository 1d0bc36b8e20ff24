"""The games of a group of friends."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from serai.display import Records, Row, Tabular, rows_of
from serai.errors import InputError
from serai.friends.chats import chat_messages
from serai.friends.chats.limits import MAX_ZIP_BYTES
from serai.friends.estimates import estimating
from serai.friends.games import Gatherer, SharedGame, clean_name, one_a_puzzle
from serai.friends.standings import PlayerStanding, score, standings_of
from serai.nyt import puzzle_date
from serai.variants import Game
from serai.words.text import read_bytes
from serai.work import Progress, Work, finish, without_partial_results

_STEPS_PER_PAUSE = 100


@dataclass(frozen=True)
class Friends(Tabular):
    """Games in the order in which they were shared. `notes` say what was left out, and why."""

    games: tuple[SharedGame, ...]
    notes: tuple[str, ...] = ()

    @cached_property
    def standings(self) -> Records[PlayerStanding]:
        """The best player first, by how each did on the puzzles that others played too."""
        return standings_of(self.games)

    @property
    def latest(self) -> int | None:
        """The number of the last puzzle that anyone shared."""
        return max((game.number for game in self.games if game.number is not None), default=None)

    def day(self, number: int | None) -> Records[SharedGame]:
        """The games of one puzzle, the best first."""
        return Records(sorted((game for game in self.games if game.number == number), key=score))

    def last(self, puzzles: int) -> Friends:
        """Only the games of the latest few puzzles that anyone shared."""
        if puzzles < 1:
            raise InputError(f"Asked for the last {puzzles} puzzles. Use 1 or more.")
        numbers = sorted({game.number for game in self.games if game.number is not None})
        kept = set(numbers[-puzzles:])
        return replace(self, games=tuple(game for game in self.games if game.number in kept))

    def renamed(self, names: Mapping[str, str | None]) -> Friends:
        """With new names. A name that is taken merges two players, and None deletes one."""
        known = {game.player for game in self.games}
        changes = {clean_name(old): clean_name(new) for old, new in names.items()}
        for old in names:
            if clean_name(old) not in known - {None}:
                raise InputError(f"No player is called {old!r}. Spell the name as the chat does.")
        return self._with(
            [
                replace(game, player=changes.get(game.player, game.player))
                for game in self.games
                if changes.get(game.player, "") is not None
            ]
        )

    def completed(self, names: Sequence[str] = (), number: int | None = None) -> Friends:
        """With `names` for the games that have no player, in order, and a puzzle's `number` for
        those that have none."""
        nameless = sum(game.player is None for game in self.games)
        if names and len(names) != nameless:
            raise InputError(
                f"Grids without a player: {nameless}. Names given: {len(names)}. "
                "Give one name for each such grid, in order."
            )
        supplied = map(clean_name, names)
        return self._with(
            [
                replace(
                    game,
                    player=game.player or next(supplied, None),
                    number=number if game.number is None else game.number,
                )
                for game in self.games
            ]
        )

    def estimated(
        self, answer: str, number: int | None = None, game: Game | None = None
    ) -> Friends:
        """With `rows` for the games of one puzzle, by default the latest, in the `nyt` game."""
        return finish(self.estimating(answer, number, game))

    def estimating(
        self, answer: str, number: int | None = None, game: Game | None = None
    ) -> Work[Friends]:
        number = self.latest if number is None else number
        game = game or Game.named("nyt")
        games = list(self.games)
        chosen = [place for place, shared in enumerate(games) if shared.number == number]
        if not chosen:
            raise InputError(f"No one shared puzzle {number}. The latest is {self.latest}.")
        for done, place in enumerate(place for place in chosen if games[place].clues):
            work = estimating(game, games[place].clues, answer, hard=games[place].hard)
            rows = yield from without_partial_results(
                work, Progress("Estimating", done, len(chosen))
            )
            games[place] = replace(games[place], rows=rows)
        return replace(self, games=tuple(games))

    def rows(self) -> list[Row]:
        """A row for each game, with its puzzle's `date`."""
        return [
            {"date": None if row["number"] is None else puzzle_date(row["number"]), **row}
            for row in rows_of(self.games)
        ]

    def _with(self, games: list[SharedGame]) -> Friends:
        kept, dropped = one_a_puzzle(games)
        note = f"A player has one game a puzzle, so later ones were left out: {dropped:,}."
        return Friends(tuple(kept), (*self.notes, note) if dropped else self.notes)


def read_friends(
    chat: str | Path | bytes, names: Sequence[str] = (), number: int | None = None
) -> Friends:
    """Every game of Wordle in a chat: a file's path, its bytes, or text of several lines.

    `names` are the players of the grids that have none, in order. `number` is the puzzle of the
    grids that name none.
    """
    if isinstance(chat, Path) or (isinstance(chat, str) and "\n" not in chat):
        chat = read_bytes(chat, MAX_ZIP_BYTES)
    return finish(reading_friends(chat)).completed(names, number)


def reading_friends(chat: str | bytes) -> Work[Friends]:
    yield Progress("Reading the chat", 0, 1)
    gatherer = Gatherer()
    for count, share in enumerate(_gathering(chat, gatherer), 1):
        if count % _STEPS_PER_PAUSE == 0:
            yield Progress("Reading the chat", share, 1)
    games, notes = gatherer.finish()
    if not games:
        advice = "Give a chat in which people shared their grids, or the grids themselves."
        raise InputError(" ".join(["There is no finished game of Wordle here.", *notes, advice]))
    return Friends(tuple(games), tuple(notes))


def _gathering(chat: str | bytes, gatherer: Gatherer) -> Iterator[float]:
    """The share of the chat that is read, after each message and each game in one."""
    start = 0.0
    for message, end in chat_messages(chat):
        for share in gatherer.adding(message):
            yield start + share * (end - start)
        yield (start := end)
