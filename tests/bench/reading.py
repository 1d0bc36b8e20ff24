"""Reading screenshots: generated boards, real ones, and the time in the browser."""

import csv
import random
import statistics
import time
from collections import Counter

from serai import InputError, read
from serai.words import builtin
from sitebuild.data.letters_fonts import font_file
from tests.readers.boards import Scene, game, random_boards_scene, random_scene

BOARDS, GAMES_OF_BOARDS, SEED = 500, 100, 6
TRAINED = [("libre-franklin", 700), ("clear-sans", 700), ("arimo", 700)]
UNSEEN = [("lato", 700), ("work-sans", 700), ("source-sans-3", 700)]
WORDS = builtin("nyt-guesses").words


def run(bench):
    generated(bench)
    browser(bench)
    real(bench)


def generated(bench):
    chance = random.Random(SEED)
    unseen = [font_file(*font) for font in UNSEEN]
    fonts = [font_file(*font) for font in TRAINED] + unseen
    scenes = [random_scene(chance, WORDS, fonts) for _ in range(BOARDS)]
    outcomes = [outcome(scene) for scene in scenes]
    counts = Counter(outcomes)
    right = counts["right"] + counts["right, with a doubt"]
    bench.report(f"of {BOARDS} generated boards, read right", right, at_least=0.99 * BOARDS)
    for kind in ("right, with a doubt", "wrong, with a doubt", "wrong in silence", "refused"):
        bench.report(f"generated boards: {kind}", counts[kind])
    new = [found for scene, found in zip(scenes, outcomes, strict=True) if scene.font in unseen]
    right = sum(found.startswith("right") for found in new)
    bench.report("in fonts that were not trained on, read right", right, f"of {len(new)}")
    fonts.append(font_file("roboto", 400))  # Quordle's letters are not bold.
    several = [outcome(random_boards_scene(chance, WORDS, fonts)) for _ in range(GAMES_OF_BOARDS)]
    for kind, count in sorted(Counter(several).items()):
        bench.report(f"of {GAMES_OF_BOARDS} games of two or four boards: {kind}", count)


def outcome(scene):
    try:
        reading = read(scene.file(), WORDS)
    except InputError:
        return "refused"
    has_doubt = reading.notes or any(turn.doubtful for turns in reading.boards for turn in turns)
    boards = tuple(tuple((turn.guess, turn.clue) for turn in turns) for turns in reading.boards)
    if boards == getattr(scene, "boards", (scene.turns,)):
        return "right, with a doubt" if has_doubt else "right"
    return "wrong, with a doubt" if has_doubt else "wrong in silence"


def real(bench):
    """In a label, a ? is a letter that can't be seen: its tile must be doubtful or blank."""
    with bench.case("screens.tsv").open(encoding="utf-8") as file:
        cases = list(csv.DictReader(file, delimiter="\t"))
    right = 0
    for case in cases:
        turns = read(bench.case("screens") / case["file"]).turns
        right += " ".join(map(labelled, turns)) == case["turns"]
    bench.report("real screenshots read right", right, f"of {len(cases)}", at_least=len(cases))


def labelled(turn):
    letters = enumerate(turn.guess or "?" * len(turn.clue))
    return (
        "".join("?" if at in turn.doubtful else letter for at, letter in letters) + f":{turn.clue}"
    )


def browser(bench):
    """From choosing a phone's screenshot until its rows show. The first loads the reader.

    A toast leaves a doubt, so the page waits for a check.
    """
    scene = Scene(game("crane", "moist", "build", "quilt"), "dark", scale=3.1, toast=0.7)
    upload = {"name": "board.png", "mimeType": "image/png", "buffer": scene.file()}
    seconds = []
    with bench.browser() as app:
        app.page.get_by_role("button", name="Paste", exact=True).click()
        for _ in range(5):
            field = app.page.get_by_role("dialog").locator("input[type=file]")
            field.wait_for(state="attached")
            began = time.perf_counter()
            field.set_input_files(upload)
            while not app.page.locator(".import-confirm").count():
                time.sleep(0.01)
            seconds.append(time.perf_counter() - began)
            app.page.get_by_role("button", name="Try another").click()
    bench.report("a phone's screenshot in the browser: the first", seconds[0], "s", at_most=1)
    bench.report("a phone's screenshot in the browser: later", statistics.median(seconds[1:]), "s")
