import datetime as dt
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from serai import History, InputError, read_text, record
from serai.bridge import record as routes
from serai.bridge.session import Session
from serai.coach.record import RecordedGame, record_of

LOST = "slate batch match patch catch hatch"


def day(number, month=8, year=2026):
    return dt.date(year, month, number)


def saved(words, played, status="WIN", **more):
    """A game as the NYT's history has it."""
    rows = (words.split() + [""] * 6)[:6]
    seconds = dt.datetime.combine(played, dt.time(9)).timestamp()
    data = {"boardState": rows, "status": status, **more.pop("data", {})}
    return {"puzzle_id": "311", "game_data": data, "timestamp": int(seconds), **more}


def read(*games, history=None):
    return record(json.dumps(games).encode(), history)


EXPORT = (
    saved("slate round drill grill", day(19)),
    saved("slate round murky", day(20)),
    saved("crane brace grace trace", day(21)),
    saved(LOST, day(22), "FAIL"),
    saved("slate", day(23), "IN_PROGRESS"),
)


def test_an_exported_history():
    found = read(*EXPORT)
    games = [(game.date.day, len(game.guesses), game.won, game.answer) for game in found.games]
    assert games == [
        (19, 4, True, "grill"),
        (20, 3, True, "murky"),
        (21, 4, True, "trace"),
        (22, 6, False, None),
    ]
    assert (found.played, found.won, found.mean, found.streak, found.best_streak) == (
        4,
        3,
        4.5,
        0,
        3,
    )
    assert [(row.name, row.played) for row in found.by_opener] == [("slate", 3), ("crane", 1)]
    assert [(row.name, row.won) for row in found.by_month] == [("2026-08", 3)]
    assert found.notes == ("Left out, as unfinished: 1 game.",)
    assert read(*EXPORT, *reversed(EXPORT)).games == found.games


@pytest.mark.parametrize(
    ("games", "dates"),
    [
        ([saved("cigar", day(19), print_date="2021-06-19")], [day(19, 6, 2021)]),
        ([saved("murky", day(19), data={"isPlayingArchive": True})], [None]),
        ([saved("murky", day(19)), saved("cigar", day(19))], [None, None]),
        ([saved("cigar", day(19))], [None]),
        ([saved("cigar", day(19), data={"isPlayingArchive": False})], [day(19)]),
        ([saved("murky", day(5, 1)), saved("cigar", day(5, 1))], [None, day(5, 1)]),
        ([saved("murky", day(19, 8, 2099))], [None]),
    ],
    ids=["stated", "flagged", "two a day", "old", "a repeat", "before repeats", "a wrong clock"],
)
def test_a_day_that_is_uncertain_is_no_fact(games, dates):
    assert [game.date for game in read(*games).games] == dates


def test_known_answers_date_games_and_name_a_lost_one_s_answer():
    history = History(dated={day(1): "murky", day(19): "grill", day(22): "watch"})
    games = saved("murky", day(19)), saved("grill", day(20)), saved(LOST, day(22), "FAIL")
    found = read(*games, history=history).games
    assert [(game.date, game.answer) for game in found] == list(history.dated.items())


def test_the_game_that_the_nyt_s_page_saves():
    data = {
        "boardState": ["slate", "prick", "prove", "", "", ""],
        "status": "WIN",
        "hardMode": True,
    }
    state = {"puzzleId": "88", "data": data, "schemaVersion": "0.52.0", "printDate": "2026-10-07"}
    text = json.dumps({"states": [state]})
    for form in (text, json.dumps({"games-state-wordleV2/ANON": text})):
        reading = read_text(form)
        assert (reading.number, reading.hard) == (1936, True)
        assert [turn.clue for turn in reading.turns] == ["BBBBG", "GGBBB", "GGGGG"]
        assert record(form.encode("utf-16")).games[0].date == day(7, 10)
    with pytest.raises(InputError, match="with their colours: slate prick prove"):
        read_text(text.replace("WIN", "IN_PROGRESS"))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"crane slate", "no history of Wordle games"),
        (b'[{"boardState": [', "damaged on line 1"),
        (b'[{"boardState": [5], "status": "WIN"}]', "no finished game. Left out, as damaged: 1"),
    ],
)
def test_refusals_name_the_cause(data, message):
    with pytest.raises(InputError, match=message):
        record(data)


@given(st.text("WL ", min_size=1, max_size=30))
def test_streaks_are_runs_of_days_won(days):
    games = [
        RecordedGame(day(at + 1), ("crane",), result == "W")
        for at, result in enumerate(days)
        if result != " "
    ]
    runs = days.rstrip().replace("L", " ").split(" ")
    found = record_of(reversed(games))
    assert (found.streak, found.best_streak) == (len(runs[-1]), max(map(len, runs)))
    last = len(days.rstrip())
    assert record_of(games, day(last + 1)).streak == found.streak
    assert record_of(games, day(last + 1) + dt.timedelta(1)).streak == 0


def test_results_stand_beside_those_of_typical_players():
    found = read(*EXPORT).with_typical()
    typical = [game.typical for game in found.games[:3]]
    assert found.lead == pytest.approx((sum(typical) - 11) / 3)
    assert sum(row.played for row in found.by_difficulty) == 3
    assert found.comparison.startswith("Over 3 games with known answers, you needed about")


def test_the_page_gets_turns_to_keep_and_a_calendar():
    session, today = Session(), day(23)
    games = routes.read(session, routes.HistoryFile(json.dumps(EXPORT).encode(), today)).games
    assert games[1].turns == ("slate:BBBBB", "round:YBYBB", "murky:GGGGG")
    assert games[3].turns == ()
    figures = routes.figures(session, routes.KeptGames(tuple(g.game for g in games), today))
    assert [(each.date.day, each.score) for each in figures.calendar][2:] == [(21, 4), (22, 7)]
