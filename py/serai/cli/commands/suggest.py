"""`serai suggest`."""

from typing import Annotated

import typer

from serai.cli.advice import (
    advice_json,
    describe_advice,
    describe_assessed,
    describe_position,
    suggestion_json,
)
from serai.cli.masking import UnmaskFlag
from serai.cli.options import GameOptions, JobOptions, JsonFlag, StrategyOptions, TopOption
from serai.cli.output import notice, print_json, show
from serai.cli.progress import run
from serai.cli.turns import TurnsArgument, has_several_boards, parse_turns, parse_words, play_turns
from serai.clues import Word
from serai.coach.familiar import familiar_guess
from serai.core import Position, Strategy, Suggestion
from serai.core.diagnosis import diagnose, no_fit_message
from serai.engines.measures import describe
from serai.errors import InputError, NoFitError
from serai.strategies import Optimal
from serai.work import Work

GuessOption = Annotated[
    str, typer.Option("--guess", metavar="W,W", help="Value these guesses too.")
]


def suggest(
    game: GameOptions,
    strategy: StrategyOptions,
    jobs: JobOptions,
    turns: TurnsArgument = None,
    top: TopOption = 5,
    guesses: GuessOption = "",
    unmask: UnmaskFlag = False,
    target: Annotated[
        str | None, typer.Option(metavar="W", help="absurdle: find a line that ends on this word.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Rank the next guesses."""
    if game.is_absurdle and game.boards is None:
        from serai.cli.absurdle import suggest_line

        suggest_line(game, strategy, turns or (), target, guesses, as_json)
        return
    if target is not None:
        raise InputError("Only Absurdle's host can be forced to a target. Add --game absurdle.")
    if game.boards is not None or has_several_boards(turns):
        from serai.cli import boards

        boards.suggest(game, strategy, turns or (), top, guesses, unmask, as_json)
        return
    adviser, typed = strategy.build(jobs.build().jobs), parse_turns(turns, game)
    position = play_turns(game.build().start(), typed)
    if not position.candidates:
        raise NoFitError(no_fit_message(position.game, position.turns))
    if not position.turns:
        strategy.warn_at_start(position.game)
    words = dict.fromkeys(parse_words(guesses, position.game, game))
    assessed = [run(_assessing(adviser, position, word)) for word in words]
    advice = run(adviser.advise(position, top))
    doubts = diagnose(position.game, position.turns).corrections if position.turns else ()
    if as_json:
        checks = [{"turn": doubt.turn + 1, "instead": str(doubt.fixed)} for doubt in doubts]
        result = advice_json(position, advice, game.past_answers) | {"doubts": checks}
        print_json(result | {"assessed": [suggestion_json(guess) for guess in assessed]})
    else:
        familiar = run(familiar_guess(position, adviser, advice))
        show(*describe_position(position, game.past_answers, unmask=unmask))
        show(*describe_advice(position, advice, unmask, familiar, strategy.loss_price))
        show(*describe_assessed(position.game, assessed))
    for doubt in doubts:
        notice(f"Check this tile? {doubt.describe(position.game)}.")


def _assessing(adviser: Strategy, position: Position, word: Word) -> Work[Suggestion]:
    """A search's value of a word. A greedy strategy only measures it."""
    game = position.game
    if breach := position.hard_mode_breach(word):
        notice(f"{game.show(word)} breaks {game.rule} mode: {breach}. It is valued anyway.")
    if isinstance(adviser, Optimal):
        return (yield from adviser.assess(position, word))
    return describe(position, word)
