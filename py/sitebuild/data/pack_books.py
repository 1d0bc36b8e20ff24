"""Make the books of the language packs: a few good openers, so that the first move needs no wait.

They are what a search of default effort finds at the start of the game, and none is proven best.
"""

from typing import Any

from serai import Game, Optimal, games
from serai.engines import book
from serai.engines.exact import Exact
from serai.work import finish
from sitebuild.data.book_files import chapter_of, save_book

OPENERS, OPENERS_OF_LONG_WORDS = 5, 2
LONG_WORD = 9
"""From this length on, an opener takes long to value, and most good ones are nearly as good."""


def make() -> None:
    for name in (info.name for info in games() if info.pack):
        for hard in (False, True):
            write_book(Game.named(name, hard=hard))


def write_book(game: Game) -> None:
    all_words = chapter(game, familiar=False)
    save_book(game, None, all_words, chapter(game, familiar=True))
    file = book.file_name(game.name, game.hard).removeprefix("book/")
    print(file, *all_words["openers"], flush=True)


def chapter(game: Game, familiar: bool) -> dict[str, Any]:
    top = OPENERS if game.length < LONG_WORD else OPENERS_OF_LONG_WORDS
    advice = finish(Exact(game.start(), Optimal(familiar, compare=False)).search(top))
    return chapter_of(filter(None, [*advice.suggestions, advice.best_candidate]))
