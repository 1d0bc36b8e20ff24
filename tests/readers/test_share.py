"""Share text of other games: their headers, colours, widths and several boards."""

import random

import pytest

from serai.clues import clue_for
from serai.errors import InputError
from serai.readers import read_text
from serai.words import builtin

GRID = "⬛🟨⬛⬛🟩\n⬛⬛⬛🟩⬛\n🟩🟩🟩🟩🟩"
CLUES = ["BYBBG", "BBBGB", "GGGGG"]
WORDS = builtin("original-answers").words


def boards(text, length=None):
    return [[turn.clue for turn in turns] for turns in read_text(text, length).boards]


def squares(clue, grey="⬛"):
    return clue.translate(str.maketrans("BYG", f"{grey}🟨🟩"))


@pytest.mark.parametrize(
    ("header", "number", "hard"),
    [
        ("Wordle 3/6*", None, True),
        ("Scoredle 3/6*\n\n14,855", None, True),
        ("Wordle 1,234 3/6\nScoredle 3/6*", 1234, True),
        ("Wordle ١٬٢٣٤ 3/6*", 1234, True),
        ("\u200fWordle \u2066۱٬۲۳۴\u2069 ۳/۶", 1234, False),
        ("Wordle🇩🇪 412 3/6", None, False),
        ("Crosswordle 412 3/6", None, False),
        ("[1/2, 08:12] Ann:", None, False),
        ("I got 1/2 of it at once", None, False),
        ("Better than my Quordle", None, False),
    ],
)
def test_headers(header, number, hard):
    reading = read_text(f"{header}\n{GRID}")
    assert (reading.number, reading.hard, reading.notes) == (number, hard, ())
    assert [turn.clue for turn in reading.turns] == CLUES


def test_a_header_may_stand_under_its_grid():
    assert read_text(f"{GRID}\nWordle 900 3/6").number == 900


def test_red_is_green_in_sutom_and_that_is_said():
    text = "#SUTOM #800 3/6\n\n🟥🟦🟡🟦🟦🟡\n🟥🟥🟦🟡🟦🟦\n🟥🟥🟥🟥🟥🟥"
    assert boards(text) == [["GBYBBY", "GGBYBB", "GGGGGG"]]
    assert "Red was read as green" in read_text(text).notes[0]
    assert read_text(text).number is None


def test_circles_are_squares():
    assert boards("⚪🟡⚫⚪🟢\n" + ":large_green_circle:" * 5) == [["BYBBG", "GGGGG"]]


@pytest.mark.parametrize("width", range(3, 12))
@pytest.mark.parametrize("between", ["\n", " ", ""])
def test_every_width_with_or_without_line_breaks(width, between):
    clues = [("BYG" * 4)[:width], "G" * width]
    assert boards("hello wordl 2/6\n" + between.join(map(squares, clues))) == [clues]


def test_ten_tiles_are_not_two_rows_of_five():
    clues = ["BYBBGGGGGG", "G" * 10]
    text = "\n".join(map(squares, clues))
    assert boards(text) == [clues]
    with pytest.raises(InputError, match="10 tiles"):
        read_text(text, 5)
    assert boards(squares(clues[0])) == [["BYBBG", "GGGGG"]]


def test_a_chat_says_how_many_games_were_passed_over():
    reading = read_text(f"Ann: Wordle 9 3/6\n{GRID}\n" * 5)
    assert reading.notes[0].startswith("The text holds 5 grids. Only the first game of Wordle")


def played(chance, count):
    """Each board's clues in a random game, which may be lost."""
    answers = chance.sample(WORDS, count)
    guesses = chance.sample(answers + chance.sample(WORDS, 6), count + 5)
    ends = [guesses.index(answer) + 1 if answer in guesses else None for answer in answers]
    return [
        [clue_for(guess, answer) for guess in guesses[:end]]
        for answer, end in zip(answers, ends, strict=True)
    ]


def laid_out(game, across, filling, between):
    blocks = []
    for start in range(0, len(game), across):
        block = game[start : start + across]
        rows = [
            " ".join(squares(board[at], "⬜") if at < len(board) else filling for board in block)
            for at in range(max(map(len, block)))
        ]
        blocks.append("\n".join(rows))
    return between.join(blocks)


@pytest.mark.parametrize(
    ("header", "count"),
    [
        ("Daily Dordle 0597 4&X/7", 2),
        ("term.ooo/2 #500\n\n3️⃣4️⃣\n", 2),
        ("🙂 Daily Quordle 17\n4️⃣🟥\n5️⃣8️⃣\nm-w.com/games/quordle/", 4),
        ("Daily Octordle #42\n3️⃣4️⃣\n🔟🕛\n🟥🟥\n🕐7️⃣\noctordle.com", 8),
    ],
)
def test_several_boards_side_by_side_or_stacked(header, count):
    chance = random.Random(count)
    for _ in range(40):
        game = played(chance, count)
        across = chance.choice([1, 2, count])
        grid = laid_out(game, across, chance.choice(["⬛" * 5, ""]), chance.choice(["\n\n", "\n"]))
        reading = read_text(f"{header}\n{grid}\nexample.org")
        assert [[turn.clue for turn in turns] for turns in reading.boards] == game
        assert (reading.number, reading.notes) == (None, ())
        flattened = f"{header}\n" + laid_out(game, 2, "⬛" * 5, "\n").replace("\n", " ")
        assert boards(flattened) == game


def test_boards_side_by_side_need_no_header():
    game = played(random.Random(1), 4)
    assert boards(laid_out(game, 2, "⬛" * 5, "\n\n")) == game


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Daily Octordle #553\n🔟7️⃣\n6️⃣🟥\n🟥🟥\n9️⃣🕚\nScore: 59", "no colours"),
        (
            "⬛🟨⬛⬛⬛ ⬛🟨⬛⬛⬛\n⬛🟨🟨⬛⬛ ⬛🟨⬛🟨⬛\n🟩🟩🟩🟩🟩",
            "Row 3 has squares for 1 of the 2",
        ),
        ("🟩🟩🟩🟩🟩 ⬛🟨⬛⬛⬛\n⬛🟨🟨⬛⬛ 🟩🟩🟩🟩🟩", "under its all-green row 1"),
    ],
)
def test_broken_shares_of_several_boards_are_refused(text, message):
    with pytest.raises(InputError, match=message):
        read_text(text)


def test_typed_turns_of_several_boards():
    text = "crane:BYBBG,GGGGG,BBBBB moist:BBBGB,-,GGGGG\nverse: ggggg, -, -"
    assert boards(text) == [CLUES, ["GGGGG"], ["BBBBB", "GGGGG"]]
    assert [turn.guess for turn in read_text(text).boards[2]] == ["crane", "moist"]
    with pytest.raises(InputError, match="MOIST needs a clue for each of the 2 boards"):
        read_text("crane:BYBBG,BBBBB moist:BBBGB")


def test_missing_boards_are_noted():
    text = "Daily Quordle 17\n" + laid_out(played(random.Random(1), 4)[:2], 2, "⬛" * 5, "")
    assert read_text(text).notes == ("The header says 4 boards, but the text has 2.",)


def drawn(*rows):
    return "\n".join(rows).translate(str.maketrans("BYGK", "⬜🟨🟩⬛"))


def test_the_title_of_quordle_chill_sets_its_limit():
    block = ["YBBBB BBBBY"] * 9 + ["GGGGG BBBBY", "KKKKK GGGGG"]
    reading = read_text(
        f"😎 Daily Quordle Chill 500\n🔟🕚\n🔟🕚\n\n{drawn(*block)}\n\n{drawn(*block)}"
    )
    assert ([len(board) for board in reading.boards], reading.limit) == ([10, 11, 10, 11], 12)


def test_a_share_of_scores_alone_asks_for_the_words_and_is_read_with_them():
    share = "🙂 Daily Quordle 500\n2️⃣5️⃣\n3️⃣4️⃣\nm-w.com/games/quordle/"
    with pytest.raises(InputError, match=r"Which words did you play\? Add all 5 in order,"):
        read_text(share)
    boards = read_text(f"{share}\ncrane, moist verse\nMOUND fight").boards
    assert [(len(board), board[-1].guess) for board in boards] == [
        (2, "moist"),
        (5, "fight"),
        (3, "verse"),
        (4, "mound"),
    ]
    assert [turn.clue for turn in boards[2]] == ["BYBBG", "BBBGB", "GGGGG"]
    with pytest.raises(InputError, match="all 9 in order, then the 1 that you missed"):
        read_text(share.replace("5️⃣", "🟥"))


def test_rows_past_the_limit_are_refused_and_not_cut_up():
    with pytest.raises(InputError, match="12 squares, over the limit of 11"):
        read_text(drawn("BYBBBBGBBBBY", "G" * 12))


@pytest.mark.parametrize(
    ("title", "game"),
    [("Wordle (ES) #700 2/6", "es"), ("Wördl 700 2/6 🔥4", "de-ae"), ("Wordle 700 2/6", None)],
)
def test_a_title_points_to_its_language(title, game):
    assert read_text(f"{title}\n\n{drawn('BYBBB', 'GGGGG')}").game == game


@pytest.mark.parametrize(
    ("share", "game", "clue"),
    [
        ("nerdlegame 728 2/6\n\n🟪⬛🟪⬛🟩⬛⬛🟪\n" + "🟩" * 8, "nerdle", "YBYBGBBY"),
        ("mini nerdlegame 728 2/6\n\n🟪⬛🟪⬛🟩⬛\n" + "🟩" * 6, "nerdle6", "YBYBGB"),
        ("#SUTOM #800 2/6\n\n🟥🟦🟡🟦🟦🟡🟦\n" + "🟥" * 7, "fr7", "GBYBBYB"),
    ],
)
def test_a_title_names_a_game_of_another_length(share, game, clue):
    reading = read_text(share, 5)
    assert (reading.game, reading.turns[0].clue) == (game, clue)


def test_a_share_of_quordle_sequence():
    block = drawn(*["YBBBB BBBBY"] * 8, "GGGGG BBBBY", "KKKKK GGGGG")
    reading = read_text(f"Daily Sequence Quordle 500\n\n{block}\n\n{block}")
    assert (len(reading.boards), reading.limit, reading.sequence) == (4, 10, True)
