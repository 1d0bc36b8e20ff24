"""`play`, `solve` and `evaluate`."""

from tests.cli.running import run

GREEDY = "--game original --strategy entropy"


def played(*lines, turns="crane:BYBBG"):
    outcome = run(f"play {turns} {GREEDY} --json", typed="\n".join(lines))
    return " ".join(f"{turn['guess']}:{turn['clue']}" for turn in outcome.json["turns"])


def test_play_takes_a_turn_colours_alone_or_a_word_and_then_its_colours():
    assert played("horse bbybg") == "crane:BYBBG horse:BBYBG"
    assert played("bbgbg") == "crane:BYBBG terse:BBGBG"
    assert played("horse", "bby", "bbybg") == "crane:BYBBG horse:BBYBG"


def test_play_undoes_edits_and_survives_nonsense():
    assert played("horse bbybg", "undo", "undo", "undo", "what is this", "edit 9 x") == ""
    assert played("horse bbybg", "edit 1 crate bybbg") == "crate:BYBBG horse:BBYBG"
    assert played("edit 1 crate bybbg", "undo", "quit", "horse bbybg") == "crane:BYBBG"


def test_play_keeps_a_contradiction_until_it_is_mended():
    assert played("slate bbgbb", "1", turns="crane:BBBBB") == "crane:BBBBB slate:BBBBB"
    outcome = run(f"play crane:BBBBB {GREEDY}", typed="slate bbgbb")
    assert outcome.code == 1
    assert "1  A grey in turn 2" in outcome.err


def test_play_lists_every_word_and_ends_with_a_win():
    outcome = run(f"play crane:BYBBG {GREEDY}", typed="list\nverse ggggg\nundo")
    assert (outcome.code, "wryly" in outcome.out, "worse" in outcome.out) == (0, False, True)
    assert outcome.out.endswith("Solved in 2 guesses.\n")


def test_only_a_daily_game_stores_its_answer():
    def is_past(day):
        result = run(f"suggest crane:BBBGG --strategy entropy --json --date {day}").json
        return "ovine" in result["past_answers"]

    game = "play ovine:GGGGG --date 2026-03-01"
    assert (run(game).code, run(f"{game} --daily --game original").code) == (0, 2)
    assert not is_past("2026-03-02")
    assert "Stored OVINE" in run(f"{game} --daily").err
    assert (is_past("2026-03-01"), is_past("2026-03-02")) == (False, True)


def test_solve():
    turns = run(f"solve POKER {GREEDY} --json").json["turns"]
    assert turns[0] == {"guess": "raise", "clue": "YBBBY", "remaining": 102, "clues": ["YBBBY"]}
    assert turns[-1] == {"guess": "poker", "clue": "GGGGG", "remaining": 1, "clues": ["GGGGG"]}
    assert "past the limit of 6" in run(f"solve watch {GREEDY} --open raise").out


def test_solve_refuses_an_unknown_answer_with_near_matches():
    outcome = run(f"solve carne {GREEDY}")
    assert (outcome.code, "Did you mean CRANE" in outcome.err) == (2, True)


def test_evaluate():
    result = run(f"evaluate {GREEDY} --json").json
    assert " ".join(result) == "games total mean standard_error distribution lost skipped proven"
    assert (result["games"], result["total"], result["distribution"]["3"]) == (2315, 8332, 999)


def test_evaluate_plays_targets_through_the_fall_back_and_skips_unknown_ones(tmp_path):
    (tmp_path / "targets.txt").write_text("watch\nroses\nqwxyz\n")
    out = run(f"evaluate {GREEDY} --open raise --targets", tmp_path / "targets.txt").out
    assert out.startswith("2 games")
    assert "Lost 2: roses, watch" in out
    assert "skipped 1: qwxyz" in out


def test_evaluate_scores_a_tree_and_names_its_first_bad_line(tmp_path):
    words, tree = tmp_path / "words.txt", tmp_path / "tree.txt"
    words.write_text("crane\nslate\nmoist\n")
    tree.write_text("crane\ncrane,slate\ncrane,moist\n")
    assert run("evaluate --json --answers", words, "--tree", tree).json["total"] == 5
    assert run("evaluate --open slate --answers", words, "--tree", tree).code == 2
    tree.write_text("crane\nslate\ncrane,moist\n")
    outcome = run("evaluate --answers", words, "--tree", tree)
    assert (outcome.code, "line 2" in outcome.err.lower()) == (2, True)


def test_evaluate_reads_stored_history_only_when_asked(data_folder, tmp_path):
    data_folder.mkdir()
    (data_folder / "history.json").write_text("not a history")
    (tmp_path / "targets.txt").write_text("crane\n")
    command = "evaluate --strategy entropy --open crane"
    assert run(f"{command} --targets", tmp_path / "targets.txt").code == 0
    assert run(f"{command} --stored-history --targets", tmp_path / "targets.txt").code == 2
