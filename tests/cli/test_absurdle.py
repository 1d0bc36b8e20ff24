import pytest

from tests.cli.running import run


def test_bare_words_get_a_proven_line():
    result = run("suggest --game absurdle agile snort --json").json
    assert (len(result["line"]), result["proven"]) == (2, True)
    assert result["turns"][0] == {"guess": "agile", "clue": "BBBBB", "clues": ["BBBBB"]}
    assert (
        "Win in 2 more, 4 in all. No way is shorter."
        in run("suggest --game absurdle agile,snort").out
    )


def test_a_won_game_has_an_empty_line():
    assert run("suggest --game absurdle agile snort dumpy chuck --json").json["line"] == []


def test_a_clue_that_the_host_would_not_give_is_pointed_out():
    assert not run("suggest --game absurdle agile:BBBBB snort").err
    assert "BBBBB, not GGBBB" in run("suggest --game absurdle agile:GGBBB").err


def test_a_target_ends_the_line():
    assert (
        run("suggest --game absurdle agile snort --target fuzzy --json").json["line"][-1] == "fuzzy"
    )
    turns = run("solve fuzzy --game absurdle --open agile,snort --json").json["turns"]
    assert (turns[0]["guess"], turns[-1]["guess"], turns[-1]["clue"]) == ("agile", "fuzzy", "GGGGG")


def test_your_own_list_can_have_the_host(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("bat cat hat")
    assert (
        len(run("suggest --game absurdle --json --guesses", path, "--answers", path).json["line"])
        == 3
    )


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("suggest --game absurdle --boards 2", "needs one hidden word"),
        ("suggest --target crane", "the game absurdle"),
        ("solve fuzzy --game absurdle --strategy entropy", "can't steer the host"),
        *(
            (f"{name} --game absurdle", "needs one hidden word")
            for name in ("openers", "pairs", "tree")
        ),
    ],
)
def test_what_does_not_apply_says_so(command, message):
    outcome = run(command)
    assert outcome.code == 2
    assert message in outcome.err
