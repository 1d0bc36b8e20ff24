"""Scripts, JSON, tables and code pages: the structure is found first, or asked about."""

import json
import pickle

import pytest

from serai import InputError, QuestionError, read_list, score_tree
from serai.variants import Game
from serai.words import builtin
from serai.words.sources import in_one_alphabet

WORDS = ("crane", "slate", "house", "table")
QUOTED = '"crane", "slate", "house", "table"'


@pytest.mark.parametrize(
    "text",
    [
        "const words = ['crane', 'slate', 'house', 'table'];",
        'export const WORDS = `crane\nslate\nhouse\ntable`.split("\\n")',
        "export const POOL = [\n  'crane', 'slate', // 5 letters\n  'house', 'table',\n]",
        f'import {{ x }} from "./other"\n/* [ "older", "lists" ] */\nexport default [{QUOTED}]',
        f"const WORDS: readonly string[] = [{QUOTED}];\nconst pick = (n) => WORDS[n % 4];",
        f"const w = new Set([{QUOTED}]); function f() {{ return {{ solution: w, other: g }} }}",
        f"String[] words = {{{QUOTED}}};",
        f"static WORDS: [&str; 4] = [{QUOTED}];",
        f"words <- c({QUOTED})",
        'WORDS = """\ncrane\nslate\nhouse\ntable\n""".split()',
        '["cr\\u0061ne", /* two */ \'slate\', “house”, "table"]',
        '{"c": ["crane"], "s": ["slate"], "h": ["house"], "t": ["table"]}',
        '{"word": "crane"}\n{"word": "slate"}\n{"word": "house"}\n{"word": "table"}',
        "4\ncrane/MDS\nslate\nhouse/MDSG\ntable/M po:noun",
        "1. crane\n2. slate\n4. house\n5. table",
        "1 crane\n2 slate\n4 house\n5 table",
        ",0\n0,crane\n1,slate\n2,house\n3,table",
        "word,vowel count\ncrane,2\nslate,2\nhouse,0\ntable,1",
        'word,definition\ncrane,a large bird\nslate,grey\nhouse,\ntable,"flat,\nlarge\nthing"',
        "text,meaning\ncrane,a bird\nslate,a stone\nhouse,a home\ntable,a board",
        "crane - a large water bird\nslate - a grey stone\nhouse - a home\ntable - flat",
        "crane,noun\nslate,noun\nhouse,verb\ntable,noun",
        "Answers: crane, slate, house, table",
        "words:\n  - crane\n  - slate\n  - house\n  - table",
    ],
)
@pytest.mark.parametrize("length", [None, 5])
def test_only_the_list_gives_words(text, length):
    found = read_list(text, length=length)
    assert (found.words, found.weights) == (WORDS, None)


@pytest.mark.parametrize(
    "text",
    [
        "word,frequency_rank,frequency\ncrane,1,900\nslate,2,90\nlight,3,10",
        "word,log_freq,raw freq,letter count\ncrane,6.8,900,5\nslate,4.5,90,5\nlight,2.3,10,5",
        "lemma,count\ncrane,900\nslate,90\nlight,10",
        "name,uses\ncrane,900\nslate,90\nlight,10",
        "crane,noun,900\nslate,noun,90\nlight,noun,10",
        "| word | weight |\n|---|---|\n| crane | 900 |\n| slate | 90 |\n| light | 10 |",
        "My words\nweight word\n900 crane\n90 slate\n10 light",
        "1 900 crane\n2 90 slate\n3 10 light",
        "word   count\ncrane  900\nslate  90\nlight  10",
        '{"word": {"0": "crane", "1": "slate", "2": "light"},"freq":{"0": 900, "1": 90, "2": 10}}',
        '{"crane": {"count": 900}, "slate": {"count": 90}, "light": {"count": 10}}',
        "const FREQUENCY = { crane: 900, slate: 90, light: 10 };",
    ],
)
def test_the_weights_come_from_their_own_column(text):
    found = read_list(text)
    assert (found.words, found.weights) == (("crane", "slate", "light"), (900, 90, 10))


@pytest.mark.parametrize("header", ["Answer", "answer", "ANSWER", "Parola"])
def test_a_header_as_long_as_the_words_is_no_word(header):
    assert read_list(f"{header}\nbanana\ncherry\norange").words == ("banana", "cherry", "orange")


def test_a_name_further_down_is_a_word():
    assert read_list("able\nbake\nword\nyarn").words == ("able", "bake", "word", "yarn")


@pytest.mark.parametrize(
    ("text", "option", "values", "words"),
    [
        ('{"common": ["crane"], "other": ["aahed"]}', "list", "common other all", "crane"),
        ("answers:\n- crane\nguesses:\n- aahed", "list", "answers guesses all", "crane"),
        (f"let A = ['aahed', 'zymic'], B = [...A, {QUOTED}]", "list", "A B all", "aahed zymic"),
        ("word,answer\ncrane,slate\nlight,house", "column", "word answer", "crane light"),
        ("word,freq_a,freq_b\ncrane,1,2", "column", "word,freq_a word,freq_b word,none", "crane"),
        ("17 slate\n20 crane\n45 light", "column", "2,1 2,none", "slate crane light"),
    ],
)
def test_two_readings_are_a_question_that_an_option_answers(text, option, values, words):
    with pytest.raises(QuestionError, match=f"--{option} {values.split()[0]}") as raised:
        read_list(text)
    question = pickle.loads(pickle.dumps(raised.value)).question
    assert [choice.value for choice in question.choices] == values.split()
    keyword = "list_name" if option == "list" else option
    readings = [read_list(text, **{keyword: value}) for value in values.split()]
    assert readings[0].words == tuple(words.split())
    assert len(set(readings)) > 1


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        ("книга слово время война", "cp1251"),
        ("книга слово время война", "koi8_r"),
        ("λόγος σοφία νησιά τόπος", "cp1253"),
        ("שולחן נמלים מחברת ילדים", "cp1255"),
        ("señor sueño árbol niñez", "cp1252"),
        ("señor sueño árbol niñez", "mac_roman"),
        ("kalın balık sınav başka", "cp1254"),
        ("żółty gałąź śnieg ręcze", "cp1250"),
    ],
)
def test_a_code_page_is_worked_out_or_named(words, encoding):
    data = words.replace(" ", "\n").encode(encoding)
    found, named = read_list(data), read_list(data, encoding=encoding)
    assert found.words == named.words == tuple(words.split())
    assert "not UTF-8" in found.notes[0]


@pytest.mark.parametrize(
    ("words", "encoding"),
    [("книга слово время война", "cp1251"), ("élève après frère école rêver", "cp1252")],
)
def test_a_list_in_capitals_shows_its_code_page_too(words, encoding):
    assert read_list(words.upper().encode(encoding)).words == tuple(words.split())


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("6\naback\ncrane/MDS", "Only its stems"),
        ("word,vowel count\ncrane,2", "Not used: “vowel count”"),
        (json.dumps({"tiles": ["green", "amber"], "pool": WORDS * 9}), "list pool"),
        ("señor\nsueño", "Spanish"),
    ],
)
def test_what_was_decided_is_said(text, note):
    assert note in " ".join(read_list(text).notes)


def test_a_plain_list_needs_no_note():
    assert read_list("word,weight\ncrane,1\nslate,2").notes == ()


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("1+2=3\n9-4=5\n2*4=8", {}, "For Nerdle, choose that game"),
        ('["1+2=3", "9-4=5"]', {}, "For Nerdle, choose that game"),
        ("வணக்கம்\nபட்டம்\nகப்பல்", {}, "such tiles are not supported"),
        ("const words = await load('words');\nalert('hello')", {}, "no list of words"),
        ("const w = ['crane', 'slate',\n'house' 'table', 'light']", {}, "at line 2"),
        ("const w = ['crane', 'slate', 'table', 'hou", {}, "makes no sense"),
        ("const f = () => cell.setAttribute('data-order', 'desc')", {}, "no list of words"),
        ("const words = ['able', 'slate', 'planet']", {}, "mixed lengths"),
        ("<html><li>crane</li></html>", {}, "web page"),
        ("It is a crane, and it is a large one.\nIt is in the water of a lake.", {}, "running"),
        ("slate\tNaN\ncrane\t1\nlight\t2", {}, "Line 1: the weight"),
        (b"PK\x03\x04\x14\x00", {}, "spreadsheet"),
        ("word,n\ncrane,1", {"column": "mot"}, "The columns are word, n"),
        ('{"aa": ["crane"], "bb": ["slate"]}', {"list_name": "cc"}, "no list 'cc'"),
        (b"crane", {"encoding": "klingon"}, "no encoding"),
        (b"crane", {"encoding": "hex"}, "no encoding"),
        ("слово\nкнига\nвойна".encode()[:-1], {}, "not in utf-8"),
        (b"cr\xe8me", {"encoding": "utf-8"}, "not in utf-8"),
    ],
)
def test_what_is_not_understood_gives_no_words(text, options, message):
    with pytest.raises(InputError, match=message):
        read_list(text, **options)


def test_a_few_answers_take_the_language_of_their_guesses():
    guesses, answers = read_list("BİLET\nKALIN"), read_list("KALIN")
    again = in_one_alphabet(lambda code: read_list("KALIN", alphabet=code), guesses, answers)
    assert Game(guesses, again).words == ("bilet", "kalın")


def test_a_tree_in_a_script_is_told_which_forms_are_read():
    with pytest.raises(InputError, match="serai tree --json"):
        score_tree(Game(WORDS), 'export default {"guess":"crane","map":{"22202":"crate"}}')


def test_a_tree_is_spelled_as_its_game():
    assert score_tree(Game(["SINAV", "BİLET"]), "SINAV\nSINAV,BİLET").total == 3


def test_a_rare_line_with_more_words_loses_none():
    words = builtin("common").words[:1000]
    text = ",\n".join(words).replace(f",\n{words[502]}", f", {words[502]}")
    assert read_list(text).words == words
