"""Past answers in scripts, under headings and across lines, and what must not be guessed."""

import datetime as dt
import pickle

import pytest

from serai import InputError, QuestionError
from serai.nyt.reading import read_answers
from serai.words import builtin

TODAY = dt.date(2026, 12, 25)
OCTOBER = {"spoon": "2025-10-01", "width": "2025-10-02"}


def read(text, **options):
    return read_answers(text, today=TODAY, **options)


def days(text, **options):
    return {
        answer.word: answer.date and str(answer.date) for answer in read(text, **options).answers
    }


@pytest.mark.parametrize(
    "text",
    [
        'let past = [\n{"date": "2025-10-01", "word": "spoon", "epoch": 1759302000},\n'
        '{"date": "2025-10-02", "word": "width", "epoch": 1759388400}\n]',
        "const past = [{ day: new Date('2025-10-01'), word: 'spoon' },\n"
        "{ day: new Date('2025-10-02'), word: 'width' }]",
        "word,occurrence,day\naahed,1.2e-09,\nspoon,3.1e-06,1565\nguess,2.0e-05,\nwidth,1e-7,1566",
        "aahed,1.2e-09,\nspoon,3.1e-06,1565\nwidth,0.25,1566",
        "2025-10-01 spoon, 2025-10-02 width",
        "spoon #1565; width #1566",
        "Date\nNumber\nAnswer\nOct 1, 2025\n#1565\nSPOON\nOct 2, 2025\n#1566\nWIDTH",
        "Oct 3\n#1567\nReveal\nOct 2\n#1566\nWIDTH\nOct 1\n#1565\nSPOON",
        "SPOON\n1 Oct 2025\nWIDTH\n2 Oct 2025",
        "Wordle answers 2025\n\nOctober\nOctober 1: SPOON\nWordle # 1566 WIDTH",
        "## October 2025\n1. spoon\n2. width",
        "2025\nOctober\n1 SPOON\n2 WIDTH",
        "25-10-01 spoon\n25-10-02 width",
        "Wordle 1,565 4/6 spoon\nWordle 1,566 X/6 width",
        "1565\tspoon\t4\n1566\twidth\t3",
        "Datum;Lösung\n2025-10-01;spoon\n2025-10-02;width",
    ],
)
def test_each_word_gets_its_own_day(text):
    assert days(text) == OCTOBER


def test_march_is_a_heading_over_its_dates_and_a_word_elsewhere():
    text = "Wordle answers 2026\n\nMarch\nMarch 19: REHAB\nWordle # 1747 FIZZY"
    assert days(text) == {"rehab": "2026-03-19", "fizzy": "2026-04-01"}
    assert days("murky\nMarch") == {"murky": None, "march": None}


@pytest.mark.parametrize(
    "text",
    [
        "spoon 4\nwidth 3\nforum 5",
        "spoon 4/6\nwidth X/6\nforum 2/6",
        "spoon 120\nwidth 80\nforum 300",
    ],
)
def test_scores_and_weights_are_no_puzzle_numbers(text):
    assert days(text) == dict.fromkeys(["spoon", "width", "forum"])


def test_one_date_order_holds_for_the_whole_file():
    found = read("25-10-01 spoon\n25-10-22 forum")
    assert [str(answer.date) for answer in found.answers] == ["2025-10-01", "2025-10-22"]
    assert found.notes == ("The dates were read year first.",)
    assert days("13/01/2026 muggy\n01/14/2026 muzzy", date_order="dmy") == {"muggy": "2026-01-13"}


@pytest.mark.parametrize(
    ("text", "keyword", "value"),
    [
        ("Date,Starting word,Final word\n2025-10-01,crane,spoon", "column", "Final word"),
        ("2025-10-01,crane,spoon", "column", "2"),
        ("date from,date to,word\n2025-09-30,2025-10-01,spoon", "column", "3,2"),
        ('{"answers": ["2025-10-01 spoon"], "guesses": ["crane"]}', "list_name", "answers"),
        ("1/10/25 spoon", "date_order", "dmy"),
    ],
)
def test_two_readings_are_a_question_that_shows_no_word(text, keyword, value):
    with pytest.raises(QuestionError) as raised:
        read(text)
    error = pickle.loads(pickle.dumps(raised.value))
    assert value in [choice.value for choice in error.question.choices]
    assert "spoon" not in f"{error} {error.question}".lower()
    assert days(text, **{keyword: value}) == {"spoon": "2025-10-01"}


@pytest.mark.parametrize(
    "text",
    [
        "Today: PIZZA\nDec 24, 2026: SPOOL",
        "Today's Wordle answer is PIZZA\nDec 24, 2026: SPOOL",
        "pizza (today)\n2026-12-24 spool",
        "date,word\nToday,pizza\n2026-12-24,spool",
        "Today\nPIZZA\nDec 24, 2026\nSPOOL",
    ],
)
def test_today_is_a_date(text):
    assert days(text) == {"pizza": "2026-12-25", "spool": "2026-12-24"}


@pytest.mark.parametrize(
    "line",
    [
        "Dec 25 PIZZA",
        "2026-12-25 pizza crane",
        "#2015 pizza\n#2015 crane",
        "2026-12-25 pizzq",
        "it is pizza, I bet",
    ],
)
def test_a_skipped_line_does_not_give_today_away(line):
    found = read(f"2026-12-24 spool\n2026-12-23 brawn\n{line}")
    assert found.skipped
    assert "pizz" not in found.skip_notice("the file").lower()


def test_a_schedule_or_a_dictionary_is_not_stored():
    with pytest.raises(InputError, match=r"still to come \(2027-10-20\)"):
        read("Sep 30 2025 Day 1564 CRANE\nOct 20 2027 Day 2314 SHAVE").added_on(TODAY)
    with pytest.raises(InputError, match="only 2,016 puzzles"):
        read("\n".join(builtin("original-answers"))).added_on(TODAY)


def test_a_word_between_two_days_is_not_guessed():
    with pytest.raises(InputError, match="above it or below"):
        read("SPOON\nOct 1, 2025\n#1565\nWIDTH")


@pytest.mark.parametrize("entry", ['[{}, "{}"]', '{{"number": {}, "date": "{}"}}'])
def test_each_word_may_have_a_list_of_its_days(entry):
    days = {"MURKY": [(1888, "8/20/26")], "TRACE": [(179, "12/15/21"), (1889, "8/21/26")]}
    lists = (f'"{word}": [{",".join(entry.format(*day) for day in days[word])}]' for word in days)
    answers = read_answers(f"{{{','.join(lists)}}}").answers
    assert [(answer.word, str(answer.date)) for answer in answers] == [
        ("murky", "2026-08-20"),
        ("trace", "2021-12-15"),
        ("trace", "2026-08-21"),
    ]


def test_a_log_of_games_offers_the_last_word_of_each_line():
    log = "# My games\n\n- 1888: `SLATE=..... CURLY=.UR.Y` gave `MURKY`\n"
    log += "- 1889: `CRANE=cRA.E` gave `TRACE`"
    with pytest.raises(QuestionError, match="--column last"):
        read_answers(log)
    assert [answer.word for answer in read_answers(log, column="last").answers] == [
        "murky",
        "trace",
    ]
