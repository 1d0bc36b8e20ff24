"""Answers that are not one on a row: several on a line, under a heading, or a cell a line."""

import datetime as dt
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise, zip_longest

from serai.errors import InputError
from serai.nyt.dates import MONTH_NAME, WrittenDate, date_spans, find_date, month_number
from serai.nyt.mentions import LETTERS, Mention, mention_in, words_in
from serai.words.forms import Row

_TODAY = re.compile(r"(?i)\btoday\b")
_TODAY_AS_A_LABEL = re.compile(r"(?i:today(?:['’]s|\s*[-:=(\t]|\)| is ))|Today [A-Z]{5}")
_NUMBER = re.compile(r"#?(?<![\d.,])\d(?:[\d,.]*\d)?")
_TITLE = re.compile(r"(?i)\b(answers|solutions|words|list|archive|history|year)\b")
_LINKS = re.compile(
    r"about|terms|privacy|policy|contact|cookies?|copyright|disclaimer|sitemap|advertise|legal"
    r"|home|menu|login|share|tweet|email|print|blog|games|hints|guide|solver|search|help|faq|press"
)
_YEARS = range(2021, 2100)


def line_mentions(rows: list[Row]) -> list[Mention]:
    return [mention_in(part) for row in rows for part in _parts(row)]


def arranged(mentions: list[Mention], today: dt.date) -> tuple[list[Mention], list[str]]:
    """Each word with its own day, wherever that stood, and notes on what was decided."""
    notes: list[str] = []
    mentions = [m for m in mentions if m.words or m.has_day]
    if not any(mention.has_day for mention in mentions):
        return [_labelled_today(mention, today, False, notes) for mention in mentions], notes
    mentions = [_labelled_today(mention, today, True, notes) for mention in mentions]
    mentions = list(_under_headings(mentions, notes))
    return _joined(mentions, notes), list(dict.fromkeys(notes))


def site_links(mentions: list[Mention]) -> list[Mention]:
    """The lines of a copied page's menu or footer, where ABOUT and TERMS are no answers.

    Such a word may be an answer too, but then it does not stand beside another of its kind.
    """
    links: list[Mention] = []
    for are_links, group in groupby(mentions, _may_be_links):
        run = list(group)
        if are_links and len({word for mention in run for word in _link_words(mention)}) > 1:
            links += run
    return links


def _may_be_links(mention: Mention) -> bool:
    links = _link_words(mention)
    others = [word for word in mention.candidates if word.lower() not in links]
    return len(links) > len(others) and (len(links) > 1 or not mention.has_day)


def _link_words(mention: Mention) -> list[str]:
    return [word for word in map(str.lower, mention.words) if _LINKS.fullmatch(word)]


def _parts(row: Row) -> list[Row]:
    """A line of days and words in turn, cut into one part for each."""
    text = row.text
    if len(text) < 14 or not any(map(str.isdigit, text)):
        return [row]
    words = [m.start() for m in LETTERS.finditer(text) if len(m[0]) == 5 and words_in(m[0])]
    if len(words) < 2:
        return [row]
    spans = date_spans(text) or [number.span() for number in _NUMBER.finditer(text)]
    in_a_day = {place for start, end in spans for place in range(start, end)}  # as MARCH may be
    days, words = [start for start, _ in spans], [start for start in words if start not in in_a_day]
    if len(days) < 2 or len(days) != len(words):
        return [row]
    first, second = sorted((days, words))
    if any(later > following for later, following in zip(second, first[1:], strict=False)):
        return [row]
    pieces = (text[a:b].strip(" ,;|\t") for a, b in pairwise([0, *first[1:], len(text)]))
    return [Row(row.line, [piece], piece) for piece in pieces]


def _labelled_today(mention: Mention, today: dt.date, is_dated: bool, notes: list[str]) -> Mention:
    """TODAY is also a word. It is a label where it stands for a day, or beside another word."""
    if not _TODAY.search(mention.text):
        return mention
    words = tuple(word for word in mention.words if word.lower() != "today")
    others = sum(len(word) == 5 for word in words)
    is_label = (
        _TODAY.match(mention.day_cell or "")
        or (others == 1 and (is_dated or _TODAY_AS_A_LABEL.search(mention.text)))
        or (is_dated and not words and not mention.in_table and mention.text.startswith("Today"))
    )
    if not is_label or (mention.date and mention.date.days and not words):
        return mention
    if mention.numbers or (mention.date and mention.date.days):
        return replace(mention, words=words)
    notes.append(f"“Today” was read as {today}.")
    return replace(mention, words=words, date=WrittenDate.of(today, "Today"))


def _under_headings(mentions: list[Mention], notes: list[str]) -> Iterator[Mention]:
    """Drop the headings of months and years. A part of a date takes the rest from them."""
    year = month = None
    for mention, following in zip_longest(mentions, mentions[1:]):
        if (
            mention.date
            and mention.date.year_and_month
            and not (mention.numbers or mention.candidates)
        ):
            year, month = mention.date.year_and_month
        elif _names_a_year(mention, following):
            year, month = mention.numbers[0], None
        elif following and following.has_day and _names_a_month(mention, following):
            month = month_number(mention.words[0])
        elif not (partial := _month_and_day(mention, month)):
            yield mention
        elif year:
            notes.append(f"Dates without a year were put in {year}, as the heading above says.")
            yield replace(mention, date=find_date(f"{year}-{partial[0]}-{partial[1]}"), numbers=())
        else:
            yield replace(mention, date=WrittenDate(mention.text, {}, partial), numbers=())


def _month_and_day(mention: Mention, month: int | None) -> tuple[int, int] | None:
    """`March 19`, or `19` under `March`. Not where a puzzle's number gives the day."""
    if mention.date:
        return None if mention.numbers else mention.date.month_and_day
    is_a_day = len(mention.numbers) == 1 and 1 <= mention.numbers[0] <= 31 and not mention.is_marked
    return (month, mention.numbers[0]) if month and is_a_day else None


def _names_a_year(mention: Mention, following: Mention | None) -> bool:
    """`Wordle answers 2026`, or `2026` over a date. 2026 is also the number of a puzzle."""
    numbers = mention.numbers
    if mention.date or len(numbers) != 1 or numbers[0] not in _YEARS or "#" in mention.text:
        return False
    if _TITLE.search(mention.text) and not any(map(str.isupper, mention.candidates)):
        return True
    if mention.words or not following:
        return False
    return bool(
        following.date.month_and_day if following.date else MONTH_NAME.fullmatch(following.text)
    )


def _names_a_month(mention: Mention, following: Mention) -> bool:
    """MARCH is a heading over a date in March, and in a list whose words all have their days."""
    if mention.has_day or len(mention.words) != 1 or not MONTH_NAME.fullmatch(mention.words[0]):
        return False
    return bool(following.words) or mention.words[0].istitle()


def _joined(mentions: list[Mention], notes: list[str]) -> list[Mention]:
    """A table that was copied from a web page often has each cell on a line of its own."""
    cells = [m for m in mentions if _is_day_cell(m) or _is_word_cell(m)]
    words = sum(map(_is_word_cell, cells))
    if not words or len(cells) - words < 0.75 * words or 2 * len(cells) < len(mentions) / 2:
        return mentions
    words_lead = _is_word_cell(cells[0])
    if words_lead and _is_word_cell(cells[-1]):
        raise InputError(
            f"Line {cells[0].line}: can't tell whether each word goes with the day above it or "
            "below it. Put each word on one line with its day."
        )
    notes.append(
        f"Each word was given the day that stands {'below' if words_lead else 'above'} it."
    )
    joined: list[Mention] = []
    day: Mention | None = None
    for mention in reversed(mentions) if words_lead else mentions:
        if _is_day_cell(mention):
            day = _with_day(mention, day) if day and _completes(mention, day) else mention
        elif _is_word_cell(mention):
            joined.append(_with_day(mention, day) if day else replace(mention, day_cell=""))
            day = None
        else:
            joined.append(mention)
    return joined[::-1] if words_lead else joined


def _is_day_cell(mention: Mention) -> bool:
    return mention.has_day and not mention.words and not mention.in_table


def _is_word_cell(mention: Mention) -> bool:
    alone = len(mention.words) == len(mention.candidates) == 1
    return alone and not mention.has_day and not mention.in_table


def _completes(cell: Mention, day: Mention) -> bool:
    """Whether two cells are the date and the number of one row."""
    return not (cell.date and day.date) and not (cell.numbers and day.numbers)


def _with_day(mention: Mention, day: Mention) -> Mention:
    return replace(
        mention,
        date=mention.date or day.date,
        numbers=mention.numbers or day.numbers,
        is_marked=mention.is_marked or day.is_marked,
    )
