"""licences.html: the notices of all that the site ships, gathered from the shipped things."""

import json
from collections.abc import Iterator, Sequence
from html import escape
from pathlib import Path
from typing import NamedTuple

from sitebuild.runtime import archives, wheels
from sitebuild.runtime.node import PYODIDE
from sitebuild.shell import ROOT, WEB, BuildError
from sitebuild.site.files import File

NOTICES = WEB / "licences"
"""The page's template, and the notices that Pyodide's npm package leaves out."""


class Notice(NamedTuple):
    title: str
    text: str


def files(packages: Sequence[str]) -> list[File]:
    """The page and its style sheet. `packages` are those that the page's code includes."""
    style = File.hashed("app/licences.css", (NOTICES / "page.css").read_bytes())
    notices = [Notice("Serai", _text(ROOT / "LICENSE")), *map(_of_package, packages)]
    notices += [*_of_python(), *_of_data()]
    sections = "\n".join(
        f"<details><summary>{escape(title)}</summary><pre>{escape(text.strip())}</pre></details>"
        for title, text in notices
    )
    page = _text(NOTICES / "page.html").replace("page.css", style.path)
    return [File("licences.html", page.replace("<!--notices-->", sections).encode()), style]


def _of_package(name: str) -> Notice:
    folder = WEB / "node_modules" / name
    found = [path for path in sorted(folder.iterdir()) if path.name.lower().startswith("licen")]
    if not found:
        raise BuildError(f"The page includes {name}, which has no licence file to pass on.")
    return Notice(f"{name} {_version(folder)}", "\n\n".join(map(_text, found)))


def _of_python() -> Iterator[Notice]:
    python = json.loads(_text(PYODIDE / "pyodide-lock.json"))["info"]["python"]
    yield Notice(f"Pyodide {_version(PYODIDE)}", _text(NOTICES / "pyodide.txt"))
    yield Notice(f"CPython {python}", _text(NOTICES / "cpython.txt"))
    yield from map(_of_library, wheels.LIBRARIES + wheels.LATER_LIBRARIES)


def _of_library(library: str) -> Notice:
    wheel = wheels.runtime().stock_wheel(library)
    members = archives.read(wheel)
    text = "\n\n".join(
        f"{name.partition('/licenses/')[2]}:\n\n{members[name].decode()}"
        for name in members
        if ".dist-info/licenses/" in name and "/numpy/random/" not in name  # It is not shipped.
    )
    return Notice(f"{library.replace('numpy', 'NumPy')} {wheel.name.split('-')[1]}", text)


def _of_data() -> Iterator[Notice]:
    """Each folder's README has its credits, and LICENSES any notices in full."""
    for readme in sorted((ROOT / "data").glob("*/README.md")):
        title, _, credits = _text(readme).partition("\n")
        notices = map(_text, readme.parent.glob("LICENSES"))
        yield Notice(title.lstrip("# ").replace("`", ""), "\n\n".join([credits, *notices]))


def _version(package: Path) -> str:
    return str(json.loads(_text(package / "package.json"))["version"])


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")
