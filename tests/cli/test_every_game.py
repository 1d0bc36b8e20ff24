"""The commands that take every game, and strategies from a file."""

import pytest

from tests.cli.running import run

QUORDLE = "--answer mound,fight,jolly,farce --game original"
MINE = """
import serai

def first(position):
    return position.candidates[0]

def broken(position):
    return 1 / 0

class Careful:
    name = "careful"

    def advise(self, position, top):
        return (yield from serai.entropy.advise(position, top))
"""


@pytest.fixture
def mine(tmp_path):
    path = tmp_path / "my strategies.py"
    path.write_text(MINE)
    return path


def test_several_boards_are_reviewed_from_words_or_from_turns():
    words = run(f"review crane farce mound fight jolly {QUORDLE} --json").json
    assert words["turns"][1]["clues"] == ["BBBBB", "GBBBB", "BBBBB", "GGGGG"]
    turns = " ".join(f"{turn['guess']}:{turn['clue']}" for turn in words["turns"])
    assert run(f"review {turns} --game original --json").json == words
    assert "Solved in 5" in run(f"review {turns} --game original").out


def test_absurdle_is_reviewed_with_no_luck():
    review = run("review agile snort dumpy chuck --game absurdle --json").json
    assert (review["par"], review["cost"], review["luck"], review["outcome"]) == (4, 0, 0, "won")


def test_practice_on_several_boards():
    outcome = run(f"practice {QUORDLE}", typed="crane\n/hint\nfarce mound fight jolly\n")
    assert "Board 3: The word" in outcome.out
    assert "Solved in 5" in outcome.out


def test_play_on_several_boards_and_against_the_adversary():
    typed = "stare BBYBG YBBBG\ncloud\nBGBBB,BBGBY\nedit 2 cloud:BGBBB,BBGBB\n"
    result = run("play --boards 2 --game original --json", typed=typed).json
    assert [board["remaining"] for board in result["boards"]] == [3, 4]
    assert run("play agile --game absurdle --json", typed="snort\ndumpy chuck\n").json["won"]


def test_a_known_answer_is_one_among_all_everyday_words():
    turns = "plumb:BBBBB,GGGGG,BGBBB,BBBBB slate:BBBGB,-,GGGGG,BBBBB hater:BBYBB,-,-,YBBBG"
    assert {"fifty", "nifty"} <= set(run(f"suggest {turns} --json").json["boards"][0]["candidates"])
    out = run(f"suggest {turns}").out
    assert "the answer of board 1" not in out


@pytest.mark.parametrize("game", ["--game original", "--boards 2", "--game absurdle"])
def test_a_strategy_from_a_file_plays_every_game(mine, game):
    names = f"{mine}:first", f"{mine}:Careful"
    result = run(f"compare {game} --games 2 --jobs 1 --json", *names).json
    assert [standing["name"] for standing in result["standings"]] == ["first", "Careful"]
    assert len(run(f"suggest {game} --json --strategy", names[0]).json["suggestions"]) == 1


@pytest.mark.parametrize(
    ("name", "message"),
    [
        (":broken", "my strategies.py, line 8: ZeroDivisionError"),
        (":absent", "defines no absent"),
        ("", "after a colon"),
        (".py:first", "There is no file"),
    ],
)
def test_a_faulty_strategy_is_named(mine, name, message):
    outcome = run("suggest --game original --strategy", f"{mine}{name}")
    assert (outcome.code, message in outcome.err) == (2, True)
