"""`build.py data`: remake the files in data/ by running the steps in sitebuild/data."""

import importlib
import re
from collections.abc import Sequence
from pathlib import Path

from sitebuild.shell import BuildError

TURNS = {"lists": -1, "book": 1, "pack_books": 1, "screenshot": 2}
"""Every step reads the lists, the book reads the weights too, and the site shows the book."""


def steps() -> list[str]:
    """The modules that define `make`, in the order in which they must run."""
    files = (Path(__file__).parent / "data").glob("*.py")
    names = [file.stem for file in files if re.search(rb"^def make\(", file.read_bytes(), re.M)]
    return sorted(names, key=lambda name: (TURNS.get(name, 0), name))


def remake(names: Sequence[str]) -> None:
    known = steps()
    if unknown := [name for name in names if name not in known]:
        raise BuildError(f"There is no data step {unknown[0]!r}. Choose from: {', '.join(known)}.")
    for name in known:
        if name in names or not names:
            print(f"Making {name}", flush=True)
            importlib.import_module(f"sitebuild.data.{name}").make()
