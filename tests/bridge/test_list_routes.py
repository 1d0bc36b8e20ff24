from serai.bridge.lists import ListFiles, StoredWords, keys, read
from serai.bridge.session import GameSpec, KeptList, Session


def game_of(words, language=""):
    session = Session()
    session.keep_list(KeptList("mine", words, "", None, language))
    return session.game(GameSpec("mine"))


def test_each_part_has_its_own_questions():
    both = b'{"common": ["crane", "slate"], "other": ["aahed", "zymic"]}'
    choices = {}
    for part, name in (("answers", "common"), ("guesses", "other")):
        reading = read(Session(), ListFiles(both, both, choices=choices))
        assert (reading.words, reading.part, reading.ask.option) == (None, part, "list")
        choices[f"{part} list"] = name
    words = read(Session(), ListFiles(both, both, choices=choices)).words
    assert (words.answers, words.guesses) == ("crane slate", "crane slate aahed zymic")


def test_a_list_keeps_its_language_once_it_is_stored():
    words = read(Session(), ListFiles(b"KALEM\nSINAV", alphabet="tr")).words
    assert (words.guesses, words.keys.language) == ("kalem sınav", "tr")
    assert game_of("bilet kitap", words.keys.language).show("bilet") == "BİLET"


def test_a_language_that_was_only_found_folds_nothing():
    words = read(Session(), ListFiles("árbol\nsueño".encode())).words
    assert game_of(words.guesses, words.keys.language).words == ("sueño", "árbol")


def test_a_list_that_was_stored_without_keys_gets_them():
    stored = "λογος σοφια"
    assert keys(Session(), StoredWords(stored)).typed["ς"] == "σ"
    assert game_of(stored).start().after("λογος:BGBBY").candidates == ("σοφια",)
