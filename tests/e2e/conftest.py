"""The built site, served under a sub-path, in Chromium at the size of a phone.

Every test fails if one of its pages throws, breaks the Content-Security-Policy or asks another
host for anything.
"""

import os
import pickle

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from sitebuild import chromium
from sitebuild.server import Server
from sitebuild.site.assemble import build
from tests.e2e.solver import SharedSolver

PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS / 2)


@pytest.fixture(scope="session")
def build_once(tmp_path_factory):
    """Builds a site for all the run's processes, and returns its folder and its sizes."""
    shared = tmp_path_factory.getbasetemp()
    shared = shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared

    def build_once(name, make=build):
        sizes = shared / f"{name}.sizes"
        with FileLock(shared / "build.lock"):
            if not sizes.exists():
                sizes.write_bytes(pickle.dumps(make(shared / name)))
        return shared / name, pickle.loads(sizes.read_bytes())

    return build_once


@pytest.fixture(scope="session")
def built(build_once):
    return build_once("site")


@pytest.fixture(scope="session")
def site(built):
    """The site's address, which ends in a slash."""
    with Server(built[0]) as server:
        server.cache_control = "max-age=600"
        yield server.url


@pytest.fixture
def server(built):
    """A server of the test's own, to stop or to break. The browser's HTTP cache keeps nothing."""
    with Server(built[0]) as server:
        yield server


@pytest.fixture(scope="session")
def browser():
    with chromium.launch() as browser:
        yield browser


@pytest.fixture(scope="session")
def solver(browser, site, built):
    return SharedSolver(browser, site, built[0])


@pytest.fixture
def new_page(browser, request):
    """Opens a blank page on a new device. Options are those of Playwright's `new_context`.

    Saving the app takes time, so it is off without `service_workers="allow"`. So does starting
    Python: a device has a solver of its own only with `own_solver`, or in a test with a `server`.
    """
    contexts, faults, shared = [], [], []

    def check_request(request):
        if not request.url.removeprefix("blob:").startswith(("http://127.0.0.1:", "data:")):
            faults.append(f"An outside request: {request.url}")

    def check_message(message):
        if message.type == "error" and "Content Security Policy" in message.text:
            faults.append(message.text)

    def new_page(own_solver="server" in request.fixturenames, **options):
        context = browser.new_context(**chromium.PHONE | {"service_workers": "block"} | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("request", check_request)
        context.on("console", check_message)
        context.on("weberror", lambda fault: faults.append(fault.error.stack or str(fault.error)))
        if not own_solver:
            shared.append(request.getfixturevalue("solver"))
            shared[0].serve(context)
        return context.new_page()

    yield new_page
    pages = [page for context in contexts for page in context.pages]
    for context in contexts:
        context.close()
    if shared:
        shared[0].forget(pages)
    assert not faults


@pytest.fixture
def page(new_page):
    return new_page()
