"""Default advice at the second turn of real games in `nyt`, beside a release.

It needs human-games.tsv under --cases, and the release's commit in this clone.
"""

import csv
import inspect
import json
import sys
import tarfile
import tempfile
from pathlib import Path

from serai import Game, clue_for
from serai.engines.search.effort import Meter
from serai.engines.search.problem import Problem
from serai.engines.search.solver import Solver
from serai.nyt import REFERENCE_DATE
from serai.work import finish
from sitebuild.shell import ROOT

RELEASE = "16fac81"
GAMES = 100
AT_ONCE = 10
"""The two take turns, so that a change in the machine's speed meets both."""


def run(bench):
    with bench.case("human-games.tsv").open(encoding="utf-8") as file:
        games = [row["guesses"].split() for row in csv.DictReader(file, delimiter="\t")]
    games = [game for game in games if len(game) > 1]
    turns = [f"{g[0]}:{clue_for(g[0], g[-1])}" for g in games[:: len(games) // GAMES][:GAMES]]
    old, new = [], []
    with tempfile.TemporaryDirectory() as folder:
        bench.process("git", "archive", "-o", Path(folder, "release.tar"), RELEASE, "py", "data")
        with tarfile.open(Path(folder, "release.tar")) as archive:
            archive.extractall(folder, filter="data")
        for start in range(0, len(turns), AT_ONCE):
            old += advised_by(bench, Path(folder), turns[start : start + AT_ONCE])
            new += advised_by(bench, ROOT, turns[start : start + AT_ONCE])
    seconds = [sum(took for _, _, took in results) for results in (old, new)]
    for label, results, took in zip((RELEASE, "this version"), (old, new), seconds, strict=True):
        proven = sum(is_proven for _, is_proven, _ in results)
        bench.report(f"{label}: {len(turns)} positions", took, f"CPU s, {proven} proven")
    bench.report("proven", proven, f"of {len(turns)}", at_least=95)
    bench.report(f"time over {RELEASE}'s", seconds[1] / seconds[0], at_most=1)

    start = Game.named("nyt", date=REFERENCE_DATE).start()
    words = ((before[0], now[0]) for before, now in zip(old, new, strict=True))
    gaps = [gap(start.after(turn), *pair) for turn, pair in zip(turns, words, strict=True)]
    bench.report("a better guess", sum(extra < 0 for extra in gaps), f"of {len(turns)}")
    bench.report("a worse guess", sum(extra > 0 for extra in gaps), f"of {len(turns)}")
    bench.report("mean extra cost", sum(gaps) / len(gaps), "guesses", at_most=0)


def advised_by(bench, root, turns):
    call = f"import json; print(json.dumps(advise({turns!r}, {str(REFERENCE_DATE)!r})))"
    path = f"import sys; sys.path.insert(0, {str(root / 'py')!r})"
    program = "\n".join([path, inspect.getsource(advise), call])
    return json.loads(bench.process(sys.executable, "-c", program).stdout)


def advise(turns, day):
    """For each position, the first suggestion, whether it is proven, and the seconds."""
    import datetime
    import time

    import serai

    start, results = serai.Game.named("nyt", date=datetime.date.fromisoformat(day)).start(), []
    start.after("crane:BYBBG").suggest()
    for turn in turns:
        began = time.process_time()
        advice = start.after(turn).suggest()
        results.append((advice.suggestions[0].word, advice.proven, time.process_time() - began))
    return results


def gap(position, old, new):
    """How much more the new guess costs than the old, both with exact play at the default price."""
    if old == new:
        return 0.0
    problem = Problem.of(position)
    solver = Solver(problem, Meter())
    return (finish(solver.value(new)).cost - finish(solver.value(old)).cost) / problem.weight
