import json

import pytest

from serai.bridge.dispatch import Dispatcher
from serai.bridge.session import Session

TODAY = "2025-10-10"


@pytest.fixture
def ask():
    """Call a route as the page does, in JSON."""
    dispatcher = Dispatcher(Session())

    def call(name, *buffers, **request):
        message = json.loads(dispatcher.call(name, json.dumps(request), buffers).advance(60))
        return message.get("reply", message)

    return call


def read(ask, text, **request):
    return ask("history.read", text.encode(), data={"buffer": 0}, today=TODAY, **request)


def test_what_is_read_can_be_kept_and_looked_up(ask):
    before = ask("history.known", date=TODAY)
    assert [before[key] for key in ("known_to", "words", "unknown_days")] == [
        "2025-09-29",
        1564,
        10,
    ]
    ask("session.keep_answers", answers=read(ask, "#1564 MURKY\nmuggy")["answers"])
    after = ask("history.known", date="2025-10-12")
    assert [after[key] for key in ("known_to", "words", "unknown_days")] == ["2025-09-30", 1566, 10]
    record = ask("history.check", word=" Murky", date=TODAY)
    assert record["puzzles"] == [{"date": "2025-09-30", "number": 1564}]


@pytest.mark.parametrize("text", [f"{TODAY} murky", "2025-10-11 murky"])
def test_the_look_up_never_gives_away_today_or_later(ask, text):
    ask("session.keep_answers", answers=read(ask, text)["answers"])
    assert not ask("history.check", word="murky", date=TODAY)["known_used"]


def test_an_undated_word_is_hidden_from_the_puzzles_that_it_may_answer(ask):
    ask("session.keep_answers", answers=read(ask, "murky")["answers"])
    assert ask("history.check", word="murky", date="2025-10-12")["known_used"]
    assert not ask("history.check", word="murky", date=TODAY)["known_used"]


def test_an_ambiguous_date_is_a_question(ask):
    asked = read(ask, "01/02/2025 murky")
    assert asked["answers"] == []
    assert asked["question"] == {"text": "01/02/2025", "dmy": "2025-02-01", "mdy": "2025-01-02"}
    assert read(ask, "01/02/2025 murky", date_order="mdy")["answers"][0]["date"] == "2025-01-02"


def test_all_skipped_lines_are_counted_and_a_few_are_sent(ask):
    reply = read(ask, "murky" + "\nzzzzz" * 100)
    assert (len(reply["answers"]), reply["skipped_count"], len(reply["skipped"])) == (1, 100, 8)


@pytest.mark.parametrize("text", ["", "{", "murky\n" * 400_000], ids=["empty", "broken", "huge"])
def test_a_useless_file_is_the_players_mistake_not_a_fault(ask, text):
    assert read(ask, text)["kind"] == "input"


def test_a_question_is_answered_by_one_of_its_choices(ask):
    table = "Date,Starting word,Final word\n2025-10-01,crane,spoon"
    question = read(ask, table)["ask"]
    assert "spoon" not in json.dumps(question)
    reply = read(ask, table, choices={question["option"]: question["choices"][1]["value"]})
    assert [answer["word"] for answer in reply["answers"]] == ["spoon"]


def test_the_preview_says_what_changes_but_not_todays_words(ask):
    days = {"2025-10-01": "spoon", "2025-10-02": "crane", TODAY: "slate"}
    stored = [{"word": word, "date": date} for date, word in days.items()]
    text = f"2025-10-01 spoon\n2025-10-02 width\n2025-10-03 spasm\n{TODAY} pizza"
    reply = read(ask, text, stored=stored)
    assert reply["new"] == 1
    assert reply["replaced"] == [
        {"date": "2025-10-02", "old": "crane", "new": "width"},
        {"date": TODAY, "old": None, "new": None},
    ]
