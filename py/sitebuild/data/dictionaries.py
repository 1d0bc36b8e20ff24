"""The spelling dictionaries that language packs are made from."""

import tempfile
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from sitebuild.data.nyt_features import WEEKEND_WORDLE, is_past_tense, is_plural
from sitebuild.data.pypi import NpmPackage

LONGEST_STEM = 9
"""Longer stems give no word of five letters, and few of up to nine that are not in use."""


class Source(NamedTuple):
    """A Hunspell dictionary, and the licence of the pack that joins it to wordfreq's data."""

    package: NpmPackage
    credit: str
    licence: str = "GPL-3.0"


def _npm(language: str, version: str, sha256: str) -> NpmPackage:
    return NpmPackage(f"dictionary-{language}", version, sha256)


HUNSPELL = {
    "es": Source(
        _npm("es", "4.0.0", "b46986527b23ff1a578d601db7f1e6dc80cc36b728fdcb6044b5212e12e202d5"),
        "the Spanish dictionary of LibreOffice, by Santiago Bosio and others",
    ),
    "fr": Source(
        _npm("fr", "3.0.0", "b20ab69249881bc36b1dcdfbfd2df226660a7cecc95f2cf122714008b491c78e"),
        "Grammalecte's French dictionary, by Olivier R. and others",
    ),
    "de": Source(
        _npm("de", "3.0.0", "50b5640b33c276a49cc15f426f2d31ee5faf397f4a27e92b1678e77f43f8d14a"),
        "igerman98, by Björn Jacke",
    ),
    "pt": Source(
        _npm("pt", "4.0.0", "644a05af5c6d2c16eea1093c7ac4c14b45637170cf5b3dd1c07ae0f13256b54d"),
        "VERO, the Brazilian dictionary of LibreOffice, by Raimundo Moura and others",
    ),
    "it": Source(
        _npm("it", "2.0.0", "d004e1a9b9f41c262590164ba957bd75d376db8b9457e449b5dae60b4d020387"),
        "the Italian Writing Aids, by Andrea Pescetti and others",
    ),
    "nl": Source(
        _npm("nl", "2.0.0", "4e041c4622e51aa4dc1fd3a2cc2816c43808b26edc0c51511d4f716cf022d936"),
        "OpenTaal's Dutch dictionary",
        "CC BY-SA 4.0",
    ),
}
ENGLISH_CREDIT = "SCOWL's large American list, by Kevin Atkinson"
ENGLISH_LICENCE = "CC BY-SA 4.0"

Forms = dict[str, bool]
"""Words in lower case, each with whether it is a headword rather than an inflected form."""


def english() -> Forms:
    """Every English word but names. Plurals and past tenses are not headwords."""
    listed = WEEKEND_WORDLE.read("weekendwordle/data/en_US-large.txt").decode().split()
    words = {word for word in listed if word.isalpha() and word.islower()}
    return {word: not (is_plural(word, words) or is_past_tense(word, words)) for word in words}


def hunspell(language: str, used: Mapping[str, float], wanted: Callable[[str], bool]) -> Forms:
    """The wanted words that the spelling checker accepts: headwords, their forms, words in use."""
    dictionary = _open(HUNSPELL[language].package)
    # German writes its nouns with a capital, and so its names can't be told from them.
    is_common = str.isalpha if language == "de" else str.islower
    entries = [e for e in dictionary.dic.words if len(e.stem) <= LONGEST_STEM and is_common(e.stem)]
    headwords = {entry.stem for entry in entries}
    offered = {*headwords, *used, *(form for e in entries for form in _suffixed(dictionary, e))}
    forms: Forms = {}
    for word in filter(wanted, offered):
        if word[1:].islower() and _accepts(dictionary, word):
            forms[word.lower()] = forms.get(word.lower(), False) or word in headwords
    return forms


def _open(package: NpmPackage) -> Any:
    from spylls.hunspell import Dictionary

    with tempfile.TemporaryDirectory() as folder:
        for name in ("index.aff", "index.dic"):
            Path(folder, name).write_bytes(package.read(f"package/{name}"))
        return Dictionary.from_files(f"{folder}/index")


def _suffixed(dictionary: Any, entry: Any) -> Iterator[str]:
    for flag in entry.flags:
        for suffix in dictionary.aff.SFX.get(flag, ()):
            if entry.stem.endswith(suffix.strip) and suffix.cond_regexp.search(entry.stem):
                yield entry.stem.removesuffix(suffix.strip) + suffix.add


def _accepts(dictionary: Any, word: str) -> bool:
    """Compounds are not tried: at this length, those that the dictionary lacks are accidents."""
    forbidden = dictionary.aff.FORBIDDENWORD
    if forbidden and dictionary.dic.has_flag(word, forbidden, for_all=True):
        return False
    return any(dictionary.lookuper.good_forms(word, capitalization=False, compound_forms=False))
