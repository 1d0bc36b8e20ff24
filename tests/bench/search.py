"""The exact search beside Alex Selby's C++ program, natively and in the browser."""

import csv
import inspect
import re
import sys
from pathlib import Path

from tests.e2e.actions import open_with, solver_ready

OPENERS = {
    "normal": {"salet": 7920, "raise": 8014, "crane": 7930, "stare": 7974, "adieu": 8370},
    "hard": {"salet": 8122, "crane": 8155, "stare": 8208},
}
TIMES_FASTER = {"normal": 12, "hard": 8}
FIRST_ANSWER = """async (link) => {
  const shown = () => document.querySelector(".advice:not([inert]) .best p");
  const until = async (holds) => {
    for (const limit = performance.now() + 30000; !holds(); ) {
      if (performance.now() > limit) throw new Error(`This never came true: ${holds}`);
      await new Promise(requestAnimationFrame);
    }
  };
  location.hash = "#/help";
  await until(() => !document.querySelector(".play"));
  const began = performance.now();
  location.hash = link;
  await until(shown);
  return (performance.now() - began) / 1000;
}"""
"""Seconds from opening a position until the search's first figures are on the page."""


def run(bench):
    cases, reference = read_cases("positions.tsv"), bench.peer("wordle")
    theirs = {mode: race(bench, reference, mode, cases) for mode in OPENERS}
    default_effort(bench, cases)
    browser(bench, cases, theirs["normal"])


def read_cases(name):
    with Path(__file__).with_name(name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def race(bench, reference, mode, cases):
    """Time both programs' proofs. Returns the reference's seconds on the positions."""
    positions = {case["turns"]: int(case["total"]) for case in cases if case["mode"] == mode}
    ours = theirs = 0.0
    for label, totals, at_once in (("openers", OPENERS[mode], 1), ("positions", positions, 5)):
        own = their_positions = peak = 0.0
        # The two take turns, so that a change in the machine's speed meets both.
        for start in range(0, len(totals), at_once):
            some = dict([*totals.items()][start : start + at_once])
            proving = in_a_process(bench, proofs, mode, list(some))
            found, seconds = proving.json
            assert found == list(some.values())
            own, peak = own + seconds, max(peak, proving.peak_mb)
            for task in some.items() if reference else ():
                their_positions += their_seconds(bench, reference, mode, *task)
        ours, theirs = ours + own, theirs + their_positions
        bench.report(f"{mode}: {len(totals)} {label}", own, "CPU s")
        bench.report(f"{mode}: {len(totals)} {label}, memory", peak, "MB", at_most=300)
        if reference:
            bench.report("the same in the reference", their_positions, "CPU s")
    if reference:
        label = f"{mode}: faster than the reference"
        bench.report(label, theirs / ours, "times", at_least=TIMES_FASTER[mode])
    return their_positions


def in_a_process(bench, function, *arguments):
    call = f"import json; print(json.dumps({function.__name__}(*{arguments!r})))"
    return bench.process(sys.executable, "-c", f"{inspect.getsource(function)}\n{call}")


def proofs(mode, tasks):
    """The total of each opener or position, and the seconds in all. Each starts an empty memo.

    A position's task is the reference's: to prove one best guess.
    """
    import sys
    import time

    import serai
    from serai.engines.exact import Exact
    from serai.work import finish

    def proven_guess(work):
        while True:
            try:
                advice = next(work).best
            except StopIteration as stop:
                advice = stop.value
            if advice and advice.proven:
                return advice.suggestions[0]

    clock = time.perf_counter if sys.platform == "emscripten" else time.process_time
    start = serai.Game.named("original", hard=mode == "hard").start()
    start.after("crane:BYBBG").suggest()  # Set-up, which the reference's times leave out too.
    prover, totals, began = serai.Optimal(prove=True), [], clock()
    for task in tasks:
        if ":" in task:
            position = start
            for turn in task.split():
                position = position.after(turn)
            best = proven_guess(Exact(position, prover).search(1))
        else:
            best = finish(Exact(start, prover).value(task))
        totals.append(best.total if best.exact else None)
    return totals, clock() - began


def their_seconds(bench, program, mode, task, total):
    lists = ("-a", "wordlist_orig_all", "-h", "wordlist_orig_hidden")
    options = ("-H",) * (mode == "hard") + ("-w", re.sub("[: ]", ".", task))
    printed = bench.process(program, *lists, *options, cwd=program.parent).stdout
    assert f"Best first guess score = {total}\n" in printed
    return float(re.search(r"Time taken = ([\d.]+)s", printed)[1])


def default_effort(bench, cases):
    advising = in_a_process(bench, advise, [(case["mode"], case["turns"]) for case in cases])
    totals, proven, seconds = zip(*advising.json, strict=True)
    excess = [
        (total - int(case["total"])) / int(case["candidates"])
        for total, case in zip(totals, cases, strict=True)
    ]
    bench.report("default effort: optimal totals", excess.count(0), "of 100", at_least=97)
    bench.report("default effort: proven", sum(proven), "of 100")
    bench.report("default effort: worst excess", max(excess), "guesses", at_most=0.01)
    bench.report("default effort: slowest position", max(seconds), "CPU s")
    bench.report("default effort: memory", advising.peak_mb, "MB", at_most=300)


def advise(tasks):
    """For each position, the default advice's total, whether it is proven, and its seconds."""
    import time

    import serai

    easy = serai.Game.named("original")
    starts = {"normal": easy.start(), "hard": easy.replace(hard=True).start()}
    results = []
    for mode, turns in tasks:
        position, began = starts[mode], time.process_time()
        for turn in turns.split():
            position = position.after(turn)
        advice = position.suggest()
        results.append((advice.suggestions[0].total, advice.proven, time.process_time() - began))
    return results


def browser(bench, cases, their_seconds):
    normal = [case for case in cases if case["mode"] == "normal"]
    with bench.browser() as app:
        totals, seconds = app.call(proofs, "normal", [case["turns"] for case in normal])
        assert totals == [int(case["total"]) for case in normal]
        bench.report("normal: 50 positions in Pyodide", seconds, "s")
        if their_seconds:
            bench.report("Pyodide / the native reference", seconds / their_seconds, at_most=1)
        bench.report("the worker's memory", app.peak_mb(), "MB", at_most=300)
        url = app.page.url
        app.page.goto("about:blank")
        open_with(app.page, url)
        solver_ready(app.page)
        waits = sorted(app.page.evaluate(FIRST_ANSWER, link(case)) for case in cases)
        quick = sum(wait < 0.3 for wait in waits)
        bench.report("first answer on the page: under 0.3 s", quick, "of 100", at_least=95)
        bench.report("first answer on the page: median", waits[len(waits) // 2], "s")
        bench.report("first answer on the page: longest", waits[-1], "s")


def link(case):
    hard, turns = int(case["mode"] == "hard"), case["turns"].replace(" ", ",")
    return f"#/solve?game=original&strategy=optimal&hard={hard}&turns={turns}"
