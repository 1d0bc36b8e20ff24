"""A known list or history, written in many forms, is read back as it was."""

import csv
import io
import json
import random

import pytest

from serai import QuestionError, read_list
from serai.nyt import PastAnswer, puzzle_date, puzzle_number
from serai.nyt.reading import read_answers
from serai.words import builtin

ENGLISH = builtin("original-answers").words
RUSSIAN = ("книга", "слово", "время", "война", "земля", "народ", "место", "точка", "стена")
NOTES = ["a large water bird", "rare", "said of light, or sound", 'a "small" one', ""]


def table(rng, records):
    out = io.StringIO()
    quoting = rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    delimiter = rng.choice(",;\t")
    writer = csv.DictWriter(
        out, records[0], delimiter=delimiter, quoting=quoting, lineterminator="\n"
    )
    writer.writeheader()
    writer.writerows(records)
    return rng.choice(["", "My collection\n\n", "# exported by hand\n"]) + out.getvalue()


def literal(rng, value):
    text = json.dumps(value, indent=rng.choice([None, 2]), ensure_ascii=rng.random() < 0.5)
    form = rng.choice(
        [
            "%s",
            '{"version": 2, "title": "saved", "items": %s}',
            "```json\n%s\n```",
            "// those known so far\nexport const ITEMS = %s;\nconst first = () => ITEMS[0];\n",
            "# those known so far\nITEMS = %s\nprint(len(ITEMS))\n",
        ]
    )
    return form % text


def with_more_columns(rng, records):
    extra = {
        "note": lambda _: rng.choice(NOTES),
        "vowel count": lambda _: rng.randrange(4),
        "frequency_rank": lambda row: row + 1,
        "editor": lambda _: "Tracy",
    }
    names = [*records[0], *rng.sample(sorted(extra), rng.randrange(4))]
    rng.shuffle(names)
    return [
        {name: record[name] if name in record else extra[name](row) for name in names}
        for row, record in enumerate(records)
    ]


def saved(rng, text, code_page):
    encoding = rng.choice(["utf-8", "utf-8-sig", "utf-16", "utf-32", code_page])
    return text.replace("\n", rng.choice(["\n", "\r\n"])).encode(encoding)


def written_list(rng, words, weights):
    words = list(map(rng.choice([str.lower, str.upper, str.title]), words))
    if rng.random() < 0.6:
        word, weight = (
            rng.choice(["word", "Answer", "lemma"]),
            rng.choice(["weight", "Count", "freq"]),
        )
        records = [
            {word: w} | ({weight: weights[i]} if weights else {}) for i, w in enumerate(words)
        ]
        return rng.choice([table, literal])(rng, with_more_columns(rng, records))
    if rng.random() < 0.4:
        return literal(rng, dict(zip(words, weights, strict=True)) if weights else words)
    start = rng.choice(["", "- ", "{n}. "])
    end = rng.choice([" {x}", ",{x}", "\t{x}", ": {x}"] if weights else ["", ",", "  # seen"])
    lines = (
        f"{start}{word}{end}".format(n=2 * i + 1, x=weights and weights[i])
        for i, word in enumerate(words)
    )
    return rng.choice(["", "My word list\n\n", "Word list\n", "// a comment\n"]) + "\n".join(lines)


def written_history(rng, answers):
    spelling = rng.choice(["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%y", "%b %d, %Y", "%d %B %Y", None])
    case = rng.choice([str.lower, str.upper])
    pairs = [
        (case(a.word), a.date.strftime(spelling) if spelling else f"#{puzzle_number(a.date)}")
        for a in answers
    ]
    if rng.random() < 0.5:
        word, day = rng.choice(["word", "Answer", "solution"]), "Date" if spelling else "Puzzle"
        records = with_more_columns(rng, [{word: w, day: d} for w, d in pairs])
        return rng.choice([table, literal])(rng, records)
    form = rng.choice(["{d} {w}", "{w}\t{d}", "{d}: {w}", "- {d} - {w}", "{d}\n{w}"])
    between = "\n" if "\n" in form else rng.choice(["\n", "\n\n", "; "])
    heading = rng.choice(["", "Past Wordle answers\n", "# my notes\n"])
    return heading + between.join(form.format(w=w, d=d) for w, d in pairs)


@pytest.mark.parametrize("seed", range(4))
def test_a_list_in_any_form(seed):
    rng = random.Random(seed)
    for _ in range(75):
        is_russian = rng.random() < 0.3
        words = tuple(rng.sample(RUSSIAN if is_russian else ENGLISH, rng.randint(4, 9)))
        weights = rng.choice([None, tuple(rng.randint(1, 4000) / 4 for _ in words)])
        text = written_list(rng, words, weights)
        data = saved(rng, text, "cp1251" if is_russian else "cp1252")
        found = read_list(data)
        assert (found.words, found.weights) == (words, weights), text


@pytest.mark.parametrize("seed", range(4))
def test_a_history_in_any_form(seed):
    rng = random.Random(seed)
    for _ in range(50):
        first, words = rng.randint(100, 1900), rng.sample(ENGLISH, rng.randint(2, 9))
        answers = tuple(PastAnswer(word, puzzle_date(first + i)) for i, word in enumerate(words))
        text = written_history(rng, answers)
        data = saved(rng, text, "cp1252")
        try:
            readings = [read_answers(data).answers]
        except QuestionError as error:
            assert error.question.option == "date-order", text  # noqa: PT017
            readings = [read_answers(data, each.value).answers for each in error.question.choices]
        assert answers in readings, text
