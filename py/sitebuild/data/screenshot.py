"""The README's picture: three views of the built site, side by side, as a phone shows them."""

import io

from PIL import Image
from playwright.sync_api import Browser

from sitebuild import chromium
from sitebuild.bench.browser import at_rest, served_site, until
from sitebuild.shell import ROOT

VIEWS = (
    ("solve?game=original&strategy=optimal&turns=crane:BYBBG", "Proven best", "light"),
    ("review?game=original&turns=crane:BYBBG,moist:BBBGB,verse:GGGGG", "Try again", "dark"),
    ("practice?game=original&drill=trap&seed=1", "one by one", "light"),
)
"""Each one's address, a text that shows once it is complete, and its theme."""
GAP = 48


def make() -> None:
    with served_site() as (browser, url):
        shots = [_shoot(browser, f"{url}#/{view}", *rest) for view, *rest in VIEWS]
    width, height = shots[0].size
    whole = Image.new("RGBA", (len(shots) * (width + GAP) - GAP, height))
    for place, shot in enumerate(shots):
        whole.paste(shot, (place * (width + GAP), 0))
    whole.save(ROOT / "docs" / "screenshot.png", optimize=True)


def _shoot(browser: Browser, url: str, text: str, theme: str) -> Image.Image:
    page = browser.new_page(**chromium.PHONE, device_scale_factor=2)
    page.emulate_media(color_scheme="dark" if theme == "dark" else "light")
    page.goto(url)
    until(page, f"document.body.textContent.includes({text!r})")
    at_rest(page)
    return Image.open(io.BytesIO(page.screenshot(animations="disabled")))
