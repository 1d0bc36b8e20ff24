"""The reader's array code, held to plain twins."""

import random

import numpy as np

from serai.clues import clue_for
from serai.readers.screenshot.boxes import components, find_boxes
from serai.readers.screenshot.model import MODEL_FILE, LetterModel
from serai.readers.screenshot.pixels import shrink
from serai.readers.screenshot.settle import Vocabulary
from serai.resources import data_path


def test_components_join_chains_of_pairs():
    chance = random.Random(0)
    for _ in range(50):
        pairs = [(chance.randrange(30), chance.randrange(30)) for _ in range(chance.randint(1, 40))]
        roots = list(range(30))
        for one, other in pairs:
            joined = roots[one], roots[other]
            roots = [min(joined) if root in joined else root for root in roots]
        assert components(30, *np.array(pairs).T).tolist() == roots


def test_a_box_has_its_centre_and_size():
    luma = np.zeros((50, 200), np.float32)
    luma[10:30, 40:64] = 100
    assert {tuple(box) for box in find_boxes(luma).tolist()} == {(20, 52, 20, 24)}


def test_shrinking_takes_means():
    image = np.arange(7 * 9 * 3, dtype=np.uint8).reshape(7, 9, 3)
    assert np.array_equal(shrink(image, 3), image[:6].reshape(2, 3, 3, 3, 3).mean(axis=(1, 3)))


def test_answers_are_those_that_give_the_clue():
    chance = random.Random(0)
    words = ["".join(chance.choices("abé", k=5)) for _ in range(150)]
    vocabulary = Vocabulary(words, 5)
    for guess, answer in zip(words[:60], words[60:], strict=False):
        clue, sure = clue_for(guess, answer), np.array([chance.random() < 0.8 for _ in guess])
        clues = np.array([list(clue_for(guess, word)) for word in words])
        expected = (clues == list(clue))[:, sure].all(axis=1)
        assert np.array_equal(vocabulary.answers(guess, clue, sure), expected)


def test_the_model_is_small_and_survives_saving():
    data = data_path(MODEL_FILE).read_bytes()
    assert len(data) < 100_000
    again = LetterModel.from_bytes(LetterModel.from_bytes(data).to_bytes())
    assert np.allclose(again.first, LetterModel.shipped().first)
