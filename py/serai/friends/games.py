"""A friend's game, and how the games in a chat are found and counted once each."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from serai.clues import GREEN, Clue, normalize
from serai.display import Brief
from serai.errors import InputError
from serai.friends import summaries
from serai.friends.chats.message import MAX_NAME, Message, quoted
from serai.friends.estimates import RowEstimate
from serai.readers.share import Share, find_shares
from serai.readers.squares import with_squares

LENGTH = 5
LIMIT = 6

LeftOut = Literal["other", "broken", "repeat", "second"]

_MAY_HOLD_A_GAME = re.compile(r"[⬛⬜◼◻🟡-🟫]|square:|[Ww][Oo][Rr][Dd][Ll][Ee]")
_REACTION = re.compile(
    r"\s*(?:Liked|Loved|Laughed at|Emphasized|Disliked|Questioned|Reacted .+ to) “"
)
_LEAD_IN = 30  # characters
_QUOTE = re.compile(r"\s*(?:>(?!!)|@)")
_NOTES: dict[LeftOut, str] = {
    "repeat": "Quoted or pasted again, and counted once: {}.",
    "second": "Without a player, since its sender has another grid for that puzzle: {}.",
    "broken": "Left out, since the grid does not match its score: {}.",
    "other": "Left out, since they are not Wordle's: {}.",
}


@dataclass(frozen=True)
class SharedGame(Brief):
    """A finished game of Wordle, as a grid or a bare score shows it.

    `player` and `number`, the puzzle's, are None where the chat does not give them. `guesses` is
    None for a lost game. `clues` is empty for a bare score. `rows` are estimates, which
    need the answer.
    """

    player: str | None
    number: int | None
    hard: bool
    guesses: int | None
    clues: tuple[Clue, ...]
    rows: tuple[RowEstimate, ...] | None = None

    @classmethod
    def of(
        cls, player: str | None, number: int | None, clues: Iterable[Clue], hard: bool = False
    ) -> "SharedGame":
        clues = tuple(clues)
        return cls(player, number, hard, len(clues) if set(clues[-1]) == {GREEN} else None, clues)


class _Sighting(NamedTuple):
    """A game in a message. A reply's preview of another message puts it all on one line."""

    game: SharedGame
    is_quoted: bool
    is_one_line: bool = False
    is_introduced: bool = False
    """Words come before it, as they do before someone else's game."""
    summary: int | None = None
    """Which of Discord's daily summaries it is from."""


def clean_name(name: str | None) -> str | None:
    """A name on one line, without control characters or WhatsApp's mark of a stranger."""
    if name is None:
        return None
    if not name.isprintable():
        name = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in name)
    words = unicodedata.normalize("NFC", name).removeprefix("~").split()
    return " ".join(words)[:MAX_NAME].strip() or None


class Gatherer:
    """Takes a chat's messages in order, and then gives its games."""

    def __init__(self) -> None:
        self._sightings: list[_Sighting] = []
        self._left_out: Counter[LeftOut] = Counter()
        self._summaries_sent: list[str] = []

    def adding(self, message: Message) -> Iterator[float]:
        """Take a message, and pause after each of its games with the share of it that is read."""
        if summaries.is_summary(message.text):
            self._add_summary(message)
            return
        if not _MAY_HOLD_A_GAME.search(message.text):
            return
        author = clean_name(message.author)
        whole = quoted(message.text) if _REACTION.match(message.text) else message.text
        for is_quoted, text in _parts(with_squares(normalize(whole))):
            for share in find_shares(text, LENGTH):
                before = text[max(0, share.header.start - _LEAD_IN) : share.header.start]
                is_introduced = any(map(str.isalpha, before.rpartition("🟩")[2]))
                found = _game(share, author)
                if isinstance(found, str):
                    self._left_out[found] += not is_quoted
                elif found and (found.clues or not (is_quoted or is_introduced)):
                    gaps = [row.gap for row in share.lines[1:]]
                    is_one_line = bool(gaps) and not any(gaps)
                    self._sightings.append(_Sighting(found, is_quoted, is_one_line, is_introduced))
                yield share.header.start / len(text)

    def _add_summary(self, message: Message) -> None:
        for name, guesses in summaries.scores_in(message.text):
            game = SharedGame(clean_name(name), None, False, guesses, ())
            self._sightings.append(_Sighting(game, False, summary=len(self._summaries_sent)))
        self._summaries_sent.append(message.sent)

    def finish(self) -> tuple[list[SharedGame], list[str]]:
        """The games in the order in which they were shared, and notes on what was left out."""
        puzzles = summaries.puzzles_of(self._summaries_sent)
        self._sightings = [
            seen
            if seen.summary is None
            else seen._replace(game=replace(seen.game, number=puzzles[seen.summary]))
            for seen in self._sightings
        ]
        games = list(self._with_owners(list(self._without_repeats())))
        counts = self._left_out
        notes = [note.format(_games(counts[kind])) for kind, note in _NOTES.items() if counts[kind]]
        grids = Counter((game.number, game.clues) for game in games if len(game.clues) > 2)
        if twins := sum(count > 1 for count in grids.values()):
            notes.append(f"Two players shared the same grid, and both count: {_games(twins)}.")
        return games, notes

    def _with_owners(self, sightings: list[_Sighting]) -> Iterator[SharedGame]:
        """Of a sender's games of one puzzle, theirs is the first grid with no words before it."""
        own: dict[tuple[str | None, int | None], SharedGame] = {}
        for seen in sorted(sightings, key=lambda seen: (not seen.game.clues, seen.is_introduced)):
            own.setdefault((seen.game.player, seen.game.number), seen.game)
        for game, *_ in sightings:
            if None in (game.player, game.number) or game is own[game.player, game.number]:
                yield game
            elif game.clues:
                self._left_out["second"] += 1
                yield replace(game, player=None)

    def _without_repeats(self) -> Iterator[_Sighting]:
        """Two players may have the same grid, so a grid is a repeat only with a further sign."""
        own = [sighting.game for sighting in self._sightings if not sighting.is_quoted]
        own = [game for game in own if game.clues]
        named = {(game.number, game.clues) for game in own if game.player}
        posted = {(game.player, game.number, game.clues) for game in own}
        grids_posted = Counter((player, number) for player, number, _ in posted)
        seen: dict[tuple[int | None, tuple[Clue, ...]], set[str | None]] = {}
        for sighting in self._sightings:
            game, is_quoted, is_one_line, *_ = sighting
            if not game.clues:
                yield sighting
                continue
            game = replace(game, player=None) if is_quoted else game
            players = seen.setdefault((game.number, game.clues), set())
            if game.player is None:
                is_repeat = bool(players) or (game.number, game.clues) in named
            else:
                is_suspect = is_one_line or grids_posted[game.player, game.number] > 1
                is_repeat = game.player in players or (bool(players) and is_suspect)
            if is_repeat:
                self._left_out["repeat"] += 1
            else:
                players.add(game.player)
                yield sighting._replace(game=game)


def one_a_puzzle(games: list[SharedGame]) -> tuple[list[SharedGame], int]:
    """Each player's first grid or else score of each puzzle, and how many others there were."""
    kept: dict[object, SharedGame] = {}
    for place, game in enumerate(games):
        key = place if None in (game.player, game.number) else (game.player, game.number)
        if key not in kept or (game.clues and not kept[key].clues):
            kept[key] = game
    return list(kept.values()), len(games) - len(kept)


def _games(count: int) -> str:
    return f"{count:,} {'game' if count == 1 else 'games'}"


def _parts(text: str) -> list[tuple[bool, str]]:
    """What the author wrote, and what they quoted with > or in the preview of a reply."""
    if ">" not in text and "@" not in text:
        return [(False, text)]
    lines = text.split("\n")
    quoted = [bool(_QUOTE.match(line)) and not _is_mention(line) for line in lines]
    return [
        (wanted, "\n".join(line for line, at in zip(lines, quoted, strict=True) if at == wanted))
        for wanted in (True, False)
    ]


def _is_mention(line: str) -> bool:
    """Whether a line addresses someone with @, and is not a preview of their whole game."""
    return line.lstrip().startswith("@") and not re.search("[⬛⬜🟦-🟩]", line)


def _game(share: Share, author: str | None) -> SharedGame | LeftOut | None:
    """The game in a share, why it is left out, or None for a mere mention."""
    header = share.header
    is_wordle = header.is_wordle
    if not share.lines:
        if not (is_wordle and header.rows and header.rows <= LIMIT and header.number is not None):
            return None
        return SharedGame(
            author, header.number, header.hard, None if header.lost else header.rows, ()
        )
    if not is_wordle and (header.rows or header.boards > 1):
        return "other"
    try:
        reading = share.read()
    except InputError:
        return "broken" if is_wordle else "other"
    clues = [turn.clue for turn in reading.turns]
    if len(reading.boards) > 1 or len(clues[0]) != LENGTH:
        return "other"
    is_finished = len(clues) <= LIMIT if reading.won else len(clues) == LIMIT
    if not is_finished or (
        header.rows and (header.rows, header.lost) != (len(clues), not reading.won)
    ):
        return "broken" if is_wordle else "other"
    if len(clues) == 1 and not header.rows:
        return None  # five green squares are a cheer
    # Without a score, "wordle 2 days ago" names no puzzle.
    return SharedGame.of(author, header.number if header.rows else None, clues, header.hard)
