import errno
import io
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import serai
from serai.cli.streams import standard_streams
from tests.cli.running import run

pytestmark = pytest.mark.native
posix = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and signals")


def start(*arguments, env=(), **streams):
    env = os.environ | {"PYTHONPATH": str(Path(serai.__file__).parents[1])} | dict(env)
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    return subprocess.Popen(
        [sys.executable, "-m", "serai", *map(str, arguments)], env=env, **streams
    )


def test_a_file_gets_utf8_whatever_the_systems_encoding(tmp_path):
    (tmp_path / "ru.txt").write_text("слово\nкнига\n", encoding="utf-8")
    with start(
        "tree", "--answers", tmp_path / "ru.txt", env={"PYTHONIOENCODING": "cp1252"}
    ) as tree:
        assert "слово" in tree.communicate()[0].decode()


@posix
def test_a_full_disk_is_one_line():
    with Path("/dev/full").open("wb") as full, start("games", stdout=full) as command:
        assert command.communicate()[1] == b"Can't write the output: No space left on device.\n"
    assert command.returncode == 2


@posix
def test_a_closed_pipe_is_a_quiet_end():
    with start("games") as command:
        command.stdout.close()
        assert (command.stderr.read(), command.wait()) == (b"", 0)


@posix
def test_ctrl_c_during_start_up_is_one_line(tmp_path):
    ready = tmp_path / "ready"
    (tmp_path / "numpy.py").write_text(f"import time\nopen({str(ready)!r}, 'w')\ntime.sleep(60)")
    path = os.pathsep.join([str(tmp_path), str(Path(serai.__file__).parents[1])])
    default = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with start("suggest", env={"PYTHONPATH": path}, **default) as command:
        while not ready.exists() and command.poll() is None:
            time.sleep(0.01)
        command.send_signal(signal.SIGINT)
        assert (command.stderr.read(), command.wait()) == (b"Stopped.\n", 130)


def test_control_characters_are_shown_as_text(tmp_path):
    file = tmp_path / "a\x1b[2Jb.json"
    file.write_text('{"x\\u001b[31m": ["crane"], "y\\u009b": ["slate"]}')
    for outcome in (run("suggest --answers", file), run("games", "\x1b]0;x\x07")):
        assert "\\x1b" in outcome.err
        assert outcome.err.replace("\n", "").isprintable()


@pytest.mark.parametrize(("platform", "status"), [("win32", 0), ("linux", 2)])
def test_windows_reports_a_closed_pipe_as_an_invalid_argument(
    platform, status, tmp_path, monkeypatch
):
    class Closed(io.TextIOWrapper):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    with Closed((tmp_path / "out").open("wb")) as closed, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", closed)
        patch.setattr(sys, "platform", platform)
        with pytest.raises(SystemExit) as end, standard_streams([]):
            print("crane")
    assert end.value.code == status
