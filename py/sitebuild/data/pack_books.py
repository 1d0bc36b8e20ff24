"""Make the books of the language packs: a few good openers, so that the first move needs no wait.

They are what a search of default effort finds at the start of the game, and none is proven best.
"""

import json
from typing import Any

from serai import Game, Optimal, games
from serai.strategies import book
from serai.work import finish
from sitebuild.data.pypi import DATA

OPENERS, OPENERS_OF_LONG_WORDS = 5, 2
LONG_WORD = 9
"""From this length on, an opener takes long to value, and most good ones are nearly as good."""


def make() -> None:
    for name in (info.name for info in games() if info.pack):
        for hard in (False, True):
            write_book(Game.named(name, hard=hard))


def write_book(game: Game) -> None:
    contents = {
        "made_for": book.fingerprint(game),
        "all": chapter(game, familiar=False),
        "familiar": chapter(game, familiar=True),
    }
    path = DATA / book.file_name(game.name, game.hard)
    path.write_text(json.dumps(contents, indent=1) + "\n", "utf-8", newline="\n")
    print(path.name, *contents["all"]["openers"], flush=True)


def chapter(game: Game, familiar: bool) -> dict[str, Any]:
    top = OPENERS if game.length < LONG_WORD else OPENERS_OF_LONG_WORDS
    advice = finish(Optimal(familiar, compare=False).search(game.start(), top))
    found = filter(None, [*advice.suggestions, advice.best_candidate])
    keys = ("exact", "expected_guesses", "win_chance", "total")
    openers = {one.word: {key: getattr(one, key) for key in keys} for one in found}
    return {"proven_top": 0, "openers": openers, "replies": {}}
