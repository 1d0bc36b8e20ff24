"""The README's picture: three views of the built site, side by side, as a phone shows them."""

import io

from PIL import Image
from playwright.sync_api import Browser

from sitebuild import chromium
from sitebuild.bench.browser import SOLVER_STARTS, at_rest, served_site, until
from sitebuild.shell import ROOT

REVIEWED = "slate:BBYYB,batch:BGGGG,match:BGGGG,watch:GGGGG"
VIEWS = (
    ("solve?game=original", "cranebybbg", "Best guess", "Usually done", "light"),
    ("review?game=original&turns=" + REVIEWED, "", "", "Next time", "dark"),
    ("practice?game=everyday&boards=4&new=1&seed=3", "crane\nmoist\n", "", "Why", "light"),
)
"""Each one's address, the keys and the button that are pressed, its last text, and its theme."""
GAP = 48


def make() -> None:
    with served_site() as (browser, url):
        shots = [_shoot(browser, f"{url}#/{view}", *rest) for view, *rest in VIEWS]
    width, height = shots[0].size
    whole = Image.new("RGBA", (len(shots) * (width + GAP) - GAP, height))
    for place, shot in enumerate(shots):
        whole.paste(shot, (place * (width + GAP), 0))
    whole.save(ROOT / "docs" / "screenshot.png", optimize=True)


def _shoot(
    browser: Browser, url: str, keys: str, button: str, text: str, theme: str
) -> Image.Image:
    page = browser.new_page(**chromium.PHONE, device_scale_factor=2)
    page.emulate_media(color_scheme="dark" if theme == "dark" else "light")
    page.goto(url)
    until(page, SOLVER_STARTS)
    at_rest(page)
    page.keyboard.type(keys)
    if button:
        page.get_by_role("button", name=button).click()
    until(page, f"document.body.textContent.includes({text!r})")
    at_rest(page)
    return Image.open(io.BytesIO(page.screenshot(animations="disabled")))
