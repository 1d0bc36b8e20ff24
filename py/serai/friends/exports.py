"""Chats that were exported as JSON, HTML, CSV or a zip file."""

import csv
import html
import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterator
from typing import Any

from serai.errors import InputError
from serai.friends.messages import Message, messages_in
from serai.readers.squares import visible
from serai.words.text import check_nesting, decode_text

MAX_CHAT_BYTES = 16_000_000
MAX_ZIP_BYTES = 100_000_000
"""A zip file may also hold pictures, which are not unpacked."""

Messages = Iterator[tuple[Message, float]]
"""Each message, with the share of the chat that has been read."""

_ZIP = b"PK\x03\x04"
_CHAT_IN_ZIP = re.compile(
    r"(?!__MACOSX/)(?:.*/)?(?:[^/]*\.(?:txt|csv)|messages\d*\.(?:html|json)|result\.json"
    r"|\d{4}-\d\d-\d\d\.json)"
)
_JSON = re.compile(r'\s*(?:\{\s*"|\[\s*\{)')
_HTML = re.compile(r"\s*<(?:!doctype html|html)", re.IGNORECASE)
_CSV = re.compile(r"(?im)^(?=.*\bauthor\b)(?=.*\bcontent\b)[\w \"]+([,;\t])[\w \",;\t]+$")

# Telegram Desktop's, then DiscordChatExporter's, whose attributes may have lost their quotes.
_HTML_MESSAGE = re.compile(r'class="message default|class="?chatlog__message-container')
_HTML_AUTHOR = re.compile(r'class=(?:"from_name"|"?chatlog__author(?![\w-]))[^<>]*>([^<]*)')
_HTML_TEXT = re.compile(r'class=(?:"text"|"?chatlog__markdown-preserve)[^<>]*>')
_HTML_QUOTE = re.compile(r'<blockquote|class="?chatlog__markdown-quote|class="?chatlog__forwarded')
_TAG = re.compile(r"<[^<>]*>")
_EMOJI = re.compile(r'\salt="?([^\s">]+)')


def chat_messages(data: bytes | str) -> Messages:
    """The messages of a chat in any form that is known, which its content shows."""
    if isinstance(data, bytes) and data.startswith(_ZIP):
        return _zipped(data)
    _check_size(len(data), MAX_CHAT_BYTES)
    return _messages(data, {})


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise InputError(
            f"The chat is over the limit of {limit / 1e6:g} MB. "
            "Export it without media, or a shorter stretch of it."
        )


def _messages(data: bytes | str, users: dict[str, str]) -> Messages:
    if isinstance(data, bytes) and "🟩".encode() in data:
        data = data.decode(errors="replace")  # an emoji cut in half must not spoil the rest
    text = visible(decode_text(data))
    if _JSON.match(text):
        return _json_messages(_parsed(text), users)
    if _HTML.match(text):
        return _html_messages(text)
    if header := _CSV.search(text[:1000]):
        return _csv_messages(text[header.start() :], header[1])
    return messages_in(text)


def _zipped(data: bytes) -> Messages:
    _check_size(len(data), MAX_ZIP_BYTES)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = sorted(archive.infolist(), key=lambda entry: entry.filename)
            chats = [entry for entry in entries if _CHAT_IN_ZIP.fullmatch(entry.filename)]
            lists = [entry for entry in entries if entry.filename.split("/")[-1] == "users.json"]
            _check_size(sum(entry.file_size for entry in chats + lists), MAX_CHAT_BYTES)
            files, people = ([_unpacked(archive, e) for e in part] for part in (chats, lists))
    except InputError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError, ValueError) as error:
        raise InputError(
            "This zip file is damaged or locked. Unpack it, and give the chat inside."
        ) from error
    if not files:
        raise InputError("This zip file holds no chat. Export the chat again, and give that file.")
    users = {
        str(user.get("id")): name
        for file in people
        for user in _objects(_parsed(decode_text(file)))
        if (name := _slack_name(user.get("profile")) or _first_text(user, "real_name", "name"))
    }
    for number, file in enumerate(files):
        for message, share in _messages(file, users):
            yield message, (number + share) / len(files)


def _unpacked(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)


def _parsed(text: str) -> Any:
    try:
        check_nesting(text)
        return json.loads(text, strict=False)
    except (ValueError, RecursionError) as error:
        where = f" on line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise InputError(f"This JSON is damaged{where}. Export the chat again.") from error


def _json_messages(document: Any, users: dict[str, str]) -> Messages:
    """Telegram's export of one chat or of all, DiscordChatExporter's, or a day of Slack's."""
    if isinstance(document, dict):
        every = document.get("chats")
        chats = _objects(every.get("list")) if isinstance(every, dict) else [document]
        if not any("messages" in chat for chat in chats):
            raise InputError(
                "This JSON has no messages. Give an export of Telegram, Discord or Slack."
            )
        document = [message for chat in chats for message in _objects(chat.get("messages"))]
    messages = _objects(document)
    for number, message in enumerate(messages, 1):
        author = (
            _first_text(message, "forwarded_from", "from")
            or _first_text(message.get("author"), "nickname", "name")
            or users.get(str(message.get("user")))
            or _slack_name(message.get("user_profile"))
            or _first_text(message, "user", "from_id")
        )
        yield Message(author, _json_text(message)), number / len(messages)


def _json_text(message: dict[str, Any]) -> str:
    pieces = message.get("text")
    if isinstance(pieces, list):
        return "".join(piece if isinstance(piece, str) else _telegram(piece) for piece in pieces)
    text = _first_text(message, "text", "content", "Contents") or ""
    return html.unescape(text) if "ts" in message else text


def _telegram(piece: object) -> str:
    """A piece of formatted text."""
    text = _first_text(piece, "text") or ""
    return _quoted(text) if _first_text(piece, "type") == "blockquote" else text


def _slack_name(profile: object) -> str | None:
    return _first_text(profile, "display_name", "real_name")


def _objects(value: object) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def _first_text(record: object, *keys: str) -> str | None:
    values = map(record.get, keys) if isinstance(record, dict) else ()
    return next((value for value in values if value and isinstance(value, str)), None)


def _html_messages(page: str) -> Messages:
    """A message without a name is by the author of the one before it."""
    parts = _HTML_MESSAGE.split(page)[1:]
    if not parts:
        raise InputError("This web page is no export of Telegram or Discord. Paste its text.")
    author = None
    for number, part in enumerate(parts, 1):
        own, _, forwarded = part.partition('class="forwarded body"')
        author = _html_author(own) or author
        start = _HTML_TEXT.search(part)
        text = html.unescape(_TAG.sub(_tag_text, part[start.end() :])) if start else ""
        if _HTML_QUOTE.search(part):
            text = _quoted(text)
        yield Message(_html_author(forwarded) if forwarded else author, text), number / len(parts)


def _html_author(part: str) -> str | None:
    name = _HTML_AUTHOR.search(part)
    return html.unescape(name[1]).strip() if name else None


def _tag_text(tag: re.Match[str]) -> str:
    if emoji := _EMOJI.search(tag[0]):
        return emoji[1]
    return "\n" if tag[0].startswith(("<br", "</div")) else ""


def _quoted(text: str) -> str:
    return "".join(f"\n> {line}" for line in text.split("\n")) + "\n"


def _csv_messages(text: str, delimiter: str) -> Messages:
    """DiscordChatExporter's CSV, from its header on."""
    file = io.StringIO(text)
    names = [name.strip(' "\n').lower() for name in file.readline().split(delimiter)]
    try:
        for row in csv.DictReader(file, names, delimiter=delimiter, skipinitialspace=True):
            yield Message(row.get("author"), row.get("content") or ""), file.tell() / len(text)
    except csv.Error as error:
        raise InputError(f"This CSV is damaged: {error}. Export the chat again.") from error
