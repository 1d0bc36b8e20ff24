import datetime as dt
import json

import pytest

from serai.nyt import puzzle_date, puzzle_number
from serai.nyt.calendar import last_finished_day
from tests.cli.running import run
from tests.nyt.server import serving

pytestmark = pytest.mark.native


def test_it_shows_how_far_answers_are_known():
    shown = run("history --date 2025-10-10 --json").json
    assert (shown["known_to"], shown["unknown_days"], shown["stored"]) == ("2025-09-29", 10, 0)
    assert "known up to 2025-09-29" in run("history").out


def test_import_check_and_remove():
    assert "MURKY is not among the known past answers" in run("history check murky").out
    imported = run("history import - --json", typed="1564 murky\nmuggy\nzzzzz").json
    assert (imported["new"], imported["known_to"], len(imported["skipped"])) == (2, "2025-09-30", 1)
    assert run("history check Murky muggy cigar --date 2100-01-01").out.splitlines() == [
        "MURKY was the answer on 2025-09-30 (puzzle 1564).",
        "MUGGY was the answer on an unknown day.",
        "CIGAR was the answer on or before 2025-09-29.",
    ]
    assert not run("history check murky --date 2025-09-30 --json").json["checked"][0]["known_used"]
    assert run("history remove 2025-09-30 --json").json["removed"] == 1
    assert run("history remove").code == 2
    assert run("history remove --all --json").json["words"] == 1564


def test_an_ambiguous_date_stores_nothing_until_its_order_is_given(data_folder):
    refused = run("history import -", typed="01/02/2026,murky")
    assert (refused.code, data_folder.exists()) == (2, False)
    assert "--date-order" in refused.err
    assert run("history import - --date-order dmy", typed="01/02/2026,murky").code == 0
    assert "2026-02-01" in run("history check murky").out


def test_a_history_file_counts_without_being_stored(tmp_path, data_folder):
    file = tmp_path / "answers.csv"
    file.write_text("Date;Answer\n30.09.2025;MURKY\n")
    assert "puzzle 1564" in run("history check murky --history", file).out
    assert not data_folder.exists()


def test_stored_answers_count_from_the_next_day_on():
    def leader(flags):
        turns = "crane:BYBBB louts:BBYBB --strategy entropy --json"
        return run(f"suggest {turns} {flags}").json["candidates"][0]

    likeliest = leader("--date 2026-03-02")
    run("history import -", typed=f"2026-03-01 {likeliest}")
    assert leader("--date 2026-03-02") != likeliest
    assert leader("--date 2026-03-01") == likeliest
    assert leader("--date 2026-03-02 --no-stored-history") == likeliest


@pytest.mark.parametrize("command", ["show", "import -", "remove --all"])
def test_a_damaged_store_is_named_and_left_alone(command, data_folder):
    data_folder.mkdir()
    file = data_folder / "history.json"
    file.write_text('{"format": 1, "answers": [')
    refused = run(f"history {command}", typed="murky")
    assert (refused.code, "history.json" in refused.err) == (2, True)
    assert file.read_text() == '{"format": 1, "answers": ['


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("check cat", "3 letters"),
        ("--date 2021-06-18", "no puzzle"),
        ("--date tomorrow", "YYYY-MM-DD"),
        ("--json check murky", "after `check`"),
        ("import -", "no past answers"),
        ("import no-such-file.csv", "no-such-file.csv"),
        ("import - --date-order dym", "dmy"),
        ("remove murky --all", "not both"),
    ],
)
def test_bad_input_exits_2_and_names_its_cause(command, cause):
    refused = run(f"history {command}")
    assert (refused.code, refused.out) == (2, "")
    assert cause in refused.err


@pytest.fixture
def server(monkeypatch):
    """A local server, and a store that lacks only puzzles 1564 and 1565."""
    last = puzzle_number(last_finished_day(dt.datetime.now(dt.UTC)))
    known = [{"word": "murky", "date": str(puzzle_date(n))} for n in range(1566, last + 3)]
    assert run("history import -", typed=json.dumps(known)).code == 0
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with serving() as running:
        yield running


def test_update_exits_1_while_days_are_missing(server):
    update = f"history update --url {server.url} --pause 0"
    server.replies["2025-10-01"] = [429]
    stopped = run(update)
    assert (stopped.code, "429" in stopped.err, "1 still missing" in stopped.out) == (1, True, True)
    assert run(f"{update} --json").json["fetched"] == 1
    assert run(f"{update} --json").json["fetched"] == 0
    assert server.asked == ["2025-09-30", "2025-10-01", "2025-10-01"]


def test_the_publishers_server_cannot_be_hurried(server, monkeypatch):
    monkeypatch.setattr("serai.cli.commands.history.NYT_URL", server.url)
    refused = run(f"history update --url {server.url}/ --pause 0.5")
    assert (refused.code, "--pause" in refused.err, server.asked) == (2, True, [])


def test_an_import_asks_for_its_column_and_lists_each_day_that_it_replaces():
    today = dt.date.today()
    run("history import -", typed=f"2025-10-01 murky\n{today} muggy")
    table = f"Date,Starting word,Final word\n2025-10-01,crane,spoon\n{today},crane,pizza"
    assert "--column 'Final word'" in run("history import -", typed=table).err
    imported = run("history import - --json --column 'final word'", typed=table)
    assert "2025-10-01: replaced MURKY with SPOON." in imported.err
    assert [day["date"] for day in imported.json["replaced"]] == ["2025-10-01", str(today)]
    assert "pizza" not in (imported.out + imported.err).lower()
