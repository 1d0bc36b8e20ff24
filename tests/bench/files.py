"""Reading word lists and past answers: time in proportion to the file, and quick refusals."""

import contextlib
import json
import time
from itertools import cycle, islice, product

from serai import InputError, read_list
from serai.nyt import puzzle_date
from serai.nyt.reading import MAX_HISTORY_BYTES, read_answers
from serai.words import builtin
from serai.words.reading import MAX_WORDS
from serai.words.text import MAX_FILE_BYTES

SIZE, RUNS = 2_000, 3


def words(count, letters="abcdefghiklmnop"):
    return ["".join(word) for word in islice(product(letters, repeat=5), count)]


def days(count):
    return list(zip(map(puzzle_date, range(count)), cycle(builtin("original-answers"))))


LISTS = {
    "lines": lambda n: "\n".join(words(n)),
    "one line": lambda n: ", ".join(words(n)),
    "CSV": lambda n: "word,count,note\n" + "".join(f'{w},7,"a, b"\n' for w in words(n)),
    "JSON": lambda n: json.dumps([{"word": word, "weight": 7} for word in words(n)]),
    "a script": lambda n: f"export const WORDS = {words(n)};",
    "Windows-1251": lambda n: "\n".join(words(n, "оеаинтсрвлк")).encode("cp1251"),
}
HISTORIES = {
    "lines": lambda n: "".join(f"{day:%b %d, %Y}: {word}\n" for day, word in days(n)),
    "one line": lambda n: ", ".join(f"{day} {word}" for day, word in days(n)),
    "a cell a line": lambda n: "".join(f"{day}\n{word}\n" for day, word in days(n)),
    "CSV": lambda n: "date,word\n" + "".join(f"{day},{word}\n" for day, word in days(n)),
    "a script": lambda n: f"let past = {[{'date': str(d), 'word': w} for d, w in days(n)]}",
}
JUNK = [
    "[",
    "[],",
    '"',
    "'\\",
    "/*",
    "# ",
    " ",
    "1",
    "1,",
    "1 ",
    "a",
    "a = (",
    "a:",
    "\n",
    "|",
    "{a:1}",
]
"""Each, repeated, is text on which a careless pattern takes quadratic time."""


def run(bench):
    for kind, read, forms in (("list", read_list, LISTS), ("history", read_answers, HISTORIES)):
        for name, write in forms.items():
            read(write(SIZE))  # it must be read, not refused
            ratio = growth(read, write(SIZE), write(10 * SIZE))
            bench.report(f"a {kind} as {name}: ten times the file", ratio, "times", at_most=12)
        slowest = max(seconds(read, (junk * 200_000)[:200_000], runs=1) for junk in JUNK)
        bench.report(f"a {kind} of 200 KB of junk, the slowest of {len(JUNK)}", slowest, "s")
    longest = seconds(read_list, "\n".join(words(MAX_WORDS)), runs=1)
    bench.report(f"a list of {MAX_WORDS:,} words", longest, "s")
    for name, read, data in (
        ("three times the words", read_list, "\n".join(words(3 * MAX_WORDS))),
        ("three times the words, as JSON", read_list, json.dumps(words(3 * MAX_WORDS))),
        ("too many lines", read_list, "a\n" * 2_000_000),
        ("too many bytes", read_list, bytes(MAX_FILE_BYTES + 1)),
        ("too many bytes of past answers", read_answers, bytes(MAX_HISTORY_BYTES + 1)),
    ):
        share = seconds(read, data) / longest
        bench.report(f"refusing {name}, against that", share, "times", at_most=0.5)


def growth(read, small, large):
    """The small file is read ten times over, so that both are timed for about as long."""
    pairs = [
        (seconds(read, *[small] * 10, runs=1), seconds(read, large, runs=1)) for _ in range(RUNS)
    ]
    return 10 * min(large for _, large in pairs) / min(small for small, _ in pairs)


def seconds(read, *files, runs=RUNS):
    """The least CPU time of some runs."""
    times = []
    for _ in range(runs):
        start = time.process_time()
        for data in files:
            with contextlib.suppress(InputError):
                read(data)
        times.append(time.process_time() - start)
    return min(times)
