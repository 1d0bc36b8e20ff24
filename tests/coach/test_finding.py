import random
from collections import Counter

import pytest

from serai import Game, History, InputError
from serai.coach.finding import find
from serai.nyt import REFERENCE_DATE


def words(game, *query, **options):
    return [entry.word for entry in find(game, *query, **options).words]


def plainly_fits(word, pattern, has, without):
    places = zip(word, pattern, strict=True)
    placed = all(at not in without if tile == "_" else at == tile for at, tile in places)
    return placed and not Counter(has) - Counter(word)


def test_random_queries_agree_with_a_plain_filter(common):
    chance = random.Random(1)
    for source in chance.sample(common.words, 25):
        pattern = "".join(chance.choice([letter, "_", "_"]) for letter in source)
        has = "".join(chance.sample(source, 2))
        without = "".join(set(chance.sample("aeiostrn", 3)) - set(Counter(has) - Counter(pattern)))
        expected = [word for word in common.words if plainly_fits(word, pattern, has, without)]
        assert words(common, pattern, has, without) == expected


def test_likeliest_first_with_used_marks():
    found = find(Game.named("nyt", date=REFERENCE_DATE), "_A_E_", has="R", without="s, t")
    chances = [entry.chance for entry in found.words]
    assert chances == sorted(chances, reverse=True)
    assert sum(chances) == pytest.approx(1)
    used = {row["word"]: row["used"] for row in found.rows()}
    assert used["paper"]
    assert used == {word: word in History.shipped() for word in used}


def test_repeats_count_and_a_ruled_out_letter_may_stand_in_the_pattern():
    game = Game(["geese", "verse", "crane", "eerie"])
    assert words(game, has="eee") == ["eerie", "geese"]
    assert words(game, "....e", has="e", without="e") == ["crane"]
    assert words(game, "…?E", has="ee") == ["eerie", "geese", "verse"]


def test_guesses_that_are_never_the_answer_are_kept_apart(original):
    found = find(original, "cra_e")
    assert ("crare" in found.others, found.fallback) == (True, False)
    assert words(original, "cra_e") == ["crane", "crate", "crave", "craze"]
    assert find(original, "snaf_").fallback
    assert find(original, "qq___").words == ()


def test_letters_are_typed_in_the_game_s_alphabet():
    assert words(Game(["sınav", "bilet"], alphabet="tr"), has="I") == ["sınav"]
    assert words(Game(["sueño", "bueno"], alphabet="es"), "_UÉ__", without="N") == ["sueño"]
    assert len(words(Game(["λογος", "σοφια"]), has="ς")) == 2


@pytest.mark.parametrize(
    ("query", "message"),
    [
        (("", "r", "r"), "R is both wanted and ruled out"),
        (("r____", "rr", "r"), "R is both"),
        (("cran_", "ez", ""), "no room for E, Z"),
        (("_a_e", "", ""), "has 4 places"),
        (("c*", "", ""), "'\\*' is not a letter"),
        (("", "я", ""), "has the letter Я"),
    ],
)
def test_a_faulty_query_names_the_letter(original, query, message):
    with pytest.raises(InputError, match=message):
        find(original, *query)
