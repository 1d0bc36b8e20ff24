"""Whatever a command prints can be typed back. Turkish is the hardest case: I is not i."""

import re
from pathlib import Path

import pytest

import serai
from tests.cli.running import run

pytestmark = pytest.mark.native

WORDS = ["BİLET", "KİTAP", "SİLAH", "BİLGİ", "KİBAR", "SINIR", "KIRIK"]


@pytest.mark.parametrize(
    ("command", "typed"),
    [
        ("suggest", ""),
        ("suggest BİLET:BGBBB SINIR:BBBBG --hard", ""),
        ("suggest BİLEK:BGGBB", ""),
        ("suggest BİLET:BGBBB KİTAP:GBBBB", ""),
        ("suggest BİLET:BGGBB,YGBBB", ""),
        ("solve KİBAR --open SINIR,BİLGİ", ""),
        ("review SINIR BİLET KİBAR", ""),
        ("evaluate", ""),
        ("openers", ""),
        ("openers BİLET", ""),
        ("pairs BİLET SINIR", ""),
        ("compare entropy minimax", ""),
        ("find _İ___", ""),
        ("play", "SINIR bbbbg\nBİLET\nygbbb\n"),
        ("practice --answer KİBAR", "SINIR\nBİLET\nKİBAR\n"),
        ("read -", "SINIR bbbbg\nBİLET ygbbb"),
    ],
)
def test_turkish_is_printed_as_it_is_typed(command, typed, tmp_path):
    (tmp_path / "tr.txt").write_text("\n".join(WORDS), encoding="utf-8")
    outcome = run(f"{command} --answers", tmp_path / "tr.txt", typed=typed)
    printed = outcome.out + outcome.err
    assert outcome.code < 2
    assert "İ" in printed
    assert not re.search(r"\b([BK]I[LTB]|SIL|S[İı]N|K[İı]R|[Ss]in[iı]r)", printed)


def test_words_are_put_in_capitals_only_by_their_alphabet():
    package = Path(serai.__file__).parent
    calls = re.compile(r"(?<!\[0\])\.upper\(\)")  # a sentence may start with a capital
    users = [f.name for f in package.rglob("*.py") if calls.search(f.read_text(encoding="utf-8"))]
    assert users == ["clues.py"]
