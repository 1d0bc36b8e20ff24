from tests.cli.running import run
from tests.friends.chats import GRIDS, conversation, share, whatsapp

CHAT = whatsapp(conversation())
ANN, BO, _ = GRIDS.values()


def test_games_and_standings():
    result = run("friends - --json", typed=CHAT).json
    ann = {"player": "Ann Lee", "number": 1234, "hard": False, "guesses": 3, "clues": ANN}
    assert result["games"][0] == ann
    assert result["games"][2]["guesses"] is None
    assert [row["player"] for row in result["standings"]] == list(GRIDS)


def test_an_answer_gives_estimates_for_one_puzzle_and_says_which():
    chat = whatsapp([("Ann", share(BO, 1233)), ("Ann", share(ANN))])
    outcome = run("friends - --answer VERSE --game original --json", typed=chat)
    earlier, latest = outcome.json["games"]
    assert "rows" not in earlier
    assert [list(row) for row in latest["rows"]] == [["words_left", "low", "high", "plausible"]] * 3
    assert "Wordle 1,234 (2024-11-04)" in outcome.err
    assert "These are estimates" in run("friends - --answer verse", typed=chat).out


def test_names_are_supplied_and_changed():
    text = f"{share(ANN)}\n{share(BO)}"
    assert "Give --names" in run("friends -", typed=text).err
    outcome = run("friends - --names '[bold]A,B' --rename B=Bo", typed=text)
    assert outcome.out.splitlines()[1].split()[:3] == ["1", "[bold]A", "3/6"]
    assert "2  Bo" in outcome.out


def test_standings_may_cover_only_the_last_puzzles():
    sent = [
        ("Ann", share(ANN, 1)),
        ("Bo", share(BO, 1)),
        ("Ann", share(BO, 2)),
        ("Bo", share(ANN, 2)),
    ]
    result = run("friends - --last 1 --json", typed=whatsapp(sent)).json
    assert [(row["player"], row["played"]) for row in result["standings"]] == [
        ("Bo", 1),
        ("Ann", 1),
    ]


def test_read_shows_every_game_of_a_chat():
    assert all(name in run("read -", typed=CHAT).out for name in GRIDS)
    result = run("read - --json", typed=CHAT).json
    assert [game["player"] for game in result["games"]] == list(GRIDS)
    assert [turn["clue"] for turn in result["turns"]] == ANN


def test_find():
    result = run("find cra_e --not t --not z --game original --json").json
    assert result["words"] == [
        {"word": w, "chance": 0.5, "used": False} for w in ("crane", "crave")
    ]
    assert run("find pape_").out.split()[3:6:2] == ["PAPER", "used"]
    assert run("find qq___").code == 1
    assert run("find --has r --not r").code == 2


def test_find_masks_an_offensive_word():
    out = run("find bitc_").out
    assert "B****" in out
    assert "BITCH" not in out
    assert "BITCH" in run("find bitc_ --unmask").out


def test_a_share_of_several_boards_is_read_and_reviewed():
    text = "🟩🟩🟩🟩🟩 ⬜🟨⬜⬜⬜\n⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩"
    assert [len(turns) for turns in run("read - --json", typed=text).json["boards"]] == [1, 2]
    assert "has 2 rows" in run("review crane --read -", typed=text).err
    assert run("review crane hurry --read - --json", typed=text).json["answer"] == "crane,hurry"
