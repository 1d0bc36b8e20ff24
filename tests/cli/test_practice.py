import pytest

from tests.cli.running import run


@pytest.fixture
def words(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("batch catch hatch latch clamp crane")
    return path


def test_the_object_at_the_end_is_the_review(words, data_folder):
    typed = "crane\nzzzzz\n/undo\nclamp\n\nhatch\nlatch\n"
    outcome = run("practice --answer hatch --json --answers", words, typed=typed)
    assert outcome.json == run("review clamp hatch --json --answers", words).json
    assert "ZZZZZ is not in the list" in outcome.err
    assert not data_folder.exists()


def test_a_quiet_coach_waits_for_the_end(words):
    def during(flags):
        return run(f"practice --answer hatch --json {flags} --answers", words, typed="crane\n").err

    assert "skill" in during("")
    assert "skill" not in during("--quiet")


def test_giving_up_tells_the_answer(words):
    outcome = run("practice --answer hatch --answers", words, typed="crane\n/quit\n")
    assert "The answer was HATCH." in outcome.out


def test_a_seed_deals_the_same_word(words):
    first, second = (run("practice --seed 3 --json --answers", words, typed="crane") for _ in "12")
    assert first.json["answer"] == second.json["answer"]


def test_absurdle_is_played_against_its_host(words):
    typed = "batch catch latch hatch"
    result = run("practice --game absurdle --json --answers", words, typed=typed).json
    assert (result["outcome"], result["turns"][0]["clue"]) == ("won", "BGGGG")
    assert result["cost"] == sum(turn["cost"] for turn in result["turns"]) > 0
