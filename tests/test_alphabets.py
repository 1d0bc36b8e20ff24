import pickle
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from serai import Game, InputError, Turn, clue_for, read_list
from serai.alphabets import LANGUAGES, Alphabet

TURKISH = "KALIN KALEM BALIK BİLET SINAV KİTAP ALTIN"
GREEK = "ΛΟΓΟΣ ΣΟΦΙΑ ΝΗΣΙΑ ΤΟΠΟΣ ΧΑΡΤΙ"
HEBREW = "שולחן נמלים מחברת ילדים ספרים"
SPANISH = "señor sueño árbol bueno niñez"
GERMAN = "größe süßen grüße essen käfig"
RUSSIAN = "ВОЙНА ВОИНЫ КОЗЁЛ СЛОВО"


def game_of(text, **options):
    return Game(read_list(text.replace(" ", "\n"), **options))


@pytest.mark.parametrize(
    ("text", "fold", "code", "guess", "answer", "clue"),
    [
        (TURKISH, False, "tr", "SINAV", "BİLET", "BBBBB"),
        (GREEK, False, "el", "ΛΟΓΟΣ", "ΣΟΦΙΑ", "BGBBY"),
        (HEBREW, False, "he", "ילדים", "מחברת", "BBBBY"),
        (SPANISH, True, "es", "SUEÑO", "BUENO", "BGGBG"),
        (SPANISH, True, "es", "ARBOL", "ÁRBOL", "GGGGG"),
        (GERMAN, False, "de", "GRÖẞE", "süßen", "BBBYY"),
        (RUSSIAN, True, "ru", "ВОЙНА", "ВОИНЫ", "GGBGB"),
        (RUSSIAN, True, "ru", "КОЗЕЛ", "КОЗЁЛ", "GGGGG"),
    ],
)
def test_the_words_show_their_language_and_its_letters(text, fold, code, guess, answer, clue):
    game = game_of(text, fold_accents=fold)
    assert game.alphabet.code == code
    assert clue_for(game.word(guess), game.word(answer)) == clue
    assert game.word(answer) in game.start().after(guess, clue).candidates
    assert game.word(answer) in game.start().after(f"{guess}:{clue}").candidates


@pytest.mark.parametrize("text", [TURKISH, GREEK, HEBREW, SPANISH, GERMAN, RUSSIAN, "ΐδιος ŉabcd"])
def test_what_is_shown_can_be_typed_back(text):
    for game in (game_of(text), Game(text.split())):
        shown = [game.show(word) for word in game.words]
        assert {len(word) for word in shown} == {5}
        assert tuple(map(game.word, shown)) == game.words
        assert tuple(map(game.word, game.words)) == game.words


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_key_of_a_language_is_one_tile(code):
    alphabet = Alphabet.named(code)
    assert sorted("".join(alphabet.keyboard)) == list(alphabet)
    for letter in alphabet:
        assert alphabet.spell(alphabet.show(letter)) == letter
    assert set(alphabet.spell(alphabet.language.accented.replace("ء", ""))) <= set(alphabet)


@pytest.mark.parametrize(
    ("code", "typed", "tiles"),
    [
        ("en", "Cafés", "cafes"),
        ("es", "Pingüiño", "pinguiño"),
        ("fr", "Cœur français", "coeur francais"),
        ("de", "Grüße Café", "grüße cafe"),
        ("pt-BR", "Ação", "acao"),
        ("Italian", "Città", "citta"),
        ("nl", "Ĳsvrĳ ideeën", "ijsvrij ideeen"),
        ("tr", "IŞIK İÇİN kâğıt", "ışık için kağıt"),
        ("el", "Λόγος", "λογοσ"),
        ("he", "שָׁלוֹם", "שלומ"),
        ("ro", "ştiţi", "știți"),
    ],
)
def test_a_named_language_is_spelled_as_its_games_spell_it(code, typed, tiles):
    assert Alphabet.named(code).spell(typed) == tiles


def test_a_game_takes_an_alphabet_by_its_code():
    game = Game({"árbol": 1, "arbol": 2, "SEÑOR": 4}, alphabet="es")
    assert game.start().probabilities == {"señor": 4 / 7, "arbol": 3 / 7}
    assert Game(["KALIN"], alphabet="tr").words == ("kalın",)
    with pytest.raises(InputError, match="no alphabet 'xx'"):
        Game(["crane"], alphabet="xx")


def test_accents_are_letters_unless_they_are_folded():
    assert game_of(SPANISH).start().after("ÁRBOL:GGGGG").turns == (Turn("árbol", "GGGGG"),)
    assert Game(["cafes", "crane"]).word("CAFÉS") == "cafes"


def test_a_few_loan_words_do_not_make_a_list_spanish():
    assert Alphabet.found_in(["crane"] * 999 + ["señor"]).code == ""


def test_an_alphabet_is_the_string_of_the_words_letters():
    alphabet = Game(["SEÑOR", "sueño"]).alphabet
    assert alphabet == "eorsuñ"
    assert pickle.loads(pickle.dumps(alphabet)).code == "es"


def test_the_page_is_told_where_plain_case_would_be_wrong():
    turkish, french = Alphabet.named("tr").keys, Alphabet.named("fr").keys
    assert (turkish.typed["I"], turkish.typed["İ"], turkish.shown) == (
        "ı",
        "i",
        {"i": "İ", "ı": "I"},
    )
    assert (french.rows[0], french.typed["œ"]) == ("azertyuiop", "oe")


def test_a_long_list_whose_accents_were_folded_still_takes_them():
    words = ["".join(letters) for letters in product("воинаы", repeat=4)]
    assert Game(words).word("ВОЙН") == "воин"


@given(
    st.sampled_from(sorted(LANGUAGES)),
    st.lists(st.text("aijñéßæıİIΣσςם -\u0301\u00ad", max_size=3), max_size=3),
)
def test_a_list_is_written_as_its_words_are(code, texts):
    alphabet = Alphabet.named(code)
    assert alphabet.write_all(texts) == {text: alphabet.write(text) for text in texts}
