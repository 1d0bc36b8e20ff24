"""The sources in web/src/generated, which Python writes for the page."""

from serai.bridge.codec import encode
from serai.variants import Game, Variant
from serai.variants.catalogue import GameInfo, games
from serai.variants.menu import MENU, Entry, limit_of
from sitebuild import instant
from sitebuild.shell import WEB
from sitebuild.site.typescript import declarations, find_routes

GENERATED = WEB / "src" / "generated"


def generate() -> None:
    GENERATED.mkdir(exist_ok=True)
    starts = {info: Game.named(info.name).start() for info in games()}
    catalogue = {
        "games": [_game(info, start) for info, start in starts.items()],
        "entries": [_entry(entry) for entry in MENU],
    }
    files = {
        "games.json": catalogue,
        "about.json": {entry.title: {"about": entry.about, "rare": entry.rare} for entry in MENU},
        "alphabets.json": {info.language: start.layout.keys for info, start in starts.items()},
    }
    for name, value in files.items():
        (GENERATED / name).write_text(encode(value), encoding="utf-8")
    (GENERATED / "routes.ts").write_text(declarations(find_routes()), encoding="utf-8")
    instant.write(GENERATED)


def _game(info: GameInfo, start: Variant) -> dict[str, object]:
    """A GameInfo of web/src/app/game.ts."""
    layout = start.layout
    return _without_blanks(
        name=info.name,
        title=info.title,
        length=layout.length,
        language=info.language,
        palette=info.palette,
        host=not layout.answers,
        plain=start.is_one_word,
        lies=not start.is_truthful,
        pack=info.pack,
    )


def _entry(entry: Entry) -> dict[str, object]:
    """A title, and the fields of the page's Rules."""
    return _without_blanks(
        title=entry.title,
        name=entry.name,
        boards=entry.boards > 1 and entry.boards,
        maxGuesses=limit_of(entry.name, entry.boards, entry.max_guesses, sequence=entry.sequence),
        sequence=entry.sequence,
        first=entry.first,
    )


def _without_blanks(**fields: object) -> dict[str, object]:
    return {
        name: value for name, value in fields.items() if value is not None and value is not False
    }
