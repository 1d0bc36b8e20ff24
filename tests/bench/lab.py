"""The search for the best pair, and a proof on two cores."""

import tempfile
from pathlib import Path

from serai import Game


def run(bench):
    found = bench.serai("pairs", "--game", "scrabble", "--json", "--jobs", "1")
    assert found.json["proven"]
    bench.report("best of all scrabble pairs", " ".join(found.json["pair"]))
    bench.report("its largest cell", found.json["largest_cell"], "words")
    bench.report("the proof, on one core", found.cpu_seconds, "s", at_most=300)
    with tempfile.TemporaryDirectory() as folder:
        two_cores(bench, Path(folder, "answers.txt"))


def two_cores(bench, file):
    """The ten best openers of every second original answer, with those words as the guesses."""
    file.write_text("\n".join(Game.named("original").answers[::2]), encoding="utf-8")
    proof = ("openers", "--answers", file, "--prove", "--json", "--jobs")
    one, two = (bench.serai(*proof, jobs) for jobs in "12")
    assert one.json == two.json
    bench.report("a proof of ten openers, on one core", one.seconds, "s")
    bench.report("two cores are quicker by", one.seconds / two.seconds, "times", at_least=1.7)
    bench.report("and use more CPU time by", two.cpu_seconds / one.cpu_seconds, "times")
