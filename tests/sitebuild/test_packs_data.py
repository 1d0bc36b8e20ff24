"""The packs against their recipe. The English features of `nyt` hold wordfreq's figures too."""

from serai.alphabets import Alphabet
from serai.game.packs import load_pack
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
