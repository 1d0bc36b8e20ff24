"""The options that several commands take."""

import datetime
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, cast

import typer

from serai.cli.output import notice
from serai.cli.own_strategy import FileStrategy, is_file
from serai.clues import normalize
from serai.core import Strategy
from serai.core.phrases import count
from serai.engines import book
from serai.engines.greedy import Pool
from serai.engines.strategies import STRATEGIES, strategy_named
from serai.errors import InputError
from serai.jobs import Workers, every_core
from serai.lab.evaluate import Targets
from serai.lab.targets import load_targets
from serai.variants import Game, Variant, Wordle
from serai.variants.catalogue import BOARDS_GAME, GAMES, listing_of
from serai.variants.menu import start_of
from serai.words import BUILTIN_LISTS, WordList, builtin
from serai.words.sources import in_one_alphabet, load_list

if TYPE_CHECKING:
    from serai.nyt import History

_SKIPS_SHOWN = 5


def _option(flag: str, text: str, metavar: str | None = None) -> Any:
    return typer.Option(flag, help=text, metavar=metavar)


JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
TopOption = Annotated[int, typer.Option("--top", min=1, metavar="N", help="How many to show.")]
OpenOption = Annotated[
    str, typer.Option("--open", metavar="W,W", help="Play these first, whatever their clues.")
]
LossPriceOption = Annotated[
    float | None,
    _option(
        "--loss-price",
        "A lost game counts as N extra guesses. By default 50, or with equal weights no price "
        "is too high. Use 1000 to guard a streak.",
        "N",
    ),
]
RememberFlag = Annotated[
    bool, _option("--remember-answers", "Expect past answers to be known. --history implies it.")
]
GamesOption = Annotated[
    int | None, _option("--games", "Deal so many games. Several boards get 100 by default.", "N")
]
SeedOption = Annotated[int | None, _option("--seed", "Which games to deal, by default 0.", "S")]
ColumnOption = Annotated[
    str | None,
    _option("--column", "A table's column of words; after a comma, of weights or days.", "NAME"),
]
EncodingOption = Annotated[
    str | None, _option("--encoding", "A file's encoding, if it is not UTF-8.", "NAME")
]
TargetsOption = Annotated[
    str | None, _option("--targets", "The words to play. By default, every answer.", "LIST")
]


@dataclass(frozen=True)
class JobOptions:
    """The flag that shares long work between cores."""

    count: Annotated[
        int | None, _option("--jobs", "Processes for long work. By default, every core.", "N")
    ] = None

    def build(self) -> Workers:
        return Workers(every_core() if self.count is None else self.count)


@dataclass(frozen=True)
class GameOptions:
    """The flags that choose the game."""

    name: Annotated[
        str | None,
        _option("--game", "nyt by default. `serai games` lists them all.", "NAME"),
    ] = None
    add: Annotated[str, _option("--add", "Answers that a language pack lacks.", "W,W")] = ""
    guesses: Annotated[
        str | None, _option("--guesses", f"A file, or one of {', '.join(BUILTIN_LISTS)}.", "LIST")
    ] = None
    answers: Annotated[
        str | None,
        _option("--answers", "The possible answers. A file alone is both lists.", "LIST"),
    ] = None
    length: Annotated[int | None, _option("--length", "Which words of a mixed file.", "N")] = None
    fold_accents: Annotated[bool, _option("--fold-accents", "Read é as e, and so on.")] = False
    alphabet: Annotated[
        str | None, _option("--alphabet", "Spell your list as a language does: es, tr…", "CODE")
    ] = None
    lists: Annotated[
        list[str] | None,
        _option("--list", "Which list of a file's several. A second is for --guesses.", "NAME"),
    ] = None
    column: ColumnOption = None
    encoding: EncodingOption = None
    hard: Annotated[bool, _option("--hard", "Revealed letters must be used again.")] = False
    strict: Annotated[bool, _option("--strict", "Every guess must fit all the clues.")] = False
    boards: Annotated[
        int | None,
        _option("--boards", f"1 to 32 boards, by default of {BOARDS_GAME} words.", "N"),
    ] = None
    sequence: Annotated[
        bool, _option("--sequence", "Boards are shown one by one; a hidden one's clue is ?.")
    ] = False
    first: Annotated[str, _option("--first", "The letter that every word starts with.", "L")] = ""
    max_guesses: Annotated[
        int | None, _option("--max-guesses", "The guess limit: by default, the game's own.", "N")
    ] = None
    history: Annotated[Path | None, _option("--history", "nyt: more past answers.", "FILE")] = None
    no_history: Annotated[bool, _option("--no-history", "nyt: use no past answers.")] = False
    date: Annotated[
        str | None, _option("--date", "nyt: the puzzle's day, by default today.", "YYYY-MM-DD")
    ] = None
    stored_history: Annotated[
        bool | None,
        _option(
            "--stored-history/--no-stored-history",
            "nyt: use the answers that `serai history` stored. Only evaluate doesn't by default.",
        ),
    ] = None

    def for_boards(self, count: int) -> "GameOptions":
        """The options for turns or answers that imply so many boards, unless --boards says."""
        boards = self.boards or (count if count > 1 and self._variant is Wordle else self.boards)
        is_default = boards not in (None, 1) and not (self.name or self.answers)
        return replace(self, boards=boards, name=BOARDS_GAME if is_default else self.name)

    def start(self) -> Variant:
        """The game before its first guess. What the reader left out of a file is reported, once."""
        if self.sequence and self.boards in (None, 1):
            raise InputError("A sequence has several boards. Add --boards 4, or a clue for each.")
        return start_of(self._game, self.boards, self.max_guesses, sequence=self.sequence)

    def build(self) -> Game:
        """The game, for a command that needs one hidden word on one board."""
        self._game.check_one_word("This command")
        if self.boards not in (None, 1):
            raise InputError("This command works on one board only. Leave out --boards.")
        return self._game

    @cached_property
    def _game(self) -> Game:
        if not self.is_nyt and (self.history or (self.date and self.day)):
            notice("--history and --date apply only to the nyt game's own answers.")
        if not (self.guesses or self.answers):
            if self.alphabet:
                notice("--alphabet applies only to your own lists.")
            return self._named()
        if self.add:
            raise InputError("--add is for a language pack. Put the word in your own list.")
        guesses, answers = self._own_lists()
        lengths = [len(next(iter(words))) for words in (guesses, answers)]
        if lengths[0] != lengths[1]:
            raise InputError(
                f"The guesses have {lengths[0]} letters and the answers {lengths[1]}. "
                "Give your own list as --answers, without --game."
            )
        return Game(guesses, answers, variant=self._variant, **self._rules)

    def _own_lists(self) -> tuple[WordList, WordList]:
        """The guesses and the answers, where either is the user's own."""
        answers = self._read(self.answers, self.alphabet) if self.answers else self._named_answers()
        if not self.guesses:
            guesses = self._named_guesses(answers)
        else:
            guesses = self._read(self.guesses, self.alphabet, place=-1)
            answers = in_one_alphabet(partial(self._read, self.answers or ""), guesses, answers)
        for source, words in ((self.answers, answers), (self.guesses, guesses)):
            if source:
                _report(source, words)
        return guesses, answers

    def load(self, source: str, length: int | None = None) -> WordList:
        """More words of the game, such as its targets."""
        words = self._read(source, self._game.alphabet, length)
        _report(source, words)
        return words

    def targets(self, start: Variant, source: str | None) -> Targets | None:
        """The games of a file: a word list, or several answers on each line."""
        if source is None:
            return None
        return (
            load_targets(start, source)
            if start.answer_count > 1
            else self.load(source, start.game.length)
        )

    def _read(
        self, source: str, alphabet: str | None, length: int | None = None, place: int = 0
    ) -> WordList:
        return load_list(
            source,
            length=length or self.length,
            fold_accents=self.fold_accents,
            alphabet=alphabet,
            **self._choices(place),
        )

    def _choices(self, place: int) -> dict[str, str | None]:
        """The answers to a reader's questions."""
        list_name = self.lists[place] if self.lists else None
        return {"list_name": list_name, "column": self.column, "encoding": self.encoding}

    @cached_property
    def day(self) -> datetime.date:
        """The puzzle's day."""
        from serai.nyt import parse_date

        return parse_date(self.date) if self.date else datetime.date.today()

    @cached_property
    def past_answers(self) -> "History | None":
        """What is known of the days before the puzzle; None if the game makes no use of it."""
        if not self.is_nyt or self.no_history:
            return None
        from serai.nyt.store import load_history

        files = [self.history] if self.history else []
        return load_history(
            files, self.stored_history is not False, notice, **self._choices(0)
        ).before(self.day)

    @property
    def _rules(self) -> dict[str, Any]:
        return {
            "hard": self.hard,
            "strict": self.strict,
            "max_guesses": self.max_guesses,
            "first": self.first,
        }

    @property
    def _name(self) -> str:
        return normalize(self.name or "nyt")

    @property
    def is_nyt(self) -> bool:
        """Whether the answers are the NYT's own."""
        return self._name == "nyt" and not self.answers

    @property
    def _variant(self) -> type[Wordle]:
        return listing_of(self._name).variant

    def _named(self) -> Game:
        length = listing_of(self._name).info.length
        if self.length not in (None, length) and not (self.guesses or self.answers):
            pack = f"--game en{self.length}, or " if f"en{self.length}" in GAMES else ""
            raise InputError(
                f"The {self._name} game has {length} letters. Use {pack}your own --answers FILE."
            )
        options: dict[str, Any] = self._rules | {"added": self.add.replace(",", " ").split()}
        if self.is_nyt:
            from serai.nyt import History

            options |= {"history": self.past_answers or History(), "date": self.day}
        return Game.named(self._name, **options)

    def _named_answers(self) -> WordList:
        game = self._named()
        return WordList(game.answers, tuple(game.weights[game.answer_ids].tolist()))

    def _named_guesses(self, answers: WordList) -> WordList:
        if self.name is None and self.answers not in BUILTIN_LISTS:
            return answers
        return builtin("nyt-guesses") if self._name == "nyt" else WordList(self._named().words)


def _report(source: str, words: WordList) -> None:
    """Say what the reader decided, and what it left out."""
    if words.notes:
        notice(f"{source}: {' '.join(words.notes)}")
    if words.skipped:
        shown = words.skipped[:_SKIPS_SHOWN]
        lines = [f"  line {item.line}: {item.text!r} is {item.reason}" for item in shown]
        more = ["  ..."] if len(words.skipped) > len(shown) else []
        summary = f"{source}: read {count(len(words), 'word')}, skipped {len(words.skipped):,}:"
        notice("\n".join([summary, *lines, *more]))


@dataclass(frozen=True)
class StrategyOptions:
    """The flags that choose the strategy."""

    name: Annotated[
        str, _option("--strategy", f"One of {', '.join(STRATEGIES)}, or FILE.py:NAME.", "NAME")
    ] = "optimal"
    pool: Annotated[
        str | None, _option("--pool", "Where a greedy strategy looks.", "all|candidates")
    ] = None
    familiar: Annotated[
        bool, _option("--familiar", "Only words that most players know, and candidates.")
    ] = False
    prove: Annotated[
        bool, _option("--prove", "optimal: search until proven, however long it takes.")
    ] = False
    loss_price: LossPriceOption = None

    def build(self, jobs: int = 1) -> Strategy:
        if is_file(self.name):
            if self != StrategyOptions(self.name):
                raise InputError(
                    "Leave out --pool, --familiar, --prove and --loss-price for your own strategy."
                )
            return FileStrategy.named(self.name)
        pool = cast(Pool, normalize(self.pool)) if self.pool else None
        name = normalize(self.name)
        return strategy_named(
            name,
            pool=pool,
            familiar=self.familiar,
            prove=self.prove,
            loss_price=self.loss_price,
            jobs=jobs,
        )

    def warn_at_start(self, state: Variant, top: int = 1) -> None:
        """Call before a search, which is very long if it proves the first guess."""
        game = state.game
        is_large = len(game.words) * len(game.answers) >= 3_000_000
        if state.turns or not (self.prove and state.is_one_word and is_large):
            return
        if book.proven_top(game, self.familiar, self.loss_price) < top:
            notice(
                f"Proving the first guess means bounding all {len(game.words):,} openers, which "
                "can take hours or days. Ctrl-C stops the search."
            )
