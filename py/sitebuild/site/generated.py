"""The sources in web/src/generated, which Python writes for the page."""

from serai.alphabets import Alphabet
from serai.bridge.codec import encode
from serai.variants.catalogue import games
from sitebuild import instant
from sitebuild.shell import WEB
from sitebuild.site.typescript import declarations, find_routes

GENERATED = WEB / "src" / "generated"


def generate() -> None:
    GENERATED.mkdir(exist_ok=True)
    (GENERATED / "routes.ts").write_text(declarations(find_routes()), encoding="utf-8")
    (GENERATED / "games.json").write_text(encode(games()), encoding="utf-8")
    keys = {game.language: Alphabet.named(game.language).keys for game in games()}
    (GENERATED / "alphabets.json").write_text(encode(keys), encoding="utf-8")
    instant.write(GENERATED)
