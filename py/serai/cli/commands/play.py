"""`serai play`."""

import datetime
import sys
from collections.abc import Sequence
from contextlib import nullcontext, redirect_stdout
from typing import Annotated

import typer

from serai.cli.advice import advice_json, describe_advice, describe_position
from serai.cli.masking import UnmaskFlag
from serai.cli.options import GameOptions, JsonFlag, StrategyOptions, TopOption
from serai.cli.output import ask, notice, print_json, show, styled
from serai.cli.progress import run
from serai.cli.turns import TurnsArgument, is_clue, parse_turns, play_turns
from serai.clues import Turn, Word, capitals, is_word, normalize
from serai.coach.familiar import familiar_guess
from serai.core import Advice, Position
from serai.core.diagnosis import Correction, diagnose, no_fit_message
from serai.core.offensive import polite
from serai.errors import InputError, NoFitError

_HELP = """\
crane bybbg          a guess and its colours (b grey, y yellow, g green)
bybbg                the colours alone, if you played the first suggestion
edit 2 slate bbygb   replace a turn
undo, list, quit     take back the last entry; show every word left; stop"""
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
    if daily and not game.is_nyt:
        raise InputError("Only the nyt game has a daily puzzle. Leave out --daily.")
    assistant = _Assistant(game, strategy, top, unmask)
    assistant.add(parse_turns(turns, game))
    with redirect_stdout(sys.stderr) if as_json else nullcontext():
        assistant.converse()
    position = assistant.position
    if assistant.advice is None:
        raise NoFitError(no_fit_message(position.game, position.turns))
    if daily and position.won:
        _store(position.turns[-1].guess, game.day)
    if as_json:
        board = {"turns": [turn._asdict() for turn in position.turns], "won": position.won}
        print_json(board | advice_json(position, assistant.advice, game.past_answers))


def _store(answer: Word, day: datetime.date) -> None:
    from serai.nyt import PastAnswer
    from serai.nyt.store import Store

    Store().add([PastAnswer(answer, day)])
    notice(f"Stored {capitals(answer)} as the answer of {day}.")


class _Assistant:
    """A game in progress. Every position reached is kept, so that any entry can be undone."""

    def __init__(
        self, options: GameOptions, strategy: StrategyOptions, top: int, unmask: bool
    ) -> None:
        self.options, self.strategy, self.top, self.unmask = options, strategy, top, unmask
        self.adviser = strategy.build()
        self.positions = [options.build().start()]
        self.advice: Advice | None = None
        self.offers: Sequence[Correction] = ()

    @property
    def position(self) -> Position:
        return self.positions[-1]

    def converse(self) -> None:
        show(styled(_HELP, "dim"))
        self._advise()
        while not self.position.won:
            before = self.position
            try:
                self._obey(ask(f"\nTurn {len(before.turns) + 1}> "))
            except InputError as error:
                notice(str(error))
            except EOFError:
                return
            if self.position is not before:
                self._advise()

    def add(self, turns: Sequence[Turn]) -> None:
        for turn in turns:
            self.positions.append(play_turns(self.position, [turn]))

    def _obey(self, line: str) -> None:
        typed = line.split()
        match normalize(line).split():
            case [] | ["help" | "h" | "?"]:
                show(_HELP)
            case ["quit" | "q" | "exit"]:
                raise EOFError
            case ["undo" | "u"]:
                self._undo()
            case ["list" | "l"]:
                past, everything = self.options.past_answers, len(self.position.candidates)
                show(*describe_position(self.position, past, everything, self.unmask))
            case ["edit", number, *_] if len(number) < 4 and number.isdecimal():
                self._edit(int(number) - 1, parse_turns(typed[2:], self.options))
            case [number] if len(number) == 1 and number.isdecimal() and self.offers:
                self._accept(int(number) - 1)
            case [colours] if is_clue(colours) and colours not in self.position.game.ids:
                self.add([Turn.of(self._suggested(), colours)])
            case [word] if is_word(word):
                self.add([self._with_colours(line)])
            case _:
                self.add(parse_turns(typed, self.options))

    def _undo(self) -> None:
        if len(self.positions) == 1:
            raise InputError("There is nothing to undo.")
        self.positions.pop()

    def _edit(self, index: int, new: Sequence[Turn]) -> None:
        turns = self.position.turns
        if not (0 <= index < len(turns) and len(new) == 1):
            raise InputError("Give a played turn's number and its new form: edit 1 crane bybbg.")
        position = self.positions[0]
        for turn in turns[:index]:
            position = position.after(turn)
        self.positions.append(play_turns(position, [*new, *turns[index + 1 :]]))

    def _accept(self, index: int) -> None:
        if not 0 <= index < len(self.offers):
            raise InputError(f"Choose a correction from 1 to {len(self.offers)}.")
        self._edit(self.offers[index].turn, [self.offers[index].fixed])

    def _suggested(self) -> str:
        if self.advice is None:
            raise InputError("There is no suggestion to colour. Mend a turn first, or undo.")
        shown = self.advice if self.unmask else polite(self.position.game, self.advice)
        return shown.suggestions[0].word

    def _with_colours(self, text: str) -> Turn:
        """Ask until the colours are well formed, so that the word need not be typed again."""
        word = self.position.game.word(self.options.spell(text))
        shown = self.position.game.show(word)
        while colours := ask(f"Colours of {shown}> ").strip():
            try:
                return Turn.of(word, colours)
            except InputError as error:
                notice(str(error))
        raise InputError(f"{shown} was not played.")

    def _advise(self) -> None:
        position = self.position
        show("", *describe_position(position, self.options.past_answers, unmask=self.unmask))
        diagnosis = diagnose(position.game, position.turns)
        self.advice, self.offers = None, diagnosis.corrections[:_OFFERS_SHOWN]
        if diagnosis.fault:
            notice(f"No word fits. {diagnosis.fault.message} You can undo or edit a turn.")
        else:
            if not position.turns:
                self.strategy.warn_at_start(position.game)
            self.advice = run(self.adviser.advise(position, self.top))
            familiar = run(familiar_guess(position, self.adviser, self.advice))
            price = self.strategy.loss_price
            show(*describe_advice(position, self.advice, self.unmask, familiar, price))
        if self.offers:
            notice("Check this tile? Type a number to change it.")
        for number, offer in enumerate(self.offers, 1):
            notice(f"  {number}  {offer.describe(position.game)}")
