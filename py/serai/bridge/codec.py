"""JSON to and from the dataclasses of requests and replies."""

import dataclasses
import datetime
import enum
import json
from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
import numpy as np

from serai.errors import InputError


def encode(value: object) -> str:
    return json.dumps(value, default=_plain, allow_nan=False, separators=(",", ":"))


def decode(text: str, kind: Any, buffers: Sequence[bytes] = ()) -> Any:
    """The value of type `kind` in JSON `text`, where `{"buffer": 0}` stands for `buffers[0]`."""

    def with_buffers(part: dict[str, Any]) -> object:
        return buffers[part["buffer"]] if part.keys() == {"buffer"} else part

    try:
        return msgspec.convert(json.loads(text, object_hook=with_buffers), kind, str_keys=True)
    except msgspec.ValidationError as error:  # Links and stored data can lead to one.
        raise InputError(f"The solver can't use this: {error}.") from error


def _plain(value: object) -> object:
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    match value:
        case np.ndarray() | np.generic():
            return value.tolist()
        case enum.Enum():
            return value.value
        case datetime.date():
            return value.isoformat()
        case Mapping():
            return dict(value)
    raise TypeError(f"A {type(value).__name__} can't be sent to the page.")
