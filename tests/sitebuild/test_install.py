"""The package as a user gets it: installed by pip, away from the checkout, with no Node."""

import json
import os
import re
import shutil
import subprocess
import sys
import venv

import pytest
from hatchling.builders.wheel import WheelBuilder

from sitebuild.shell import ROOT

pytestmark = pytest.mark.slow


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A folder with an empty environment, and a git repository of this checkout's package."""
    home = tmp_path_factory.mktemp("home")
    venv.create(home / "env", symlinks=os.name != "nt")
    clone = home / "clone"
    for folder in ("py", "data"):
        shutil.copytree(ROOT / folder, clone / folder)
    for file in filter(lambda path: path.is_file() and path.name != ".git", ROOT.iterdir()):
        shutil.copy(file, clone)
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.com")
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--no-verify", "-m", "Test"]):
        run(*git, *step, cwd=clone)
    return home


@pytest.mark.parametrize("source", ["wheel", "git URL"])
def test_serai_suggest_works_once_installed(home, source):
    programs = home / "env" / ("Scripts" if os.name == "nt" else "bin")
    folders = os.environ["PATH"].split(os.pathsep)
    without_node = [folder for folder in folders if not shutil.which("node", path=folder)]
    if os.name != "nt" and not (programs / "git").exists():
        (programs / "git").symlink_to(shutil.which("git"))  # It may share a folder with Node.
    env = os.environ | {"PYTHONPATH": "", "SERAI_DATA_DIR": str(home / "data")}
    env["PATH"] = os.pathsep.join([str(programs), *without_node])
    if source == "wheel":
        run(
            sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", home, cwd=ROOT, env=env
        )
        (package,) = home.glob("*.whl")
    else:
        package = f"git+{(home / 'clone').as_uri()}"

    pip = (sys.executable, "-m", "pip", "--python", home / "env")
    run(*pip, "uninstall", "--yes", "serai", env=env)
    run(*pip, "install", "--no-compile", package, cwd=home, env=env)

    def suggest(*arguments):
        return json.loads(
            run(programs / "serai", "suggest", *arguments, "--json", cwd=home, env=env)
        )

    assert suggest("crane:BYBBG", "--game", "original")["remaining"] == 40
    assert suggest("--game", "original")["suggestions"][0]["word"] == "salet"
    assert suggest("crate:BYBBY", "opsin:YBGBB")["candidates"][0] == "loser"


def test_the_metadata_names_every_licence_of_the_data_and_carries_the_notices():
    core = WheelBuilder(str(ROOT)).metadata.core
    terms = set(core.license_expression.split(" AND "))
    headers = " ".join(pack.read_text("utf-8")[:400] for pack in ROOT.glob("data/packs/*.tsv"))
    named = set(re.findall(r"This file is under (.+?)\. ", headers))
    spdx = {"GPL-3.0": "GPL-3.0-only", "CC BY-SA 4.0": "CC-BY-SA-4.0"}
    assert {"MIT", "CC-BY-SA-4.0", "GPL-3.0-only", *map(spdx.get, named)} <= terms
    notices = {path.relative_to(ROOT).as_posix() for path in ROOT.glob("data/*/LICENSES")}
    assert {"LICENSE", *notices} <= set(core.license_files)
