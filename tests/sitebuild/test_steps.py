import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest

import build
from sitebuild import cache, chromium
from sitebuild.server import Server, serve
from sitebuild.shell import BuildError
from sitebuild.site.files import File
from sitebuild.site.folder import LISTING, write_site
from sitebuild.site.sizes import BUDGETS, Sizes


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path)


@pytest.mark.usefixtures("empty_cache")
def test_builds_at_the_same_time_make_a_step_once():
    made = []

    def make(folder):
        made.append(folder)
        time.sleep(0.1)
        (folder / "result").write_text("whole")

    def build(_):
        return (cache.cached("step", ["input"], make) / "result").read_text()

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(build, range(4))) == {"whole"}
    assert len(made) == 1


@pytest.mark.usefixtures("empty_cache")
def test_an_interrupted_step_leaves_nothing_that_is_taken_for_its_result():
    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cache.cached("step", ["input"], interrupted)
    folder = cache.cached("step", ["input"], lambda to: (to / "whole").touch())
    assert [path.name for path in folder.iterdir()] == ["whole"]


def test_the_cache_evicts_only_its_own_results(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path)
    monkeypatch.setattr(cache, "KEPT", 1)
    (mine := tmp_path / "tools" / "2026123100").mkdir(parents=True)
    first, second = (cache.cached("tools", [name], lambda to: time.sleep(0.01)) for name in "ab")
    assert mine.exists()
    assert (first.exists(), second.exists()) == (False, True)


def test_a_build_removes_only_what_the_last_one_wrote(tmp_path):
    write_site(tmp_path, [File("index.html", b"1"), File("app/1/old.js", b"")])
    (tmp_path / "CNAME").write_text("mine")
    write_site(tmp_path, [File("index.html", b"2")])
    assert {path.name for path in tmp_path.rglob("*")} == {"index.html", "CNAME", "app", LISTING}
    with pytest.raises(BuildError, match="CNAME was not made by a build"):
        write_site(tmp_path, [File("CNAME", b"")])
    assert (tmp_path / "CNAME").read_text() == "mine"


def test_an_environment_of_the_developers_is_not_cleared(tmp_path, monkeypatch):
    monkeypatch.setattr(build, "ENV", tmp_path)
    (tmp_path / "pyvenv.cfg").write_text("mine")
    with pytest.raises(SystemExit, match=r"not made by build\.py"):
        build.create_environment()
    assert (tmp_path / "pyvenv.cfg").read_text() == "mine"


def test_a_part_over_its_budget_fails_the_build():
    Sizes(BUDGETS).check()
    with pytest.raises(BuildError, match=r"over budget \(shell\)"):
        Sizes(BUDGETS | {"shell": BUDGETS["shell"] + 1}).check()


@pytest.mark.parametrize(
    ("path", "status", "kind"),
    [
        ("/", 302, None),
        ("/serai/?from=home", 200, "text/html; charset=utf-8"),
        ("/serai/a.wasm", 200, "application/wasm"),
        ("/a.wasm", 404, None),
        ("/serai/../beside.txt", 404, None),
    ],
)
def test_the_server_serves_its_folder_under_a_sub_path(tmp_path, path, status, kind):
    (tmp_path / "site").mkdir()
    for name in ("site/index.html", "site/a.wasm", "beside.txt"):
        (tmp_path / name).touch()
    with Server(tmp_path / "site") as server:
        connection = HTTPConnection(server.host, server.port)
        connection.request("GET", path)
        response = connection.getresponse()
    assert (response.status, response.getheader("Content-Type")) == (status, kind)


def test_a_busy_port_gets_advice(tmp_path):
    with Server(tmp_path) as first, pytest.raises(BuildError, match="Try another --port"):
        serve(tmp_path, first.host, first.port)


@pytest.fixture
def no_chromium(tmp_path, monkeypatch):
    """A Playwright that has downloaded no browser, on a machine that has none."""
    monkeypatch.delenv(chromium.SETTING, raising=False)
    monkeypatch.setattr(chromium, "NAMES", ())
    return SimpleNamespace(chromium=SimpleNamespace(executable_path=str(tmp_path / "chrome")))


def test_chromium_is_installed_by_the_first_way_that_works(no_chromium, monkeypatch):
    path = no_chromium.chromium.executable_path
    works = ["sh", "-c", 'echo "#!/bin/sh" > "$0" && chmod +x "$0"', path]
    monkeypatch.setattr(chromium, "_installers", lambda: [[["false"]], [works]])
    assert chromium.executable(no_chromium) == path


def test_without_chromium_the_command_to_run_is_given(no_chromium, monkeypatch):
    monkeypatch.setattr(chromium, "_installers", lambda: [[["false"]]])
    with pytest.raises(BuildError, match="playwright install --with-deps chromium"):
        chromium.executable(no_chromium)


def test_a_wrong_setting_is_not_passed_over(no_chromium, monkeypatch):
    monkeypatch.setenv(chromium.SETTING, "no-such-browser")
    with pytest.raises(BuildError, match="no-such-browser"):
        chromium.executable(no_chromium)
