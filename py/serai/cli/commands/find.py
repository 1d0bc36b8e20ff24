"""`serai find`."""

from collections.abc import Sequence
from typing import Annotated

import typer

from serai.cli.masking import UnmaskFlag, masker
from serai.cli.options import GameOptions, JsonFlag
from serai.cli.output import notice, percent, print_json, show, styled, table
from serai.clues import Word
from serai.coach import finding
from serai.core.offensive import short_list
from serai.core.phrases import count
from serai.errors import NoFitError
from serai.nyt import History
from serai.variants import Game


def find(
    game: GameOptions,
    pattern: Annotated[
        str,
        typer.Argument(metavar="[PATTERN]", help="Such as _a_e_, where _ . or ? is any letter."),
    ] = "",
    has: Annotated[
        list[str] | None,
        typer.Option(metavar="LETTERS", help="Letters anywhere in the word. Repeats count."),
    ] = None,
    without: Annotated[
        list[str] | None,
        typer.Option("--not", metavar="LETTERS", help="Letters that no open place has."),
    ] = None,
    top: Annotated[
        int, typer.Option(min=1, metavar="N", help="How many to show. JSON has them all.")
    ] = 30,
    unmask: UnmaskFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """List the words that fit a pattern, likeliest first."""
    rules = game.build()
    history = game.past_answers or History()
    found = finding.find(rules, pattern, "".join(has or ()), "".join(without or ()), history)
    if as_json:
        print_json(found)
    elif found.words:
        _show(rules, found, top, unmask)
    if not found.words:
        raise NoFitError("No word fits. Check the letters, or ask for fewer.")
    if found.fallback:
        notice("No answer of this game fits, so these are the other words that it allows.")


def _show(game: Game, found: finding.Found, top: int, unmask: bool) -> None:
    def first(words: Sequence[Word]) -> Sequence[Word]:
        return words[:top] if unmask else short_list(game, words, top)

    masked = masker(game, unmask)
    entries = {entry.word: entry for entry in found.words}
    shown = [entries[word] for word in first(list(entries))]
    rows = [
        (game.show(masked(entry.word)), percent(entry.chance), "used" * entry.used)
        for entry in shown
    ]
    verb = "fits" if len(entries) == 1 else "fit"
    show(styled(f"{count(len(entries), 'word')} {verb}.", "bold"), table(["", ">", ""], rows))
    if len(shown) < len(entries):
        show(f"And {len(entries) - len(shown):,} more. --top {len(entries)} shows them all.")
    if found.others:
        words = [game.show(masked(word)) for word in first(found.others)]
        more = f" and {len(found.others) - len(words):,} more" * (len(words) < len(found.others))
        show("", f"Allowed, but never the answer: {', '.join(words)}{more}")
