"""The files that the worker loads: Pyodide, the libraries, our wheel and the pattern table."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from serai import Game
from serai.resources import data_path
from sitebuild.cache import digest
from sitebuild.runtime import archives, wheels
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
    folder = f"runtime/pyodide-{digest([PYODIDE / 'package.json'])}/"
    loader, glue, wasm = (
        File(folder + name, (PYODIDE / name).read_bytes())
        for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
    )
    stdlib = File.hashed("runtime/stdlib.zip", runtime.stdlib.read_bytes())
    table = File.hashed("runtime/table.bin", Game.named("nyt").table.to_bytes())
    shipped = [_wheel("runtime", runtime.wheel(name)) for name in wheels.LIBRARIES]
    shipped.append(_wheel("app", wheels.package(runtime)))
    later = {n: _wheel("runtime", runtime.wheel(n)).packed() for n in wheels.LATER_LIBRARIES}
    downloads = [wasm, *(file.packed() for file in (stdlib, *shipped, table))]
    packs = {path.name: _pack(path) for path in sorted(data_path("packs").glob("*.tsv"))}
    settings = {
        "folder": folder,
        "stdlib": stdlib.path,
        "table": table.path,
        "wheels": [file.path for file in shipped],
        "lock": json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}},
        "assets": [_asset(file) for file in downloads],
        "libraries": {name: file.path for name, file in later.items()},
        "packs": {name: file.path for name, file in packs.items()},
    }
    files = [loader, glue, *downloads]
    return Solver(files, downloads[-1], [*later.values()], [*packs.values()], settings)


def _wheel(part: str, wheel: Path) -> File:
    """Without its metadata: Pyodide would list it as loaded, and then refuse a snapshot."""
    code = {name: data for name, data in archives.read(wheel).items() if ".dist-info/" not in name}
    return File.hashed(f"{part}/{wheel.name.partition('-')[0]}.whl", archives.to_bytes(code))


def _pack(source: Path) -> File:
    return File(f"packs/{source.stem}/{digest([source])}", source.read_bytes()).packed()


def _asset(file: File) -> dict[str, object]:
    return {
        "path": file.path.removesuffix(PACKED),
        "packed": file.path.endswith(PACKED),
        "bytes": len(file.data),
        "transfer": file.transfer,
    }
