"""`build.py test`: every check of the project, or the ones named."""

import re
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from sitebuild.runtime.wheels import runtime
from sitebuild.shell import ROOT, WEB, BuildError, install_node_modules, node_tool
from sitebuild.site.generated import generate

PYTHON = sys.executable
PYTEST = (PYTHON, "-m", "pytest", "-q", "--durations=5")


@dataclass(frozen=True)
class Check:
    """A command that must exit with 0, and the steps that it needs first."""

    command: tuple[str, ...]
    needs: tuple[Callable[[], object], ...] = ()
    cwd: Path = ROOT
    only_if_named: bool = False


CHECKS = {
    "unit": Check((*PYTEST, "--ignore=tests/e2e", "--ignore=tests/smoke")),
    "pyodide": Check((PYTHON, "-m", "sitebuild.runtime.testing"), (runtime,)),
    "notebook": Check((str(Path(PYTHON).with_name("jupyter-execute")), "examples/openers.ipynb")),
    "web": Check(("node", "tests/run.mjs"), (install_node_modules,), WEB),
    "mypy": Check((PYTHON, "-m", "mypy")),
    "tsc": Check((node_tool("tsc"),), (install_node_modules, generate), WEB),
    "tsc-sw": Check((node_tool("tsc"), "-p", "src/offline/worker"), (install_node_modules,), WEB),
    "biome": Check((node_tool("biome"), "check"), (install_node_modules,), WEB),
    "imports": Check((str(Path(PYTHON).with_name("lint-imports")), "--no-cache")),
    "ruff": Check((PYTHON, "-m", "ruff", "check")),
    "format": Check((PYTHON, "-m", "ruff", "format", "--diff")),
    # Two checks run at a time. This one fills both cores alone, so it goes last.
    "e2e": Check((*PYTEST, "-o", "testpaths=tests/e2e", "-n2", "--dist=worksteal"), (runtime,)),
    # It needs Firefox and WebKit.
    "smoke": Check((*PYTEST, "-rP", "-o", "testpaths=tests/smoke"), (runtime,), only_if_named=True),
}


def test(names: Sequence[str], extra: Sequence[str]) -> int:
    """Run the named checks, or all. One check alone is given the `extra` arguments."""
    if unknown := [name for name in names if name not in CHECKS]:
        raise BuildError(f"There is no check {unknown[0]!r}. Choose from: {', '.join(CHECKS)}.")
    if extra and len(names) != 1:
        raise BuildError("Arguments after -- go to one check, as in: test unit -- -k clues")
    usual = [name for name, check in CHECKS.items() if not check.only_if_named]
    chosen = {name: CHECKS[name] for name in names or usual}
    for step in dict.fromkeys(step for check in chosen.values() for step in check.needs):
        step()
    if len(chosen) == 1:
        (check,) = chosen.values()
        return subprocess.call([*check.command, *extra], cwd=check.cwd)
    with ThreadPoolExecutor(2) as pool:
        passed = dict(zip(chosen, pool.map(_passes, chosen, chosen.values()), strict=True))
    failed = [name for name in chosen if not passed[name]]
    print(f"\nFailed: {', '.join(failed)}" if failed else f"\nAll {len(chosen)} checks passed.")
    return 1 if failed else 0


def _passes(name: str, check: Check) -> bool:
    """Run one check, and print its output in one piece: all of it only if it fails."""
    start = time.monotonic()
    done = subprocess.run(
        check.command,
        cwd=check.cwd,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    verdict = "FAILED" if done.returncode else "ok"
    lines = done.stdout.strip().splitlines()
    slowest = [line for line in lines if re.match(r"[\d.]+s (call|setup) ", line)]
    heading = f"--- {name}: {verdict} ({time.monotonic() - start:.0f} s)"
    print(
        "\n".join([heading, *(lines if done.returncode else [*slowest, *lines[-1:]])]), flush=True
    )
    return done.returncode == 0
