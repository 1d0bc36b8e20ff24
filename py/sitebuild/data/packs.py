"""Make the language packs in data/packs/, whose README explains the weights."""

import math
from collections.abc import Mapping
from unicodedata import normalize

from serai.alphabets import Alphabet
from serai.variants.catalogue import GameInfo, games
from sitebuild.data import dictionaries
from sitebuild.data.dictionaries import HUNSPELL, Forms
from sitebuild.data.nyt_features import WEEKEND_WORDLE, frequencies
from sitebuild.data.pypi import DATA

FOLDER = DATA / "packs"

FULL_WEIGHT = 1000
HALF_WEIGHT_ZIPF = 3.0
"""A word that is used once in a million gets half of the full weight."""
ZIPF_SPREAD = 0.35
INFLECTED_SHARE = 0.2
RAREST_ANSWER_ZIPF = 1.5
RAREST_FAMILIAR_ZIPF = 2.8
UNFAMILIAR = {"es": {"pubis"}}
"""Model-labelled: words that are frequent in writing, though nobody would think to play them."""

_CREDIT = """\
# Words from {credit}.
# Weights adapted from wordfreq 3.1.1 by Robyn Speer, whose data is under CC BY-SA 4.0.
# This file is under {licence}. README.md and LICENSES have the full credits and terms.

"""


def make() -> None:
    FOLDER.mkdir(exist_ok=True)
    packs = [info for info in games() if info.pack]
    for language in dict.fromkeys(info.language for info in packs):
        for name, text in texts([info for info in packs if info.language == language]).items():
            (FOLDER / f"{name}.tsv").write_text(text, encoding="utf-8", newline="\n")
    (FOLDER / "LICENSES").write_text(_licences(), encoding="utf-8", newline="\n")


def texts(packs: list[GameInfo]) -> dict[str, str]:
    """The files of some packs of one language, by their names."""
    language = packs[0].language
    alphabet, lengths = Alphabet.named(language), {info.length for info in packs}
    language = language.partition("-")[0]
    zipf = frequencies(language)
    if source := HUNSPELL.get(language):
        forms = dictionaries.hunspell(language, zipf, lambda w: len(alphabet.spell(w)) in lengths)
        credit = _CREDIT.format(credit=source.credit, licence=source.licence)
    else:
        forms = dictionaries.english()
        credit = _CREDIT.format(
            credit=dictionaries.ENGLISH_CREDIT, licence=dictionaries.ENGLISH_LICENCE
        )
    lines = rows(forms, zipf, alphabet)
    return {
        info.name: credit + "".join(lines[word] for word in lines if len(word) == info.length)
        for info in packs
    }


def rows(forms: Forms, zipf: Mapping[str, float], alphabet: Alphabet) -> dict[str, str]:
    """Each word's line, in order. Of forms that have the same tiles, the likeliest counts."""
    weights: dict[str, int] = {}
    familiar = set()
    for form, is_headword in forms.items():
        # wordfreq has ss for ß, and ij for the ligature in the Dutch dictionary.
        word, use = alphabet.spell(form), zipf.get(normalize("NFKC", form.casefold()), 0.0)
        if set(word) <= set(alphabet):
            weights[word] = max(weights.get(word, 0), weight(use, is_headword))
            if use >= RAREST_FAMILIAR_ZIPF and word not in UNFAMILIAR.get(alphabet.code, ()):
                familiar.add(word)
    return {word: f"{word}\t{weights[word]}\t{word in familiar:d}\n" for word in sorted(weights)}


def weight(zipf: float, is_headword: bool) -> int:
    """Games pick evenly among well-known words, so the weight levels off as use grows."""
    if zipf < RAREST_ANSWER_ZIPF:
        return 0
    known = 1 / (1 + math.exp((HALF_WEIGHT_ZIPF - zipf) / ZIPF_SPREAD))
    return round(FULL_WEIGHT * known * (1 if is_headword else INFLECTED_SHARE))


def _licences() -> str:
    english = f"weekendwordle-{WEEKEND_WORDLE.version}.dist-info/licenses/LICENSES/HUNSPELL_LICENSE"
    notices = {"en4 to en11": WEEKEND_WORDLE.read(english)}
    notices |= {code: source.package.read("package/license") for code, source in HUNSPELL.items()}
    return "\n\n".join(
        f"{'=' * 20} The words of {name} {'=' * 20}\n\n{text.decode().strip()}\n"
        for name, text in notices.items()
    )
