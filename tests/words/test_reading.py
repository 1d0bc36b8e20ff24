import json
import unicodedata
from itertools import islice, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from serai import InputError
from serai.words import Skipped, builtin
from serai.words.reading import MAX_WORDS, MixedLengthsError, read_list
from serai.words.sources import load_list
from serai.words.text import MAX_FILE_BYTES

WORDS = ("slate", "crane", "adieu")
CLEAN = "slate\ncrane\nadieu\n"


@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("original-answers", 2315),
        ("original-guesses", 12972),
        ("nyt-guesses", 14855),
        ("common", 5757),
    ],
)
def test_builtin_lists_are_sorted_distinct_five_letter_words(name, size):
    words = builtin(name).words
    assert len(words) == size
    assert list(words) == sorted(set(words))
    assert all(len(word) == 5 and word.isalpha() and word.islower() for word in words)


def test_each_wordle_list_holds_the_one_before():
    answers, guesses, nyt = map(builtin, ("original-answers", "original-guesses", "nyt-guesses"))
    assert set(answers) < set(guesses) < set(nyt)


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        *(CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        CLEAN.encode("utf-32"),
        CLEAN.upper(),
        CLEAN.title(),
        "\n\n slate \n\n\tcrane\n\nadieu",
        "# these words count\nslate # first\ncrane\n#other\nadieu",
        "slate\ncrane\nSLATE\nadieu\ncrane",
        "word\n" + CLEAN,
        "Words\n" + CLEAN,
        "Animals\n" + CLEAN,
        "Daily words\n" + CLEAN,
        "My five-letter words, 2024\n==========\n\n" + CLEAN,
        "These might count\nas a title\nword\n" + CLEAN,
        "Good starts:\nslate, crane, adieu",
        "My list\nslate crane adieu",
        CLEAN + "Total: 3 words\n",
        "slate,crane,adieu",
        "slate, crane,\nadieu",
        "slate crane\nadieu",
        "slate; crane; adieu;",
        "slate\tcrane\tadieu",
        '"slate"\n"crane"\n"adieu"',
        "1. slate\n2. crane\n3. adieu",
        "1,slate\n2,crane\n3,adieu",
        "- slate\n- crane\n- adieu",
        "id,word,note\n7,slate,stone\n9,crane,a bird\n4,adieu,",
        json.dumps(WORDS),
        json.dumps(WORDS, indent=2).upper(),
        json.dumps({"name": "birds", "words": WORDS}),
        json.dumps([{"word": word} for word in WORDS]),
        '["slate", "crane", "adieu",]',
        "['slate', 'crane', 'adieu']",
        '```json\n["slate", "crane", "adieu"]\n```',
        'const words = ["slate", "crane", "adieu"];',
    ],
)
def test_saved_forms_read_as_a_clean_list(data):
    found = read_list(data)
    assert (found.words, found.weights) == (WORDS, None)


@pytest.mark.parametrize(
    "data",
    [
        "slate 1200\ncrane 0.5\nadieu 3",
        "slate,1.2e3\ncrane,.5\nadieu,3",
        "slate: 1200, crane: 0.5, adieu: 3",
        "word,weight\nslate,1200\ncrane,0.5\nadieu,3",
        "guess,count\nslate,1200\ncrane,0.5\nadieu,3",
        "mot,poids\nslate,1200\ncrane,0.5\nadieu,3",
        'Word,Weight\nslate,"1,200"\ncrane,0.5\nadieu,3',
        "sep=;\nMy words;\n;\nword;weight\nslate;1.200\ncrane;0,5\nadieu;3",
        "slate\t1 200\ncrane\t0,5\nadieu\t3",
        "slate 1200\ncrane 0,5\nadieu 3",
        "slate,1200\ncrane,0.5\nadieu,3\nTotal,1203.5",
        '{"slate": 1200, "crane": 0.5, "adieu": 3,}',
        "1200 slate\n0.5 crane\n3 adieu",
        "1,slate,1200\n2,crane,0.5\n3,adieu,3",
        "frequency,rank,word\n1200,1,slate\n0.5,3,crane\n3,2,adieu",
        "slate 1200\ncrane 50%\nadieu 3\nSLATE 1200",
        '{"slate": 1200, "crane": 0.5, "adieu": 3}',
        '[["slate", 1200], ["crane", 0.5], ["adieu", "3"]]',
        '[{"word":"slate","weight":1200},{"weight":0.5,"word":"crane"},{"word":"adieu","weight":3}]',
    ],
)
def test_weights_are_read_however_they_are_written(data):
    found = read_list(data)
    assert (found.words, found.weights) == (WORDS, (1200, 0.5, 3))


@pytest.mark.parametrize("first", ["guess", "words", "count"])
def test_a_word_that_could_name_a_column_stays_in_a_sorted_list(first):
    assert read_list(f"{first}\nworld\nzebra").words == (first, "world", "zebra")


def test_skipped_lines_are_reported_with_their_reasons():
    found = read_list("My list\nslate\ncan't\n\nice cream\nthe\nslate\n----\ncrane\nadieu")
    assert found.words == WORDS
    assert found.skipped == (
        Skipped(1, "My list", "a heading"),
        Skipped(3, "can't", "not all letters"),
        Skipped(5, "ice cream", "not a single word"),
        Skipped(6, "the", "not 5 letters"),
        Skipped(7, "slate", "a repeat"),
        Skipped(8, "----", "not a word"),
    )


@pytest.mark.parametrize("data", ["able\nslate\nplanet\ncrane", "able slate planet crane"])
def test_mixed_lengths_ask_which_is_meant(data):
    with pytest.raises(MixedLengthsError, match="--length 5") as raised:
        read_list(data)
    assert raised.value.counts == {4: 1, 5: 2, 6: 1}
    assert read_list(data, length=5).words == ("slate", "crane")
    assert read_list(data, length=6).words == ("planet",)


def test_composed_and_decomposed_accents_are_one_letter():
    assert read_list(unicodedata.normalize("NFD", "CRÈME\n") + "crème").words == ("crème",)
    assert read_list("crème\nniños".encode("cp1252")).words == ("crème", "niños")


def test_folding_accents_merges_words_and_adds_their_weights():
    found = read_list("côte 1\ncôté 2\nłódź 4", fold_accents=True)
    assert (found.words, found.weights) == (("cote", "lodz"), (3, 4))


@pytest.mark.parametrize("words", [("слово", "книга"), ("λόγος", "θέαμα"), ("किताब", "कहानी")])
def test_any_alphabet(words):
    assert read_list("\n".join(words).upper().encode("utf-16")).words == words


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "no words"),
        ("a\nan\n12345", "no words"),
        ("slate 1\ncrane\nadieu 2", "Line 2: 'crane' has no weight"),
        ("slate\ncrane 1\nadieu 2", "Line 1: 'slate' has no weight"),
        ("slate 1\ncrane -2", "Line 2: the weight of 'crane' is '-2'"),
        ("word,weight\nslate,1\ncrane,nan", "Line 3: the weight"),
        ("slate 1\ncrane 1e999", "Line 2: the weight"),
        ("slate;1.200\ncrane;25", "decimals or thousands"),
        ("word,weight\n", "no words"),
        ("slate 0\ncrane 0", "above zero"),
        ("slate,4,5,6\ncrane,1,2,3", "header"),
        ("word,weight\nslate,1,5", "Line 2 has more columns"),
        ("slate 4 5\ncrane 1 2", "one weight for each word"),
        ('{"slate": 1,', "JSON is broken"),
        ('{"a": ["slate"], "b": ["crane"]}', "several lists"),
        ("[" * 100_000, "nested"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0", "not a text file"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_bad_lists_name_the_cause(data, message):
    with pytest.raises(InputError, match=message):
        read_list(data)


@pytest.mark.slow
def test_limits():
    words = ["".join(word) for word in islice(product("abcdefgh", repeat=6), MAX_WORDS + 1)]
    with pytest.raises(InputError, match="200,000 words"):
        read_list("\n".join(words))
    assert len(read_list("\n".join(words[1:]))) == MAX_WORDS
    with pytest.raises(InputError, match="16 MB"):
        read_list(bytes(MAX_FILE_BYTES + 1))


def test_load_list_takes_a_name_or_a_path(tmp_path):
    path = tmp_path / "mine.txt"
    with pytest.raises(InputError, match="neither a file nor a built-in list"):
        load_list(path)
    path.write_text("able\nslate")
    with pytest.raises(MixedLengthsError, match=r"mine\.txt"):
        load_list(path)
    assert load_list(str(path), length=4).words == ("able",)
    assert len(load_list("common")) == 5757


@given(
    st.lists(st.text("abcéñжλ", min_size=6, max_size=6), min_size=1, max_size=30, unique=True),
    st.sampled_from(["\n", "\r\n", ", ", " ", ";", "\t", "\n\n"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    st.sampled_from([str.lower, str.upper, str.title]),
)
def test_any_list_survives_saving(words, separator, encoding, case):
    assert read_list(separator.join(map(case, words)).encode(encoding)).words == tuple(words)


@given(st.text('abcde ,;\t\n"[]{}:#01.%-') | st.binary())
def test_any_file_gives_words_or_a_clear_error(data):
    try:
        found = read_list(data)
    except InputError:
        return
    assert len({len(word) for word in found}) == 1
