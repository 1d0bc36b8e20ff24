"""Writing the files of data/book, whose README has the format."""

import json
from collections.abc import Iterable
from typing import Any

from serai import Game, Suggestion
from serai.engines import book
from sitebuild.data.pypi import DATA


def chapter_of(openers: Iterable[Suggestion]) -> dict[str, Any]:
    """A chapter that holds these openers, in this order, and nothing else."""
    keys = ("exact", "expected_guesses", "win_chance", "total")
    figures = {one.word: {key: getattr(one, key) for key in keys} for one in openers}
    return {"proven_top": 0, "openers": figures, "replies": {}}


def save_book(
    game: Game, loss_price: float | None, all_words: dict[str, Any], familiar: dict[str, Any]
) -> None:
    made_for = book.fingerprint(game, loss_price)
    contents = {"made_for": made_for, "all": all_words, "familiar": familiar}
    path = DATA / book.file_name(game.name, game.hard, loss_price)
    path.write_text(json.dumps(contents, indent=1) + "\n", "utf-8", newline="\n")
