import csv
import json

import pytest

from serai.words import builtin
from tests.cli.running import run


@pytest.fixture
def words(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("\n".join(builtin("original-answers").words[::40]))
    return path


def test_openers_are_suggestions(words):
    openers = run("openers --top 3 --json --answers", words).json["openers"]
    assert openers == run("suggest --top 3 --json --answers", words).json["suggestions"]


def test_the_published_entropy_openers():
    result = run("openers --game original --strategy entropy --pool all --top 3 --json").json
    assert [opener["word"] for opener in result["openers"]] == ["soare", "roate", "raise"]


def test_every_opener_as_csv(words):
    rows = list(csv.DictReader(run("openers --all --csv --answers", words).out.splitlines()))
    assert sorted(row["word"] for row in rows) == words.read_text().split()
    assert rows[0]["expected_guesses"]
    assert not rows[-1]["expected_guesses"]


def test_one_opener_is_judged(words):
    report = run("openers ABACK --json --answers", words).json
    extra = report["opener"]["total"] - report["best"]["total"]
    assert report["cost"] == pytest.approx(extra / 58)
    assert sum(cell["size"] for cell in report["cells"]) == 58
    text = run("openers aback --answers", words).out
    assert f"ABACK costs {report['cost']:.4f} guesses a game" in text
    assert "of 58 words" in text


def test_a_sheet_has_the_second_guesses_of_the_tree(words):
    sheet = run("openers aback --sheet --json --answers", words).json
    tree = run("tree --open aback --json --answers", words).json["tree"]
    expected = {clue: node["guess"] for clue, node in tree["branches"].items() if node}
    assert {branch["clue"]: branch["guess"] for branch in sheet["branches"]} == expected
    assert "ABACK BBBBB" in run("openers aback --sheet --answers", words).out


def test_ikons_and_ratel():
    result = run("pairs ikons ratel --game scrabble --json").json
    assert result["pair"] == ["ikons", "ratel"]
    assert (result["largest_cell"], result["proven"]) == (94, False)
    assert "at most 94 of the 12,972" in run("pairs IKONS,RATEL --game scrabble").out


def test_the_best_pair_is_proven_and_is_its_words_best_partnership(words):
    best = run("pairs --json --answers", words).json
    partnered = run(f"pairs {best['pair'][0]} --json --answers", words).json
    assert best["proven"]
    assert not partnered["proven"]
    assert partnered["partners"][0]["largest_cell"] == best["largest_cell"]
    assert "Proven" in run("pairs --answers", words).out


def test_compare_agrees_with_evaluate(words):
    standings = run("compare most-cells entropy:all --json --answers", words).json["standings"]
    played = run("evaluate --strategy entropy --pool all --json --answers", words).json
    assert [standing["name"] for standing in standings] == ["most-cells", "entropy:all"]
    assert standings[1]["distribution"] == played["distribution"]
    assert "Hardest for expected-size" in run("compare --answers", words).out


@pytest.mark.parametrize("name", ["tree.txt", "tree.json"])
def test_a_written_tree_scores_as_its_strategy_does(words, name):
    path = words.with_name(name)
    assert run("tree --strategy minimax --answers", words, "-o", path).out == ""
    played = run("evaluate --strategy minimax --json --answers", words).json
    assert run("evaluate --json --answers", words, "--tree", path).json == played
    if name.endswith("json"):
        assert json.loads(path.read_text())["total"] == played["total"]


def test_a_bad_tree_is_refused_with_its_line(words):
    lines = run("tree --strategy entropy --open aback --answers", words).out.splitlines()
    lines[6] = lines[6].removeprefix("aback,")
    path = words.with_name("tree.txt")
    path.write_text("\n".join(lines))
    outcome = run("evaluate --answers", words, "--tree", path)
    assert (outcome.code, outcome.out) == (2, "")
    assert "fails at line 7" in outcome.err


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("openers --sheet", "needs an opener"),
        ("openers crane,slate", "one word"),
        ("openers cranes", "6 letters"),
        ("openers --csv --json", "Choose one"),
        ("openers crane --strategy minimax", "judged by optimal play"),
        ("pairs crane sl4te", "not a word"),
        ("compare luck", "no strategy 'luck'"),
        ("tree -o no/such/folder.txt", "folder that exists"),
        ("evaluate --tree no-such-tree.txt", "Can't read"),
    ],
)
def test_bad_requests_exit_2(words, command, message):
    outcome = run(f"{command} --answers", words)
    assert outcome.code == 2
    assert message in outcome.err


def test_openers_are_proven_with_a_checkpoint_that_fits_one_game(tmp_path):
    (tmp_path / "words.txt").write_text("fight light might night flame crane")
    proof = (
        f"openers --answers '{tmp_path / 'words.txt'}' --top 3 --checkpoint '{tmp_path / 'kept'}'"
    )
    assert "Give --prove" in run(proof).err
    assert run(f"{proof} --prove --json").json["proven_top"] == 3
    assert "The first 3 places are proven." in run(f"{proof} --prove --jobs 2").out
    assert "differs in the hard-mode rule" in run(f"{proof} --prove --hard").err
    assert "from 1 to" in run(f"{proof} --prove --jobs 0").err
