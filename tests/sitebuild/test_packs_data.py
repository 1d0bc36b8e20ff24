"""The packs against their recipe. The English features of `nyt` hold wordfreq's figures too."""

from itertools import product

import pytest

from serai import Game, Optimal, games
from serai.alphabets import Alphabet
from serai.engines import book
from serai.engines.exact import Exact
from serai.variants.packs import load_pack
from serai.work import finish
from sitebuild.data import nyt, packs


def test_the_english_weights_follow_from_the_frequencies():
    shipped = load_pack("en5").weights
    rows = [line.split("\t") for line in nyt.read("features.tsv")]
    sample = [(word, float(zipf)) for word, zipf, _ in rows if word in shipped]
    assert len(sample) > 6_000
    differ = {
        word
        for word, zipf in sample
        if shipped[word] != packs.weight(zipf, is_headword=True)
        and not (word.endswith(("s", "ed")) and shipped[word] == packs.weight(zipf, False))
    }
    assert differ == {"blase", "saute"}  # These are commoner with their accents.


def test_forms_with_the_same_tiles_make_one_word():
    forms = {"élève": True, "élevé": False, "d'eux": True, "ôtiez": False}
    zipf = {"élève": 3.0, "élevé": 5.0}
    assert packs.rows(forms, zipf, Alphabet.named("fr")) == {
        "eleve": "eleve\t500\t1\n",
        "otiez": "otiez\t0\t0\n",
    }


@pytest.mark.parametrize("name", [info.name for info in games() if info.pack])
def test_every_pack_has_openers_that_were_searched_for_its_words(name):
    game = Game.named(name)
    for rules, familiar in product((game, game.replace(hard=True)), (False, True)):
        assert book.is_current(rules)
        assert book.advice(rules.start(), 5, familiar).suggestions[0].win_chance > 0.9


def test_a_booked_opener_is_valued_again():
    game = Game.named("en6")
    booked = book.openers(game)[0]
    again = finish(Exact(game.start(), Optimal()).estimate(booked.word))
    assert again.expected_guesses == pytest.approx(booked.expected_guesses, abs=0.002)


def test_an_added_word_keeps_the_openers_but_not_their_figures():
    plain, extended = Game.named("en4"), Game.named("en4", added=["zyxt"])
    assert book.leading_words(extended.start(), False, None)[0] == book.openers(plain)[0].word
    assert not book.is_current(extended)


def test_a_word_that_nobody_would_play_is_not_familiar_however_frequent():
    assert packs.rows({"pubis": True}, {"pubis": 3.0}, Alphabet.named("es"))["pubis"][-2] == "0"
    assert "pubis" not in load_pack("es").familiar
