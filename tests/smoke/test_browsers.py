"""A whole game and its review in Firefox and WebKit, from the saved app and its snapshot.

Run `build.py test smoke`. smoke.html plays the game, so the browsers need no driver.
"""

import os
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest

from sitebuild.server import Server
from sitebuild.site.assemble import build

INSTALL = "On Debian: apt-get install firefox-esr webkit2gtk-driver xvfb xauth"


def firefox(home):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    return program and [program, "--headless", "--no-remote", "--profile", home]


def webkit(home):
    program = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    return program and shutil.which("xvfb-run") and ["xvfb-run", "--auto-servernum", program]


@pytest.mark.parametrize("browser", [firefox, webkit])
def test_a_whole_game(browser, tmp_path):
    site, home = tmp_path / "site", tmp_path / "home"
    home.mkdir()
    command = browser(home)
    assert command, f"{browser.__name__} is not installed. {INSTALL}"
    build(site)
    shutil.copy(Path(__file__).with_name("smoke.html"), site)
    with Server(site) as server:
        server.intercept = lambda path, data: None if "report/saved" in server.requests else data
        env = os.environ | {"HOME": str(home)}
        with subprocess.Popen([*command, server.url + "smoke.html"], env=env, process_group=0) as p:
            try:
                outcome = last_report(server)
            finally:
                os.killpg(p.pid, signal.SIGKILL)
    print(outcome)
    assert outcome.startswith("Solved in 3")


def last_report(server, seconds=300):
    for _ in range(seconds):
        time.sleep(1)
        for path in server.requests:
            if path.startswith("report/done: "):
                return path.removeprefix("report/done: ")
    return f"No report came. The browser asked for: {server.requests}"
