"""Games as the NYT saves them: on its page, and in the history that bookmarklets export.

Both hold a game's words and its status, but no colours. `puzzle_id` is not the puzzle's number,
and `timestamp` is when the game was played, which for an archive game is not its day.
"""

import datetime as dt
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from serai.clues import Word, clue_for
from serai.errors import InputError
from serai.nyt.calendar import FIRST_DAY, parse_date, puzzle_date, puzzle_number
from serai.readers.reading import Reading, ReadTurn
from serai.words.text import parse_json

LIMIT = 6

_WORD = re.compile("[a-z]{5}")
_LARGEST_SECONDS = 10**11  # A larger timestamp counts milliseconds.


@dataclass(frozen=True)
class SavedGame:
    words: tuple[Word, ...]
    status: str
    """WIN, FAIL or IN_PROGRESS."""
    answer: Word | None
    hard: bool
    date: dt.date | None
    """The puzzle's day, if the file says."""
    played_on: dt.date | None
    """The local day on which it was last played."""
    from_archive: bool | None


def is_saved(text: str) -> bool:
    return "boardState" in text


def saved_games(text: str) -> tuple[list[SavedGame], int]:
    """The games that have a guess, in the text's order, and how many others are damaged."""
    found = [_game(state) for state in _states(parse_json(text), {})]
    return [game for game in found if game and game.words], found.count(None)


def read_saved(text: str) -> Reading:
    """The game that was played last."""
    games, damaged = saved_games(text)
    if not games:
        fault = "has damaged words or no status" if damaged else "has no guesses"
        raise InputError(f"This saved game {fault}. Save it again from the NYT's page.")
    game = max(reversed(games), key=lambda game: game.played_on or game.date or FIRST_DAY)
    several = f"The file holds {len(games):,} games. The record (serai record) reads them all."
    if game.answer is None:
        lead = "The NYT saves no colours, and this game was not won, so its answer is unknown."
        words = " ".join(game.words)
        advice = several if games[1:] else f"Enter its words with their colours: {words}."
        raise InputError(f"{lead} {advice}")
    turns = tuple(ReadTurn(word, clue_for(word, game.answer)) for word in game.words)
    number = None if game.date is None else puzzle_number(game.date)
    return Reading(turns, number, game.hard, (f"{several} This is the latest.",) * (len(games) > 1))


def _states(value: Any, around: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """Each object that has a board, with the fields of the object that holds it."""
    if isinstance(value, dict) and "boardState" in value:
        yield around | value
    elif isinstance(value, dict):
        for part in value.values():
            yield from _states(part, value)
    elif isinstance(value, list):
        for part in value:
            yield from _states(part, {})
    elif isinstance(value, str) and is_saved(value):  # A browser's storage holds JSON as text.
        with suppress(InputError):
            yield from _states(parse_json(value), {})


def _game(state: dict[str, Any]) -> SavedGame | None:
    rows, status = state["boardState"], str(state.get("status") or state.get("gameStatus"))
    if not isinstance(rows, list):
        return None
    words = tuple(str(row).strip().lower() for row in rows if row)
    is_whole = {"WIN": bool(words), "FAIL": len(words) == LIMIT, "IN_PROGRESS": True}.get(status)
    if not (is_whole and len(words) <= LIMIT and all(map(_WORD.fullmatch, words))):
        return None
    solution = str(state.get("solution")).lower()
    answer = words[-1] if status == "WIN" else solution if _WORD.fullmatch(solution) else None
    archive = state.get("isPlayingArchive")
    return SavedGame(
        words,
        status,
        answer,
        state.get("hardMode") is True,
        _stated_day(state),
        _local_day(state.get("timestamp") or state.get("lastPlayedTs")),
        archive if isinstance(archive, bool) else None,
    )


def _stated_day(state: dict[str, Any]) -> dt.date | None:
    with suppress(InputError):
        if isinstance(text := state.get("printDate") or state.get("print_date"), str):
            return parse_date(text)
        if isinstance(number := state.get("dayOffset"), int):
            return puzzle_date(number)
    return None


def _local_day(timestamp: Any) -> dt.date | None:
    try:
        seconds = float(timestamp)
        day = dt.date.fromtimestamp(seconds / 1000 if seconds > _LARGEST_SECONDS else seconds)
    except (TypeError, ValueError, OverflowError, OSError):
        return None
    return day if day >= FIRST_DAY else None
