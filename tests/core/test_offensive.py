import pytest

from serai import Game
from serai.core.offensive import LANGUAGES, inoffensive, is_offensive, mask, short_list
from serai.resources import data_path

GAME = Game(["batch", "bitch", "botch", "ditch", "hitch", "pitch", "witch"])


def test_a_mask_keeps_the_first_letter_and_the_length():
    assert [mask(GAME, word) for word in ("bitch", "pitch")] == ["b****", "pitch"]


def test_a_short_list_skips_what_a_whole_list_keeps():
    assert short_list(GAME, GAME.words, 3) == ["batch", "botch", "ditch"]
    assert short_list(GAME, GAME.words, 7) == list(GAME.words)


def test_each_language_has_its_own_list_with_or_without_accents():
    spanish = Game(["negro", "joder"], name="es")
    assert not is_offensive(spanish, "negro")
    assert is_offensive(spanish, "cabrón")
    assert all(is_offensive(Game(["porno"], name=name), "porno") for name in LANGUAGES)


def test_advice_drops_an_offensive_probe_and_with_it_the_proof():
    game = Game(["bitch"], ["boxes", "coxes", "hoxes", "toxes"])
    advice = game.start().suggest()
    assert (advice.suggestions[0].word, advice.proven) == ("bitch", True)
    shown = inoffensive(game, advice)
    assert [guess.word for guess in shown.suggestions] == list(game.answers)
    assert not shown.proven


def test_advice_keeps_an_offensive_word_that_is_the_likely_answer():
    game = Game({"bitch": 9, "pitch": 1})
    assert inoffensive(game, game.start().suggest()).suggestions[0].word == "bitch"


@pytest.mark.native
def test_the_list_has_every_word_that_the_weights_treat_as_offensive():
    rows = [line.split("\t") for line in data_path("nyt/unwelcome.tsv").read_text().splitlines()]
    labelled = [row[0] for row in rows if row[1:] == ["offensive"]]
    assert len(labelled) > 100
    assert all(is_offensive(GAME, word) for word in labelled)
