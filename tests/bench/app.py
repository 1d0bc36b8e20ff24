"""How soon the solver is ready, whether the page ever stalls, and how it takes years of games."""

import datetime
import json
import random
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from serai import Game, clue_for
from sitebuild import chromium
from sitebuild.runtime import node, wheels
from sitebuild.server import Server
from sitebuild.site.assemble import build
from tests.e2e.actions import at_rest, board, open_with, press, saved_offline, solver_ready, until

VISITS = 7
HISTORY, REVIEWS = 1500, 3
REVIEWED_FIRST = ("crane moist verse", "stare cloud climb cliff", "adieu party carol baron")
"""The first only warms the solver up."""
REVIEWED = """Object.entries(localStorage).filter(([, text]) => text.includes('"review"'))"""
PAST_THE_BOOK = "housebbbbbtrainbbbgb"
NEW_WINDOW_MS = 2000
"""Chromium loads pages of its own into a new window, which would compete for the cores."""
MARKED_AT = "performance.getEntriesByName('%s')[0]?.startTime"
MARK_ADVICE = """new MutationObserver(() => {
  if (document.querySelector(".advice:not([inert]) .best-word")) performance.mark("advice");
}).observe(document, { subtree: true, childList: true, attributes: true });"""
STOCK_PAGE = """<script>
  new Worker("worker.js", { type: "module" }).onmessage = () => performance.mark("solver-ready");
</script>"""
STOCK_WORKER = """import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide({ packages: [new URL("%s", import.meta.url).href] });
pyodide.runPython("import numpy");
postMessage("ready");"""
LONG_TASKS = """self.tasks = [];
new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration)))
  .observe({ type: "longtask" });"""
CENTRE = """(selector) => {
  const element = document.querySelector(selector);
  element.scrollIntoView({ block: "center" });
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""


def run(bench):
    with tempfile.TemporaryDirectory() as scratch, chromium.launch() as browser:
        site, stock = Path(scratch, "site"), Path(scratch, "stock")
        for part, size in build(site).transfer.items():
            bench.report(f"download: {part}", size / 1000, "KB")
        write_stock(stock)
        with Server(site) as ours, Server(stock) as theirs:
            ours.cache_control = theirs.cache_control = "max-age=600"
            repeat_visits(bench, browser, ours.url, theirs.url)
            longest_task(bench, browser, ours.url)
            history(bench, browser, ours.url)


def write_stock(folder):
    """Pyodide as npm has it, and numpy as PyPI has it, in a worker."""
    numpy = wheels.runtime().stock_wheel("numpy")
    shutil.copytree(node.PYODIDE, folder)
    shutil.copy(numpy, folder)
    (folder / "index.html").write_text(STOCK_PAGE)
    (folder / "worker.js").write_text(STOCK_WORKER % numpy.name)


def repeat_visits(bench, browser, ours, stock):
    """The two sites take turns. Each has been visited once, and ours has a game under way."""
    with (
        browser.new_context(**chromium.PHONE) as our_device,
        browser.new_context(**chromium.PHONE) as stock_device,
    ):
        with our_device.new_page() as page:
            open_with(page, ours, "nyt")
            saved_offline(page)
            page.keyboard.type(PAST_THE_BOOK)
            at_rest(page)
        our_device.add_init_script(MARK_ADVICE)
        visit(stock_device, stock, "solver-ready")
        visits = [
            visit(our_device, ours, "solver-ready", "advice")
            + visit(stock_device, stock, "solver-ready")
            for _ in range(VISITS)
        ]
    ready, advised, theirs = map(statistics.median, zip(*visits, strict=True))
    bench.report("repeat visit: the solver is ready", ready, "s")
    bench.report("repeat visit: its first advice is on the page", advised, "s")
    bench.report("repeat visit: stock Pyodide has imported numpy", theirs, "s")
    bench.report("repeat visit: ready, over stock", ready / theirs, at_most=0.3)
    bench.report("repeat visit: first advice, over stock", advised / theirs)


def visit(device, url, *marks):
    """Seconds until each mark, in a new tab."""
    with device.new_page() as page:
        page.wait_for_timeout(NEW_WINDOW_MS)
        page.goto(url)
        return [until(page, MARKED_AT % mark) / 1000 for mark in marks]


def longest_task(bench, browser, url):
    """A game and its review. The browser reports only tasks of 50 ms or more."""
    page = browser.new_page(**chromium.PHONE)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    open_with(page, url, "nyt")
    saved_offline(page)
    at_rest(page)
    page.evaluate(LONG_TASKS)
    play(page, "vivid")
    longest = max(page.evaluate("tasks.splice(0)"), default=0)
    bench.report("CPU slowed 4 times: longest task in a game", longest, "ms", at_most=100)
    open_review(page)
    longest = max(page.evaluate("tasks"), default=0)
    bench.report("CPU slowed 4 times: longest task in its review", longest, "ms", at_most=100)
    page.close()


def open_review(page):
    tap(page, ".ending .primary")
    until(page, "document.body.textContent.includes('How the solver would have played')")


def history(bench, browser, url):
    """An import beside two reviews, and the room that reviewed games take."""
    page = browser.new_page(**chromium.PHONE, service_workers="block")
    page.goto(url + "#/review")
    solver_ready(page)
    _, *timed = (review_seconds(page, url, words) for words in REVIEWED_FIRST)
    two_reviews = sum(timed)
    page.goto(url + "#/review")
    press(page, "Your NYT history")
    file = {"name": "nyt.json", "mimeType": "application/json", "buffer": nyt_history(HISTORY)}
    start = time.perf_counter()
    page.get_by_label("Choose a history file").set_input_files(file)
    until(page, "document.querySelector('[aria-label=Preview]')")
    page.evaluate("document.querySelector('[aria-label=Preview] .primary').click()")
    until(page, f"document.querySelector('.figures dd')?.textContent === '{HISTORY:,}'")
    imported = time.perf_counter() - start
    bench.report(f"history: {HISTORY:,} games are read and in the record", imported, "s")
    bench.report("history: two reviews", two_reviews, "s")
    bench.report("history: the import over two reviews", imported / two_reviews, at_most=1)
    until(page, f"{REVIEWED}.length >= {REVIEWS}", seconds=600)
    size = statistics.mean(len(key + text) for key, text in page.evaluate(REVIEWED))
    bench.report(
        "storage: 2,000 reviewed games, in UTF-16", 2000 * 2 * size / 2**20, "MB", at_most=5
    )


def review_seconds(page, url, words):
    guesses = words.split()
    turns = ",".join(f"{guess}:{clue_for(guess, guesses[-1])}" for guess in guesses)
    page.goto(url + "#/help")
    until(page, "!document.querySelector('.review')")
    start = time.perf_counter()
    page.goto(f"{url}#/review?game=nyt&date=2026-01-24&turns={turns}")
    until(page, "document.querySelector('.review-folds')")
    return time.perf_counter() - start


def nyt_history(games):
    """Daily games of four guesses, each of which fits the clues before it."""
    rng, answers, saved = random.Random(1), Game.named("original").answers, []
    for back, answer in enumerate(rng.sample(answers, games), 2):
        words, left = [], answers
        while len(words) < 3:
            words.append(rng.choice([word for word in left if word != answer] or answers))
            left = [
                word for word in left if clue_for(words[-1], word) == clue_for(words[-1], answer)
            ]
        day = datetime.date.today() - datetime.timedelta(back)
        state = {"boardState": [*words, answer], "status": "WIN"}
        saved.append({"print_date": str(day), "game_data": state})
    return json.dumps(saved).encode()


def play(page, answer):
    """Type two guesses on the page's keyboard, then take its suggestions, and colour each row."""
    typed, guess = ["house", "train"], None
    while guess != answer:
        keys = [f'.keyboard [aria-label^="{key.upper()}"]:not(.wide)' for key in "".join(typed[:1])]
        for target in [*keys, '.keyboard [aria-label="Enter"]'] if keys else [".best-word"]:
            tap(page, target)
        at_rest(page)
        typed, row = typed[1:], len(board(page).split()) - 1
        guess, _ = board(page).split()[row].split(":")
        for place, colour in enumerate(clue_for(guess, answer)):
            while board(page).split()[row].split(":")[1][place] != colour:
                tap(page, f'[data-at="{row},{place}"]')
        at_rest(page)


def tap(page, selector):
    """A bare touch. Playwright's locators would run long tasks of their own in the page."""
    x, y = page.evaluate(CENTRE, selector)
    page.touchscreen.tap(x, y)
    page.wait_for_timeout(150)
