"""The typical player against real ones, on the days that its fit never saw; and the record."""

import json
import time

import numpy as np

from serai import Game, difficulty, record, review
from sitebuild.data.typical import HELD_OUT, read_days

GUESSES = np.arange(1, 8)
GAMES = (
    ["crane", "moist", "verse"],
    ["adieu", "party", "carol", "baron"],
    ["stare", "cloud", "cliff"],
)


def run(bench):
    speed(bench)
    days = read_days(bench.case("crowd-days.tsv").parent)
    usual = np.mean([day.shares for day in days[:-HELD_OUT]], axis=0)
    days, game = days[-HELD_OUT:], Game.named("nyt")
    for hard, mode in enumerate(("normal", "hard")):
        real = np.array([day.shares[hard] for day in days])
        ours = np.array([difficulty(d.answer, game, hard=bool(hard)).distribution for d in days])
        fit = np.corrcoef(ours @ GUESSES, real @ GUESSES)[0, 1]
        bench.report(
            f"{mode}: correlation with the day's mean", fit, at_least=None if hard else 0.85
        )
        for name, model in ((mode, ours), (f"{mode}, all days alike", usual[hard])):
            most = (0.16, 0.08) if name == "normal" else (None, None)
            error = np.abs((model - real) @ GUESSES).mean()
            distance = np.abs(model - real).sum(axis=1).mean() / 2
            bench.report(f"{name}: mean error", error, at_most=most[0])
            bench.report(f"{name}: distance", distance, at_most=most[1])


def cpu_seconds(work):
    began = time.process_time()
    work()
    return time.process_time() - began


def speed(bench):
    """Each on a game that is new, but for its pattern table."""

    def on_new_games(work):
        games = [Game.named("nyt").replace() for _ in GAMES]
        for game in games:
            game.table.to_bytes()
        pairs = list(zip(games, GAMES, strict=True))
        return cpu_seconds(lambda: [work(*pair) for pair in pairs]) / len(pairs), games[0]

    reviewing, _ = on_new_games(lambda game, words: review(game, words, familiar=True))
    first, game = on_new_games(lambda game, words: difficulty(words[-1], game))
    bench.report("a familiar review", 1000 * reviewing, "ms")
    bench.report("the first word's difficulty, over that", first / reviewing, "times", at_most=0.5)
    bench.report("a further word", 1000 * cpu_seconds(lambda: difficulty("murky", game)), "ms")
    history = [
        {
            "game_data": {"boardState": GAMES[day % 3], "status": "WIN"},
            "timestamp": 1.64e9 + day * 86400,
        }
        for day in range(1500)
    ]
    seconds = cpu_seconds(lambda: record(json.dumps(history).encode()))
    bench.report("a history of 1,500 games, over a review", seconds / reviewing, "times", at_most=2)
