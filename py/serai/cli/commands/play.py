"""`serai play`."""

import datetime
import sys
from collections.abc import Sequence
from contextlib import nullcontext, redirect_stdout
from typing import Annotated

import typer

from serai.cli.advice import advice_json, describe_advice
from serai.cli.boards import describe_state
from serai.cli.masking import UnmaskFlag
from serai.cli.options import GameOptions, JsonFlag, StrategyOptions, TopOption
from serai.cli.output import ask, notice, print_json, show, styled
from serai.cli.progress import run
from serai.cli.turns import TurnsArgument, boards_in, is_clue, play_turns, typed_turns
from serai.clues import Turn, Word, capitals, is_bare, normalize
from serai.coach.doubts import Doubt, diagnoses, doubts
from serai.coach.familiar import familiar_guess
from serai.coach.hints import hints
from serai.core import Advice
from serai.core.offensive import inoffensive
from serai.engines.common import check_request
from serai.errors import InputError
from serai.variants import Variant
from serai.variants.variant import words_in

_HELP = """\
crane bybbg          a guess and each board's colours (b grey, y yellow, g green)
bybbg                the colours alone, if you played the first suggestion
edit 2 slate bbygb   replace a turn
hint, list           give hints; show every word left
undo, quit           take back the last entry; stop"""
_OFFERS_SHOWN = 6


def play(
    game: GameOptions,
    strategy: StrategyOptions,
    turns: TurnsArgument = None,
    top: TopOption = 5,
    daily: Annotated[
        bool, typer.Option("--daily", help="This is the day's NYT puzzle: store its answer.")
    ] = False,
    unmask: UnmaskFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Get help with a game, turn by turn."""
    game = game.for_boards(boards_in(turns))
    assistant = _Assistant(game, strategy, top, unmask)
    if daily and not (game.is_nyt and assistant.state.is_one_word):
        raise InputError("Only the nyt game has a daily puzzle. Leave out --daily.")
    assistant.add(typed_turns(assistant.state, turns))
    with redirect_stdout(sys.stderr) if as_json else nullcontext():
        assistant.converse()
    state = assistant.state
    check_request(state)
    if daily and state.won:
        _store(state.turns[-1].guess, game.day)
    if as_json and assistant.advice:
        print_json(advice_json(state, assistant.advice, game.past_answers))


def _store(answer: Word, day: datetime.date) -> None:
    from serai.nyt import PastAnswer
    from serai.nyt.store import Store

    Store().add([PastAnswer(answer, day)])
    notice(f"Stored {capitals(answer)} as the answer of {day}.")


class _Assistant:
    """A game in progress. Every state reached is kept, so that any entry can be undone."""

    def __init__(
        self, options: GameOptions, strategy: StrategyOptions, top: int, unmask: bool
    ) -> None:
        self.options, self.strategy, self.top, self.unmask = options, strategy, top, unmask
        self.adviser = strategy.build()
        self.states = [options.start()]
        self.advice: Advice | None = None
        self.offers: Sequence[Doubt] = ()

    @property
    def state(self) -> Variant:
        return self.states[-1]

    def converse(self) -> None:
        show(styled(_HELP, "dim"))
        self._advise()
        while not self.state.won:
            before = self.state
            try:
                self._obey(ask(f"\nTurn {len(before.turns) + 1}> "))
            except InputError as error:
                notice(str(error))
            except EOFError:
                return
            if self.state is not before:
                self._advise()

    def add(self, turns: Sequence[str | Turn]) -> None:
        for turn in turns:
            self.states.append(play_turns(self.state, [turn]))

    def _obey(self, line: str) -> None:
        typed, ids = line.split(), self.state.game.ids
        match normalize(line).split():
            case [] | ["help" | "h" | "?"]:
                show(_HELP)
            case ["quit" | "q" | "exit"]:
                raise EOFError
            case ["undo" | "u"]:
                self._undo()
            case ["list" | "l"]:
                past, everything = self.options.past_answers, len(self.state.candidates)
                show(*describe_state(self.state, past, everything, self.unmask))
            case ["edit", number, *_] if len(number) < 4 and number.isdecimal():
                self._edit(int(number) - 1, typed_turns(self.state, typed[2:]))
            case [number] if len(number) == 1 and number.isdecimal() and self.offers:
                self._accept(int(number) - 1)
            case ["hint"]:
                show(*(hint.labelled(self.state) for hint in hints(self.state)))
            case _ if all(is_clue(one) and one not in ids for one in words_in(normalize(line))):
                self.add(typed_turns(self.state, [f"{self._suggested()}:{line}"]))
            case [word] if is_bare(word) and self.state.answer_count:
                self._ask_for_colours(line)
            case _:
                self.add(typed_turns(self.state, typed))

    def _undo(self) -> None:
        if len(self.states) == 1:
            raise InputError("There is nothing to undo.")
        self.states.pop()

    def _edit(self, index: int, new: Sequence[str | Turn]) -> None:
        turns = self.state.turns
        if not (0 <= index < len(turns) and len(new) == 1):
            raise InputError("Give a played turn's number and its new form: edit 1 crane bybbg.")
        before = self.states[0].replay(turns[:index])
        self.states.append(play_turns(before, [*new, *turns[index + 1 :]]))

    def _accept(self, index: int) -> None:
        if not 0 <= index < len(self.offers):
            raise InputError(f"Choose a correction from 1 to {len(self.offers)}.")
        offer = self.offers[index]
        self._edit(offer.correction.turn, [offer.corrected(self.state)])

    def _suggested(self) -> str:
        if self.advice is None:
            raise InputError("There is no suggestion to colour. Correct a turn first, or undo.")
        shown = self.advice if self.unmask else inoffensive(self.state.game, self.advice)
        return shown.suggestions[0].word

    def _ask_for_colours(self, text: str) -> None:
        """Ask until the colours are well formed, so that the word need not be typed again."""
        word = self.state.game.word(text)
        shown = self.state.game.show(word)
        while colours := ask(f"Colours of {shown}> ").strip():
            try:
                return self.add(typed_turns(self.state, [f"{word}:{colours}"]))
            except InputError as error:
                notice(str(error))
        raise InputError(f"{shown} was not played.")

    def _advise(self) -> None:
        state = self.state
        show("", *describe_state(state, self.options.past_answers, unmask=self.unmask))
        self.advice, self.offers = None, doubts(state)[:_OFFERS_SHOWN]
        if faults := [found.fault.message for found in diagnoses(state) if found.fault]:
            notice(f"No word fits. {' '.join(faults)} You can undo or edit a turn.")
        else:
            self.strategy.warn_at_start(state)
            try:
                self.advice = run(self.adviser.advise(state, self.top))
            except InputError as error:
                notice(str(error))
                return
            familiar = run(familiar_guess(state, self.adviser, self.advice))
            show(
                *describe_advice(
                    state, self.advice, self.unmask, familiar, self.strategy.loss_price
                )
            )
        if self.offers:
            notice("Check this tile? Type a number to change it.")
        for number, offer in enumerate(self.offers, 1):
            notice(f"  {number}  {offer.describe(state)}")
