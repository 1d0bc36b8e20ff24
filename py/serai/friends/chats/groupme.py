"""GroupMe's export, in which `name` is the sender's name at the time."""

from serai.friends.chats.message import Entry, Message, first_text, oldest_first

JSON_KEYS = {"sender_type", "favorited_by"}


def json_messages(entries: list[Entry]) -> list[Message]:
    """A player who changed their name has the latest."""
    entries = [entry for entry in oldest_first(entries, "created_at") if not entry.get("system")]
    senders = [first_text(entry, "sender_id", "user_id", "name") for entry in entries]
    names = {sender: first_text(e, "name") for sender, e in zip(senders, entries, strict=True)}
    return [
        Message(names[sender], first_text(entry, "text") or "")
        for sender, entry in zip(senders, entries, strict=True)
    ]
