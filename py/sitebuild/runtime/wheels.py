"""The archives of bytecode that the site loads, each made once for its inputs."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from sitebuild.cache import cached
from sitebuild.runtime import archives, node, prune
from sitebuild.shell import ROOT, install_node_modules, run

RECIPE = [Path(__file__), node.HERE / "inside/wheels.py", node.REQUIREMENTS / "browser-tools.txt"]
LIBRARIES = ("numpy", "msgspec")
LATER_LIBRARIES = ("chardet",)
"""The solver starts without these, and the worker fetches one when Python first imports it."""
COMPACT = {"PYTHONOPTIMIZE": "2", "PYTHONNODEBUGRANGES": "1"}
"""Bytecode without docstrings, and with line numbers but no columns."""


@dataclass(frozen=True)
class Runtime:
    """What seldom changes. The whole library and the stock wheels are for tools and tests."""

    folder: Path

    @property
    def stdlib(self) -> Path:
        return self.folder / "compiled/stdlib.zip"

    @property
    def whole_stdlib(self) -> Path:
        return self.folder / "compiled/whole-stdlib.zip"

    def wheel(self, name: str) -> Path:
        return _wheel_in(self.folder / "compiled", name)

    def stock_wheel(self, name: str) -> Path:
        return _wheel_in(self.folder, name)


def runtime() -> Runtime:
    install_node_modules()
    inputs: list[Path | bytes | str] = [
        node.PYODIDE / "package.json",
        node.REQUIREMENTS / "browser.txt",
        prune.RULES,
    ]
    return Runtime(cached("runtime", [*RECIPE, *inputs], _make_runtime))


def package(base: Runtime) -> Path:
    """The wheel of the package in the checkout."""
    with tempfile.TemporaryDirectory() as scratch:
        (built,) = map(
            Path, WheelBuilder(str(ROOT)).build(directory=scratch, versions=["standard"])
        )
        source = archives.to_bytes(prune.serai(archives.read(built)))

    def make(folder: Path) -> None:
        (folder / built.name).write_bytes(source)
        run(*node.command("wheels", ["/job"], {"/job": folder}, base.whole_stdlib, COMPACT))
        archives.write(_wheel_in(folder), archives.read(_wheel_in(folder)))

    return _wheel_in(cached("wheel", [base.folder.name, source], make))


def _make_runtime(folder: Path) -> None:
    print("Compiling the libraries for the browser", flush=True)
    node.pip("download", "-r", node.REQUIREMENTS / "browser.txt", "-d", folder)
    made, work = Runtime(folder), folder / "compiled"
    for stock in folder.glob("*.whl"):
        name = stock.name.partition("-")[0]
        archives.write(work / stock.name, prune.library(name, archives.read(stock)))
    archives.write(made.whole_stdlib, archives.read(node.PYODIDE / "python_stdlib.zip"))
    run(*node.command("wheels", ["/job"], {"/job": work}, env=COMPACT))
    for wheel in work.glob("*.whl"):
        archives.write(wheel, archives.read(wheel))
    archives.write(made.stdlib, prune.stdlib(archives.read(made.whole_stdlib)))


def _wheel_in(folder: Path, name: str = "serai") -> Path:
    (wheel,) = folder.glob(f"{name}-*.whl")
    return wheel
