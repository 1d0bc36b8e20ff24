"""One made-up conversation, written as each chat program writes it."""

import csv
import io
import json
import zipfile

GRIDS = {
    "Ann Lee": ["BYBBG", "BBBGB", "GGGGG"],
    "Bo & Zoë 🎲": ["BBBBB", "YBBBG", "BGBGG", "GGGGG"],
    "+44 7700 900123": ["BBBBB", "BBYBB", "BGBBY", "BGGGG", "BGGGG", "BGGGG"],
}
_SLACK = {"⬛": ":black_large_square:", "🟨": ":large_yellow_square:", "🟩": ":large_green_square:"}


def grid(clues):
    return "\n".join(clues).translate(str.maketrans("BYG", "⬛🟨🟩"))


def share(clues, number=1234):
    return f"Wordle {number:,} {len(clues) if clues[-1] == 'GGGGG' else 'X'}/6\n\n{grid(clues)}"


def conversation():
    """Each player says something, and then shares a game."""
    said = "Note: lunch at 12:30?\nI can't before 13:00"
    return [(name, text) for name, clues in GRIDS.items() for text in (said, share(clues))]


def slack(text):
    return text.translate(str.maketrans(_SLACK))


def escaped(text):
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def headed(first, again=None):
    """A writer of text, with the heading `again` for a further message by the same author."""

    def write(messages):
        names = [None, *(name for name, _ in messages)]
        return "\n".join(
            (again if again is not None and name == last else first.format(name)) + text
            for last, (name, text) in zip(names, messages, strict=False)
        )

    return write


def telegram_json(messages):
    entries = [
        {"from": name, "text": [{"type": "bold", "text": ""}, text]} for name, text in messages
    ]
    return json.dumps({"name": "Club", "messages": [{"type": "service"}, *entries]}, indent=1)


def telegram_html(messages):
    first = '<div class="message default clearfix"><div class="from_name">\n{} \n</div>'
    write = headed(first, '<div class="message default clearfix joined">')
    texts = [(escaped(name), escaped(text).replace("\n", "<br>")) for name, text in messages]
    body = write([(name, f'<div class="text">\n{text}\n</div></div>') for name, text in texts])
    return f'<!DOCTYPE html>\n<html><div class="text bold">Club</div>{body}</html>'


def discord_json(messages):
    entries = [
        {"author": {"name": "x", "nickname": name}, "content": text} for name, text in messages
    ]
    return json.dumps({"guild": {}, "messages": entries})


def discord_html(messages):
    start = "<div class=chatlog__message-container>"
    write = headed(start + '<span class=chatlog__author title="x">{}</span>', start)
    pictures = {ord(square): f"<img class=chatlog__emoji alt={square} src=x>" for square in _SLACK}
    opening = "<span class=chatlog__markdown-preserve>"
    return "<!DOCTYPE html>" + write(
        [
            (escaped(name), f"{opening}{text.translate(pictures)}</span></div>")
            for name, text in messages
        ]
    )


def discord_csv(messages):
    file = io.StringIO()
    rows = [(1, name, "2024-11-04T08:12:00", text) for name, text in messages]
    csv.writer(file).writerows([("AuthorID", "Author", "Date", "Content"), *rows])
    return file.getvalue()


def slack_zip(messages):
    ids = {name: f"U{number}" for number, name in enumerate(dict(messages))}
    users = [
        {"id": id, "profile": {"display_name": "", "real_name": name}} for name, id in ids.items()
    ]
    day = [{"user": ids[name], "ts": "1", "text": escaped(slack(text))} for name, text in messages]
    files = {"users.json": users, "channels.json": [], "games/2024-11-04.json": day}
    return zipped({name: json.dumps(content) for name, content in files.items()})


def messenger_json(messages):
    def escape(text):
        return text.encode().decode("latin-1")

    entries = [
        {"sender_name": escape(name), "timestamp_ms": time, "content": escape(text)}
        for time, (name, text) in enumerate(messages)
    ]
    return json.dumps({"participants": [], "messages": entries[::-1], "title": "Club"})


def encrypted_messenger_json(messages):
    entries = [{"senderName": name, "text": text} for name, text in messages]
    return json.dumps({"threadName": "Club", "messages": entries})


def groupme_json(messages):
    entries = [
        {"created_at": time, "name": name, "sender_id": name, "sender_type": "user", "text": text}
        for time, (name, text) in enumerate(messages)
    ]
    return json.dumps([{"system": True, "name": "GroupMe", "text": None}, *entries[::-1]])


def imessage_html(messages):
    first = '<div class="message"><span class="sender">{}</span><hr><span class="bubble">'
    return "<html>" + headed(first)(
        [(escaped(name), f"{text}</span></div>") for name, text in messages]
    )


def in_slack(write):
    return lambda messages: write([(name, slack(text)) for name, text in messages])


whatsapp = headed("04/11/2024, 08:12 - {}: ")

FORMS = {
    "Android, British": whatsapp,
    "Android, American": headed("11/4/24, 8:12\u202fAM - {}: "),
    "Android, German": headed("04.11.24, 08:12 - {}: "),
    "Android, Spanish": headed("4/11/2024, 8:12 a.\u00a0m. - {}: "),
    "Android, French": headed("04.11.24 à 08:12 - {}: "),
    "Android, Canadian": headed("2024-11-04, 8 h 12 - {}: "),
    "Android, Finnish": headed("4.11.2024 klo 8.12 - {}: "),
    "Android, Indonesian": headed("04/11/24 08.12 - {}: "),
    "Android, Arabic": headed("\u200f٤\u200f/١١\u200f/٢٠٢٤، ٨:١٢ ص - \u202b{}\u202c: "),
    "Android, Korean": headed("2024. 11. 4. 오전 8:12 - {}: "),
    "Android, Chinese": headed("2024/11/4 上午8:12 - {}: "),
    "Android, in words": headed("04/11/2024, 3:05 in the afternoon - {}: "),
    "Android, time first": headed("8:12 AM, 11/4/24 - {}: "),
    "iPhone, British": headed("\u200e[04/11/2024, 08:12:30] {}: "),
    "iPhone, American": headed("[11/4/24, 8:12:30\u202fAM] ~\u202f{}: "),
    "iPhone, Finnish": headed("[4.11.2024 klo 8.12.30] {}: "),
    "iPhone, old": headed("04.11.24 08.12.30: {}: "),
    "WhatsApp, copied": headed("[04/11, 08:12] {}: "),
    "WhatsApp Web, copied": headed("[8:12 am, 04/11/2024] {}: "),
    "WhatsApp, zipped": lambda messages: zipped(
        {"_chat.txt": whatsapp(messages), "1.jpg": b"\xff\xd8", "__MACOSX/._chat.txt": b"\0"}
    ),
    "Telegram Desktop, copied": headed("\n{}, [04.11.2024 08:12]\n"),
    "Telegram Desktop, in words": headed("\n{}, [4 Nov 2024 at 8:12:30 AM]:\n"),
    "Telegram Desktop, newer": headed("[11/4/24 8:12 AM] {}: "),
    "Telegram, phone": headed("\n{}:\n", "\n"),
    "Telegram, Mac": headed("\n> {}:\n"),
    "Telegram JSON": telegram_json,
    "Telegram HTML": telegram_html,
    "Discord, copied": headed("{} — Yesterday at 8:12 AM\n", ""),
    "Discord, dated": headed("{} — 04.11.2024 08:12\n", "[08:13]\n"),
    "Discord, with a badge": headed("{}\n[CLUB]\n — 8:12 AM\n", ""),
    "Discord text": headed("\n[11/4/2024 8:12 AM] {}\n"),
    "Discord JSON": discord_json,
    "Discord HTML": discord_html,
    "Discord CSV": discord_csv,
    "Discord CSV, with a title": lambda sent: "Club\n" + discord_csv(sent).replace("Con", " con"),
    "iMessage": headed("\nNov 04, 2024  8:12:30 AM (Read by you after 3 minutes)\n{}\n"),
    "iMessage, in a thread": headed("\n    Nov 04, 2024 10:12:30 AM\n    {}\n    "),
    "iMessage HTML": imessage_html,
    "Messenger": messenger_json,
    "Messenger, encrypted": encrypted_messenger_json,
    "Messenger, zipped": lambda sent: zipped({"inbox/club_1/message_1.json": messenger_json(sent)}),
    "GroupMe": groupme_json,
    "GroupMe, zipped": lambda sent: zipped({"1/message.json": groupme_json(sent)}),
    "Discord, compact": headed("[8:12 AM] {}: "),
    "Slack, copied": in_slack(headed("\n{}\n  8:12 AM\n", "8:13\n")),
    "Slack, with a status": in_slack(headed("\n{}\n:palm_tree:  Nov 4th at 8:12 AM\n", "8:13\n")),
    "Slack, in brackets": in_slack(headed("\n{}  [8:12 AM]\n", "[8:13 AM]")),
    "Slack, zipped": slack_zip,
}
