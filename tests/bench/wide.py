"""Positions of 400 to 1,113 candidates beside Alex Selby's program, wider ones, and memory.

The reference takes about a quarter of an hour.
"""

import random

from serai import Game
from tests.bench.search import in_a_process, proofs, read_cases, their_seconds

PACKS = ("en4", "en6", "en8", "en11")
BY_SIZE = ("fight", "pudgy", "bunny", "jumpy", "fluff", "puppy", "fuzzy")
"""All grey, these leave 750 to 1,352 words. One table's bits no longer fit past about 1,000."""


def run(bench):
    cases, reference = read_cases("wide-positions.tsv"), bench.peer("wordle")
    ours, theirs, peak = 0.0, {"normal": 0.0, "hard": 0.0}, 0.0
    for case in cases:
        mode, turns, total = case["mode"], case["turns"], int(case["total"])
        proving = in_a_process(bench, proofs, mode, [turns])
        found, seconds = proving.json
        assert found == [total]
        ours, peak = ours + seconds, max(peak, proving.peak_mb)
        their = their_seconds(bench, reference, mode, turns, total) if reference else 0.0
        theirs[mode] += their
        bench.report(f"{mode} {turns}", seconds, f"CPU s, the reference {their:.1f}")
    bench.report("wide positions: memory", peak, "MB", at_most=500)
    if reference:
        bench.report("faster than the reference", sum(theirs.values()) / ours, "times", at_least=5)
    by_size(bench)
    lengths(bench)
    browser(bench, [case for case in cases if case["mode"] == "normal"], theirs["normal"])


def by_size(bench):
    start = Game.named("original").start()
    for turn in (f"{word}:BBBBB" for word in BY_SIZE):
        proving = in_a_process(bench, proofs, "normal", [turn])
        label = f"{start.after(turn).remaining:,} words"
        bench.report(label, proving.json[1], "CPU s")
        bench.report(f"{label}: memory", proving.peak_mb, "MB", at_most=500)


def lengths(bench):
    """Default advice where a search's tables are at their largest."""
    for name in PACKS:
        game = Game.named(name)
        words = random.Random(1).sample(game.words, min(2_440, len(game.words)))
        advising = in_a_process(bench, advise_on, words)
        label = f"first move of {len(words):,} words of {game.length} letters: memory"
        bench.report(label, advising.peak_mb, "MB", at_most=300)


def advise_on(words):
    import serai

    return serai.Game(words).start().suggest().suggestions[0].word


def browser(bench, cases, their_seconds):
    with bench.browser() as app:
        totals, seconds = app.call(proofs, "normal", [case["turns"] for case in cases])
        assert totals == [int(case["total"]) for case in cases]
        bench.report(f"normal: {len(cases)} positions in Pyodide", seconds, "s")
        if their_seconds:
            ratio = their_seconds / seconds
            bench.report("Pyodide: faster than the native reference", ratio, "times", at_least=1.5)
        bench.report("the worker's memory", app.peak_mb(), "MB", at_most=300)
