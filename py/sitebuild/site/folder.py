"""Writes the site to a folder, which may hold files of the developer's too, such as a CNAME."""

import contextlib
from collections.abc import Sequence
from pathlib import Path

from sitebuild.shell import BuildError
from sitebuild.site.files import File

LISTING = ".built"
"""Names the files that a build wrote, and so the only ones that the next may remove."""


def write_site(folder: Path, files: Sequence[File]) -> None:
    listing, new = folder / LISTING, {file.path for file in files}
    old = set(listing.read_text(encoding="utf-8").splitlines()) if listing.exists() else set()
    taken = [path for path in sorted(new - old) if (folder / path).exists()]
    if taken and (old or not any(folder.glob("app/*/serai-*.pack"))):  # or an unlisted build
        raise BuildError(
            f"{folder / taken[0]} was not made by a build, so it was not overwritten. Move it away."
        )
    folder.mkdir(parents=True, exist_ok=True)
    _list(listing, old | new)  # First, in case the build is interrupted.
    for file in files:
        (folder / file.path).parent.mkdir(parents=True, exist_ok=True)
        (folder / file.path).write_bytes(file.data)
    for path in old - new:
        (folder / path).unlink(missing_ok=True)
        with contextlib.suppress(OSError):
            (folder / path).parent.rmdir()
    _list(listing, new)


def _list(listing: Path, paths: set[str]) -> None:
    listing.write_text("".join(f"{path}\n" for path in sorted(paths)), encoding="utf-8")
