"""The messages of a chat. Its format is decided once, and then only that format's reader runs."""

import re
from collections.abc import Callable

from serai.errors import InputError
from serai.friends.chats import (
    discord,
    groupme,
    imessage,
    messenger,
    named,
    slack,
    telegram,
    whatsapp,
)
from serai.friends.chats.archive import is_zip, unzipped
from serai.friends.chats.limits import MAX_CHAT_BYTES, check_size
from serai.friends.chats.message import Entry, Message, Messages, entries_in, first_text, paced
from serai.friends.chats.text import Format, Heading, messages_under
from serai.readers.squares import visible
from serai.words.text import decode_text, parse_json, without_wrapping

_TEXT_FORMATS: tuple[Format, ...] = (
    imessage.headings,
    whatsapp.bracketed_headings,
    whatsapp.bare_headings,
    discord.exported_headings,
    telegram.headings,
    slack.headings,
    discord.copied_headings,
    discord.compact_headings,
)
_JSON_FORMATS = (messenger, groupme, telegram, discord, slack)
_HTML_FORMATS = (imessage, telegram, discord)

_JSON = re.compile(r'\s*(?:\{\s*"|\[\s*\{)')
_HTML = re.compile(r"\s*<(?:!doctype html|html)", re.IGNORECASE)
_SPACES = re.compile("[\u00a0\u2009\u202f]")
_SAMPLE = 50_000  # characters
_OPENING_VOTES = 3


def chat_messages(data: bytes | str) -> Messages:
    """Each message, with the share of the chat that has been read."""
    if not (isinstance(data, bytes) and is_zip(data)):
        check_size(len(data), MAX_CHAT_BYTES)
        yield from _messages(data, {})
        return
    files, lists_of_users = unzipped(data)
    users = slack.names(lists_of_users)
    for number, file in enumerate(files):
        for message, share in _messages(file, users):
            yield message, (number + share) / len(files)


def _messages(data: bytes | str, users: dict[str, str]) -> Messages:
    if isinstance(data, bytes) and "🟩".encode() in data:
        data = data.decode(errors="replace")  # An emoji that was cut in half spoils nothing else.
    text = visible(decode_text(data))
    if _JSON.match(without_wrapping(text)):
        return paced(_json_messages(parse_json(text), users))
    if _HTML.match(text):
        return paced(_html_messages(text))
    if discord.is_csv(text):
        return paced(discord.csv_messages(text))
    text = _SPACES.sub(" ", text)
    return messages_under(_text_format(text[:_SAMPLE])(text), text)


def _text_format(sample: str) -> Format:
    """The format with most headings. One whose heading opens the text counts threefold."""

    def votes(headings: Format) -> int:
        found = list(headings(sample))
        authors = sum(heading.author is not None for heading in found)
        return authors * (_OPENING_VOTES if _opens(found, sample) else 1)

    best, names = max(_TEXT_FORMATS, key=votes), named.headings(sample)
    # Bare names are weak signs, so they outvote a format only where they open the text.
    return best if votes(best) >= max(1, len(names) * _opens(names, sample)) else named.headings


def _opens(headings: list[Heading], text: str) -> bool:
    return bool(headings) and not text[: headings[0].start].strip()


def _json_messages(document: object, users: dict[str, str]) -> list[Message]:
    entries = _entries(document)
    keys = {key for entry in entries for key in entry}
    read: Callable[[list[Entry]], list[Message]] | None = next(
        (format.json_messages for format in _JSON_FORMATS if keys & format.JSON_KEYS), None
    )
    if read is None:
        return [Message(None, first_text(entry, "text", "content") or "") for entry in entries]
    return [m._replace(author=users.get(m.author or "", m.author)) for m in read(entries)]


def _entries(document: object) -> list[Entry]:
    """The messages of a list, of a chat, or of all the chats of a Telegram account."""
    if not isinstance(document, dict):
        return entries_in(document)
    every = document.get("chats")
    chats = entries_in(every.get("list")) if isinstance(every, dict) else [document]
    if not any("messages" in chat for chat in chats):
        raise InputError(
            "This JSON has no messages. Give an export of Telegram, Discord, Slack, Messenger or "
            "GroupMe."
        )
    return [entry for chat in chats for entry in entries_in(chat.get("messages"))]


def _html_messages(page: str) -> list[Message]:
    for format in _HTML_FORMATS:
        if parts := format.HTML_MESSAGE.split(page)[1:]:
            return list(format.html_messages(parts))
    raise InputError(
        "This web page is no export of Telegram, Discord or iMessage. Export the chat as JSON or "
        "text, or paste its messages."
    )
