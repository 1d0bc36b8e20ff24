"""Reviews of real games: their speed against release 0c85ff2, their accuracy, and their reasons.

The release is a checkout given as --peer. REVIEW_GAMES=N times only so many games against it.
"""

import datetime
import inspect
import io
import json
import os
import sys
import zipfile
from statistics import fmean

import serai
from serai.coach.grades import PRAISE

GAMES = 100
PROVEN_GAMES = 20
BROWSER_SHARE = 0.2
"""Of the games that are timed, the share that is timed in Chromium too."""


def run(bench):
    lines = bench.case("human-games.tsv").read_text().splitlines()[1:]
    games = evenly([line.split("\t") for line in lines], GAMES)
    explanations(bench, games)
    accuracy(bench, evenly(games, PROVEN_GAMES))
    release = next((peer for peer in bench.peers if (peer / "py" / "serai").is_dir()), None)
    if release is None:
        bench.skip("the reviews' speed: it needs --peer, a checkout of 0c85ff2")
        return
    timed = evenly(games, int(os.environ.get("REVIEW_GAMES", GAMES)))
    native_speed(bench, timed, release)
    browser_speed(bench, evenly(timed, max(1, round(BROWSER_SHARE * len(timed)))), release)


def evenly(items, count):
    return [items[at * len(items) // count] for at in range(min(count, len(items)))]


def game_of(date):
    return serai.Game.named("nyt", date=datetime.date.fromisoformat(date))


def explanations(bench, games):
    reviews = [serai.review(game_of(date), words, familiar=True) for date, words in games]
    turns = [turn for review in reviews for turn in review.turns]
    weak = [turn for turn in turns if turn.grade not in PRAISE]
    share = 100 * fmean(bool(turn.causes) for turn in weak)
    bench.report(
        f"of {len(weak)} turns below Good, those with a fault named", share, "%", at_least=90
    )
    for name, scored in (("games", reviews), ("turns", turns)):
        mean = fmean(one.luck_score for one in scored)
        bench.report(f"mean luck score of {len(scored)} {name}", mean, at_least=45, at_most=55)
    bench.report("mean luck of those games", fmean(review.luck for review in reviews), "guesses")
    bench.report("mean skill of those games", fmean(review.skill for review in reviews))


def accuracy(bench, games):
    for familiar in (True, False):
        errors = [error for game in games for error in cost_errors(*game, familiar)]
        label = f"{'familiar' if familiar else 'all'} words: of {len(errors)} later turns"
        share = 100 * fmean(error <= 0.02 for error in errors)
        bench.report(f"{label}, within 0.02 of a proof", share, "%", at_least=95)
        bench.report(f"{label}, the largest error", max(errors), "guesses")


def cost_errors(date, words, familiar):
    """How far each turn after the first is from the cost that --prove gives it."""
    words = words.split()
    turns = [serai.Turn(word, serai.clue_for(word, words[-1])) for word in words]
    position = game_of(date).start().after(turns[0])
    for turn in turns[1:]:
        quick = serai.grade_turn(position, turn, familiar=familiar)
        yield abs(quick.cost - serai.grade_turn(position, turn, familiar=familiar, prove=True).cost)
        position = position.after(turn)


def seconds(package, date, words, options):
    """The processor time of one review in a new game, by the package in that folder or by ours."""
    import datetime
    import sys
    import time

    ours = {name: module for name, module in sys.modules.items() if name.split(".")[0] == "serai"}
    if package:
        sys.path.insert(0, package)
        for name in ours:
            del sys.modules[name]
    try:
        import serai

        game = serai.Game.named("nyt", date=datetime.date.fromisoformat(date))
        game.table.to_bytes()  # The page loads the table, so making it is left out.
        clock = time.perf_counter if sys.platform == "emscripten" else time.process_time
        start = clock()
        serai.review(game, words, **options)
        return clock() - start
    finally:
        if package:
            sys.path.remove(package)
            for name in [name for name in sys.modules if name.split(".")[0] == "serai"]:
                del sys.modules[name]
            sys.modules.update(ours)


def native_speed(bench, games, release):
    program = (
        f"{inspect.getsource(seconds)}\nimport json, sys\nprint(seconds(*json.loads(sys.argv[1])))"
    )

    def call(*arguments):
        return bench.process(sys.executable, "-c", program, json.dumps(arguments)).json

    report_speed(bench, "natively", games, call, str(release / "py"))


def browser_speed(bench, games, release):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as files:
        for file in [*release.glob("py/serai/**/*.py"), *release.glob("data/*/*")]:
            files.write(file, file.relative_to(release))
    with bench.browser() as app:
        app.write("/tmp/release.zip", archive.getvalue())
        app.call(unpack)
        report_speed(
            bench, "in Chromium", games, lambda *a: app.call(seconds, *a), "/tmp/release/py"
        )


def unpack():
    import zipfile

    zipfile.ZipFile("/tmp/release.zip").extractall("/tmp/release")


def report_speed(bench, where, games, call, release):
    sides = [(release, {}), (None, {"familiar": True}), (None, {})]
    times = [[call(package, *game, options) for package, options in sides] for game in games]
    old, familiar, every = map(fmean, zip(*times, strict=True))
    label = f"{len(games)} games {where}"
    bench.report(f"{label}: the release's review", old, "s")
    bench.report(f"{label}: a familiar review", familiar, "s")
    bench.report(f"{label}: a review over all words", every, "s")
    bench.report(f"{label}: familiar, against the release", old / familiar, "times", at_least=8)
    bench.report(f"{label}: all words, against the release", old / every, "times", at_least=3)
