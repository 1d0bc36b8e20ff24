from tests.cli.running import run
from tests.readers.boards import Scene, game


def test_share_text_from_standard_input():
    result = run("read - --json", typed="Wordle 1,010 2/6*\n\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩").json
    assert (result["number"], result["hard"]) == (1010, True)
    assert [(turn["guess"], turn["clue"]) for turn in result["turns"]] == [
        (None, "BYBBG"),
        (None, "GGGGG"),
    ]


def test_a_screenshot_whatever_its_name_leads_to_the_next_command(tmp_path):
    file = tmp_path / "really a png.jpg"
    file.write_bytes(Scene(game("crane", "moist", answer="verse")).file())
    assert run("read", file).out.endswith("Next: serai suggest crane:BYBBG moist:BBBGB\n")


def test_a_file_without_a_game_exits_2(tmp_path):
    (tmp_path / "notes.txt").write_text("Buy milk.")
    for name in ("notes.txt", "absent.png"):
        outcome = run("read", tmp_path / name)
        assert (outcome.code, outcome.out, outcome.err.count("\n")) == (2, "", 1)


def test_a_spanish_share_is_reviewed_in_spanish():
    share = "Wordle (ES) #700 2/6\n\n⬜🟩🟩⬜🟩 sueño\n🟩🟩🟩🟩🟩 bueno"
    assert "serai review --game es sueño:BGGBG" in run("read -", typed=share).out
    assert run("review --read - --json", typed=share).json["game"] == "es"


def test_a_share_of_scores_is_reviewed_with_its_words():
    share = "Daily Dordle 0597 1&2/7"
    assert "Which words did you play?" in run("read -", typed=share).err
    result = run("review --read - jazzy fuzzy --game original --json", typed=share).json
    assert result["answer"] == "jazzy,fuzzy"


def test_a_file_over_the_limit_is_named(tmp_path):
    (tmp_path / "huge.txt").write_bytes(b"crane\n" * 2_700_000)
    outcome = run("suggest --guesses common --answers", tmp_path / "huge.txt")
    assert "huge.txt is over the limit of 16 MB" in outcome.err


def test_a_share_of_nerdle_is_reviewed_with_its_equations():
    share = "mini nerdlegame 728 2/6\n\n⬛🟪⬛🟩🟪⬛\n🟩🟩🟩🟩🟩🟩"
    assert "--game nerdle6" in run("read -", typed=share).out
    assert run("review --read - 4*7=28 --json", typed=share).code == 2
    share = "mini nerdlegame 728 1/6\n\n🟩🟩🟩🟩🟩🟩"
    assert run("review --read - 4*7=28 --json", typed=share).json["game"] == "nerdle6"
