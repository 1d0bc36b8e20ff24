"""Which encoding a file is in. Unicode shows itself; an older code page shows in the words."""

import codecs
import re
from typing import NamedTuple

from serai.alphabets import Alphabet
from serai.errors import InputError
from serai.words.forms.questions import Choice, QuestionError
from serai.words.text import check_size, decode_text, unicode_encoding


class _CodePage(NamedTuple):
    codec: str
    title: str
    commonest: str = ""
    """The letters that make up most of any text in its script, if that is not Latin."""


_RUSSIAN = "оеаинтсрвлк"
_WESTERN = _CodePage("cp1252", "Windows-1252, Western European")
_CODE_PAGES = (
    _WESTERN,
    _CodePage("cp1250", "Windows-1250, Central European"),
    _CodePage("cp1254", "Windows-1254, Turkish"),
    _CodePage("cp1257", "Windows-1257, Baltic"),
    _CodePage("iso8859_2", "ISO 8859-2, Central European"),
    _CodePage("mac_roman", "Mac Roman"),
    _CodePage("cp1251", "Windows-1251, Cyrillic", _RUSSIAN),
    _CodePage("koi8_r", "KOI8-R, Cyrillic", _RUSSIAN),
    _CodePage("cp1253", "Windows-1253, Greek", "αοιετσςνηρκάέίό"),
    _CodePage("cp1255", "Windows-1255, Hebrew", "יוהלמםרתבשאנ"),
    _CodePage("cp1256", "Windows-1256, Arabic", "اليمونرتبة"),
)
_BYTE_WORD = re.compile(rb"[A-Za-z\x80-\xff]{3,}")
_APOSTROPHE_OR_QUOTE = re.compile(rb"^[\x91-\x97\xa0\xab]+|[\x91-\x97\xa0\xbb]+$|.*\x92s$")
_SAMPLE_BYTES = 500_000
_COMMONEST_SHARE = 0.55
_CLEAR_LEAD = 0.15
_ENOUGH_WORDS = 20


def decode(data: bytes | str, encoding: str | None = None) -> tuple[str, list[str]]:
    """A file's text, with a note if its encoding had to be worked out."""
    check_size(len(data))
    if isinstance(data, str):
        return decode_text(data), []
    if encoding:
        return decode_text(_decoded_as(encoding, data)), []
    if unicode_encoding(data) or b"\0" in data:
        return decode_text(data), []
    mended = data.decode(errors="replace")
    broken = mended.count("\ufffd")
    if len(data) - len(mended) > 2 * broken:  # most of its accents are well-formed
        return decode_text(mended), ["Some of the file's UTF-8 is damaged."]
    page = _code_page(data)
    note = f"The file is not UTF-8. It was read as {page.title}."
    return decode_text(data.decode(page.codec, errors="replace")), [note]


def _decoded_as(encoding: str, data: bytes) -> str:
    try:
        return data.decode(codecs.lookup(encoding.strip()).name)
    except UnicodeError as error:
        raise InputError(f"The file is not in {encoding}. Name another encoding.") from error
    except (LookupError, ValueError) as error:
        raise InputError(
            f"There is no encoding {encoding!r}. Use a name such as utf-8, cp1251 or latin-1."
        ) from error


def _code_page(data: bytes) -> _CodePage:
    start = next(i for i, byte in enumerate(data) if byte > 127)
    near = data[max(0, start - 20) : start + _SAMPLE_BYTES]
    words = (_APOSTROPHE_OR_QUOTE.sub(b"", word[:40]) for word in _BYTE_WORD.findall(near))
    sample = [word for word in dict.fromkeys(words) if not word.isascii()]
    readings = {
        page: [word.decode(page.codec, errors="replace") for word in sample] for page in _CODE_PAGES
    }
    letters = b"".join(sample)
    is_latin = 4 * sum(byte > 127 for byte in letters) <= 3 * len(letters)
    offered = {page: words for page, words in readings.items() if is_latin != bool(page.commonest)}
    if found := _latin_page(offered) if is_latin else _other_page(offered):
        return found
    examples = {", ".join(words[:3]): page for page, words in reversed(offered.items())}
    raise QuestionError(
        "encoding",
        "The file is not UTF-8. In which encoding do its words look right?",
        (Choice(page.codec, f"{text} ({page.title})") for text, page in reversed(examples.items())),
    )


def _latin_page(readings: dict[_CodePage, list[str]]) -> _CodePage | None:
    """Western European, unless only another page gives the words of some language."""
    spelled = [page for page, words in readings.items() if _are_words(words)]
    codes = {page: Alphabet.found_in(readings[page]).code for page in spelled}
    if "tr" in codes.values() and codes.get(_WESTERN) == "is":
        del codes[_WESTERN]  # Icelandic has its letters where the Turkish page has its own
    of_a_language = [page for page, code in codes.items() if code]
    if _WESTERN in (of_a_language or spelled):
        return _WESTERN
    agree = len({tuple(readings[page]) for page in of_a_language}) == 1
    return of_a_language[0] if agree and len(readings[_WESTERN]) >= _ENOUGH_WORDS else None


def _are_words(words: list[str]) -> bool:
    fine = sum(word.isalpha() and (word[1:].islower() or word.isupper()) for word in words)
    return fine >= 0.9 * len(words)


def _other_page(readings: dict[_CodePage, list[str]]) -> _CodePage | None:
    """The page in which the script's commonest letters are clearly the commonest."""
    shares = {}
    for page, words in readings.items():
        letters = "".join(words).lower()
        shares[page] = sum(map(letters.count, page.commonest)) / len(letters)
    best, second = sorted(shares, key=shares.__getitem__, reverse=True)[:2]
    return best if shares[best] >= max(_COMMONEST_SHARE, shares[second] + _CLEAR_LEAD) else None
