from dataclasses import dataclass
from typing import Literal

import msgspec
import pytest

from serai.bridge.dispatch import request_type
from serai.work import Work
from sitebuild.shell import BuildError
from sitebuild.site.typescript import declarations, find_routes


@dataclass
class Ask:
    words: tuple[str, ...]
    top: int = 5


@dataclass
class Told:
    pair: tuple[str, float] | None
    kind: Literal["a", "b"] = "a"


def test_defaults_are_optional_in_requests_but_always_sent_in_replies():
    def handler(session: object, request: Ask) -> Work[list[Told]]: ...

    text = " ".join(declarations({"demo.ask": handler}).split())
    assert "interface Ask { words: ReadonlyArray<string>; top?: number; }" in text
    assert 'interface Told { pair: readonly [string, number] | null; kind: "a" | "b"; }' in text
    assert '"demo.ask": { request: Ask; reply: ReadonlyArray<Told> };' in text


def test_a_type_that_json_lacks_stops_the_build():
    def handler(session: object, request: Ask) -> set[str]: ...

    with pytest.raises(BuildError, match="can't carry"):
        declarations({"demo.ask": handler})


def test_every_request_is_of_a_type_that_can_be_decoded():
    for handler in find_routes().values():
        assert msgspec.inspect.type_info(request_type(handler))
