"""Which day's puzzle a saved game was, where the file says only when it was played."""

import datetime as dt
from collections import Counter
from collections.abc import Sequence

from serai.clues import Word
from serai.nyt import History
from serai.nyt.calendar import ONE_DAY
from serai.nyt.weights import REPEATS_BEGAN
from serai.readers.saved_games import SavedGame


def puzzle_days(games: Sequence[SavedGame], history: History) -> list[tuple[dt.date | None, bool]]:
    """Each game's day, and whether it is certain.

    The day of playing counts if nothing speaks against it. An archive game shows itself by a flag,
    by an answer that belongs to another day, or by sharing its day of playing with another game.
    """
    days_of: dict[Word | None, list[dt.date]] = {}
    for day, word in sorted(history.dated.items()):
        days_of.setdefault(word, []).append(day)
    settled = [game.date or _day_of_answer(game, days_of, history) for game in games]
    claims = Counter(
        day or (None if _is_from_archive(game, history) else game.played_on)
        for game, day in zip(games, settled, strict=True)
    )

    def placed(game: SavedGame) -> tuple[dt.date | None, bool]:
        if not (day := game.played_on) or _is_from_archive(game, history):
            return None, False
        # An old answer is a repeat or an archive game. Only a daily player's run of days tells.
        is_in_a_run = bool(claims[day - ONE_DAY] or claims[day + ONE_DAY])
        is_old = game.from_archive is None and _was_used(game.answer or "", day, days_of, history)
        return day, claims[day] == 1 and (is_in_a_run or not is_old)

    return [(day, True) if day else placed(game) for game, day in zip(games, settled, strict=True)]


def _day_of_answer(
    game: SavedGame, days_of: dict[Word | None, list[dt.date]], history: History
) -> dt.date | None:
    """The day that the known answers give a game. Clocks may differ by a day."""
    if not (played := game.played_on):
        return None
    days = [day for day in days_of.get(game.answer, ()) if day <= played + ONE_DAY]
    if days and days[-1] >= played - ONE_DAY:
        return days[-1]
    return days[0] if len(days) == 1 and _is_from_archive(game, history) else None


def _is_from_archive(game: SavedGame, history: History) -> bool:
    """Whether it surely was not the puzzle of the day on which it was played."""
    if game.from_archive or not (day := game.played_on):
        return True
    if answer := history.dated.get(day):
        return game.answer != answer if game.answer else answer in game.words
    is_after_the_list = day > (history.listed_to or dt.date.max)
    return is_after_the_list and day < REPEATS_BEGAN and history.lists(game.answer or "")


def _was_used(
    word: Word, before: dt.date, days_of: dict[Word | None, list[dt.date]], history: History
) -> bool:
    return history.undated.get(word, dt.date.max) <= before or any(
        day < before for day in days_of.get(word, ())
    )
