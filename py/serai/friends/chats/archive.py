"""The chats in a zip file."""

import io
import re
import zipfile
import zlib

from serai.errors import InputError
from serai.friends.chats.limits import MAX_CHAT_BYTES, MAX_ZIP_BYTES, check_size

_CHAT = re.compile(
    r"(?!__MACOSX/)(?:.*/)?(?:[^/]*\.(?:txt|csv)|messages\d*\.html|messages?_?\d*\.json"
    r"|result\.json|\d{4}-\d\d-\d\d\.json)"
)


def is_zip(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def unzipped(data: bytes) -> tuple[list[bytes], list[bytes]]:
    """The files that are chats, and Slack's lists of users."""
    check_size(len(data), MAX_ZIP_BYTES)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = sorted(archive.infolist(), key=lambda entry: entry.filename)
            chats = [entry for entry in entries if _CHAT.fullmatch(entry.filename)]
            lists = [entry for entry in entries if entry.filename.split("/")[-1] == "users.json"]
            check_size(sum(entry.file_size for entry in chats + lists), MAX_CHAT_BYTES)
            files, users = ([_unpacked(archive, e) for e in part] for part in (chats, lists))
    except InputError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError, ValueError) as error:
        raise InputError(
            "This zip file is damaged or locked. Unpack it, and give the chat inside."
        ) from error
    if not files:
        raise InputError("This zip file holds no chat. Export the chat again, and give that file.")
    return files, users


def _unpacked(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)
