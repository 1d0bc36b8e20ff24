import io
import random
from dataclasses import replace

import numpy as np
import pytest

pytest.importorskip("PIL")

from PIL import Image

from serai.clues import Turn
from serai.errors import InputError
from serai.readers import read
from serai.readers.screenshot import read_screenshot
from serai.words import builtin
from tests.readers.boards import THEMES, Scene, game, random_scene

WORDS = builtin("nyt-guesses").words
TURNS = game("crane", "moist", "build", "quilt")
SCENE = Scene(TURNS)


def read_scene(scene, words=WORDS):
    return read(scene.file(), words)


def rows(reading):
    return tuple((turn.guess, turn.clue) for turn in reading.turns)


def doubts(reading):
    return [(row, tile) for row, turn in enumerate(reading.turns) for tile in turn.doubtful]


def assert_reads(scene, words=WORDS):
    reading = read_scene(scene, words)
    assert (rows(reading), doubts(reading), reading.notes) == (scene.turns, [], ())


def picture(scene):
    return Image.open(io.BytesIO(scene.file()))


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


@pytest.mark.parametrize("seed", range(30))
def test_random_boards(seed):
    scene = random_scene(random.Random(seed), WORDS)
    assert rows(read_scene(scene)) == scene.turns


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("dim", [0, 0.6])
def test_themes(theme, dim):
    assert_reads(replace(SCENE, theme=theme, dim=dim))


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("turn", ["fuzzy:BBBBB", "least:YYYYY", "crane:GGGGG", "crane:BYBBB"])
def test_boards_of_one_or_two_colours(theme, turn):
    scene = Scene((Turn.parse(turn),), theme, surroundings="none", dim=0.4)
    reading = read_scene(scene, WORDS)
    is_lone_teal = theme == "cyan contrast" and "Y" in turn  # Some games' green is nearly that.
    assert (rows(reading), bool(doubts(reading)), reading.notes) == (scene.turns, is_lone_teal, ())


def test_every_letter_without_a_word_list():
    assert_reads(Scene(game("abcdefg", "hijklmn", "opqrstu", "vwxyzab")), words=())


@pytest.mark.parametrize(
    "guesses", [("cat", "dog"), ("planet", "jumble"), ("questioning", "blacksmiths")]
)
def test_other_lengths(guesses):
    assert_reads(Scene(game(*guesses)), guesses)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_typed_row_is_not_a_turn(theme):
    assert_reads(Scene(TURNS[:2], theme, typed="build"))


def test_a_lost_game_stops_above_the_keyboard():
    turns = game("fight", "light", "might", "night", "right", "sight", answer="tight")
    assert_reads(Scene(turns, surroundings="desktop", tile=47))


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("reach", [0.6, 0.9])
def test_the_tile_under_a_toast_is_doubtful(theme, reach):
    reading = read_scene(replace(SCENE, theme=theme, toast=reach))
    assert (0, 2) in doubts(reading)
    assert {row for row, _ in doubts(reading)} == {0}
    assert rows(reading)[1:] == TURNS[1:]
    assert reading.turns[0].clue == TURNS[0].clue


def test_the_list_and_the_clues_settle_a_hidden_letter():
    image = picture(Scene(game("spine", "swine", "shine"), surroundings="none"))
    for row in (0, 2):
        image.paste(image.getpixel((90, 25 + 65 * row)), (90, 25 + 65 * row, 140, 75 + 65 * row))
    # SWINE can't be the answer, as its W is grey. That leaves SHINE.
    reading = read(saved(image), ["swine", "shine"])
    assert rows(reading)[1:] == (("swine", "GBGGG"), ("shine", "GGGGG"))
    assert doubts(reading) == [(0, 1), (2, 1)]


def test_accents_come_from_the_word_list():
    assert read_scene(Scene(game("senor")), ["señor", "sabor"]).turns[0].guess == "señor"


def test_symbols_are_not_taken_for_letters():
    assert len(doubts(read_scene(Scene(game("2@4#7", "&3%+9"))))) == 10


@pytest.mark.parametrize("covered", [(1, 1), (1, 2)])
def test_rows_under_a_dialog_are_noted(covered):
    reading = read_scene(replace(SCENE, dialog=covered, dim=0.5))
    assert rows(reading) == TURNS[: covered[0]] + TURNS[covered[1] + 1 :]
    assert "a row may be missing" in reading.notes[0]


def test_a_row_cut_by_the_edge_is_noted():
    reading = read_scene(replace(SCENE, crop=(10, -45, 10, 10)))
    assert rows(reading) == TURNS[1:]
    assert "cuts off a row" in reading.notes[0]


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize(
    "around",
    [
        {"windows": ("#0b0b0b",), "surroundings": "desktop", "crop": (200, 170, 60, 100)},
        {"windows": ("#204080", "#eeeeee"), "crop": (30, 2, 30, 10)},
        {"tab": 0, "crop": (30, 20, 26, 10)},
        {"shade": 0.1},
    ],
    ids=["a window", "two windows", "a tab", "a shadow"],
)
def test_what_lies_beside_the_board(theme, around):
    assert rows(read_scene(replace(SCENE, theme=theme, **around))) == TURNS


def test_a_crop_may_shave_the_tiles():
    assert rows(read_scene(replace(SCENE, rows=4, crop=(-8, -8, -8, -8)))) == TURNS


def test_colours_that_no_word_gives_are_noted():
    reading = read_scene(Scene((Turn.parse("crane:BBBBB"), Turn.parse("slate:BBGBB"))))
    assert rows(reading) == (("crane", "BBBBB"), ("slate", "BBGBB"))
    assert "No word" in reading.notes[0]


@pytest.mark.parametrize("theme", ["light", "dark contrast"])
def test_a_board_without_letters_gives_colours(theme):
    turns = tuple(Turn(None, turn.clue) for turn in TURNS)
    assert_reads(Scene(turns, theme, surroundings="none", tile=22, gap=2, radius=3))


@pytest.mark.parametrize(
    ("scene", "message"),
    [
        (Scene((), typed="crane"), "no coloured rows"),
        (replace(SCENE, crop=(10, 10, -40, 10)), "side of the board is cut off"),
        (replace(SCENE, crop=(30, -390, 30, 300)), "No Wordle board"),
        (Scene(game("at", "do")), "No Wordle board"),
    ],
)
def test_what_is_not_a_played_board_is_refused(scene, message):
    with pytest.raises(InputError, match=message):
        read_scene(scene)


@pytest.mark.parametrize("size", [(0, 0), (1, 1), (3, 900), (300, 300)])
def test_noise_is_no_board(size):
    noise = np.random.default_rng(0).integers(256, size=(*size, 3), dtype=np.uint8)
    with pytest.raises(InputError, match="No Wordle board"):
        read_screenshot(noise)


def test_pixels_must_be_colour_bytes():
    with pytest.raises(InputError, match="uint8"):
        read_screenshot(np.zeros((50, 50)))


@pytest.mark.parametrize(
    ("mode", "kind"),
    [
        ("P", "PNG"),
        ("P", "GIF"),
        ("CMYK", "JPEG"),
        ("RGB", "WEBP"),
        ("RGB", "BMP"),
        ("RGB", "TIFF"),
    ],
)
def test_formats(mode, kind):
    image = picture(SCENE).convert(mode, palette=Image.Palette.ADAPTIVE)
    assert rows(read(saved(image, kind))) == TURNS


def test_a_transparent_page_is_white():
    pixels = np.array(picture(SCENE).convert("RGBA"))
    pixels[(pixels == 255).all(axis=2)] = 0
    assert rows(read(saved(Image.fromarray(pixels)))) == TURNS


def test_exif_rotation():
    exif = Image.Exif()
    exif[0x0112] = 6
    sideways = picture(SCENE).transpose(Image.Transpose.ROTATE_90)
    assert rows(read(saved(sideways, "JPEG", exif=exif))) == TURNS


@pytest.mark.parametrize("jpeg", [None, 80])
@pytest.mark.parametrize("kept", [10, 40, 3000])
def test_a_truncated_file_is_refused(jpeg, kept):
    with pytest.raises(InputError, match="damaged"):
        read(replace(SCENE, jpeg=jpeg).file()[:kept])


@pytest.mark.parametrize("side", [6400, 13500])
def test_a_huge_picture_is_refused_before_it_is_decoded(side):
    header = saved(Image.new("1", (side, side)))[:100]
    with pytest.raises(InputError, match="over the limit of 40 million"):
        read(header)


@pytest.mark.parametrize(
    ("data", "message"),
    [(b"\0\0\0\x18ftypheic", "HEIC"), (b"PK\3\4\0\0\0\0", "not a text file")],
)
def test_other_files_are_refused(data, message):
    with pytest.raises(InputError, match=message):
        read(data)
