"""axe on every view, in each theme."""

from itertools import product

import pytest
from playwright.sync_api import expect

from sitebuild.shell import WEB
from tests.e2e.actions import at_rest, has_board, shows, solver_ready
from tests.e2e.test_storage import FORMAT_1

AXE = WEB / "node_modules" / "axe-core" / "axe.min.js"
AXE_OPTIONS = {"resultTypes": ["violations"], "preload": False}
ORIGINAL = "game=original&strategy=optimal"
FRIENDS_LINK = "solve?game=nyt&strategy=optimal&turns=crane:BBBBB,louts:BBYBB,dumpy:BGYBG"
VIEWS = [
    ("solve", "Today’s Wordle"),
    (FRIENDS_LINK, "Show the words"),
    (f"solve?{ORIGINAL}&turns=crane:BYBBG", "Details of SOUTH"),
    (f"solve?{ORIGINAL}&turns=cranw:BBBBB,slate:BBGBB", "Edit row 1"),
    (f"solve?{ORIGINAL}&turns=crane:BYBBG,verse:GGGGG", None),
    ("review", "Paste"),
    ("review?game=original&turns=crane:BYBBG,moist:BBBGB,verse:GGGGG", "Change the details"),
    ("friends", None),
    ("find?game=original&pattern=cra", None),
    ("practice", None),
    ("practice?game=original&drill=trap&seed=1", "Drill: Original"),
    ("absurdle?turns=raise:BBBBB", "Best guess"),
    ("boards?boards=8", "Original Wordle, 8 boards"),
    ("solve?game=original&boards=2&turns=crane:BYBBG,BBBBB", "A letter"),
    ("boards?boards=4&deal=1", None),
    ("lab?game=original", None),
    ("lab?game=original&word=crane", None),
    ("lab?game=original&word=crane&sheet=1", None),
    ("lab?game=original&tool=pairs&words=crane,moist", None),
    ("lab?game=original&tool=strategies", None),
    ("lab?game=original&tool=strategies&strategies=entropy", "lost"),
    ("lab?game=original&tool=trees&strategy=entropy", None),
    *((view, None) for view in ("history", "words", "settings", "help", "nowhere")),
]
"""Each address, and a button that opens a sheet there."""
SHARES = 3
"""The views are split, so that several processes can share them."""


def violations(page, themes):
    """Every rule in the first theme. The others differ only in their colours."""
    found, rules = [], {}
    for scheme, contrast in themes:
        page.emulate_media(color_scheme=scheme, contrast=contrast)
        expect(page.locator("html")).to_have_attribute("data-theme", scheme)
        result = page.evaluate("(options) => axe.run(options)", AXE_OPTIONS | rules)
        rules = {"runOnly": ["color-contrast", "link-in-text-block"]}
        found += [
            (scheme, contrast, rule["id"], rule["nodes"][0]["html"])
            for rule in result["violations"]
        ]
    return found


@pytest.mark.parametrize("share", range(SHARES))
@pytest.mark.parametrize(
    ("size", "themes"),
    [
        ((320, 568), list(product(["light", "dark"], ["no-preference", "more"]))),
        ((1280, 800), [("light", "no-preference")]),
    ],
    ids=["phone", "desktop"],
)
def test_axe_finds_nothing_and_nothing_overflows(new_page, site, size, themes, share):
    width, height = size
    page = new_page(viewport={"width": width, "height": height}, reduced_motion="reduce")
    page.goto(site + "#/settings")
    page.evaluate(AXE.read_text(encoding="utf-8"))
    page.get_by_label("Import").set_input_files(FORMAT_1)
    shows(page, "Added 2 games")
    page.get_by_text("Automatic").click()
    page.evaluate("localStorage.removeItem('serai:settings/highContrast')")
    page.evaluate("dispatchEvent(new StorageEvent('storage'))")
    solver_ready(page)
    faults = {}
    for view, button in VIEWS[share::SHARES]:
        page.goto(f"{site}#/{view}")
        at_rest(page)
        faults[view] = violations(page, themes)
        if page.evaluate("document.documentElement.scrollWidth") > width:
            faults[view].append("overflows")
        if button:
            page.get_by_role("button", name=button).first.click()
            at_rest(page)
            faults[view] += violations(page, themes)
            page.keyboard.press("Escape")
    assert not any(faults.values()), {view: found for view, found in faults.items() if found}


def test_a_game_can_be_played_by_keyboard_alone(new_page, site):
    page = new_page(is_mobile=False, has_touch=False)
    page.goto(site)
    solver_ready(page)
    expect(page.locator(".keyboard")).to_be_visible()
    page.keyboard.type("crane2")
    for key in ("Shift+Tab", *["ArrowRight"] * 4, "Enter", "Space"):
        page.keyboard.press(key)
    has_board(page, "crane:BYBBG")
    expect(page.locator(":focus")).to_have_accessible_name("Row 1, letter 5, E: green, in place")
    at_rest(page)
    for _ in range(3):
        page.keyboard.press("Tab")
    expect(page.locator(":focus")).to_contain_text("The ending")
    for key in (*["Tab"] * 5, "Enter"):
        page.keyboard.press(key)
    expect(page.locator("[aria-live]").last).to_contain_text("Best guess: ")


def test_a_key_never_overtakes_the_drawing_of_the_keys_before_it(new_page, site):
    page = new_page(is_mobile=False, has_touch=False)
    page.goto(site)
    expect(page.locator(".keyboard")).to_be_visible()
    page.evaluate("self.setTimeout = () => 0")  # As on a machine that is too busy for timers.
    page.evaluate("self.solver.onmessage = null")
    page.keyboard.type("crane2")
    page.keyboard.press("Shift+Tab")
    expect(page.locator(":focus")).to_have_accessible_name("Row 1, letter 1, C: grey, absent")


def test_large_text_fits_the_screen(new_page, site):
    page = new_page(viewport={"width": 360, "height": 640}, is_mobile=False)
    page.goto(site + "#/settings")
    page.get_by_label("Import").set_input_files(FORMAT_1)
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    widths = {}
    for view in ("settings", "history", "find?pattern=cra", "words", "solve", "review", "friends"):
        page.goto(f"{site}#/{view}")
        at_rest(page)
        widths[view] = page.evaluate("document.documentElement.scrollWidth")
    assert widths == dict.fromkeys(widths, 360)
