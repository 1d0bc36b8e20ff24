"""Make the language packs' books: a few good openers, so that the first move needs no wait."""

from serai import games
from serai.engines import book
from serai.jobs import Workers, every_core
from sitebuild.data.book import Chapter, write_books


def books() -> list[Chapter]:
    packs = [info.name for info in games() if info.pack or info.name in book.UNPROVEN]
    return [Chapter(name, rule) for name in packs for rule in ("normal", "hard")]


def make() -> None:
    write_books(books(), Workers(every_core()))
