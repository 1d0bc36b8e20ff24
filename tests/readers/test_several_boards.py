import io
import random

import pytest

pytest.importorskip("PIL")

from PIL import Image

from serai.readers import read
from serai.words import builtin
from tests.readers.boards import QUORDLE, Scene, boards_scene, game, random_boards_scene

WORDS = builtin("nyt-guesses").words
ANSWERS = ["moist", "quilt", "verse", "dandy"]
QUORDLE_LOOK = {"tile": 36, "gap": 2, "radius": 3, "height": 0.8, "squashed": 0.45, "scale": 2}


def boards(file):
    return tuple(tuple((turn.guess, turn.clue) for turn in turns) for turns in read(file).boards)


@pytest.mark.parametrize("seed", range(6))
def test_random_games(seed):
    scene = random_boards_scene(random.Random(seed), WORDS)
    assert boards(scene.file()) == scene.boards


@pytest.mark.parametrize("theme", QUORDLE)
@pytest.mark.parametrize("last", ["build", "chock"], ids=["coloured", "grey on every board"])
def test_a_solved_board_ends_early_and_a_typed_row_is_no_turn(theme, last):
    guesses, answers = ["crane", "moist", last], ["moist", "build", "verse", "dandy"]
    scene = boards_scene(guesses, answers, theme=theme, typed="fuzzy", **QUORDLE_LOOK)
    assert boards(scene.file()) == scene.boards


def test_grey_tiles_may_be_mere_outlines():
    scene = boards_scene(["crane", "fuzzy", "build"], ANSWERS[:2], outlined_greys=True)
    assert boards(scene.file()) == scene.boards


def test_two_games_side_by_side_are_not_one_game():
    games = game("crane", "moist"), game("build", "quilt")
    left, right = (Image.open(io.BytesIO(Scene(g, surroundings="none").file())) for g in games)
    both, file = Image.new("RGB", (2 * left.width, left.height)), io.BytesIO()
    both.paste(left)
    both.paste(right, (left.width, 0))
    both.save(file, "PNG")
    assert boards(file.getvalue()) in [(turns,) for turns in games]
    assert "boards of several games" in read(file.getvalue()).notes[0]


def test_a_board_that_cannot_be_read_is_noted():
    scene = boards_scene(["crane", "build"], ANSWERS, surroundings="none", tile=40, between=30)
    image, file = Image.open(io.BytesIO(scene.file())), io.BytesIO()
    image.paste("#ffffff", (image.width // 2, image.height // 2, *image.size))
    image.save(file, "PNG")
    assert boards(file.getvalue()) == scene.boards[:3]
    assert read(file.getvalue()).notes == ("Only 3 boards could be read, so one may be missing.",)
