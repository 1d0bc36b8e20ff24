"""Read a player's history of games, as it was exported from the NYT."""

import datetime as dt
from collections import Counter
from dataclasses import replace
from pathlib import Path

from serai.coach.record.days import puzzle_days
from serai.coach.record.figures import Record, record_of
from serai.coach.record.games import RecordedGame
from serai.core.phrases import count
from serai.errors import InputError
from serai.nyt import History
from serai.nyt.calendar import ONE_DAY
from serai.readers.saved_games import SavedGame, is_saved, saved_games
from serai.words.text import decode_text, read_bytes


def record(file: str | Path | bytes, history: History | None = None) -> Record:
    """The games and figures in a history from the NYT, given by its path or its bytes.

    `history`, by default the shipped past answers, helps to date games and names the answers of
    lost ones.
    """
    data = file if isinstance(file, bytes) else read_bytes(file)
    games, notes = read_history(data, history or History.shipped(), dt.date.today())
    return record_of(games, notes=notes)


def read_history(
    data: bytes, history: History, today: dt.date
) -> tuple[tuple[RecordedGame, ...], tuple[str, ...]]:
    """The finished games, oldest first and each once, and notes on the rest."""
    text = decode_text(data)
    if not is_saved(text):
        raise InputError(
            "This is no history of Wordle games. Give the JSON file that was exported from the "
            "NYT's page."
        )
    every, damaged = saved_games(text)
    saved = [game for game in dict.fromkeys(every) if game.status in ("WIN", "FAIL")]
    days = puzzle_days(saved, history)
    games = [_recorded(game, *day, history, today) for game, day in zip(saved, days, strict=True)]
    games = _one_a_day(list(dict.fromkeys(games)))
    notes = {
        "Left out, as unfinished: {}.": sum(game.status not in ("WIN", "FAIL") for game in every),
        "Left out, as damaged: {}.": damaged,
        "Kept without a day, as perhaps from the archive: {}.": sum(not g.date for g in games),
    }
    told = tuple(note.format(count(size, "game")) for note, size in notes.items() if size)
    if not games:
        raise InputError(" ".join(["This history has no finished game.", *told]))
    return tuple(sorted(games, key=lambda game: game.date or dt.date.min)), told


def _recorded(
    game: SavedGame, day: dt.date | None, is_certain: bool, history: History, today: dt.date
) -> RecordedGame:
    if day and day > today + ONE_DAY:
        day = None
    date, maybe_date = (day, None) if is_certain else (None, day)
    answer = game.answer or (history.dated.get(date) if date else None)
    if game.status == "FAIL" and answer in game.words:
        answer = None
    return RecordedGame(date, game.words, game.status == "WIN", answer, game.hard, maybe_date)


def _one_a_day(games: list[RecordedGame]) -> list[RecordedGame]:
    """Of different games that claim one day, as from two accounts, none is certain of it."""
    claims = Counter(game.date for game in games)
    return [
        replace(game, date=None, maybe_date=game.date)
        if game.date and claims[game.date] > 1
        else game
        for game in games
    ]
