import pytest

from tests.cli.running import run

RUDE = "bitch"


@pytest.fixture
def lists(tmp_path):
    """A game whose one perfect guess is offensive."""
    (tmp_path / "guesses.txt").write_text(RUDE)
    (tmp_path / "answers.txt").write_text("boxes coxes hoxes toxes")
    return f"--guesses '{tmp_path / 'guesses.txt'}' --answers '{tmp_path / 'answers.txt'}'"


@pytest.mark.parametrize(
    "command",
    [
        "suggest",
        "suggest --top 1",
        "suggest --strategy entropy",
        "suggest bitca:BBBBB",
        "suggest boxes:GBBBY",
        "play",
        "solve toxes",
        "review boxes toxes",
        "review boxes toxes --turn 1",
        "review boxes bitca",
        "openers",
        "openers boxes",
        "openers boxes --sheet",
        "pairs",
        "pairs boxes",
        "compare minimax",
        "evaluate",
    ],
)
def test_no_command_volunteers_an_offensive_word(lists, command):
    outcome = run(f"{command} {lists}", typed="")
    assert outcome.out or outcome.err
    assert RUDE not in (outcome.out + outcome.err).lower()


def test_a_lost_game_masks_an_offensive_answer_that_the_clues_imply(tmp_path):
    (tmp_path / "words.txt").write_text(f"{RUDE} pitch")
    out = run(f"review pitch:BGGGG --max-guesses 1 --answers '{tmp_path / 'words.txt'}'").out
    assert "The answer was B****." in out
    assert RUDE not in out.lower()


def test_json_stays_complete_and_the_word_can_be_asked_for(lists):
    assert run(f"suggest {lists} --json").json["suggestions"][0]["word"] == RUDE
    assert "--unmask" in run(f"suggest {lists}").out
    assert "BITCH is proven best" in run(f"suggest {lists} --unmask").out


def test_a_short_list_skips_a_slur_and_a_full_one_masks_it():
    turns = "stare:BBYBB panic:BYYYB --date 2027-01-01"
    assert "nigg" not in run(f"suggest {turns}").out.lower()
    assert "n****" in run(f"play {turns}", typed="list\n").out


def test_an_obscure_best_guess_has_a_familiar_one_beside_it():
    assert "Of familiar words: " in run("suggest --game original --top 1").out
