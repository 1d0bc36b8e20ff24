"""answers.json: the past answers that the wheel lacks.

No other file names its hash, so a deploy that only changes it is no new version of the app.
"""

import http.client
import os
import urllib.request
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from serai import SeraiError
from serai.nyt import History, PastAnswer
from serai.nyt.answers import answers_from_json, answers_to_json
from serai.nyt.fetch import NYT_URL, PAUSE_SECONDS, updating
from serai.nyt.store import Store, day_saved, read_file
from serai.work import finish
from sitebuild.shell import CACHE, BuildError
from sitebuild.site.files import File

NAME = "answers.json"


def file(answers: Iterable[PastAnswer]) -> File:
    return File(NAME, answers_to_json(answers))


def gather(history: Path | None, fetch: bool = False, live_site: str = "") -> list[PastAnswer]:
    """The answers in the file `history` and, with `fetch`, those of the other finished days."""
    given = _read(history) if history else []
    if not fetch:
        return given
    store = Store(CACHE / "answers")
    store.add(answer for answer in _deployed(live_site) if answer.date)
    url = os.environ.get("SERAI_HISTORY_URL") or NYT_URL
    pause = PAUSE_SECONDS if url.startswith(NYT_URL) else 0
    update = finish(updating(store, url, pause=pause, known=History.of(given)))
    summary = f"Fetched {update.fetched:,} past answers; {update.missing:,} are missing."
    print(*update.problems, summary, sep="\n")
    return [*store.read(), *given]


def _read(history: Path) -> list[PastAnswer]:
    try:
        found = read_file(history, notify=print, today=day_saved(history))
    except SeraiError as error:
        raise BuildError(f"--history: {error}") from None
    saved = day_saved(history)
    return [answer if answer.date else replace(answer, added=saved) for answer in found.answers]


def _deployed(site: str) -> list[PastAnswer]:
    """What the live site has already, so that the NYT is asked for each day only once."""
    if not site:
        return []
    try:
        with urllib.request.urlopen(f"{site.rstrip('/')}/{NAME}", timeout=20) as response:
            return answers_from_json(response.read())
    except (OSError, ValueError, http.client.HTTPException, SeraiError) as error:
        print(f"No past answers came from {site}: {error}")
        return []
