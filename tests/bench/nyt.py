"""How well the `nyt` game is played: under the model's own weights, on real days, and how fast.

Real days need nyt-answers.tsv under --cases: dated answers that go on past the shipped ones.
"""

import math
import random
import statistics
import tempfile
import time
from pathlib import Path

from serai import Game, History, clue_for, evaluate, solve, strategy_named
from serai.core.price import LOSS_PRICE
from serai.nyt import REFERENCE_DATE, puzzle_number

SHIPPED = History.shipped()
SETTINGS = {
    "normal": (False, False),
    "familiar": (False, True),
    "hard": (True, False),
    "hard familiar": (True, True),
}
OPENERS = ("adieu", "audio", "crane", "house", "plumb", "raise", "slate", "stare", "vodka")
BOARDS = 100
LOSSES_SHOWN = 6


def run(bench):
    advice_time(bench)
    for setting in SETTINGS:
        own_weights(bench, setting)
    days = held_out(bench.case("nyt-answers.tsv"))
    bench.report("real days: puzzles", f"{puzzle_number(min(days))} to {puzzle_number(max(days))}")
    evaluate_time(bench, days)
    for setting in SETTINGS:
        real_days(bench, days, setting)


def held_out(file):
    dated = History.parse(file.read_bytes()).dated
    return {day: word for day, word in sorted(dated.items()) if day > SHIPPED.listed_to}


def own_weights(bench, setting):
    """`optimal` must beat weighted entropy over all guesses, in mean and with losses priced."""
    hard, familiar = SETTINGS[setting]
    game = Game.named("nyt", hard=hard, date=REFERENCE_DATE)
    entropy = strategy_named("entropy", pool="all", familiar=familiar)
    optimal = strategy_named("optimal", familiar=familiar)
    greedy_mean, greedy_risk = play_every_word(bench, f"{setting}, entropy", game, entropy)
    mean, risk = play_every_word(bench, f"{setting}, optimal", game, optimal)
    bench.report(f"{setting}: optimal's mean over entropy's", mean / greedy_mean, at_most=1)
    cost = (mean + LOSS_PRICE * risk) / (greedy_mean + LOSS_PRICE * greedy_risk)
    bench.report(f"{setting}: the same, with the price of a loss", cost, at_most=1)


def play_every_word(bench, label, game, strategy):
    """The expected guesses and the chance of losing, with each game weighed by its answer."""
    chances = game.start().probabilities
    result = evaluate(game, strategy)
    solved = sum(line[-1] == word for word, line in result.lines.items())
    mean = sum(chances[word] * len(line) for word, line in result.lines.items())
    lost = sorted(result.lost, key=chances.get, reverse=True)
    risk = sum(map(chances.get, lost))
    likeliest = ", ".join(f"{word} ({odds(chances[word])})" for word in lost[:LOSSES_SHOWN])
    bench.report(f"{label}: opens", result.lines[game.words[0]][0])
    bench.report(f"{label}: solved in the end", solved, "words", at_least=len(game.words))
    bench.report(f"{label}: longest game", max(result.distribution), "guesses")
    bench.report(f"{label}: expected guesses", mean)
    bench.report(f"{label}: chance of losing", odds(risk), f"({len(lost):,} words)")
    bench.report(f"{label}: likeliest losses", likeliest)
    return mean, risk


def odds(chance):
    return f"1 in {float(f'{1 / chance:.3g}'):,.0f}" if chance else "none"


def real_days(bench, days, setting):
    """The gain is taken day by day, so that its error leaves out how hard each word was."""
    hard, familiar = SETTINGS[setting]
    strategy = strategy_named("optimal", familiar=familiar)
    lines = evaluate(Game.named("original", hard=hard), strategy, targets=days.values()).lines
    baseline = [len(lines[answer]) for answer in days.values()]
    report_days(bench, f"{setting}, the original list only", days, baseline)
    for knowledge, history, target in (
        ("the shipped past answers", SHIPPED, 3.28),
        ("all answers up to the day before", SHIPPED | History(days), 3.22),
    ):
        label = f"{setting}, {knowledge}"
        lengths = [
            len(
                solve(Game.named("nyt", hard=hard, history=history, date=day), word, strategy).turns
            )
            for day, word in days.items()
        ]
        report_days(bench, label, days, lengths, target if setting == "normal" else None)
        gains = [old - new for old, new in zip(baseline, lengths, strict=True)]
        bench.report(f"{label}: gain", *mean_and_error(gains))


def report_days(bench, label, days, lengths, target=None):
    lost = [word for word, length in zip(days.values(), lengths, strict=True) if length > 6]
    bench.report(f"{label}: mean", *mean_and_error(lengths), at_most=target)
    bench.report(f"{label}: lost", len(lost), " ".join(lost), at_most=0 if target else None)


def mean_and_error(values):
    error = statistics.stdev(values) / math.sqrt(len(values))
    return statistics.fmean(values), f"± {error:.3f}"


def advice_time(bench):
    """Both games advise on the same boards, of one or two rows."""
    rng = random.Random(1)
    games = {name: Game.named(name, date=REFERENCE_DATE) for name in ("original", "nyt")}
    seconds = {name: [] for name in games}
    for answer in rng.sample(sorted(set(games["original"].answers) - {*OPENERS}), BOARDS):
        guesses = rng.sample(OPENERS, rng.choice((1, 1, 2)))
        for name, game in games.items():
            position = game.start()
            for guess in guesses:
                position = position.after(guess, clue_for(guess, answer))
            start = time.process_time()
            position.suggest()
            seconds[name].append(time.process_time() - start)
    for name, times in seconds.items():
        bench.report(f"default advice, {name}: mean", statistics.fmean(times), "CPU s")
        bench.report(f"default advice, {name}: longest", max(times), "CPU s")
    ratio = sum(seconds["nyt"]) / sum(seconds["original"])
    bench.report("default advice: nyt's time over original's", ratio, at_most=1)


def evaluate_time(bench, days):
    with tempfile.TemporaryDirectory() as folder:
        targets = Path(folder, "targets.txt")
        targets.write_text("\n".join(days.values()))
        done = bench.serai(
            "evaluate", "--targets", targets, "--date", str(REFERENCE_DATE), "--json"
        )
    label = f"evaluate --targets, {done.json['games']} words"
    bench.report(f"{label}: time", done.seconds, "s", at_most=60)
    bench.report(f"{label}: mean", done.json["mean"])
    bench.report(f"{label}: lost", len(done.json["lost"]), " ".join(done.json["lost"]))
