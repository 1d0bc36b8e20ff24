"""`build.py data`: remake the files in data/ by running the steps in sitebuild/data."""

import importlib
import inspect
import re
from collections.abc import Sequence
from pathlib import Path

from sitebuild.shell import BuildError

TURNS = {"lists": -1, "boards": 1, "book": 1, "pack_books": 1, "screenshot": 2}
"""Every step reads the lists, the book reads the weights too, and the site shows the book."""


def steps() -> list[str]:
    """The modules that define `make`, in the order in which they must run."""
    files = (Path(__file__).parent / "data").glob("*.py")
    names = [file.stem for file in files if re.search(rb"^def make\(", file.read_bytes(), re.M)]
    return sorted(names, key=lambda name: (TURNS.get(name, 0), name))


def remake(names: Sequence[str], cases: Path | None = None) -> None:
    """A step whose `make` takes `cases` fits to data that is not in the repository."""
    known = steps()
    if unknown := [name for name in names if name not in known]:
        raise BuildError(f"There is no data step {unknown[0]!r}. Choose from: {', '.join(known)}.")
    for name in known:
        if names and name not in names:
            continue
        make = importlib.import_module(f"sitebuild.data.{name}").make
        needs_cases = "cases" in inspect.signature(make).parameters
        if cases or not needs_cases:
            print(f"Making {name}", flush=True)
            make(*[cases] * needs_cases)
        elif names:
            raise BuildError(f"The step {name} needs --cases DIR, which data/{name} describes.")
        else:
            print(f"Leaving {name} as it is: it needs --cases DIR.")
