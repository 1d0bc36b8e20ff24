"""Which built-in game the title or the address in a share points to."""

import re

from serai.readers.headers import find_header

_SIGNS = {
    "nerdle": r"nerdle",
    "de-ae": r"wördl|wordle\.at",
    "es": r"\(es\)|🇪🇸|la ?palabra ?del ?d[ií]a|wordle\.danielfrg",
    "fr": r"\(fr\)|🇫🇷|\ble mot\b|sutom|tusmo|wordle\.louan",
    "de": r"\(de\)|🇩🇪|\bwortle",
    "pt": r"\(pt\)|🇧🇷|🇵🇹|term\.ooo|letreco",
    "it": r"\(it\)|🇮🇹",
    "nl": r"\(nl\)|🇳🇱|woordle",
}
_USUAL_TILES = {"nerdle": 8}
_OTHER_TILES = {"nerdle": range(5, 8), "fr": range(6, 10)}


def language_of(text: str) -> str | None:
    """The alphabet's code, for normalised text. Talk around the NYT's own share is no sign."""
    header = find_header(text)
    if header.number is not None and header.rows:
        return None
    return next((code for code, signs in _SIGNS.items() if re.search(signs, text)), None)


def game_of(language: str, tiles: int) -> str | None:
    if tiles == _USUAL_TILES.get(language, 5):
        return language
    return f"{language}{tiles}" if tiles in _OTHER_TILES.get(language, ()) else None
