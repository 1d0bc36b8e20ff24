"""Discord: copied messages, and DiscordChatExporter's text, JSON, HTML and CSV."""

import csv
import io
import re
from collections.abc import Iterator

from serai.errors import InputError
from serai.friends.chats.message import (
    MAX_NAME,
    Entry,
    Message,
    entries_in,
    first_text,
    name_in,
    quoted,
    text_in,
)
from serai.friends.chats.text import (
    DATE,
    HALF_DAY,
    NAME,
    TIME,
    Heading,
    heading_with_name,
    on_one_clock,
)

JSON_KEYS = {"author", "Contents"}
HTML_MESSAGE = re.compile(r'class="?chatlog__message-container')  # Minified pages lose the quotes.

_ONLY_TIME = re.compile(TIME + HALF_DAY)
_COPIED = re.compile(
    rf"^(?P<name>[^\n]{{0,{MAX_NAME}}}?) — "
    rf"(?P<sent>(?:[^:\n]{{0,32}}? )?{TIME}{HALF_DAY}|{DATE}) *$",
    re.MULTILINE,
)
_COMPACT = re.compile(rf"^\[{TIME}{HALF_DAY}\] ?{NAME} ?: ", re.MULTILINE)
_EXPORTED = re.compile(
    rf"^\[(?P<sent>{DATE}[^\]\n]{{1,14}}?{TIME}{HALF_DAY})\] (?P<name>[^:\n]{{1,{MAX_NAME}}}?)"
    r"(?: \(pinned\))?$|^\{Forwarded Message\}$",
    re.MULTILINE,
)
_CSV = re.compile(r"(?im)^(?=.*\bauthor\b)(?=.*\bcontent\b)[\w \"]+([,;\t])[\w \",;\t]+$")
_CSV_TITLES = 1000  # characters above the header
_MENTION = re.compile(r"<@!?(\d+)>")
_HTML_AUTHOR = re.compile(r'class="?chatlog__author(?![\w-])[^<>]*>')
_HTML_SENT = re.compile(r'class="?chatlog__timestamp[^<>]*>(?:<a[^<>]*>)?')
_HTML_TEXT = re.compile(r'class="?chatlog__markdown-preserve[^<>]*>')
_HTML_QUOTE = re.compile(r'<blockquote|class="?chatlog__(?:markdown-quote|forwarded)')


def copied_headings(text: str) -> list[Heading]:
    """Only today's messages have a bare time, so none of them comes before one with a day."""
    found = on_one_clock([heading_with_name(match) for match in _COPIED.finditer(text)])
    dated = [heading for heading in found if not _ONLY_TIME.fullmatch(heading.sent)]
    return dated + [heading for heading in found if not dated or heading.start > dated[-1].start]


def compact_headings(text: str) -> Iterator[Heading]:
    return (Heading(*match.span(), match["name"]) for match in _COMPACT.finditer(text))


def exported_headings(text: str) -> Iterator[Heading]:
    """What was forwarded is not the sender's, and names no author."""
    return (Heading(*m.span(), m["name"], m["sent"] or "") for m in _EXPORTED.finditer(text))


def json_messages(entries: list[Entry]) -> list[Message]:
    return [
        Message(_name(entry.get("author")), _content(entry), first_text(entry, "timestamp") or "")
        for entry in entries
    ]


def _name(user: object) -> str | None:
    return first_text(user, "nickname", "global_name", "name", "username")


def _content(entry: Entry) -> str:
    names = {str(user.get("id")): _name(user) for user in entries_in(entry.get("mentions"))}
    text = first_text(entry, "content", "Contents") or ""
    return _MENTION.sub(lambda mention: f"@{names.get(mention[1]) or mention[1]}", text)


def html_messages(parts: list[str]) -> Iterator[Message]:
    """A message without a name is by the author of the one before it."""
    author, sent = None, ""
    for part in parts:
        author, sent = name_in(part, _HTML_AUTHOR) or author, name_in(part, _HTML_SENT) or sent
        text = text_in(part, _HTML_TEXT)
        yield Message(author, quoted(text) if _HTML_QUOTE.search(part) else text, sent)


def is_csv(text: str) -> bool:
    return bool(_CSV.search(text[:_CSV_TITLES]))


def csv_messages(text: str) -> list[Message]:
    header = next(_CSV.finditer(text))
    file, delimiter = io.StringIO(text[header.start() :]), header[1]
    names = [name.strip(' "\n').lower() for name in file.readline().split(delimiter)]
    try:
        rows = csv.DictReader(file, names, delimiter=delimiter, skipinitialspace=True)
        return [Message(r.get("author"), r.get("content") or "", r.get("date") or "") for r in rows]
    except csv.Error as error:
        raise InputError(f"This CSV is damaged: {error}. Export the chat again.") from error
