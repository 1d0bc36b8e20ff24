"""Costly steps, made once for each state of their inputs."""

import hashlib
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path

from filelock import FileLock

from sitebuild.shell import CACHE

KEPT = 24
"""Results kept of each step; those unused for longest go first."""
MARK = ".serai"


def digest(parts: Iterable[Path | bytes | str]) -> str:
    """A short hash of texts, bytes and the contents of files."""
    whole = hashlib.sha256()
    for part in parts:
        data = part.read_bytes() if isinstance(part, Path) else part
        whole.update(hashlib.sha256(data.encode() if isinstance(data, str) else data).digest())
    return whole.hexdigest()[:10]


def cached(step: str, inputs: Iterable[Path | bytes | str], make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills. Several builds may share the cache, and may be interrupted."""
    folder = CACHE / step / digest(inputs)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            draft = folder.with_suffix(".draft")
            shutil.rmtree(draft, ignore_errors=True)
            draft.mkdir()
            make(draft)
            draft.rename(folder)
            folder.with_suffix(MARK).touch()
            folder.touch()
            _evict(folder.parent)
        folder.touch()
    return folder


def _evict(step: Path) -> None:
    """SERAI_CACHE may name a folder that holds other things, so each result has a mark by it."""
    results = [path for mark in step.glob(f"*{MARK}") if (path := mark.with_suffix("")).is_dir()]
    for stale in sorted(results, key=lambda path: -path.stat().st_mtime)[KEPT:]:
        shutil.rmtree(stale, ignore_errors=True)
        for suffix in (MARK, ".lock"):
            stale.with_suffix(suffix).unlink(missing_ok=True)
