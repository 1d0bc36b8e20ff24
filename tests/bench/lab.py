"""The search for the best pair, a proof on two cores, and a list of 150,000 words."""

import random
import tempfile
from pathlib import Path

from serai import Game

LARGE = 150_000
LETTERS = "eaisorntlcudpmhgbyfvkwzxqjéñöå"


def run(bench):
    found = bench.serai("pairs", "--game", "scrabble", "--json", "--jobs", "1")
    assert found.json["proven"]
    bench.report("best of all scrabble pairs", " ".join(found.json["pair"]))
    bench.report("its largest cell", found.json["largest_cell"], "words")
    bench.report("the proof, on one core", found.cpu_seconds, "s", at_most=300)
    with tempfile.TemporaryDirectory() as folder:
        two_cores(bench, Path(folder, "answers.txt"))
        large_list(bench, Path(folder, "words.txt"))


def two_cores(bench, file):
    """The ten best openers of every second original answer, with those words as the guesses."""
    file.write_text("\n".join(Game.named("original").answers[::2]), encoding="utf-8")
    proof = ("openers", "--answers", file, "--prove", "--json", "--jobs")
    one, two = (bench.serai(*proof, jobs) for jobs in "12")
    assert one.json == two.json
    bench.report("a proof of ten openers, on one core", one.seconds, "s")
    bench.report("two cores are quicker by", one.seconds / two.seconds, "times", at_least=1.7)
    bench.report("and use more CPU time by", two.cpu_seconds / one.cpu_seconds, "times")


def large_list(bench, file):
    """Random words of eight letters, whose letters are unevenly common."""
    rng, words = random.Random(1), set()
    while len(words) < LARGE:
        words.add("".join(rng.choices(LETTERS, [1 / (3 + at) for at in range(len(LETTERS))], k=8)))
    file.write_text("\n".join(sorted(words)), encoding="utf-8")
    for label, arguments in {
        "optimal, the first move": (),
        "optimal, the second move": ("eaisornt:BYBBYBBB",),
        "entropy, the second move": ("eaisornt:BYBBYBBB", "--strategy", "entropy"),
    }.items():
        done = bench.serai("suggest", "--answers", file, "--json", *arguments)
        bench.report(f"{LARGE:,} words: {label}", done.seconds, "s")
        bench.report(f"{LARGE:,} words: {label}, memory", done.peak_mb, "MB", at_most=1000)
