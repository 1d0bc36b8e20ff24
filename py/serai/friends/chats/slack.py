"""Slack: copied messages, and a workspace's export."""

import html
import re

from serai.friends.chats.message import MAX_NAME, Entry, Message, entries_in, first_text
from serai.friends.chats.text import HALF_DAY, TIME, Heading, heading_with_name, on_one_clock
from serai.words.text import decode_text, parse_json

JSON_KEYS = {"ts"}

_SENT = rf"(?P<sent>(?:[^:\n\]]{{0,32}}? )?{TIME}{HALF_DAY})"
_HEADING = re.compile(
    rf"^(?P<name>[^\n]{{0,{MAX_NAME}}}?)(?:  |(?<=[^\s,]) (?=\[))\[?{_SENT}"
    r"(?:\] *(?:$|(?=Wordle))| *$)",
    re.MULTILINE,
)


def headings(text: str) -> list[Heading]:
    return on_one_clock([heading_with_name(match) for match in _HEADING.finditer(text)])


def json_messages(entries: list[Entry]) -> list[Message]:
    """An author who has no profile here is left as an id, which `names` may know."""
    return [
        Message(
            _name(entry.get("user_profile")) or first_text(entry, "user"),
            html.unescape(first_text(entry, "text") or ""),
        )
        for entry in entries
    ]


def names(lists_of_users: list[bytes]) -> dict[str, str]:
    """Each user's name, by their id."""
    return {
        str(user.get("id")): name
        for file in lists_of_users
        for user in entries_in(parse_json(decode_text(file)))
        if (name := _name(user.get("profile")) or first_text(user, "real_name", "name"))
    }


def _name(profile: object) -> str | None:
    return first_text(profile, "display_name", "real_name")
