"""The first moves in lists of one's own, as whole processes, beside two releases.

Each release is a checkout given as --peer, in a folder whose name holds its commit.
"""

import random
import sys
import tempfile
from pathlib import Path
from statistics import fmean

import serai
from serai.words import builtin

LARGE, SMALL = 150_000, 2_000
LETTERS = "eaisorntlcudpmhgbyfvkwzxqjéñöå"
TURN = "eaisornt:BYBBYBBB"
SEEDS = (1, 2, 3)


def run(bench):
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "words.txt")
        small_lists(bench, file, checkout(bench, "16fac81"))
        large_list(bench, file, checkout(bench, "0c85ff2"))


def checkout(bench, commit):
    for peer in bench.peers:
        if commit in peer.name and (peer / "py" / "serai").is_dir():
            return peer
    bench.skip(f"the comparison with {commit}: it needs --peer, a checkout named after it")
    return None


def suggest(bench, file, *arguments, release=None):
    path = ("env", f"PYTHONPATH={release / 'py'}") if release else ()
    command = ("-m", "serai", "suggest", "--answers", file, "--json", *arguments)
    return bench.process(*path, sys.executable, *command)


def random_words(count, length, seed):
    """Their letters are unevenly common."""
    rng, words = random.Random(seed), set()
    often = [1 / (3 + at) for at in range(len(LETTERS))]
    while len(words) < count:
        words.add("".join(rng.choices(LETTERS, often, k=length)))
    return sorted(words)


def large_list(bench, file, release):
    file.write_text("\n".join(random_words(LARGE, 8, seed=1)), encoding="utf-8")
    for move, turns in {"first": (), "second": (TURN,)}.items():
        label, ours = f"{LARGE:,} words, the {move} move", suggest(bench, file, *turns)
        bench.report(label, ours.cpu_seconds, "CPU s")
        bench.report(f"{label}: memory", ours.peak_mb, "MB", at_most=1000)
        if release:
            theirs = suggest(bench, file, *turns, release=release).cpu_seconds
            bench.report(f"{label}: the release", theirs, "CPU s")
            bench.report(f"{label}: faster by", theirs / ours.cpu_seconds, "times", at_least=1)
    greedy = suggest(bench, file, TURN, "--strategy", "entropy")
    bench.report(f"{LARGE:,} words, the second move of entropy", greedy.cpu_seconds, "CPU s")


def seeded_lists():
    for seed in SEEDS:
        for name in ("original-answers", "nyt-guesses"):
            yield f"{name} {seed}", random.Random(seed).sample(builtin(name).words, SMALL)
        yield f"six random letters {seed}", random_words(SMALL, 6, seed)


def small_lists(bench, file, release):
    ours, theirs, extra = [], [], []
    for name, words in seeded_lists():
        file.write_text("\n".join(words), encoding="utf-8")
        ours.append(suggest(bench, file))
        if release:
            theirs.append(suggest(bench, file, release=release))
            new, old = (runs[-1].json["suggestions"][0]["word"] for runs in (ours, theirs))
            extra.append(extra_guesses(words, new, old))
            bench.report(f"{name}: {new} takes more than {old} by", extra[-1], "guesses")
    label = f"{len(ours)} lists of {SMALL:,} words, the first move"
    seconds, peak = fmean(run.cpu_seconds for run in ours), max(run.peak_mb for run in ours)
    bench.report(label, seconds, "CPU s")
    bench.report(f"{label}: memory", peak, "MB")
    if release:
        speed = fmean(run.cpu_seconds for run in theirs) / seconds
        room = max(run.peak_mb for run in theirs) / peak
        bench.report(f"{label}: faster by", speed, "times", at_least=3)
        bench.report(f"{label}: smaller by", room, "times", at_least=2)
        bench.report(f"{label}: mean extra cost", fmean(extra), "guesses", at_most=0)


def extra_guesses(words, new, old):
    """The mean guesses that one opener takes beyond another, with proven best play after both."""
    if new == old:
        return 0.0
    start, proving = serai.Game(words).start(), serai.Optimal(prove=True)
    ours, theirs = (start.assess(word, proving) for word in (new, old))
    assert (ours.exact, theirs.exact, ours.win_chance) == (True, True, theirs.win_chance)
    return ours.expected_guesses - theirs.expected_guesses
