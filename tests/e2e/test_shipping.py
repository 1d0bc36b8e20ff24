"""What differs between devices, and what the site owes to others."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e.actions import open_with, shows, solver_ready

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Safari/605.1.15"

# Pyodide has two modules that use WebAssembly GC. It compiles one, and gives the other its table.
WATCH_FOR_GC = """
Object.defineProperty(navigator, "platform", { value: "MacIntel" });
self.gcUses = 0;
const spy = (target, trap, isGc) => new Proxy(target, {
  [trap](...call) { self.gcUses += isGc(...call); return Reflect[trap](...call); },
});
WebAssembly.compile = spy(WebAssembly.compile, "apply", () => true);
WebAssembly.Instance = spy(WebAssembly.Instance, "construct", (_, [, imports]) =>
  Object.keys(imports?.env ?? {}).join() === "__indirect_function_table,memory");
"""


def run_in_the_worker_first(server, script):
    def intercept(path, data):
        return script.encode() + data if path.startswith("app/worker-") else data

    server.intercept = intercept


@pytest.mark.parametrize(
    ("agent", "touch_points", "uses"),
    [(IPHONE, 0, 0), (MAC, 5, 0), (MAC, 0, 2)],
    ids=["iPhone", "iPad", "Mac"],
)
def test_only_ios_does_without_webassembly_gc(new_page, server, agent, touch_points, uses):
    page = new_page(user_agent=agent)
    page.add_init_script(
        f"Object.defineProperty(navigator, 'maxTouchPoints', {{value: {touch_points}}})"
    )
    run_in_the_worker_first(server, WATCH_FOR_GC)
    open_with(page, server.url)
    solver_ready(page)
    assert page.workers[-1].evaluate("gcUses") == uses


def test_a_failed_start_names_its_cause_at_once(page, server):
    refusal = "WebAssembly.instantiateStreaming = async () => { throw RangeError('no memory') };"
    run_in_the_worker_first(server, refusal)
    open_with(page, server.url)
    shows(page, "The solver could not start (RangeError: no memory)")


def test_help_leads_to_the_notices_of_all_that_is_shipped(page, site):
    page.goto(site + "#/help")
    page.get_by_role("link", name="Licences and credits").click()
    for name in ("preact", "@preact/signals-core", "Pyodide", "CPython", "NumPy"):
        expect(page.locator("summary", has_text=re.compile(rf"^{name} \d"))).to_have_count(1)
    for notice in ("Jason Miller", "Mozilla Public License", "Benjamin Saunders", "Robyn Speer"):
        shows(page, notice)
