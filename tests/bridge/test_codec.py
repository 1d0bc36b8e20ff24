import datetime
import json
from dataclasses import dataclass, field
from typing import Literal

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from serai import InputError
from serai.bridge.codec import decode, encode


@dataclass(frozen=True)
class Inner:
    day: datetime.date | None
    pair: tuple[str, int]


@dataclass(frozen=True)
class Outer:
    inners: tuple[Inner, ...]
    mode: Literal["easy", "hard"] = "easy"
    weights: dict[str, float] = field(default_factory=dict)


@given(
    st.builds(
        Outer,
        inners=st.lists(st.builds(Inner), max_size=3).map(tuple),
        mode=st.sampled_from(["easy", "hard"]),
        weights=st.dictionaries(st.text(), st.floats(allow_nan=False, allow_infinity=False)),
    )
)
def test_a_value_survives_the_round_trip(value):
    assert decode(encode(value), Outer) == value


def test_defaults_fill_in_and_unknown_keys_are_ignored():
    assert decode('{"inners": [], "later": 1}', Outer) == Outer(())


def test_numpy_values_are_sent_as_plain_ones():
    assert encode([np.int32(3), np.bool_(True), np.arange(2)]) == "[3,true,[0,1]]"


def test_bytes_come_beside_the_json():
    assert decode('[{"buffer": 1}]', list[bytes], [b"a", b"b"]) == [b"b"]


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ({}, "missing required field `inners`"),
        ({"inners": [{"day": None, "pair": ["a", True]}]}, r"inners\[0\].pair\[1\]"),
        ({"inners": [{"day": "2025-02-30", "pair": ["a", 1]}]}, r"date.*inners\[0\].day"),
        ({"inners": [], "mode": "easier"}, "'easier'.*mode"),
    ],
)
def test_a_mismatch_names_its_place(value, message):
    with pytest.raises(InputError, match=message):
        decode(json.dumps(value), Outer)
