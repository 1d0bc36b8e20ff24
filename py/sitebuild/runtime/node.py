"""Running Python scripts inside Pyodide under Node, where the site's Python can be had."""

import json
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from sitebuild.cache import cached
from sitebuild.shell import ROOT, WEB, program, run

HERE = Path(__file__).parent
PYODIDE = WEB / "node_modules" / "pyodide"
REQUIREMENTS = ROOT / "requirements"
ZIP_EPOCH = "315532800"  # 1980, the earliest date in a zip file. A fixed one keeps hashes stable.
FOR_PYODIDE = (
    *("--quiet", "--no-deps", "--only-binary=:all:", "--ignore-requires-python"),
    *("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"),
)


def pip(command: str, *options: str | Path) -> None:
    run(sys.executable, "-m", "pip", command, *FOR_PYODIDE, *options)


def tools() -> Path:
    """A folder with pyodide-build and pytest, to be put on Pyodide's path."""
    pins = REQUIREMENTS / "browser-tools.txt"
    return cached("tools", [pins], lambda to: pip("install", "--no-compile", "-r", pins, "-t", to))


def command(
    script: str,
    arguments: Sequence[str],
    mounts: Mapping[str, Path],
    stdlib: Path | None = None,
    env: Mapping[str, str] | None = None,
    packages: Sequence[Path] = (),
) -> list[str]:
    """The command that runs `inside/<script>.py`, which finds the tools under /tools."""
    folders = {"/tools": tools(), "/inside": HERE / "inside", **mounts}
    job = {
        "pyodide": (PYODIDE / "pyodide.mjs").as_uri(),
        "stdlib": stdlib and str(stdlib),
        "env": {"PYTHONHASHSEED": "0", "SOURCE_DATE_EPOCH": ZIP_EPOCH, **(env or {})},
        "mounts": {inside: str(outside) for inside, outside in folders.items()},
        "packages": [str(wheel) for wheel in packages],
        "argv": [f"/inside/{script}.py", *arguments],
    }
    return [program("node"), str(HERE / "launch.mjs"), json.dumps(job)]
