"""The languages whose spelling Serai knows, and how their words give them away."""

import unicodedata
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from serai.clues import FINAL_FORMS, normalize


class Language(NamedTuple):
    """A language as its Wordle games spell it."""

    code: str
    name: str
    rows: str
    """The keyboard's rows, between spaces. Each key is a tile; other accents are dropped."""
    accented: str = ""
    """Letters that its dictionaries use and its games don't."""
    signs: str = ""
    """Letters that suggest this language. Without any, it must be asked for."""
    typed: tuple[tuple[str, str], ...] = ()
    """Characters that stand for other tiles."""

    @property
    def letters(self) -> str:
        return "".join(sorted(self.rows.replace(" ", "")))

    @property
    def has_dotless_i(self) -> bool:
        """Whether I is the capital of ı, and İ that of i."""
        return "ı" in self.rows


_QWERTY = "qwertyuiop asdfghjkl zxcvbnm"
_QWERTZ = "qwertzuiop asdfghjkl yxcvbnm"
_GREEK = "ερτυθιοπ ασδφγηξκλ ζχψωβνμ"
_HEBREW = "קראטופ שדגכעיחל זסבהנמצת"
_ARABIC = "ضصثقفغعهخحجد شسيبلاتنمكط ذءرىةوزظ"

# Where the words fit several languages, the first is taken.
_LANGUAGES = (
    Language("en", "English", _QWERTY),
    Language("es", "Spanish", "qwertyuiop asdfghjklñ zxcvbnm", "áéíóúü", "ñ"),
    Language("pt", "Portuguese", _QWERTY, "áàâãçéêíóôõúü", "ã"),
    Language("de", "German", "qwertzuiopü asdfghjklöä yxcvbnmß", "é", "ßü"),
    Language("fr", "French", "azertyuiop qsdfghjklm wxcvbn", "àâæçéèêëîïôœùûüÿ", "êœç"),
    Language("it", "Italian", _QWERTY, "àèéìíòóùú", "ìò"),
    Language("nl", "Dutch", _QWERTY, "áäéèêëíïóöúüĳ", "ĳ"),
    Language("ca", "Catalan", "qwertyuiop asdfghjklç zxcvbnm", "àèéíïòóúü"),
    Language("tr", "Turkish", "ertyuıopğü asdfghjklşi zcvbnmöç", "âîûİ", "ığşİ"),
    Language("az", "Azerbaijani", "qüertyuiopöğ asdfghjklıə zxcvbnmçş", "İ", "ə"),
    Language("fi", "Finnish", "qwertyuiopå asdfghjklöä zxcvbnm", "šž"),
    Language("sv", "Swedish", "qwertyuiopå asdfghjklöä zxcvbnm", "éü", "å"),
    Language("da", "Danish or Norwegian", "qwertyuiopå asdfghjklæø zxcvbnm", "éèêóòô", "ø"),
    Language("no", "Norwegian", "qwertyuiopå asdfghjkløæ zxcvbnm", "éèêóòô"),
    Language("is", "Icelandic", "áéíóúýö ertyuiopð asdfghjklæ xvbnmþ", "", "ðþ"),
    Language("et", "Estonian", "qwertyuiopüõ asdfghjklöä zxcvbnmšž", "", "õ"),
    Language("pl", "Polish", f"ąćęłńóśźż {_QWERTY}", "", "ąęłńśż"),
    Language("cs", "Czech", f"áčďéěíňóř šťúůýž {_QWERTZ}", "", "ěřů"),
    Language("sk", "Slovak", f"áäčďéíĺľň óôŕšťúýž {_QWERTZ}", "", "ľĺŕ"),
    Language("hr", "Croatian", "ertzuiopšđ asdfghjklčć cvbnmž", "", "ćđ"),
    Language("hu", "Hungarian", f"áéíóöőúüű {_QWERTZ}", "", "őű"),
    Language("ro", "Romanian", "qwertyuiopăî asdfghjklșț zxcvbnmâ", "şţ", "ășțţ"),
    Language("lt", "Lithuanian", "ąčęėįšųūž ertyuiop asdfghjkl zcvbnm", "", "ėįų"),
    Language("lv", "Latvian", "āčēģīķļņšūž ertuiop asdfghjkl zcvbnm", "", "ģķļņ"),
    Language("bg", "Bulgarian", "явертъуиопшщ асдфгхйклю зьцжбнмч", "ѝ", "ъ"),
    Language("ru", "Russian", "йцукенгшщзхъ фывапролджэ ячсмитьбю", "ё", "аеиоуыя"),
    Language("uk", "Ukrainian", "йцукенгшщзхї фівапролджє ґячсмитьбю", "", "іїє"),
    Language("be", "Belarusian", "йцукенгшўзх фывапролджэ ячсмітьбюё", "", "ў"),
    Language("sr", "Serbian", "љњертзуиопшђ асдфгхјклчћ џцвбнмж", "", "ђћј"),
    Language("el", "Greek", _GREEK, "άέήίόύώϊϋΐΰ", _GREEK),
    Language("he", "Hebrew", _HEBREW, "", _HEBREW),
    Language("ar", "Arabic", _ARABIC, "أإآؤئ", _ARABIC),
    Language("de-ae", "German with AE", _QWERTZ, typed=(("ä", "ae"), ("ö", "oe"), ("ü", "ue"))),
    Language(
        "nerdle", "Equations", "1234567890 +-*/=", typed=(*zip("x×·÷−–", "***/--", strict=True),)
    ),
    Language("fa", "Persian", "ضصثقفغعهخحجچ شسیبلاتنمکگ ظطزژرذدپو", "آأؤئء", "پچژکگی"),
)
LANGUAGES = {language.code: language for language in _LANGUAGES}
UNKNOWN = Language("", "no known language", "")

_SIGN_SHARE = 0.005
"""The share of words that must have a language's signs: English has a few with ñ, too."""
_FOREIGN_SHARE = 0.03
"""The share of the letters beyond A to Z that may belong to other languages."""
_WHOLE_LIST = 1_000
"""So many words use every letter that their game has."""


def language_of(words: Collection[str]) -> Language:
    """The language that these words show. They may be in any case."""
    text = unicodedata.normalize("NFC", " ".join(words))
    if text.isascii():
        return UNKNOWN
    counts = Counter(normalize(text))
    for final, usual in FINAL_FORMS.items():
        counts[chr(usual)] += counts.pop(chr(final), 0)
    if "İ" in text:
        counts.update({"İ": text.count("İ"), "ı": text.count("I")})
    special = {key: n for key, n in counts.items() if key.isalpha() and not key.isascii()}
    for language in _LANGUAGES:
        signs = sum(special.get(letter, 0) for letter in language.signs)
        own = language.rows + language.accented
        foreign = sum(count for letter, count in special.items() if letter not in own)
        if signs > _SIGN_SHARE * len(words) and foreign <= _FOREIGN_SHARE * sum(special.values()):
            return _as_folded(language, counts) if len(words) >= _WHOLE_LIST else language
    return UNKNOWN


def _as_folded(language: Language, counts: Counter[str]) -> Language:
    """Less the accented letters that no word has: whoever made the list has folded those."""
    accented = (key for key in language.rows if key == "ı" or unicodedata.decomposition(key))
    folded = {ord(key): None for key in accented if not counts[key]}
    return language._replace(rows=" ".join(language.rows.translate(folded).split()))
