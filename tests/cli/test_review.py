import pytest

from tests.cli.running import run


@pytest.fixture
def trap(tmp_path):
    (tmp_path / "words.txt").write_text("fight light might night sight flams")
    return f"review --answers '{tmp_path / 'words.txt'}'"


def test_json_has_the_documented_keys(trap):
    result = run(f"{trap} fight night --json").json
    assert {"guess", "clue", "remaining", "best", "cost", "luck", "proven"} < {*result["turns"][0]}
    assert [(turn["clue"], turn["remaining"]) for turn in result["turns"]] == [
        ("BGGGG", 4),
        ("GGGGG", 1),
    ]
    assert result["par"] == pytest.approx(11 / 6)


@pytest.mark.parametrize(
    "game",
    [
        "Fight,NIGHT",
        "fight:BGGGG night:GGGGG",
        "fight bgggg night",
        "'fight : ⬛ 🟩 🟩 🟩 🟩' night",
        "fight night --answer NIGHT --prove",
    ],
)
def test_a_game_may_be_typed_in_many_ways(trap, game):
    assert run(f"{trap} {game} --json").json == run(f"{trap} fight night --json").json


def test_plain_output_has_the_turns_the_sum_and_the_solver_s_game(trap):
    out = run(f"{trap} fight light --answer night --max-guesses 2").out
    assert out.startswith("Not solved\nThe answer was NIGHT.\nTurn 1 lost it")
    assert "FIGHT BGGGG  6 words, 4 left" in out
    assert "FLAMS was sure to win in time" in out
    assert "2 played + 2.000 to go" in out
    assert out.endswith(
        "From your opener, the solver takes 4\nFIGHT BGGGG\nLIGHT BGGGG\nMIGHT BGGGG\nNIGHT GGGGG\n"
    )


def test_share_text_checks_the_words_and_sets_hard_mode(trap):
    text = "Wordle 1,010 3/6*\n\n⬛🟩🟩🟩🟩\n⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩"
    outcome = run(f"{trap} fight flams night --read - --json", typed=text)
    assert "broke-hard-mode" in outcome.json["turns"][1]["notes"]
    assert "FLAMS breaks hard mode" in outcome.err
    assert run(f"{trap} fight flams sight --read -", typed=text).code == 1
    assert "Add the word of each" in run(f"{trap} --read -", typed=text).err


@pytest.mark.parametrize(
    ("game", "code"), [("", 2), ("fight:BGG", 2), ("fight n1ght", 2), ("fight nigth", 1)]
)
def test_exit_codes(trap, game, code):
    outcome = run(f"{trap} {game}")
    assert (outcome.code, outcome.out) == (code, "")


def test_a_lost_game_without_its_answer_says_how_to_give_it(trap):
    outcome = run(f"{trap} fight:BGGGG light:BGGGG --max-guesses 2 --json")
    assert (outcome.json["lost_at"], outcome.json["answer"]) == (1, None)
    assert "--answer" in outcome.err


def test_a_turn_opens_to_its_words_and_groups_with_offensive_words_masked(tmp_path):
    (tmp_path / "words.txt").write_text("bitch ditch hitch pitch witch width")
    review = f"review --answers '{tmp_path / 'words.txt'}' hitch witch"
    opened = run(f"{review} --turn 1").out
    assert "b****, ditch, hitch, pitch, width, witch" in opened
    assert "HITCH: 3 groups" in opened
    assert "bitch" not in (opened + run(review).out).lower()
    assert "bitch, ditch" in run(f"{review} --turn 1 --unmask").out
    assert run(f"{review} --json").json["turns"][0]["words"][0]["word"] == "bitch"
    assert run(f"{review} --turn 3").code == 2
