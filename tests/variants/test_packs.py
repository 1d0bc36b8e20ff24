import pytest

from serai import Game, InputError, games
from serai.alphabets import Alphabet

PACKS = [info for info in games() if info.pack]
EVERYDAY = {
    "es": "Sueño",
    "fr": "École",
    "de": "Größe",
    "pt": "Maçãs",
    "it": "Città",
    "nl": "Fiets",
    "fr6": "Écoles",
    "fr7": "Maisons",
    "fr8": "Fenêtres",
    "fr9": "Téléphone",
    "de-ae": "Käse",
}


def test_every_promised_pack_is_listed():
    assert [info.name for info in PACKS] == [*(f"en{size}" for size in range(4, 12)), *EVERYDAY]


@pytest.mark.parametrize("info", PACKS, ids=lambda info: info.name)
def test_a_pack_has_its_length_its_alphabet_and_unequal_weights(info):
    game = Game.named(info.name)
    assert (game.length, game.alphabet.code) == (info.length, info.language)
    assert set(game.alphabet) <= set(Alphabet.named(info.language))
    assert 1_000 < game.familiar.sum() < len(game.answers) < len(game.words)
    assert game.weights[game.familiar].all()
    assert not game.equal_weights


@pytest.mark.parametrize(("name", "typed"), EVERYDAY.items())
def test_an_everyday_word_is_a_familiar_answer_however_it_is_typed(name, typed):
    game = Game.named(name)
    word = game.word(typed)
    assert word in game.answers
    assert game.familiar[game.ids[word]]
    assert game.word(game.show(word)) == word


def test_an_added_word_is_as_likely_as_any():
    assert "zyxt" not in Game.named("en4").words
    game = Game.named("en4", added=["Zyxt"])
    assert game.start().after("next", "BBGG").candidates[0] == "zyxt"


@pytest.mark.parametrize(
    ("name", "word", "message"),
    [("es", "sol", "5 Spanish letters"), ("en4", "r2d2", "4 English"), ("nyt", "zyxts", "only")],
)
def test_a_word_that_cannot_be_added(name, word, message):
    with pytest.raises(InputError, match=message):
        Game.named(name, added=[word])
