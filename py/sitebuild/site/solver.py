"""The files that the worker loads: Pyodide, the libraries, our wheel and the pattern table."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from serai import Game
from serai.resources import data_path
from sitebuild.cache import digest
from sitebuild.runtime import wheels
from sitebuild.runtime.node import PYODIDE
from sitebuild.site.files import PACKED, File


@dataclass(frozen=True)
class Solver:
    files: list[File]
    table: File
    later: list[File]
    """The libraries that the solver starts without."""
    packs: list[File]
    """The language packs, each downloaded when its game is first played."""
    settings: dict[str, Any]
    """The constant RUNTIME of web/src/engine/worker/python.ts."""


def solver() -> Solver:
    runtime = wheels.runtime()
    package = wheels.package(runtime)
    folder = f"runtime/pyodide-{digest([PYODIDE / 'package.json'])}/"
    loader, glue, wasm = (
        File(folder + name, (PYODIDE / name).read_bytes())
        for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
    )
    stdlib = File.hashed("runtime/stdlib.zip", runtime.stdlib.read_bytes())
    table = File.hashed("runtime/table.bin", Game.named("nyt").table.to_bytes())
    shipped = {name: _wheel("runtime", runtime.wheel(name)) for name in wheels.LIBRARIES}
    shipped["serai"] = _wheel("app", package.wheel)
    later = {n: _wheel("runtime", runtime.wheel(n)).packed() for n in wheels.LATER_LIBRARIES}
    downloads = [wasm, *(file.packed() for file in (stdlib, *shipped.values(), table))]
    packs = {path.name: _pack(path) for path in sorted(data_path("packs").glob("*.tsv"))}
    settings = {
        "folder": folder,
        "stdlib": stdlib.path,
        "table": table.path,
        "lock": _lock(package.lock, shipped),
        "assets": [_asset(file) for file in downloads],
        "libraries": {name: file.path for name, file in later.items()},
        "packs": {name: file.path for name, file in packs.items()},
    }
    files = [loader, glue, *downloads]
    return Solver(files, downloads[-1], [*later.values()], [*packs.values()], settings)


def _wheel(part: str, wheel: Path) -> File:
    """Pyodide parses a wheel's name, so the hash goes into the name of a folder."""
    return File(f"{part}/{digest([wheel])}/{wheel.name}", wheel.read_bytes())


def _pack(source: Path) -> File:
    return File(f"packs/{source.stem}/{digest([source])}", source.read_bytes()).packed()


def _lock(frozen: dict[str, Any], shipped: dict[str, File]) -> dict[str, Any]:
    """micropip's lock file, cut down to the wheels that we ship, under their names on the site."""
    packages = {
        name: frozen["packages"][name]
        | {"file_name": file.path, "sha256": hashlib.sha256(file.data).hexdigest()}
        for name, file in shipped.items()
    }
    return {"info": frozen["info"], "packages": packages}


def _asset(file: File) -> dict[str, object]:
    return {
        "path": file.path.removesuffix(PACKED),
        "packed": file.path.endswith(PACKED),
        "bytes": len(file.data),
        "transfer": file.transfer,
    }
