"""Read files out of pinned PyPI and npm packages, without installing them."""

import hashlib
import sys
import tarfile
import tempfile
import zipfile
from dataclasses import dataclass
from pathlib import Path

from sitebuild.shell import CACHE, ROOT, program, run

DATA = ROOT / "data"
DOWNLOADS = CACHE / "pypi"


@dataclass(frozen=True)
class Package:
    """One archive on PyPI, pinned by its hash. `pip_options` help pip to pick it."""

    name: str
    version: str
    sha256: str
    pip_options: tuple[str, ...] = ()

    def read(self, member: str) -> bytes:
        """The file whose path in the archive is `member`."""
        archive = self.archive()
        if zipfile.is_zipfile(archive):
            with zipfile.ZipFile(archive) as wheel:
                return wheel.read(member)
        with tarfile.open(archive) as source:
            file = source.extractfile(member)
            if file is None:
                raise KeyError(f"{member} is not a file in {archive.name}")
            return file.read()

    def archive(self) -> Path:
        """Where the wheel or source archive is, downloading it the first time."""
        folder = DOWNLOADS / self.sha256
        if not (folder.is_dir() and any(folder.iterdir())):
            folder.mkdir(parents=True, exist_ok=True)
            self._download(folder)
        return next(folder.iterdir())

    def _download(self, folder: Path) -> None:
        with tempfile.TemporaryDirectory(dir=DOWNLOADS) as scratch:
            self._fetch(Path(scratch))
            (archive,) = Path(scratch).iterdir()
            found = hashlib.sha256(archive.read_bytes()).hexdigest()
            if found != self.sha256:
                raise SystemExit(f"{archive.name} has SHA-256 {found}, not {self.sha256}.")
            archive.rename(folder / archive.name)

    def _fetch(self, folder: Path) -> None:
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps"]
        run(*pip, "--dest", folder, *self.pip_options, f"{self.name}=={self.version}")


class NpmPackage(Package):
    """One archive on npm, pinned likewise."""

    def _fetch(self, folder: Path) -> None:
        run(program("npm"), "pack", f"{self.name}@{self.version}", cwd=folder)
