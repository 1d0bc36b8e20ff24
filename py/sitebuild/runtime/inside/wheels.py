"""Runs inside Pyodide: pyodide-build compiles to bytecode."""

import sys
from pathlib import Path


def main(folder: str) -> None:
    """Compile every archive in `folder`."""
    sys.path.append("/tools")
    sys.dont_write_bytecode = False  # The tools start faster the next time.
    from pyodide_build._py_compile import _py_compile_archive

    for archive in [*Path(folder).rglob("*.zip"), *Path(folder).rglob("*.whl")]:
        _py_compile_archive(archive, keep=False, verbose=False, compression_level=0)
