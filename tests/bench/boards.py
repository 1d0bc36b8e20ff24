"""Several boards: the default beside the entropy baseline and Doddle, and the cost of a move."""

import json
import statistics
import tempfile
from pathlib import Path

import serai
from serai import Boards, evaluate_boards
from serai.jobs import every_core
from serai.lab.evaluate import deal

SEED = 0
DODDLE = """
import json, sys, time
from doddle import Doddle
games = [line.split(",") for line in open(sys.argv[1]).read().split()]
doddle = Doddle(solver_type="entropy", lazy_eval=False)
doddle(answer=games[0], guess="salet")  # compiles its loops
began = time.process_time()
boards = [doddle(answer=answers, guess="salet") for answers in games]
total = sum(max(row.n for row in board.rows) for board in boards)
print(json.dumps({"total": total, "seconds": time.process_time() - began}))
"""


def run(bench):
    beside_the_baseline(bench, 4, 2000, 0.04)
    beside_the_baseline(bench, 2, 1000, 1e-9)
    beside_the_baseline(bench, 8, 1000, 1e-9)
    beside_doddle(bench, 100)
    a_move(bench)
    in_the_browser(bench)


def beside_the_baseline(bench, count, games, target):
    start, lengths = Boards(serai.Game.named("original"), count), []
    for strategy in (serai.entropy, serai.optimal):
        result = evaluate_boards(start, strategy, games=games, seed=SEED, jobs=every_core())
        label = f"{count} boards, {games:,} games, {strategy.name}"
        bench.report(label, f"{result.mean:.4f}", "guesses")
        bench.report(f"{label}: lost", len(result.lost), at_most=0 if lengths else None)
        lengths.append([len(line) for _, line in result.lines])
    gains = [theirs - ours for theirs, ours in zip(*lengths, strict=True)]
    bench.report(f"{count} boards: better by", statistics.mean(gains), "guesses", at_least=target)
    bench.report("  its standard error", statistics.stdev(gains) / games**0.5)


def beside_doddle(bench, games):
    """Doddle's time leaves out its start-up and its table of clues. Ours is the whole process."""
    if not (program := bench.peer("doddle")):
        return
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "games.txt")
        file.write_text(
            "\n".join(map(",".join, deal(Boards(serai.Game.named("original"), 4), games, SEED)))
        )
        ours = ("evaluate", "--boards", "4", "--targets", file, "--jobs", "1", "--json")
        default, baseline = bench.serai(*ours), bench.serai(*ours, "--strategy", "entropy")
        doddle = json.loads(bench.process(program.with_name("python"), "-c", DODDLE, file).stdout)
    for name, total, seconds in (
        ("Doddle", doddle["total"], doddle["seconds"]),
        ("entropy", baseline.json["total"], baseline.cpu_seconds),
        ("optimal", default.json["total"], default.cpu_seconds),
    ):
        bench.report(f"4 boards, {games} games, {name}", total / games, "guesses")
        bench.report("  its CPU time", seconds, "s")
    bench.report("guesses saved on Doddle", doddle["total"] - default.json["total"], at_least=1)
    ratio = doddle["seconds"] / baseline.cpu_seconds
    bench.report("entropy is faster than Doddle", ratio, "times", at_least=20)


def a_move(bench):
    four, one = move_seconds(25)
    bench.report("second move on 4 boards", 1000 * four, "ms")
    bench.report("on one of those boards", 1000 * one, "ms")
    bench.report("4 boards / one board", four / one, "times", at_most=1)


def in_the_browser(bench):
    with bench.browser() as app:
        seconds = app.call(slowest_moves)
        bench.report("in the browser: slowest move of 4 and of 8 boards", seconds, "s")
        bench.report("in the browser: memory", app.peak_mb(), "MB", at_most=300)


def move_seconds(games):
    """The mean CPU time of default advice after the opener, with nothing kept between moves."""
    import time

    game = serai.Game.named("original")
    start = Boards(game, 4)
    opener = start.suggest(1).suggestions[0].word

    def seconds(position):
        began = time.process_time()
        position.suggest()
        return time.process_time() - began

    four, one = [], []
    for answers in deal(Boards(game, 4), games, SEED):
        four.append(seconds(start.play(opener, answers)))
        for answer in answers:
            fresh = game.replace(max_guesses=6).start()
            one.append(seconds(fresh.after(opener, serai.clue_for(opener, answer))))
    return statistics.mean(four), statistics.mean(one)


def slowest_moves():
    """Whole games, with the weighted `nyt` game and its unbooked opener too."""
    import time

    import serai
    from serai.lab.evaluate import deal

    slowest = 0
    for name, count in (("original", 4), ("nyt", 4), ("original", 8)):
        start = serai.Boards(serai.Game.named(name), count)
        for answers in deal(start, 3):
            boards = start
            while not boards.won:
                began = time.perf_counter()
                guess = boards.suggest().suggestions[0].word
                slowest = max(slowest, time.perf_counter() - began)
                boards = boards.play(guess, answers)
    return slowest
