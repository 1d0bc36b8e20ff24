import json
import random

import pytest

from serai.errors import InputError
from serai.friends import read_friends, reading_friends
from tests.friends.chats import FORMS, GRIDS, conversation, grid, headed, share, whatsapp, zipped

ANN, BO, LOST = GRIDS.values()


def found(chat, **options):
    games = read_friends(chat, **options).games
    return [(game.player, game.number, list(game.clues)) for game in games]


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_games(form):
    chat = FORMS[form](conversation())
    group = read_friends(chat if isinstance(chat, bytes) else chat.encode())
    assert {game.player: list(game.clues) for game in group.games} == GRIDS
    assert [(game.number, game.guesses) for game in group.games] == [
        (1234, n) for n in (3, 4, None)
    ]
    assert group.notes == ()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_chat_as_windows_saves_it(encoding):
    chat = whatsapp(conversation())
    assert found(chat.replace("\n", "\r\n").encode(encoding)) == found(chat)


@pytest.mark.parametrize("form", ["Android, British", "Slack, zipped", "Discord, copied"])
@pytest.mark.parametrize(
    ("author", "again"),
    [
        ("Ann", share(ANN)),
        ("Cy", "".join(f"> {line}\n" for line in share(ANN).split("\n")) + "well played"),
        ("Cy", "@Ann " + share(ANN).replace("\n", " ")),
        ("Cy", "@Ann\n" + share(ANN).replace("\n", " ")),
        ("Bo", share(ANN)),
        ("Cy", f"Loved “{share(ANN)}”"),
    ],
    ids=["twice", "quoted", "preview", "preview under a name", "pasted by a player", "liked"],
)
def test_a_repeat_counts_once(form, author, again):
    chat = FORMS[form]([("Ann", share(ANN)), (author, again), ("Bo", share(BO))])
    assert found(chat) == [("Ann", 1234, ANN), ("Bo", 1234, BO)]
    assert read_friends(chat).notes == ("Quoted or pasted again, and counted once: 1 game.",)


def test_a_forwarded_game_is_its_author_s():
    pasted = whatsapp([("Cy", f"[04/11, 08:00] Ann: {share(ANN)}"), ("Cy", share(BO))])
    forwarded = f"Cy, [04.11.2024 08:12]\n[Forwarded from Ann]\n{share(ANN)}\n"
    forwarded += f"Cy, [04.11.2024 08:13]\n{share(BO)}"
    assert found(pasted) == found(forwarded) == [("Ann", 1234, ANN), ("Cy", 1234, BO)]


@pytest.mark.parametrize("form", FORMS)
def test_no_line_of_a_message_passes_for_another_format_s_heading(form):
    lines = ["Lunch — 12:30", "Dinner  19:00", "[12:30] Plan: eat", "Sam, [see you at 12:30]"]
    if form in ("Telegram Desktop, copied", "Telegram Desktop, in words"):
        lines.pop()
    if form == "Discord, compact":
        lines.pop(2)
    sent = [
        (name, f"Well\n{lines[at]}\n{text}") for at, (name, text) in enumerate(conversation()[1::2])
    ]
    chat = FORMS[form](sent)
    games = read_friends(chat if isinstance(chat, bytes) else chat.encode()).games
    assert [game.player for game in games] == list(GRIDS)


def test_a_notice_ends_a_message_and_a_colon_needs_no_space():
    chat = f"[04/11, 08:12] Ann: hi\n[04/11, 08:13] Bo:{share(BO)}\n[04/11, 08:14] You were added\n"
    assert found(chat + share(ANN)) == [("Bo", 1234, BO), (None, 1234, ANN)]


def test_a_name_may_hold_a_colon():
    sent = [("Work: Sam", f"Shall we meet?\nLunch — 12:30\n{share(ANN)}"), ("Work: Jo", share(BO))]
    chat = FORMS["iPhone, British"](sent)
    assert found(chat) == [("Work: Sam", 1234, ANN), ("Work: Jo", 1234, BO)]


@pytest.mark.parametrize(
    "heading",
    ["08:12\t{}\t", "{} (Mon 8:12)\nLook:\n", "2024-11-04 08.12 <{}>: ", "Sent 8:12 by {}:\n"],
)
def test_an_unknown_format_invents_no_player(heading):
    chat = "Club\n" + headed(heading)([("Ann", share(ANN)), ("Bo", share(BO))])
    assert {player for player, _, _ in found(chat)} <= {None, "<Ann>", "<Bo>"}


@pytest.mark.parametrize("step", [1, -1])
def test_nobody_loses_their_game_for_posting_someone_else_s(step):
    chat = whatsapp([("Mum", f"Dad's:\n{share(ANN)}"), ("Mum", share(BO))][::step])
    assert found(chat)[::step] == [(None, 1234, ANN), ("Mum", 1234, BO)]
    assert found(chat, names=["Dad"])[::step] == [("Dad", 1234, ANN), ("Mum", 1234, BO)]


def test_what_discord_forwards_is_not_the_forwarder_s():
    sent = [("Cy", f"\n{{Forwarded Message}}\n{share(ANN)}\nOriginally sent: 11/4/2024 8:00 AM")]
    chat = FORMS["Discord text"]([*sent, ("Cy", share(BO))])
    assert found(chat) == [(None, 1234, ANN), ("Cy", 1234, BO)]


def test_a_header_may_be_split_over_lines():
    chat = whatsapp([("Ann", share(ANN).replace(" 3/6", "\n\n3/6"))])
    assert found(chat) == [("Ann", 1234, ANN)]


def test_a_bare_score_counts_unless_it_is_hearsay_or_a_grid_replaces_it():
    sent = [("Ann", "Wordle 1,234 3/6"), ("Ann", share(ANN)), ("Bo", "Wordle 1,234 X/6* ugh")]
    sent += [("Cy", "Ann got Wordle 1,234 3/6"), ("Di", "> Wordle 1,234 3/6")]
    group = read_friends(whatsapp(sent))
    assert [(g.player, g.guesses, len(g.clues)) for g in group.games] == [
        ("Ann", 3, 3),
        ("Bo", None, 0),
    ]
    assert [row.average for row in group.standings] == [3, 7]
    assert [bool(game.rows) for game in group.estimated("verse").games] == [True, False]


SUMMARY = (
    "**Your group is on a 9 day streak!** 🔥 Here are yesterday's results:\n"
    "👑 3/6: @Ann Lee @Bo\\_b\n4/6: @Cy\nX/6: @Di"
)


@pytest.mark.parametrize(
    ("stamps", "numbers"),
    [
        (["12/12/2026 08:01"], [2001]),
        (["03.04.2026 08:01"], [1748]),
        (["03/04/2026 08:01"], [None]),
        (["3/4/2026 8:01 AM", "3/5/2026 9:00 AM"], [1718, 1719]),
        (["03/04/2026 08:01", "04/04/2026 09:00"], [1748, 1749]),
        (["Yesterday at 8:01 AM"], [None]),
    ],
)
def test_discord_s_daily_summary_is_of_the_day_before(stamps, numbers):
    chat = "".join(f"Wordle\nAPP\n — {stamp}\n{SUMMARY}\n" for stamp in stamps)
    scores = {"Ann Lee": 3, "Bo_b": 3, "Cy": 4, "Di": None}
    games = [(game.number, game.player, game.guesses) for game in read_friends(chat).games]
    assert games == [(number, *score) for number in numbers for score in scores.items()]


def test_discord_s_summary_in_json_names_its_mentions():
    text = "Here are yesterday's results:\n2/6: <@7>"
    entry = {
        "author": {"name": "Wordle"},
        "timestamp": "2026-12-12T08:01:00+01:00",
        "content": text,
    }
    chat = json.dumps({"messages": [entry | {"mentions": [{"id": "7", "nickname": "Ann"}]}]})
    assert found(chat.encode()) == [("Ann", 2001, [])]


def test_two_players_may_have_the_same_grid():
    group = read_friends(whatsapp([("Ann", share(ANN)), ("Bo", share(ANN))]))
    assert len(group.games) == 2
    assert "both count" in group.notes[0]


def test_what_is_left_out_is_counted():
    others = [
        "Connections\nPuzzle #5\n🟨🟨🟨🟨",
        f"#Tradle #527 3/6\n{grid(BO[1:])}",
        "Daily Dordle 0597 1&2/7\n🟩🟩🟩🟩🟩 ⬜⬜⬜⬜⬜\n⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩",
        "🟩🟩🟩🟩🟩",
        "Wördl 700 3/6 🔥4\n\n" + grid(ANN) + "\n\nwordle.at",
        share(ANN, 1236).replace("3/6", "2/6"),
    ]
    group = read_friends(whatsapp([("Ann", text) for text in [share(ANN), *others]]))
    assert [list(game.clues) for game in group.games] == [ANN]
    assert [note.rpartition(": ")[2] for note in group.notes] == ["1 game.", "4 games."]


def test_several_games_in_one_message():
    text = f"Strands #9\n🔵🟡🔵🔵\n{share(ANN, 7)}\nand today's:\n{share(BO, 8)}".replace(
        "4/6", "4/6*"
    )
    games = read_friends(whatsapp([("Ann", text)])).games
    assert [(game.number, game.hard) for game in games] == [(7, False), (8, True)]


def test_bare_grids_take_the_names_and_the_puzzle_that_are_given():
    text = f"{share(ANN)}\n\n{grid(LOST)}\n\n{grid(BO)}"
    assert found(text) == [(None, 1234, ANN), (None, None, LOST), (None, None, BO)]
    named = found(text, names=["A", " B", "C"], number=9)
    assert named == [("A", 1234, ANN), ("B", 9, LOST), ("C", 9, BO)]
    with pytest.raises(InputError, match=r"without a player: 3\. Names given: 1"):
        read_friends(text, ["A"])
    assert found(f"Ann: {share(ANN)}\nBo:\n{grid(BO)}") == [("Ann", 1234, ANN), ("Bo", None, BO)]


def test_a_game_never_goes_to_the_wrong_player():
    chat = whatsapp([("Ann :)", share(ANN)), ("B" * 70, share(BO))])
    assert found(chat) == [("Ann :)", 1234, ANN), (None, 1234, BO)]
    slack = f"Ann  [8:12 AM]\nhello\n[8:13 AM]Note: later\n[8:14 AM]{share(ANN)}"
    assert found(slack) == [("Ann", 1234, ANN)]


def test_a_broken_character_spoils_nothing_else():
    chat = whatsapp(conversation())
    assert found(chat.encode().replace(b"lunch", "😅".encode()[:2])) == found(chat)


def test_names_stay_text():
    group = read_friends(whatsapp([("<b>A\x1b[2J</b>", share(ANN))]))
    assert group.games[0].player == "<b>A [2J</b>"
    assert "<b>" not in group._repr_html_()


@pytest.mark.parametrize(
    ("chat", "message"),
    [
        (b"hello\n", "no finished game"),
        (b'{"messages": [{"from"', "JSON is damaged on line 1"),
        (b'{"words": []}', "no messages"),
        (b'[{"a":' + b"[" * 5000, "JSON is damaged"),
        (b"<html>hello</html>", "no export"),
        (zipped({"a.jpg": "x"}), "holds no chat"),
        (zipped({"a.txt": "x"})[:40], "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_cause(chat, message):
    with pytest.raises(InputError, match=message):
        read_friends(chat)


def test_the_limit_holds_for_a_file_and_for_what_a_zip_file_unpacks_to():
    large = b"x" * 16_000_001
    for chat in (large, zipped({"_chat.txt": large})):
        with pytest.raises(InputError, match="limit of 16 MB"):
            read_friends(chat)


@pytest.mark.parametrize("write", [whatsapp, lambda sent: "\n".join(text for _, text in sent)])
def test_a_long_chat_reports_progress(write):
    chat = write([("Ann", share(ANN, number)) for number in range(350)])
    shares = [progress.done for progress in reading_friends(chat)]
    assert shares == sorted(shares)
    assert len(shares) > 3


def test_any_damage_gives_whole_games_or_a_clear_error():
    chance = random.Random(1)
    chats = [write(conversation()) for write in FORMS.values()]
    read = 0
    for _ in range(400):
        chat = chance.choice(chats)
        data = chat if isinstance(chat, bytes) else chat.encode()
        start = chance.randrange(len(data))
        try:
            games = read_friends(data[:start] + data[start + chance.randrange(60) :]).games
        except InputError:
            continue
        read += 1
        assert all(len(game.clues) in (0, game.guesses or 6) for game in games)
    assert read > 100


@pytest.mark.parametrize("wrapping", ["```json\n{}\n```\n", "// my chat\n{}"])
def test_json_may_be_wrapped(wrapping):
    chat = FORMS["Messenger"](conversation())
    assert found(wrapping.format(chat).encode()) == found(chat.encode())
