"""Runs inside Pyodide: pytest, where the package sees only the pruned standard library."""

import builtins
import json
import os
import site
import sys
import zipfile
from collections.abc import Generator
from pathlib import Path
from types import FrameType
from typing import Any

sys.path.append("/tools")
sys.dont_write_bytecode = False  # The tools start faster the next time.
import hypothesis.strategies  # noqa: E402, F401
import pytest  # noqa: E402

sys.dont_write_bytecode = True

FACTS = json.loads(Path("/job/facts.json").read_bytes())


class SkipNative:
    """Skips a test module that imports what exists only natively."""

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> Generator[None, Any, Any]:
        report = yield
        if any(f"No module named '{name}'" in report.longreprtext for name in FACTS["native"]):
            report.outcome, report.longrepr = "skipped", (str(collector.path), 0, "native")
        return report


def hide_from_package(pruned: set[str]) -> None:
    """pytest needs the whole library. Imports on the package's behalf must do with the pruned."""
    real_import = builtins.__import__

    def guarded(name: str, *rest: Any, **options: Any) -> Any:
        if name in pruned and _is_for_package(sys._getframe(1)):
            raise ModuleNotFoundError(f"{name} is left out of the site by prune.py", name=name)
        return real_import(name, *rest, **options)

    builtins.__import__ = guarded


def _is_for_package(frame: FrameType | None) -> bool:
    """Whether the nearest caller outside the standard library and numpy is the package."""
    while frame:
        owner = frame.f_globals.get("__name__", "").partition(".")[0]
        if owner != "numpy" and owner not in sys.stdlib_module_names:
            return bool(owner == "serai")
        frame = frame.f_back
    return False


def main(*arguments: str) -> int:
    zipfile.ZipFile("/job/random.zip").extractall(site.getsitepackages()[0])
    packs = Path(site.getsitepackages()[0], "serai/data/packs")
    for pack in Path("/project/data/packs").glob("*.tsv"):  # The page downloads them on demand.
        (packs / pack.name).symlink_to(pack)
    hide_from_package(set(FACTS["pruned"]))
    os.environ["HYPOTHESIS_STORAGE_DIRECTORY"] = "/tmp/hypothesis"
    os.chdir("/project")
    options = ["-q", "-m", "not slow and not native", "--capture=sys", "-o", "pythonpath=."]
    options += ["-p", "no:cacheprovider", "-p", "no:faulthandler"]
    return pytest.main([*options, *arguments], plugins=[SkipNative()])
