import datetime

import pytest

from serai import History, InputError
from serai.bridge.known import pack, unpack
from serai.nyt import answer_weights

DAY = datetime.date(2026, 3, 1)
MINE = History(dated={datetime.date(2026, 2, 3): "cigar", datetime.date(2026, 2, 4): "zonal"})


@pytest.mark.parametrize("history", [History(), MINE, History.shipped() | MINE])
def test_a_link_gives_the_sender_s_weights_and_used_words(history):
    text = pack(history, DAY)
    assert len(text) < 600
    assert unpack(text).before(DAY).words == history.before(DAY).words
    assert answer_weights(unpack(text), DAY) == answer_weights(history, DAY)


@pytest.mark.parametrize("text", ["", "é", "AAAA", pack(MINE, DAY)[:-3]])
def test_a_damaged_link_is_refused(text):
    with pytest.raises(InputError, match="cut short"):
        unpack(text)
