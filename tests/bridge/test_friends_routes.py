import datetime

import pytest

from serai.bridge import find, friends
from serai.bridge.session import GameSpec, Session
from serai.errors import InputError
from serai.work import finish
from tests.friends.chats import GRIDS, share, whatsapp

ANN = tuple(GRIDS["Ann Lee"])
DAY = datetime.date(2024, 11, 4)
ORIGINAL = GameSpec("original")


@pytest.fixture(scope="module")
def session():
    return Session()


def test_a_chat_s_games_get_their_days_and_later_puzzles_are_left_out(session):
    chat = whatsapp([("Ann", share(ANN, number)) for number in (1234, 1235, 1236)])
    read = finish(friends.read(session, friends.ChatFile(chat.encode(), DAY)))
    assert [grid.day.day for grid in read.grids] == [4, 5]
    assert "still to come: 1" in read.notes[0]


def test_a_friend_s_words_must_give_the_grid(session):
    def turns(words):
        return friends.turns(session, friends.GridWords(ORIGINAL, ANN, "verse", words))

    assert turns("1. CRANE, 2. moist") == turns("crane moist verse")
    assert turns("crane moist") == ("crane:BYBBG", "moist:BBBGB", "verse:GGGGG")
    with pytest.raises(InputError, match="MOIST would not give the colours of row 1"):
        turns("moist crane")
    with pytest.raises(InputError, match="Words given: 1"):
        turns("crane")


def test_found_words_are_cut_to_a_limit_and_offensive_ones_are_marked(session):
    def words(pattern, limit):
        return find.words(session, find.FindQuery(ORIGINAL, pattern, "", "", limit))

    assert (len(words("cra_e", 2).words), words("cra_e", 2).count) == (2, 4)
    assert [(match.word, match.offensive) for match in words("bitc_", 5).words] == [("bitch", True)]
