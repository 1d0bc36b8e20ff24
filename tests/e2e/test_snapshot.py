"""Python's saved memory, from which later visits start."""

import pytest

from tests.e2e.actions import in_python, open_with, press, saved_offline, shows, solver_ready, until
from tests.e2e.solver import SNAPSHOT_CACHE, SNAPSHOT_IS_SAVED

SALT = "str(hash('salt'))"
"""Python salts its hashes anew at each start, unless it is restored."""
DAMAGE = """async (cache) => {
  const { headers } = await cache.match("snapshot");
  await cache.put("snapshot", new Response(new Uint8Array(64), { headers }));
}"""


@pytest.fixture
def page(new_page, server):
    page = new_page()
    open_with(page, server.url)
    until(page, SNAPSHOT_IS_SAVED)
    return page


def test_a_later_visit_is_restored_with_fresh_random_numbers_and_none_of_the_players_data(page):
    salt, draws = in_python(page, SALT), set()
    in_python(page, "import serai; serai.typed = 'crane'")
    for _ in range(2):
        page.reload()
        assert in_python(page, SALT) == salt
        assert not in_python(page, "import serai; 'typed' in vars(serai)")
        draws.add(in_python(page, "import random; random.Random().random()"))
    assert len(draws) == 2


def test_a_snapshot_that_does_not_fit_is_replaced(page):
    salt = in_python(page, SALT)
    page.evaluate(f"{SNAPSHOT_CACHE}.then({DAMAGE})")
    page.reload()
    shows(page, "The solver did not load")
    press(page, "Try again")
    solver_ready(page)
    assert salt != (salt := in_python(page, SALT))

    until(page, SNAPSHOT_IS_SAVED)
    page.add_init_script("Object.defineProperty(navigator, 'maxTouchPoints', {value: 7})")
    page.reload()
    assert salt != in_python(page, SALT)


def test_the_snapshot_makes_room_for_offline_use(new_page, server):
    page = new_page(service_workers="allow")
    server.intercept = lambda path, data: None if path == "sw.js" else data
    open_with(page, server.url)
    until(page, SNAPSHOT_IS_SAVED)
    used = page.evaluate("navigator.storage.estimate()")["usage"]
    quota = {"origin": page.evaluate("origin"), "quotaSize": used + 5e6}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    server.intercept = lambda path, data: data
    page.evaluate("dispatchEvent(new Event('online'))")
    saved_offline(page)
    assert not page.evaluate(SNAPSHOT_IS_SAVED)
