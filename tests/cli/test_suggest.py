import os
import signal
import subprocess
import sys

import pytest

from serai.cli.output import percent
from serai.cli.progress import run as drive
from serai.work import Progress
from tests.cli.running import run

GREEDY = "--game original --strategy entropy"
NYT = "--date 2027-01-01 --strategy entropy"


@pytest.fixture
def words(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("Mots\ncrème\ncrâne\nélève\nrêver\nl'eau\n", encoding="utf-8")
    return path


def test_json_has_the_documented_keys():
    result = run(f"suggest crane:BYBBG {GREEDY} --top 2 --json").json
    assert (result["remaining"], result["fallback"], result["proven"]) == (40, False, False)
    assert result["candidates"][:2] == ["dirge", "eerie"]
    assert len(result["suggestions"]) == 2
    assert result["suggestions"][0] == {
        "word": "terse",
        "is_candidate": True,
        "entropy": pytest.approx(3.881, abs=1e-3),
        "largest_cell": 7,
        "cells": 20,
        "solves": 1 / 40,
    }


@pytest.mark.parametrize(
    "turn",
    [
        "Crane:bybbg",
        "' CRANE : BYBBG '",
        "crane bybbg",
        "crane:01002",
        "crane:.y..g",
        "crane:-Y--G",
        "crane -Y--G",
        "crane:⬛🟨⬜⬛\ufe0f🟩",
        "'crane ⬛ 🟦 ⬛ ⬛ 🟧'",
    ],
)
def test_a_turn_may_be_typed_in_many_ways(turn):
    assert run(f"suggest {turn} {GREEDY} --json").json["remaining"] == 40


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("crane", "not a turn"),
        ("crane:BYB", "3 colours"),
        ("crane:BYBBX", "no colour"),
        ("crane bybbx", "no colour"),
        ("cranes:BYBBGG", "6 letters"),
        ("cr4ne:BYBBG", "not a word"),
        ("crane:GGGGG slate:BBGBG", "game ended"),
        ("--game quordle", "no game named"),
        ("--strategy luck", "no strategy"),
        ("--pool some", "no pool"),
        ("--top 0", "--top"),
        ("--max-guesses 0", "guess limit"),
        ("--answers missing.txt", "neither a file"),
        ("--answers .", "Can't read"),
        ("--length 6", "--answers FILE"),
        ("--game nyt --date tomorrow", "YYYY-MM-DD"),
        ("--date tomorrow", "YYYY-MM-DD"),
        ("--game nyt --history missing.txt", "missing.txt"),
    ],
)
def test_malformed_input_exits_2_with_its_cause(arguments, cause):
    outcome = run(f"suggest {GREEDY} {arguments} --json")
    assert (outcome.code, outcome.out) == (2, "")
    assert cause in outcome.err


@pytest.mark.parametrize(
    ("turns", "cause"),
    [
        ("crane:BBBBB slate:BBGBB", "A is grey in turn 1 and green in turn 2"),
        ("speed:BBBYB", "the first E would be the yellow one"),
    ],
)
def test_turns_that_nothing_fits_exit_1_with_corrections(turns, cause):
    outcome = run(f"suggest {turns} {GREEDY}")
    assert (outcome.code, outcome.out) == (1, "")
    assert cause in outcome.err
    assert "One changed tile would fit" in outcome.err


def test_an_unknown_word_gets_near_matches_and_counts():
    outcome = run(f"suggest carne:BBYBG {GREEDY} --json")
    assert "Did you mean CRANE" in outcome.err
    assert outcome.json["remaining"] > 0


@pytest.mark.parametrize(
    ("turns", "breach"),
    [
        ("cecum:GBYBB candy:GBBBB", "CANDY breaks hard mode: it must contain C twice"),
        ("tarse:BGBBY pagle:BGBYY", None),
        ("crane:GBBBB sloth:BBBBB", "SLOTH breaks hard mode: letter 1 must be C"),
    ],
)
def test_a_guess_that_breaks_hard_mode_gets_a_notice(turns, breach):
    err = run(f"suggest {turns} {GREEDY} --hard").err
    assert breach in err if breach else "hard mode" not in err


def test_the_fall_back_says_so():
    command = f"suggest crate:BYBBY opsin:YBGBB loser:BGGGY {GREEDY}"
    result = run(f"{command} --json").json
    assert result["fallback"]
    assert "roses" in result["candidates"]
    assert "No word of the answer list fits" in run(command).out


def test_nyt_ranks_candidates_and_marks_past_answers():
    command = f"suggest crate:BYBBY opsin:YBGBB {NYT}"
    result = run(f"{command} --json").json
    assert result["candidates"][0] == "loser"
    assert "roses" in result["candidates"]
    assert sum(result["probabilities"].values()) == pytest.approx(1)
    assert result["known_to"] == "2025-09-29"
    out = run(command).out
    assert f"1 likely word left, and {result['remaining'] - 1} unlikely" in out
    assert "Past answers are known to 2025-09-29" in out


def test_past_answers_can_be_added_and_switched_off(tmp_path):
    (tmp_path / "past.csv").write_text("date,word\n2026-03-01,murky\n")
    command = f"suggest crane:BYBBB louts:BBYBB dumpy:BGYBG {NYT}"
    assert "murky*" not in run(command).out
    assert "murky*" in run(f"{command} --history", tmp_path / "past.csv").out
    assert "murky*" not in run(f"{command} --date 2026-03-01 --history", tmp_path / "past.csv").out
    assert "known_to" not in run(f"{command} --no-history --json").json


def test_a_doubtful_tile_is_questioned_without_blocking():
    outcome = run(f"suggest crane:BBBBB louts:BBYBB dumpy:BGYBG {NYT} --json")
    assert sorted(outcome.json["candidates"]) == ["muffy", "muggy", "muzzy"]
    assert {"board": 1, "turn": 1, "instead": "crane:BYBBB"} in outcome.json["doubts"]
    assert "Check this tile? R yellow in turn 1 (crane:BYBBB) leaves MURKY" in outcome.err


def test_familiar_shows_the_best_of_all_and_the_best_that_could_win():
    out = run(f"suggest crane:BYBBG {GREEDY} --pool all --familiar").out
    assert "Best of all words:" in out
    assert "Best that could win now:" in out


def test_a_file_of_answers_is_both_lists(words):
    outcome = run("suggest --strategy minimax --top 9 --json --answers", words)
    assert {guess["word"] for guess in outcome.json["suggestions"]} <= {*outcome.json["candidates"]}
    assert outcome.json["candidates"] == ["crâne", "crème", "rêver", "élève"]
    assert "read 4 words, skipped 2" in outcome.err
    assert 'line 6: "l\'eau" is not all letters' in outcome.err


def test_folding_applies_to_typed_words_too(words):
    outcome = run("suggest CRÈME:GGBBG --strategy entropy --fold-accents --json --answers", words)
    assert outcome.json["candidates"] == ["crane"]


def test_lists_of_two_lengths_are_refused(tmp_path):
    (tmp_path / "six.txt").write_text("planet\nsilver\n")
    outcome = run(f"suggest {GREEDY} --answers", tmp_path / "six.txt")
    assert (outcome.code, "guesses have 5 letters and the answers 6" in outcome.err) == (2, True)


def test_tiles_are_coloured_only_on_a_terminal_that_wants_colour(monkeypatch):
    command = f"suggest crane:BYBBG {GREEDY}"
    assert run(command).out.startswith("CRANE BYBBG\n")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert "m C \x1b[0m" in run(command).out
    monkeypatch.setenv("NO_COLOR", "1")
    assert run(command).out.startswith("CRANE BYBBG\n")


def test_ctrl_c_gives_the_best_so_far_or_else_stops():
    def search(best):
        yield Progress("Searching", best=best)
        signal.raise_signal(signal.SIGINT)
        yield Progress("Searching")
        pytest.fail("The search went on after Ctrl-C.")

    assert drive(search("salet")) == "salet"
    with pytest.raises(KeyboardInterrupt):
        drive(search(None))


@pytest.mark.slow
def test_json_runs_import_neither_rich_nor_other_commands():
    arguments = ["-X", "importtime", "-m", "serai", "suggest", "crane:BYBBG", *GREEDY.split()]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    process = subprocess.run(
        [sys.executable, *arguments, "--json"], env=environment, capture_output=True, check=True
    )
    assert b'"remaining": 40' in process.stdout
    for module in (b"rich.console", b"PIL", b"serai.readers.screenshot", b"serai.nyt.store"):
        assert module not in process.stderr


def test_a_chance_to_win_is_shown_finely_enough_to_explain_an_order():
    shown = [percent(chance) for chance in (0.5, 0.9994, 0.9998, 0.99995, 1)]
    assert shown == ["50%", "99.94%", "99.98%", ">99.99%", "100%"]
