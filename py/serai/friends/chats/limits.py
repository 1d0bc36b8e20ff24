"""How large a chat may be."""

from serai.errors import InputError

MAX_CHAT_BYTES = 16_000_000
MAX_ZIP_BYTES = 100_000_000
"""A zip file may also hold pictures, which are not unpacked."""


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise InputError(
            f"The chat is over the limit of {limit / 1e6:g} MB. "
            "Export it without media, or a shorter stretch of it."
        )
