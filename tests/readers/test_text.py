import random
from dataclasses import replace

import pytest

from serai.errors import InputError
from serai.readers import read_text

SQUARES = "⬛🟨⬛⬛⬛\n🟩⬛🟨⬛⬛\n🟩🟩🟩🟩🟩"
CLUES = ["BYBBB", "GBYBB", "GGGGG"]
TURNS = [("crane", "BYBBG"), ("rouse", "GBBYG")]


def rows(text, length=None):
    return [(turn.guess, turn.clue) for turn in read_text(text, length).turns]


def recoloured(grey, yellow, green):
    return SQUARES.replace("⬛", grey).replace("🟨", yellow).replace("🟩", green)


@pytest.mark.parametrize(
    ("header", "number", "hard"),
    [
        ("Wordle 234 3/6", 234, False),
        ("Wordle 0 3/6", 0, False),
        ("Wordle 1,010 3/6", 1010, False),
        ("Wordle 1.234 3/6*", 1234, True),
        ("Wordle 1 234 3/6", 1234, False),
        ("Wordle 1\u202f234 3/6", 1234, False),
        ("Wordle\u00a01’234 3/6\\*", 1234, True),
        ("Wordle 1234 3/6", 1234, False),
        ("Wordle 1,000 🎉 3/6", 1000, False),
        ("Wordle 1,000 :tada: 3/6*", 1000, True),
        ("#Wordle #567 3/6", 567, False),
        ("Wordle No. 1492", 1492, False),
        ("My wordle 2 days ago was worse.\nWordle 300 3/6", 300, False),
        ("", None, False),
    ],
)
def test_headers(header, number, hard):
    reading = read_text(f"{header}\n\n{SQUARES}")
    assert (reading.number, reading.hard, reading.notes) == (number, hard, ())
    assert [turn.clue for turn in reading.turns] == CLUES


def test_a_lost_game_has_as_many_rows_as_the_limit():
    reading = read_text("Wordle 1,010 X/6\n" + "⬛🟩🟩🟩🟩\n" * 6)
    assert (reading.number, len(reading.turns), reading.notes) == (1010, 6, ())


@pytest.mark.parametrize(
    "body",
    [
        recoloured("⬜", "🟨", "🟩"),
        recoloured("⬛", "🟦", "🟧"),
        recoloured("⬛\ufe0f", "🟨\ufe0f", "🟩\ufe0f"),
        recoloured("◼\ufe0f", "🟨", "🟩"),
        recoloured("⬛ ", "🟨 ", "🟩 "),
        recoloured(":black_large_square:", ":large_yellow_square:", ":large_green_square:"),
        recoloured(":white_large_square: ", ":yellow_square: ", ":green_square: "),
        recoloured(":black_square:", ":large_blue_square:", ":large_orange_square:"),
        SQUARES.replace("\n", " "),
        SQUARES.replace("\n", ""),
        SQUARES.replace("\n", "\r\n\r\n"),
        SQUARES.replace("\n", "\n> "),
        f"Sent 2022, at 10:21 🟩🟩 so lucky\n{SQUARES} great\n\nWordleBot\nSkill 99/99",
    ],
)
def test_squares_however_they_arrive(body):
    assert rows(f"[9:41] Ann: Wordle 234 3/6 {body}") == [(None, clue) for clue in CLUES]


def test_words_beside_every_row_are_the_guesses():
    text = "Wordle 9 2/6\n⬛🟨⬛⬛🟩 ||CRANE|| (40)\n🟩🟩🟩🟩🟩 >!rouse!<"
    assert rows(text) == [("crane", "BYBBG"), ("rouse", "GGGGG")]


def test_other_games_in_the_same_message_are_left_out():
    other = "Connections\nPuzzle #5\n🟨🟨🟨🟨\n🟪🟪🟪🟪\n"
    reading = read_text(f"{other}Wordle 234 3/6\n{SQUARES}\n{other}")
    assert [turn.clue for turn in reading.turns] == CLUES
    assert "Only the first game" in reading.notes[0]


def test_missing_rows_are_noted():
    assert "says 4 rows" in read_text(f"Wordle 234 4/6\n{SQUARES}").notes[0]


@pytest.mark.parametrize(
    "text",
    [
        "crane bybbg\nrouse gbbyg",
        " Crane:BYBBG ROUSE:GBBYG ",
        "crane = 01002\nrouse = 20012",
        "crane .y..g\nrouse g..yg",
        "crane -Y--G\nrouse G--YG",
        "crane - bybbg\nrouse -> gbbyg",
        "crane-bybbg\nrouse.gbbyg",
        "crane ⬛🟨⬛⬛🟩\nrouse 🟩⬜⬜🟨🟩",
        "crane bybbg\nrouse 🟩⬜⬜🟨🟩",
        "CRANE\n⬛🟨⬛⬛🟩\nROUSE\n🟩⬜⬜🟨🟩",
        "crane\nbybbg\n\nrouse\ngbbyg",
        "1. crane b y b b g\n2) rouse g b b y g",
        "m y g a m e\ncrane bybbg\nrouse gbbyg",
        "c,r,a,n,e,0,1,0,0,2\nr,o,u,s,e,2,0,0,1,2",
        'My game\n# a comment\nguess;clue\n"crane";"BYBBG"\n"rouse";"GBBYG"\n;\n',
        '["crane:BYBBG", "rouse:GBBYG"]',
        "crane\tbybbg\r\nrouse\tgbbyg\r\n".encode("utf-16"),
    ],
)
def test_typed_rows(text):
    assert rows(text) == TURNS
    assert read_text(text).notes == ()


def test_any_alphabet_and_length():
    assert rows("СЛОВАРЬ bbygbbg\nE\u0301CLAIRS g..y..g") == [
        ("словарь", "BBYGBBG"),
        ("éclairs", "GBBYBBG"),
    ]


def test_a_word_without_colours_is_noted():
    assert read_text("crane bybbg\nrouse").notes == ("ROUSE on line 2 has no colours: left out.",)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no rows"),
        ("hello there", "no rows"),
        ("crane bybbg\nrouse gbby", "Line 2: ROUSE has 5 letters, but"),
        ("\ncrane bybbg\nrous gbbyg", "Line 3: ROUS has 4 letters, but"),
        ("crane bybbg\nrouse gbbyq", "Line 2: 'q'"),
        ("crane bybbg\nr0use gbbyg", "Line 2: 'r0use' is not a word"),
        ("crane bybbg\nroused gbbygg", "Line 2: ROUSED has 6 letters"),
        ("crane,1002", "Line 1: CRANE has 5 letters, but"),
        ("⬛🟨⬛⬛⬛\n🟩⬛🟨", "Row 2 has 3 squares"),
        ("🟨🟪🟨🟨\n🟪🟪🟪🟪", "no colour"),
        ("x" * 50_001, "over 50,000"),
    ],
    ids=lambda value: value[:30],
)
def test_refusals_name_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        read_text(text)


def test_rows_must_suit_the_game():
    with pytest.raises(InputError, match="6 tiles, but the game's words have 5"):
        read_text("planet bbygbb", 5)


def test_any_text_gives_even_rows_or_a_clear_error():
    pieces = [*"⬛🟨🟩🟪 \n:.-0by", "crane", "bybbg", "Wordle 12 ", "3/6", "🟩🟩🟩🟩🟩", "⬛⬛"]
    chance = random.Random(1)
    read = 0
    for _ in range(1000):
        try:
            turns = read_text("".join(chance.choices(pieces, k=chance.randrange(20)))).turns
        except InputError:
            continue
        read += 1
        (length,) = {len(part) for turn in turns for part in (turn.guess, turn.clue) if part}
        assert 3 <= length <= 11
    assert read > 100


def test_turns_are_the_first_board():
    reading = read_text(SQUARES)
    assert reading.boards == (reading.turns,)
    assert replace(reading, turns=reading.turns[:1]).boards == (reading.turns[:1],)
    assert not replace(reading, boards=(reading.turns, reading.turns[:1])).won


@pytest.mark.parametrize("word", ["cat", "planet", "questioning"])
@pytest.mark.parametrize("form", ["{} {}", "1. {}-{}", "{0}\n{1}"])
def test_typed_rows_of_3_to_11_letters(word, form):
    clue = ("BYG" * 4)[: len(word)]
    assert rows(form.format(word, clue)) == [(word, clue)]
    assert rows(f"{' '.join(word)}\n{' '.join(clue)}") == [(word, clue)]
