import io
import random
from dataclasses import replace

import pytest

pytest.importorskip("PIL")

from PIL import Image

from serai.readers import read
from serai.words import builtin
from tests.readers.boards import (
    COLOUR_BLIND,
    QUORDLE,
    Scene,
    boards_scene,
    game,
    random_boards_scene,
)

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


def doubts(file):
    return [turn.doubtful for turns in read(file).boards for turn in turns]


@pytest.mark.parametrize("height", [0.7, 0.5])
def test_tiles_may_be_much_wider_than_tall(height):
    looks = {"tile": 56, "gap": 4, "height": height, "letter_size": 0.7, "theme": "dark"}
    scene = boards_scene(["crane", "moist"], ANSWERS[1:3], **looks)
    assert boards(scene.file()) == scene.boards


def without_letters(scene):
    bare = tuple(tuple(turn._replace(guess="") for turn in turns) for turns in scene.boards)
    return replace(scene, boards=bare, surroundings="none", tile=40)


def test_boards_without_letters_give_their_colours():
    scene = boards_scene(["crane", "verse", "moist", "dandy", "build"], ANSWERS, theme="dark")
    clues = [[turn.clue for turn in turns] for turns in read(without_letters(scene).file()).boards]
    assert clues == [[turn.clue for turn in turns] for turns in scene.boards]


def test_grids_that_are_won_in_the_same_turn_are_of_different_games():
    scene = boards_scene(["crane", "verse"], ["verse", "verse"], theme="dark")
    assert len(read(without_letters(scene).file()).boards) == 1


@pytest.mark.parametrize("theme", COLOUR_BLIND)
def test_a_won_board_shows_which_colour_blind_colour_is_green(theme):
    scene = boards_scene(["crane", "moist"], ["moist", "verse"], theme=theme, surroundings="none")
    assert boards(scene.file()) == scene.boards
    assert not any(doubts(scene.file()))


@pytest.mark.parametrize("theme", ["octordle blind", "quordle blind, as Wordle"])
def test_a_colour_that_could_be_either_is_a_doubt(theme):
    scene = boards_scene(["trace"], ["track", "mound"], theme=theme, surroundings="none")
    assert boards(scene.file()) == scene.boards
    assert doubts(scene.file()) == [(0, 1, 2, 3), ()]


def test_after_one_guess_the_squashed_empty_rows_are_not_taken_for_the_boards():
    scene = boards_scene(["crane"], ANSWERS[2:], theme="quordle light", **QUORDLE_LOOK)
    assert boards(scene.file()) == scene.boards
