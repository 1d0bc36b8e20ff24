import json

import pytest

from serai import Game, InputError, entropy, evaluate
from serai.lab.trees import read_tree, score_tree, tree_json, tree_text

GAME = Game(["blimp", "crane"], ["fight", "light", "might", "night", "slate"])
TEXT = """\
crane,blimp,fight
crane,blimp,light
crane,blimp,might
crane,night
crane,slate
"""
INDENTED = """\
crane BBBBB1 blimp BBYBB2 fight GGGGG3
                   BBYYB2 might GGGGG3
                   BYYBB2 light GGGGG3
      BBBYB1 night GGGGG2
      BBGBG1 slate GGGGG2
"""
LINES = {line[-5:]: tuple(line.split(",")) for line in TEXT.split()}


def score(data, game=GAME, targets=None):
    return score_tree(game, data, targets)


def saved():
    return tree_json(score(TEXT), GAME, "mine")


def test_a_tree_is_scored_like_a_strategy():
    result = score(TEXT)
    assert (result.games, result.total, result.distribution) == (5, 13, {2: 2, 3: 3})
    assert not result.proven


@pytest.mark.parametrize("hard", [False, True])
def test_a_strategys_tree_reads_back_in_both_forms(original, hard):
    game = Game(original.words[::9], original.answers[::5], hard=hard)
    played = evaluate(game, entropy)
    for written in (tree_text(played), json.dumps(tree_json(played, game, "entropy"))):
        assert score(written, game).lines == played.lines


def test_the_json_form():
    assert saved() | {"tree": None} == {
        "format": "serai-tree",
        "version": 1,
        "game": "custom",
        "hard": False,
        "strict": False,
        "strategy": "mine",
        "games": 5,
        "total": 13,
        "tree": None,
    }
    assert list(saved()["tree"]["branches"]) == ["BBBBB", "BBBYB", "BBGBG"]
    assert saved()["tree"]["branches"]["BBBYB"] == {"guess": "night", "branches": {"GGGGG": None}}


@pytest.mark.parametrize(
    "data",
    [
        TEXT.upper().replace("\n", "\r\n").encode("utf-16"),
        "\ufeff" + TEXT.replace(",", "; "),
        TEXT.replace(",", "\t").replace("\n", "\t\t\n\n"),
        TEXT.replace(",", " "),
        TEXT.replace("crane", '"crane"').replace("\n", ",,\n"),
        "My best tree\n\nguess1,guess2,guess3\n" + TEXT,
        "# made by me\n" + TEXT + TEXT,
        json.dumps(list(LINES.values())),
        INDENTED,
        "A title\n" + INDENTED.upper(),
    ],
)
def test_a_tree_reads_the_same_however_it_was_saved(data):
    assert score(data).lines == LINES


@pytest.mark.parametrize("wrapping", ["```json\n{}\n```\n", "// mine\n{}", "# mine\n{}"])
def test_fences_and_comments_may_surround_either_form(wrapping):
    for written in (TEXT, json.dumps(saved(), indent=2)):
        assert score(wrapping.format(written)).lines == LINES


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("blimp,light", "blimq,light", "line 2: BLIMQ is not an allowed guess"),
        ("crane,blimp,fight", "cran,blimp,fight", "line 1: CRAN is not an allowed guess"),
        ("crane,night", "crane,2,night", "line 4: '2' is not a word"),
        ("blimp,might", "might", "line 3: it plays MIGHT after crane:BBBBB, where line 1 plays BL"),
        ("crane,slate", "slate", "line 5: it plays SLATE first, where line 1 plays CRANE"),
        ("blimp,light", "blimp", "line 2: it ends in BLIMP, which is not an answer"),
        ("crane,night", "crane,night,night", "line 4: it plays on after finding NIGHT"),
        ("crane,night\n", "", "no line for NIGHT"),
    ],
)
def test_the_first_bad_line_is_named(old, new, message):
    with pytest.raises(InputError, match=message):
        score(TEXT.replace(old, new))


def test_lines_are_numbered_as_in_the_file():
    with pytest.raises(InputError, match="line 7: NIGTH"):
        score("Tree\n\n# note\n" + TEXT.replace("night", "nigth") + "oops\n")


def test_hard_mode_is_checked_only_in_a_hard_game():
    text = TEXT.replace("crane,night", "crane,blimp,night")
    assert score(text).total == 14
    with pytest.raises(
        InputError, match="line 4: hard mode forbids BLIMP, since it must contain N"
    ):
        score(text, GAME.replace(hard=True))


def test_a_game_past_the_limit_is_lost_and_not_illegal():
    assert score(TEXT, GAME.replace(max_guesses=2)).lost == ("fight", "light", "might")


def test_targets_choose_the_lines_that_count():
    result = score(TEXT + "crane\n", targets=["NIGHT", "crane", "zzzzz"])
    assert (result.total, result.skipped) == (3, ("zzzzz",))


def test_a_wrong_clue_is_named():
    with pytest.raises(InputError, match="line 4: CRANE gets BBBYB from NIGHT"):
        score(INDENTED.replace("BBBYB1", "BBBGB1"))
    with pytest.raises(InputError, match="branch crane:BBBGB night:GGGGG: CRANE gets BBBYB"):
        score(json.dumps(saved()).replace("BBBYB", "BBBGB"))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("\n# nothing\n", "empty"),
        (b"\x89PNG\0\0\0\0", "not a text file"),
        ('{"format": "serai-tree",\n', "is cut short"),
        ('{"format": "serai-tr', "is cut short"),
        ('{"format":\n serai}', "broken at line 2, column 2"),
        ('{"guess": "crane"}', 'no "format"'),
        ('{"format": "serai-tree", "version": 2}', "version 2"),
        ('{"format": "serai-tree", "version": 1, "tree": []}', "at its root"),
        ('{"tree": {"BBBBB": 1, "BBBBB": 2}}', '"BBBBB" twice'),
        ("crane BBBBB1 GGGGG3", "GGGGG3 has no guess 3"),
    ],
)
def test_what_is_no_tree_is_refused(data, message):
    with pytest.raises(InputError, match=message):
        read_tree(data)
