"""Friends' games out of a group chat: who played what, the standings, and estimates."""

from serai.friends.estimates import RowEstimate, estimate, estimating
from serai.friends.games import SharedGame
from serai.friends.group import Friends, read_friends, reading_friends
from serai.friends.standings import PlayerStanding

__all__ = [
    "Friends",
    "PlayerStanding",
    "RowEstimate",
    "SharedGame",
    "estimate",
    "estimating",
    "read_friends",
    "reading_friends",
]
