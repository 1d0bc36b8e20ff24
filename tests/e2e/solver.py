"""One started solver for many tests, since Pyodide takes seconds to start.

The site's own worker runs in a page of its own. In a test's page, a stand-in for `Worker` passes
each message on to it, so every test still has its own storage, clock and settings. As on most
visits, the worker has started from a snapshot.
"""

from contextlib import suppress
from itertools import count

from playwright.sync_api import Error

from sitebuild.bench.browser import until

SNAPSHOT_CACHE = "caches.open('serai:/serai/:snapshot')"
SNAPSHOT_IS_SAVED = SNAPSHOT_CACHE + ".then((cache) => cache.keys()).then((keys) => keys.length)"
STAND_IN = """self.Worker = class {
  constructor() {
    self.solver = this;
    toSolver({ type: "start" });
  }
  postMessage({ buffers = [], ...message }) {
    toSolver({ ...message, buffers: buffers.map((bytes) => bytes.toBase64()) });
  }
  terminate() {}
}"""
START = """(file) => new Promise((ready, fail) => {
  self.worker?.terminate();
  self.worker = new Worker(file, { type: "module" });
  worker.onerror = ({ message }) => fail(new Error(message));
  worker.onmessage = ({ data }) => {
    if (data.type === "ready") ready();
    else if (data.type === "fatal") fail(new Error(data.cause));
    else if (data.type !== "loading") fromSolver(data);
  };
})"""
POST = """({ buffers = [], ...message }) =>
  worker.postMessage({ ...message, buffers: buffers.map((text) => Uint8Array.fromBase64(text)) })"""
DELIVER = "(data) => self.solver?.onmessage?.({ data })"


class SharedSolver:
    def __init__(self, browser, url, folder):
        self._calls = {}
        """For each call that is under way, its page and the id that it has there."""
        self._ids = count()
        self._page = browser.new_page()
        self._page.expose_function("fromSolver", self._reply)
        self._page.goto(url + "sw.js")  # Any address of the site that runs nothing.
        (worker,) = (folder / "app").glob("worker-*.js")
        self._page.evaluate(START, f"app/{worker.name}")
        until(self._page, SNAPSHOT_IS_SAVED)
        self._page.evaluate(START, f"app/{worker.name}")

    def serve(self, context):
        """Answer the calls of a device's pages."""
        context.expose_binding("toSolver", self._take)
        context.add_init_script(STAND_IN)

    def forget(self, pages):
        """Cancel what these pages have asked for."""
        self._cancel(lambda page, _: page in pages)

    def _take(self, source, message):
        page = source["page"]
        if message["type"] == "start":
            self.forget([page])
            self._deliver(page, {"type": "ready"})
        elif message["type"] == "cancel":
            self._cancel(lambda *call: call == (page, message["id"]))
        else:
            self._calls[number := next(self._ids)] = page, message["id"]
            self._page.evaluate(POST, message | {"id": number})

    def _cancel(self, is_meant):
        numbers = [number for number, call in self._calls.items() if is_meant(*call)]
        for number in numbers:
            del self._calls[number]
        for number in numbers:
            self._page.evaluate(POST, {"type": "cancel", "id": number})

    def _reply(self, message):
        take = self._calls.get if message["type"] == "progress" else self._calls.pop
        if call := take(message["id"], None):
            page, number = call
            self._deliver(page, message | {"id": number})

    def _deliver(self, page, message):
        with suppress(Error):  # The page has closed, or is loading again.
            page.evaluate(DELIVER, message)
