"""`build.py test pyodide`: the package's tests, on the wheels that the site ships, under Node."""

import ast
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from sitebuild.runtime import archives, node, prune, wheels
from sitebuild.shell import ROOT

NATIVE_FOLDERS = ("bench", "cli", "e2e", "sitebuild", "smoke")


def test(arguments: Sequence[str]) -> int:
    runtime = wheels.runtime()
    packages = [
        *map(runtime.wheel, wheels.LIBRARIES + wheels.LATER_LIBRARIES),
        wheels.package(runtime),
    ]
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        facts = {"needs": dict(needs()), "pruned": _pruned_modules(runtime), "native": prune.NATIVE}
        (work / "facts.json").write_text(json.dumps(facts))
        # Hypothesis and the tests draw from numpy.random, which the package itself may not use.
        stock = archives.read(runtime.stock_wheel("numpy"))
        random = {name: data for name, data in stock.items() if name.startswith("numpy/random/")}
        archives.write(work / "random.zip", random)
        mounts = {"/job": work, "/project": ROOT}
        ignored = [f"--ignore=tests/{folder}" for folder in NATIVE_FOLDERS]
        steps = (
            node.command("imports", [], mounts, runtime.stdlib, packages=packages),
            node.command(
                "tests", [*ignored, *arguments], mounts, runtime.whole_stdlib, packages=packages
            ),
        )
        return next(filter(None, map(subprocess.call, steps)), 0)


def needs() -> Iterator[tuple[str, list[str]]]:
    """Each shipped module, with the modules and parts of numpy that its source names anywhere."""
    for path in sorted((ROOT / "py" / "serai").rglob("*.py")):
        name = path.relative_to(ROOT / "py").as_posix()
        module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        if _is_shipped(module):
            # A native module may be named in a function that the page never calls.
            names = filter(_is_shipped, _names(ast.parse(path.read_bytes())))
            yield module, sorted({module, *names})


def _is_shipped(name: str) -> bool:
    return not any(f"{name}.".startswith(f"{native}.") for native in prune.NATIVE)


def _names(tree: ast.AST) -> Iterator[str]:
    for part in ast.walk(tree):
        if isinstance(part, ast.Import):
            yield from (alias.name for alias in part.names)
        elif isinstance(part, ast.ImportFrom):
            yield from (f"{part.module}.{alias.name}".removesuffix(".*") for alias in part.names)
        elif isinstance(part, ast.Attribute) and re.fullmatch(r"np(\.\w+)+", ast.unparse(part)):
            yield "numpy" + ast.unparse(part).removeprefix("np")


def _pruned_modules(runtime: wheels.Runtime) -> list[str]:
    files = archives.read(runtime.whole_stdlib).keys() - archives.read(runtime.stdlib).keys()
    return [re.sub(r"(/__init__)?\.pyc$", "", name).replace("/", ".") for name in files]


if __name__ == "__main__":
    sys.exit(test(sys.argv[1:]))
