"""The greedy strategies beside two Python peers, as whole processes, and in the browser."""

ENTROPY = ("evaluate", "--game", "original", "--strategy", "entropy", "--json")
AFTER_ONE_TURN = ("crane:BBBBB", "crane:BYBBG", "salet:BYBBB", "adieu:YBBBB", "stare:BBBYY")


def run(bench):
    openers(bench)
    browser(bench)
    wordlesmith = ("benchmark", "--curated", "--strategy", "entropy", "--guess-pool", "answers")
    race(bench, "entropy", ENTROPY, 8332, ("wordlesmith", *wordlesmith), 50)
    ours = (*ENTROPY, "--pool", "all", "--open", "salet")
    doddle = ("doddle", "benchmark", "--guess=SALET", "--solver=entropy")
    race(bench, "entropy over all guesses, after SALET", ours, 7946, doddle, 100)


def race(bench, label, ours, total, theirs, target):
    """Play all 2,315 original answers."""
    mine = bench.serai(*ours, "--jobs", "1")
    assert mine.json["total"] == total
    bench.report(f"evaluate {label}", mine.seconds, "s")
    name, *arguments = theirs
    if program := bench.peer(name):
        peer = bench.process(program, *arguments)
        bench.report(f"the same in {name}", peer.seconds, "s")
        bench.report(f"faster than {name}", peer.seconds / mine.seconds, "times", at_least=target)


def openers(bench):
    for game, strategy, best in (("common", "entropy", "tares"), ("scrabble", "minimax", "serai")):
        ranked = bench.serai("suggest", "--game", game, "--strategy", strategy, "--json")
        assert ranked.json["suggestions"][0]["word"] == best
        label = f"rank all {ranked.json['remaining']:,} {game} openers"
        bench.report(label, ranked.seconds, "s")
        bench.report(f"{label}: memory", ranked.peak_mb, "MB", at_most=300)


def browser(bench):
    with bench.browser() as app:
        for strategy in ("minimax", "entropy"):
            native = suggestion_seconds(strategy, AFTER_ONE_TURN)
            wasm = app.call(suggestion_seconds, strategy, AFTER_ONE_TURN)
            label = f"{strategy} over all guesses, second move"
            bench.report(f"{label}: native", 1000 * native, "ms")
            bench.report(f"{label}: browser / native", wasm / native, "times", at_most=3)


def suggestion_seconds(name, turns):
    """The mean over the turns, each taken at its quickest of three."""
    import time

    import serai

    start, strategy = serai.Game.named("original").start(), serai.strategy_named(name, pool="all")

    def seconds(turn):
        began = time.perf_counter()
        start.after(turn).suggest(strategy=strategy)
        return time.perf_counter() - began

    return sum(min(seconds(turn) for _ in range(3)) for turn in turns) / len(turns)
