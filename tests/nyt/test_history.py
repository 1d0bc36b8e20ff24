import datetime as dt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from serai import InputError
from serai.nyt import History, PastAnswer, answer_weights, parse_date, puzzle_date, puzzle_number
from serai.nyt.calendar import last_finished_day
from serai.nyt.lookup import coverage, look_up
from serai.nyt.reading import read_answers
from serai.words import builtin

SHIPPED = History.shipped()
TODAY = puzzle_date(2000)


def dated(answers):
    return History.of(PastAnswer(word, puzzle_date(number)) for number, word in answers.items())


def test_puzzle_numbers():
    assert puzzle_date(0) == dt.date(2021, 6, 19)
    assert puzzle_number(parse_date(" 2025-09-29 ")) == 1563


@pytest.mark.parametrize("text", ["2021-06-18", "2026-02-30", "01/02/2026", ""])
def test_a_day_without_a_puzzle_is_refused(text):
    with pytest.raises(InputError):
        parse_date(text)


@pytest.mark.parametrize(
    ("now", "last"),
    [
        ("2026-03-10T11:59:59+00:00", "2026-03-08"),
        ("2026-03-10T12:00:00+00:00", "2026-03-09"),
        ("2026-03-11T01:59:00+14:00", "2026-03-08"),
    ],
)
def test_a_day_is_finished_when_it_is_over_everywhere(now, last):
    assert last_finished_day(dt.datetime.fromisoformat(now)) == parse_date(last)


def test_the_shipped_list():
    assert (len(SHIPPED.words), SHIPPED.known_to) == (1564, dt.date(2025, 9, 29))
    assert SHIPPED.unknown_days(TODAY) == 436


def test_the_shipped_list_is_ignored_on_the_days_it_covers():
    assert SHIPPED.before(puzzle_date(1563)) == History()
    assert SHIPPED.before(puzzle_date(1564)) == SHIPPED
    assert SHIPPED.unknown_days(puzzle_date(1563)) == 1563


def test_answers_from_the_puzzles_day_on_are_ignored():
    history = dated({10: "murky", 11: "muggy", 12: "muzzy"})
    assert history.before(puzzle_date(11)).words == {"murky"}


def test_known_to_stops_at_the_first_gap():
    history = SHIPPED | dated({1564: "murky", 1565: "cigar", 1567: "muggy"})
    assert history.known_to == puzzle_date(1565)
    assert history.missing_days(puzzle_date(1569)) == [puzzle_date(1566), puzzle_date(1568)]
    assert history.unknown_days(puzzle_date(1569)) == 2
    assert History().known_to is None


def test_undated_words_narrow_the_gap_once_each():
    history = SHIPPED | History.of(map(PastAnswer, ["murky", "muggy", "cigar"]), puzzle_date(1900))
    assert history.unknown_days(TODAY) == 434
    assert (history | dated({1600: "murky"})).unknown_days(TODAY) == 434
    assert history.known_to == SHIPPED.known_to


def test_an_undated_list_counts_once_every_day_that_it_could_hold_is_over():
    history = History.of([PastAnswer("murky", added=TODAY)])
    counts = ["murky" in history.before(puzzle_date(day)) for day in range(1999, 2003)]
    assert counts == [False, False, False, True]


def test_an_undated_list_that_holds_todays_answer_changes_nothing_today():
    today = dt.date.today()
    history = SHIPPED | History.parse("murky glare muggy")
    assert "glare" not in SHIPPED
    assert answer_weights(history, today) == answer_weights(SHIPPED, today)
    assert not look_up(history, "glare", today).known_used
    assert look_up(history, "glare", today + dt.timedelta(days=2)).known_used


UNUSED = [word for word in builtin("original-answers") if word not in SHIPPED]


@pytest.mark.parametrize(
    "footer",
    ["About\nContact\nPrivacy Policy\nTerms", "ABOUT\nTERMS", "© 2026 Fans | About | Terms of Use"],
)
def test_a_complete_list_from_a_fan_page(footer):
    words = sorted([*SHIPPED.words, *UNUSED[:436]])
    found = read_answers("\n".join([*map(str.upper, words), "", footer]), today=TODAY)
    assert [answer.word for answer in found.answers] == words
    known = coverage(SHIPPED | History.of(found.added_on(TODAY)), puzzle_date(2002))
    assert (known.unknown_days, known.filled_by_undated) == (2, False)
    known = coverage(SHIPPED | History.of(found.answers, puzzle_date(1998)), TODAY)
    assert (known.unknown_days, known.filled_by_undated) == (0, True)


def test_more_words_than_puzzles_are_questioned_even_if_the_list_is_short():
    with pytest.raises(InputError, match="2,064 words, and there have been only 2,001 puzzles"):
        read_answers(" ".join(UNUSED[:500])).added_on(TODAY)


def test_the_later_history_wins_a_day():
    assert (dated({5: "murky"}) | dated({5: "muggy"})).words == {"muggy"}


@given(st.dictionaries(st.integers(0, 2100), st.sampled_from(["murky", "muggy", "muzzy"])))
def test_dated_answers_leave_the_missing_days_unknown(answers):
    history = dated(answers)
    assert history.unknown_days(TODAY) == len(history.missing_days(TODAY))


def test_looking_up_a_word():
    history = SHIPPED | dated({1700: "cigar", 1: "rebut", 2000: "murky"})
    cigar, rebut, murky = (look_up(history, word, TODAY) for word in ("Cigar", "rebut", "murky"))
    assert (cigar.used_by, [day.number for day in cigar.puzzles]) == (SHIPPED.known_to, [1700])
    assert (rebut.used_by, [day.number for day in rebut.puzzles]) == (None, [1])
    assert (murky.known_used, murky.allowed) == (False, True)
    assert not look_up(history, "zzzzz", TODAY).allowed
    with pytest.raises(InputError, match="has 3 letters"):
        look_up(history, "cat", TODAY)


def test_parsing_warns_of_what_it_skips():
    with pytest.warns(UserWarning, match="line 2: 'zzzzz'"):
        history = History.parse("01/02/2026 MURKY\nzzzzz", "dmy")
    assert history == History({dt.date(2026, 2, 1): "murky"})
    with pytest.raises(InputError, match="dmy"):
        History.parse("murky", "dym")
