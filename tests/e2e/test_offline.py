"""The service worker, with the server really stopped, and with two real builds."""

import pytest
from playwright.sync_api import expect

from serai.nyt import PastAnswer, puzzle_date
from sitebuild.runtime import prune
from sitebuild.site import page as site_page
from sitebuild.site.assemble import build
from sitebuild.site.files import File
from tests.e2e.actions import (
    at_rest,
    has_board,
    in_python,
    open_with,
    play_out,
    press,
    saved_offline,
    shows,
    until,
)
from tests.readers.boards import Scene, game

OLD, NEW = 0, 1
IS_INSTALLING = "navigator.serviceWorker.getRegistration().then((found) => !!found?.installing)"
CHECK_FOR_UPDATE = "document.dispatchEvent(new Event('visibilitychange'))"


@pytest.fixture(scope="module")
def newer(build_once):
    """A later deploy, with another page and another wheel."""
    index, pruned = site_page.index, prune.serai

    def marked(*parts):
        return File("index.html", index(*parts).data.replace(b"<html", b"<html data-newer"))

    def changed(members):
        init = "serai/__init__.py"
        return pruned(members) | {init: members[init] + b"is_newer = True"}

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(site_page, "index", marked)
        patch.setattr(prune, "serai", changed)
        return build_once("newer")[0]


@pytest.fixture
def page(new_page, server):
    page = new_page(service_workers="allow")
    open_with(page, server.url)
    saved_offline(page)
    return page


def version_is(page, server, version):
    page.goto(server.url + "#/history")
    page.reload()
    shows(page, "Known to 29 Sep")
    expect(page.locator("html[data-newer]")).to_have_count(version)


def test_after_one_visit_everything_works_without_the_server(page, server):
    shows(page, "Works offline")
    server.stop()
    page.goto(server.url + "#/settings")
    press(page, "Reset the app")
    shows(page, "Nothing was reset")
    page.goto(server.url + "#/solve")
    page.reload()
    assert len(play_out(page, "verse")) <= 5
    page.goto(server.url + "#/lab?tool=pairs&game=scrabble&words=ikons,ratel")
    shows(page, "They leave at most 94 words")
    page.goto(server.url + "#/history")
    sheet = {"name": "a.txt", "mimeType": "text/plain", "buffer": "1564 – murky".encode("cp1252")}
    page.locator("input[type=file]").set_input_files(sheet)
    shows(page, "This adds 1 answer")
    for view in ("review", "history", "words", "settings", "help"):
        page.goto(f"{server.url}#/{view}")
        at_rest(page)
        expect(page.locator(".notice.error")).to_have_count(0)


def test_a_first_download_that_was_cut_is_saved_after_the_retry(new_page, server):
    page = new_page(service_workers="allow")
    server.intercept = lambda path, data: None if "numpy" in path else data
    open_with(page, server.url)
    shows(page, "Could not download")
    while "sw.js" not in server.requests or page.evaluate(IS_INSTALLING):
        page.wait_for_timeout(100)
    server.intercept = lambda path, data: data
    press(page, "Try again")
    shows(page, "Works offline")


def test_a_new_deploy_is_offered_and_keeps_the_game(page, server, newer):
    page.keyboard.type("cranebybbg")
    server.folder, server.requests = newer, []
    page.evaluate(CHECK_FOR_UPDATE)
    shows(page, "A new version is ready")
    assert not [path for path in server.requests if path.startswith("runtime/")]
    version_is(page, server, OLD)

    server.stop()
    page.goto(server.url + "#/solve")
    with page.expect_event("load"):
        press(page, "Update")
    has_board(page, "crane:BYBBG")
    assert in_python(page, "import serai; serai.is_newer")
    version_is(page, server, NEW)


def test_later_answers_arrive_unannounced_and_are_kept(page, server, build_once):
    later = [PastAnswer("panda", puzzle_date(1564))]
    server.folder, _ = build_once("later", lambda folder: build(folder, later))
    server.requests = []
    page.goto(server.url + "#/history?word=panda")
    page.evaluate("const now = Date.now; Date.now = () => now() + 3_600_000")
    page.evaluate(CHECK_FOR_UPDATE)
    shows(page, "PANDA was the answer on 30 Sep 2025")
    shows(page, "You have added none")
    page.evaluate("navigator.serviceWorker.ready.then((found) => found.update()).then(() => 0)")
    assert not page.evaluate(IS_INSTALLING)
    assert set(server.requests) == {"answers.json", "sw.js"}

    server.intercept = lambda path, data: b"<p>Log in to the hotel's network</p>"
    page.reload()
    shows(page, "PANDA was the answer on 30 Sep 2025")
    expect(page.get_by_text("A new version is ready")).to_have_count(0)


def test_an_interrupted_update_leaves_the_old_version_working(page, server, newer):
    server.folder = newer
    server.intercept = lambda path, data: data[:999] if path.endswith(".whl.pack") else data
    page.evaluate(
        """async () => {
          const registration = await navigator.serviceWorker.ready;
          await registration.update();
          const worker = registration.installing;
          worker.onstatechange = () => { self.updateState = worker.state };
        }"""
    )
    assert until(page, "self.updateState") == "redundant"
    server.stop()
    version_is(page, server, OLD)
    expect(page.get_by_text("A new version is ready")).to_have_count(0)


def test_a_reset_loads_the_deploy_afresh_and_keeps_all_else(page, server, newer):
    page.keyboard.type("cranebybbg")
    page.evaluate("caches.open('another-project')")
    page.goto(server.url + "#/settings")
    server.folder = newer
    with page.expect_event("load"):
        press(page, "Reset the app")
    saved_offline(page)
    page.goto(server.url + "#/solve")
    has_board(page, "crane:BYBBG")
    assert page.evaluate("caches.has('another-project')")
    version_is(page, server, NEW)


def test_the_app_is_installable_and_takes_a_shared_screenshot(page, server):
    session = page.context.new_cdp_session(page)
    assert session.send("Page.getAppManifest")["errors"] == []
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}

    server.stop()
    page.evaluate(
        """async (bytes) => {
          const body = new FormData();
          body.set('file', new File([new Uint8Array(bytes)], 'shot.png', {type: 'image/png'}));
          await fetch('share', {method: 'POST', body});
        }""",
        list(Scene(game("crane", "moist", answer="verse")).file()),
    )
    page.reload()
    has_board(page, "crane:BYBBG moist:BBBGB")


def test_a_pack_is_downloaded_when_it_is_first_played_and_then_kept(page, server):
    assert not [path for path in server.requests if path.startswith("packs/")]
    page.goto(server.url + "#/solve?game=es&turns=sueño:BGGBG")
    shows(page, "BUENO")
    server.stop()
    page.reload()
    shows(page, "BUENO")
    page.goto(server.url + "#/solve?game=fr&turns=ecole:BBBBG")
    shows(page, "words could not be downloaded")
