"""Fetch past answers from the address that the NYT's own page uses. It is not an official API."""

import datetime as dt
import http.client
import json
import re
import time
import urllib.error
import urllib.request
from collections.abc import Callable
from dataclasses import dataclass

from serai.errors import InputError, SeraiError
from serai.nyt.answers import PastAnswer
from serai.nyt.calendar import ONE_DAY, last_finished_day, puzzle_number
from serai.nyt.history import History
from serai.nyt.store import Store
from serai.work import Progress, Work

NYT_URL = "https://www.nytimes.com/svc/wordle/v2"
PAUSE_SECONDS = 1.0

_TIMEOUT_SECONDS = 20
_RETRY_PAUSES = (2, 8)  # in units of the pause between days
_BAD_DAYS_IN_A_ROW = 3
_MAX_REPLY_BYTES = 10_000
_HEADERS = {"User-Agent": "serai (a Wordle solver)", "Accept": "application/json"}


@dataclass(frozen=True)
class Update:
    """What an update stored, how many days are still missing, and why."""

    fetched: int
    missing: int
    problems: tuple[str, ...]


class _BadDayError(SeraiError):
    """One day's reply is no use. The next day's may be."""


class _StopError(SeraiError):
    """The server refuses us or can't be reached, so asking for more would be rude or futile."""


def updating(
    store: Store,
    url: str,
    *,
    pause: float = PAUSE_SECONDS,
    known: History | None = None,
    now: dt.datetime | None = None,
    sleep: Callable[[float], None] = time.sleep,
) -> Work[Update]:
    """Fetch the missing days that are over everywhere, oldest first, storing each at once."""
    if not re.match(r"https?://[^/\s]", url):
        raise InputError(f"{url!r} is not a web address. It must start with https:// or http://.")
    history = History.shipped() | History.of(store.read()) | (known or History())
    days = history.missing_days(last_finished_day(now or dt.datetime.now(dt.UTC)) + ONE_DAY)
    store.add(())  # fail before the first request if nothing could be kept
    fetched, bad_in_a_row = 0, 0
    problems: list[str] = []
    for done, day in enumerate(days):
        yield Progress("Fetching past answers", done, len(days))
        sleep(pause if done else 0)
        try:
            reply = _download(f"{url.rstrip('/')}/{day}.json", lambda n: sleep(n * pause))
            store.add([_answer(reply, day)])
            fetched, bad_in_a_row = fetched + 1, 0
        except (_BadDayError, _StopError) as error:
            problems.append(f"{day}: {error}")
            bad_in_a_row += 1
            if isinstance(error, _StopError) or bad_in_a_row == _BAD_DAYS_IN_A_ROW:
                break
    return Update(fetched, len(days) - fetched, tuple(problems))


def _download(url: str, wait: Callable[[int], None]) -> bytes:
    """Retry only what may pass by itself: a broken connection, or a fault of the server's."""
    for pauses in (0, *_RETRY_PAUSES):
        wait(pauses)
        try:
            request = urllib.request.Request(url, headers=_HEADERS)
            with urllib.request.build_opener().open(request, timeout=_TIMEOUT_SECONDS) as response:
                reply: bytes = response.read(_MAX_REPLY_BYTES)
                return reply
        except urllib.error.HTTPError as error:
            error.close()
            cause = f"the server answered {error.code} {error.reason}"
            if error.code in (401, 403, 429):
                break
            if error.code < 500:
                raise _BadDayError(cause) from error
        except (OSError, ValueError, http.client.HTTPException) as error:
            cause = f"no answer from the server ({getattr(error, 'reason', error)})"
    raise _StopError(cause)


def _answer(reply: bytes, day: dt.date) -> PastAnswer:
    """The reply's word, if all that it says of its day is right."""
    try:
        puzzle = json.loads(reply)
        word, date = puzzle["solution"].lower(), puzzle["print_date"]
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        raise _BadDayError("the reply is not a puzzle") from error
    if date != day.isoformat() or puzzle.get("days_since_launch") not in (None, puzzle_number(day)):
        raise _BadDayError("the reply is for another day")
    if not re.fullmatch("[a-z]{5}", word):
        raise _BadDayError("the reply's solution is not a five-letter word")
    return PastAnswer(word, day)
