"""What a player does on the page, and what a test waits for."""

import json

from playwright.sync_api import expect

from serai import clue_for
from sitebuild.bench.browser import SOLVER_STARTS, at_rest, until


def solver_ready(page):
    until(page, SOLVER_STARTS)


def in_python(page, code):
    """The value of some code in the page's own solver."""
    solver_ready(page)
    return page.workers[-1].evaluate("(code) => pyodide.runPython(code)", code)


def saved_offline(page):
    """Until the whole app is saved. The page must have been opened with service workers allowed."""
    until(page, "performance.getEntriesByName('offline-ready').length")


def press(page, name):
    page.get_by_role("button", name=name).click()


def unfold(page, title):
    page.locator("summary", has_text=title).click()


def pick(page, game, *, practise=False, rare=False):
    """Choose a game, or a drill, in the picker."""
    page.locator(".chip").first.click()
    page.get_by_label("Practise" if practise else "Help with my game").check()
    if rare:
        unfold(page, "More games")
    page.get_by_role("dialog").locator("button strong").get_by_text(game, exact=True).click()


def shows(page, text):
    expect(page.get_by_role("main")).to_contain_text(text)


def record(name, value):
    """A setting as the page stores it: its key and its text."""
    data = {"id": name, "value": value}
    return f"serai:settings/{name}", json.dumps({"version": 1, "saved": 1, "data": data})


def open_with(page, url, game="original", **settings):
    """Open the page for a player who has these settings, and by default wants everything."""
    chosen = {"help": "everything", "game": {"name": game, "hard": False, "maxGuesses": 6}}
    records = json.dumps([record(*setting) for setting in (chosen | settings).items()])
    page.add_init_script(
        f"if (location.port) for (const [key, text] of {records}) localStorage[key] ??= text"
    )
    page.goto(url)
    until(page, "document.querySelector('h1')")


def stored(page, field):
    """One field of every stored game, oldest first."""
    records = page.evaluate("Object.entries(localStorage)")
    games = [json.loads(text)["data"] for key, text in records if key.startswith("serai:games/")]
    return [game.get(field) for game in sorted(games, key=lambda game: game["id"])]


def tile(page, row, place):
    return page.locator(f'[data-at="{row},{place}"]')


def board(page):
    """The turns that the tiles show."""
    return page.evaluate(
        """[...document.querySelectorAll('.grid .board-row:has([data-colour])')].map((row) => {
          const tiles = [...row.querySelectorAll('.tile')];
          const word = tiles.map((tile) => tile.textContent).join('').toLowerCase();
          return word + ':' + tiles.map((tile) => tile.dataset.colour).join('');
        }).join(' ')"""
    )


def has_board(page, turns):
    for _ in range(300):
        if board(page) == turns:
            return
        page.wait_for_timeout(50)
    assert board(page) == turns


def colour(page, row, clue):
    """Tap a row's tiles until they have these colours."""
    for place, wanted in enumerate(clue):
        face = tile(page, row, place).locator(".tile")
        while (shown := face.get_attribute("data-colour")) != wanted:
            tile(page, row, place).click()
            expect(face).not_to_have_attribute("data-colour", shown)


def best_guess(page):
    return page.locator(".advice:not([inert]) .best-word .word")


def reviewed(page):
    """Until the review on the page is whole."""
    shows(page, "How the solver would have played")


def play_out(page, answer):
    """Tap the best guess and colour it until the game is won. Returns the guesses."""
    guesses = []
    while answer not in guesses:
        at_rest(page)
        guesses.append(best_guess(page).inner_text().lower())
        best_guess(page).click()
        at_rest(page)
        colour(page, len(guesses) - 1, clue_for(guesses[-1], answer))
    shows(page, f"Solved in {len(guesses)}")
    return guesses
