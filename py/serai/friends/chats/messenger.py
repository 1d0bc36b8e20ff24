"""Messenger and Instagram, as Meta exports them in JSON."""

from serai.friends.chats.message import Entry, Message, first_text, oldest_first

JSON_KEYS = {"sender_name", "senderName"}


def json_messages(entries: list[Entry]) -> list[Message]:
    """An encrypted chat's export has other keys, and plain text."""
    return [
        Message(
            _unescaped(first_text(entry, "sender_name")) or first_text(entry, "senderName"),
            _unescaped(first_text(entry, "content")) or first_text(entry, "text") or "",
        )
        for entry in oldest_first(entries, "timestamp_ms")
    ]


def _unescaped(text: str | None) -> str | None:
    """Meta escapes each byte of UTF-8 as if it were a character."""
    try:
        return text and text.encode("latin-1").decode()
    except UnicodeError:
        return text
