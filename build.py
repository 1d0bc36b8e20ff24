#!/usr/bin/env python3
"""Serai's one entry for developers: python build.py {serve,site,test,bench,data}.

This file needs only the standard library. It makes an environment from the pinned
requirements and hands over to py/sitebuild, which does the work.
"""

import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENV = Path(os.environ.get("SERAI_CACHE") or ROOT / ".build").resolve() / "env"
PYTHON = ENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(name: str) -> None:
    """Install requirements/NAME.txt, unless the environment already has just those pins."""
    pins, stamp = ROOT / "requirements" / f"{name}.txt", ENV / f"{name}.installed"
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == pins.read_bytes():
        return
    print(f"Installing {pins.relative_to(ROOT)} into {ENV}", flush=True)
    if not (PYTHON.exists() and (ENV / "dev.installed").exists()):
        create_environment()
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "-r", str(pins)]):
        sys.exit("pip could not install the requirements. Check the network and run this again.")
    stamp.write_bytes(pins.read_bytes())


def create_environment() -> None:
    """Start afresh, but only in a folder that is empty or that this script made."""
    mark = ENV / "made-by-serai"
    if any(ENV.glob("*")) and not (mark.exists() or (ENV / "dev.installed").exists()):
        sys.exit(f"{ENV} was not made by build.py. Move it, or set SERAI_CACHE to another folder.")
    try:
        venv.create(ENV, clear=True, with_pip=True, symlinks=os.name != "nt")
    finally:
        mark.touch()


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Serai needs Python 3.11 or newer; this is {sys.version.split()[0]}.")
    install("dev")
    if arguments[:1] == ["data"]:
        install("data")
    if arguments == ["test"] or "notebook" in arguments:
        install("notebook")
    command = [str(PYTHON), "-m", "sitebuild", *arguments]
    environment = {**os.environ, "PYTHONPATH": str(ROOT / "py")}
    if os.name != "nt":
        os.execve(PYTHON, command, environment)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the child to handle.
    return subprocess.call(command, env=environment)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
