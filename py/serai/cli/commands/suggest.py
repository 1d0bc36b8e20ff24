"""`serai suggest`."""

from typing import Annotated

import typer

from serai.cli.advice import advice_json, describe_advice, describe_assessed, suggestion_json
from serai.cli.boards import describe_state
from serai.cli.masking import UnmaskFlag
from serai.cli.options import GameOptions, JobOptions, JsonFlag, StrategyOptions, TopOption
from serai.cli.output import notice, print_json, show
from serai.cli.progress import run
from serai.cli.turns import TurnsArgument, boards_in, parse_words, play_turns, typed_turns
from serai.coach.doubts import doubts
from serai.coach.familiar import familiar_guess
from serai.engines.common import check_request
from serai.engines.risk import in_light_of


def suggest(
    game: GameOptions,
    strategy: StrategyOptions,
    jobs: JobOptions,
    turns: TurnsArgument = None,
    top: TopOption = 5,
    guesses: Annotated[
        str, typer.Option("--guess", metavar="W,W", help="Value these guesses too.")
    ] = "",
    unmask: UnmaskFlag = False,
    target: Annotated[
        str | None, typer.Option(metavar="W", help="absurdle: find a line that ends on this word.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Rank the next guesses."""
    adviser, game = strategy.build(jobs.build().jobs), game.for_boards(boards_in(turns))
    start = game.start()
    state = play_turns(start, typed_turns(start, turns))
    check_request(state)
    if target is not None:
        state = state.aiming((target,), adviser)
    strategy.warn_at_start(state)
    words = dict.fromkeys(parse_words(guesses, state.game))
    for word in words:
        if word in state.game.ids and (refusal := state.refusal(word)):
            notice(f"{refusal} It is valued anyway.")
    assessed = [run(state.assessing(word, adviser)) for word in words]
    advice, checks = run(adviser.advise(state, top)), doubts(state)
    allowed = (guess for guess in assessed if not state.refusal(guess.word))
    advice = in_light_of(advice, allowed, state.boards[0].loss_price(strategy.loss_price))
    if as_json:
        fixes = ((doubt.board, doubt.correction) for doubt in checks)
        print_json(
            advice_json(state, advice, game.past_answers),
            doubts=[{"board": n, "turn": d.turn + 1, "instead": str(d.fixed)} for n, d in fixes],
            assessed=[suggestion_json(guess) for guess in assessed],
        )
    else:
        familiar = run(familiar_guess(state, adviser, advice))
        show(*describe_state(state, game.past_answers, unmask=unmask))
        show(*describe_advice(state, advice, unmask, familiar, strategy.loss_price))
        show(*describe_assessed(state.game, assessed))
    for doubt in checks:
        notice(f"Check this tile? {doubt.describe(state)}.")
    if strategy.prove and advice.settled and not (advice.proven or strategy.familiar or state.won):
        notice("Too many words are left to prove a guess in this game. Try after another turn.")
