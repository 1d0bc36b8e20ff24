"""Absurdle: the shortest win beside the proof of a best guess, and lines that force a target."""

import random
import time
from collections import Counter
from statistics import fmean

import serai

POPULAR = ("adieu", "stare", "crane", "slate", "raise", "audio", "arise", "salet", "trace", "irate")
SEEDED_OPENERS = 10


def run(bench):
    game = serai.Game.named("absurdle")
    openers(bench, game)
    targets(bench, game)


def timed(function, *arguments):
    began = time.process_time()
    return function(*arguments), time.process_time() - began


def openers(bench, game):
    """Each side starts with an empty memo. A proof is stopped once it is ten times slower."""
    hidden = serai.Game(game.words, game.answers)
    hidden.start().after("crane:BYBBG").suggest()
    win, seconds = timed(serai.shortest_win, game.start())
    assert (len(win.line), win.proven) == (4, True)
    bench.report("the start", seconds, "s")
    ratios = {}
    for opener in (*POPULAR, *random.Random(1).sample(game.words, SEEDED_OPENERS)):
        position = game.start().after(opener)
        win, ours = timed(serai.shortest_win, position)
        assert win.proven
        same = hidden.replace().start().after(position.turns[0])
        ratios[opener] = proving_seconds(same, 10 * ours) / ours
        label = f"{opener}, {len(position.candidates)} left, {ours:.2f} s: the proof takes"
        bench.report(label, ratios[opener], "times as long")
    bench.report("the least of these ratios", min(ratios.values()), "times", at_least=1)


def proving_seconds(position, at_most):
    began = time.process_time()
    for _ in serai.Optimal(prove=True).advise(position, 5):
        if time.process_time() - began > at_most:
            break
    return time.process_time() - began


def targets(bench, game):
    """A line from the start to every answer."""
    results = [timed(serai.shortest_win, game.start(), target) for target in game.answers]
    wins, seconds = zip(*results, strict=True)
    assert [win.line[-1] for win in wins] == [*game.answers]
    assert {win.steps[-1].clue for win in wins} == {"GGGGG"}
    lengths = Counter(len(win.line) for win in wins)
    for length, count in sorted(lengths.items()):
        bench.report(f"of {len(wins):,} targets, in {length} guesses", count)
    bench.report("the longest line", max(lengths), "guesses", at_most=5)
    bench.report("proven shortest", sum(win.proven for win in wins))
    bench.report("in familiar words", sum(win.familiar_line is None for win in wins))
    bench.report("a target", fmean(seconds), "s")
    bench.report("the slowest target", max(seconds), "s")
