import pytest

from tests.cli.running import run

ENDGAME = "stare:BBYBG,YBBBG cloud:BGBBB,BBGBB"


def test_suggest_finds_the_boards_in_the_turns():
    advice = run(f"suggest {ENDGAME} --game original --json").json
    assert [(b["remaining"], b["solved"]) for b in advice["boards"]] == [(3, False), (4, False)]
    best = advice["suggestions"][0]
    assert (best["expected_guesses"], best["win_chance"], best["exact"]) == (3, 1, True)
    assert advice["proven"]
    spaced = "stare BBYBG, YBBBG cloud: .G..., ..G.. --boards 2 --game original"
    assert run(f"suggest {spaced} --json").json == advice


def test_suggest_in_words():
    out = run(
        "suggest crane:GGGGG,YYYBG,BBBBB farce:-,GGGGG,BBBBB moist:-,-,YBBBB --guess humph"
    ).out
    assert "Board 1: solved" in out
    assert "HUMPH" in out
    assert "FARCE is the answer of board 2" in run("suggest crane:BBBBB,YYYBG --game original").out


def test_commas_between_the_turns_of_one_board_keep_their_meaning():
    expected = run("suggest crane:BBBBB moist:BYBBB --game original --json").json
    assert run("suggest crane,BBBBB,moist,B,Y,-,-,- --game original --json").json == expected


def test_solve():
    turns = run("solve mound,crate --open crate --json").json["turns"]
    assert (turns[0]["guess"], turns[0]["clues"]) == ("crate", ["BBBBB", "GGGGG"])
    assert (turns[-1]["guess"], turns[-1]["clues"]) == ("mound", ["GGGGG", "-"])


def test_evaluate_plays_the_games_of_a_file(tmp_path):
    targets = tmp_path / "games.csv"
    targets.write_text('# Two games\r\n"Mound", crate\r\n\r\nfight;jolly\r\n', encoding="utf-16")
    result = run("evaluate --boards 2 --json --targets", targets).json
    lengths = [len(run(f"solve {g} --json").json["turns"]) for g in ("mound,crate", "fight,jolly")]
    assert (result["games"], result["total"], result["lost"]) == (2, sum(lengths), [])
    assert "line 2: Got two answers" in run("evaluate --boards 3 --targets", targets).err


def test_evaluate_deals_seeded_games():
    out = run(
        "evaluate --boards 2 --games 3 --seed 5 --game original --strategy entropy --jobs 1"
    ).out
    assert "3 games of 2 boards" in out
    assert "opening with SALET" in out


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("suggest crane:BYBBG,BBBBB --boards 4", "Turn 1: CRANE has 2 clues for 4 boards"),
        ("suggest crane:BYBBG,BBBBB moist:BBBBB", "Turn 2: MOIST has 1 clue for 2 boards"),
        ("suggest crane:GGGGG,BBBBB moist:BBBBB,BBBBB", "Turn 1 solved board 1"),
        ("suggest --boards 0", "Use 1 to 32"),
        ("suggest --boards 2 --hard", "no hard or strict mode"),
        ("suggest --boards 2 --game absurdle", "needs one hidden word"),
        ("solve mound,crate --boards 3", "Got two answers"),
        ("solve mound,crxte", "CRXTE is not in the list"),
        ("evaluate --boards 2 --games 0", "Asked for 0 games"),
        ("evaluate --boards 2 --tree x.txt", "one board only"),
        ("review crane moist --boards 2", "Give its clue, or the game's answers"),
        ("suggest crane:BYBBG,BYXBG", "Board 2: 'x' in the clue"),
        ("tree --boards 4", "one board only"),
    ],
)
def test_a_mistake_is_named_with_its_fix(command, message):
    outcome = run(command)
    assert (outcome.code, outcome.out) == (2, "")
    assert message in outcome.err
