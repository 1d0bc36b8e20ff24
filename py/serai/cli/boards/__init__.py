"""`suggest`, `solve` and `evaluate` on several boards."""

import re
from collections.abc import Sequence
from dataclasses import replace

from serai.boards import Boards, deal
from serai.boards.playing import DEFAULT_GAMES, evaluating, solving
from serai.boards.strategies import advising, assessing
from serai.boards.targets import load_targets
from serai.cli.boards import showing
from serai.cli.options import GameOptions, StrategyOptions
from serai.cli.output import fields_of, notice, print_json, show
from serai.cli.progress import run
from serai.cli.turns import note_unknown, parse_words
from serai.core import Strategy
from serai.core.diagnosis import diagnose
from serai.engines.boards.planning import can_prove
from serai.errors import InputError
from serai.jobs import Workers


def suggest(
    game: GameOptions,
    strategy: StrategyOptions,
    texts: Sequence[str],
    top: int,
    guesses: str,
    unmask: bool,
    as_json: bool,
) -> None:
    adviser, turns = _strategy(strategy), _split_turns(texts)
    game, boards = _start(game, turns[0].rstrip(",").count(",") + 1 if turns else 1)
    for turn in turns:
        boards = boards.after(turn)
        note_unknown(boards.game, boards.turns[-1].guess)
    advice = run(advising(boards, top, adviser))
    words = dict.fromkeys(parse_words(guesses, boards.game, game))
    assessed = [run(assessing(boards, word, adviser)) for word in words]
    doubts = [
        (number, doubt)
        for number, board in enumerate(boards.positions, 1)
        for doubt in (diagnose(boards.game, board.turns).corrections if turns else ())
    ]
    if as_json:
        checks = [{"board": n, "turn": d.turn + 1, "instead": str(d.fixed)} for n, d in doubts]
        print_json(fields_of(advice) | {"assessed": assessed, "doubts": checks})
    else:
        show(*showing.position(boards, unmask), *showing.advice(boards, advice, assessed, unmask))
    for number, doubt in doubts:
        notice(f"Check this tile on board {number}? {doubt.describe(boards.game)}.")
    if strategy.prove and not (advice.proven or can_prove(boards)):
        notice(
            "Too many words are left to prove a guess on several boards. Try after another turn."
        )


def solve(
    game: GameOptions, strategy: StrategyOptions, text: str, opening: str, as_json: bool
) -> None:
    player, answers = _strategy(strategy), text.replace(",", " ").split()
    game, start = _start(game, len(answers))
    solution = run(solving(start, answers, player, parse_words(opening, start.game, game)))
    if as_json:
        print_json(solution)
    else:
        typed = {*map(start.game.word, [*answers, *opening.replace(",", " ").split()])}
        show(*showing.solution(start, solution, typed))


def evaluate(
    game: GameOptions,
    strategy: StrategyOptions,
    opening: str,
    targets: str | None,
    games: int | None,
    seed: int | None,
    workers: Workers,
    as_json: bool,
) -> None:
    if game.boards is None:
        raise InputError("--games and --seed deal games of several boards. Add --boards N.")
    if targets and (games is not None or seed is not None):
        raise InputError("--targets names the games to play. Leave out --games and --seed.")
    player = _strategy(strategy)
    game, start = _start(replace(game, stored_history=bool(game.stored_history)), game.boards)
    if targets:
        hidden = load_targets(start, targets)
    else:
        hidden = deal(
            start.game, len(start.positions), seed or 0, DEFAULT_GAMES if games is None else games
        )
    result = run(evaluating(start, player, parse_words(opening, start.game, game), hidden, workers))
    if as_json:
        print_json({name: value for name, value in fields_of(result).items() if name != "lines"})
    else:
        show(*showing.evaluation(start, result))


def _start(options: GameOptions, count: int) -> tuple[GameOptions, Boards]:
    """The options of one board, and the empty boards: `count` of them unless --boards says."""
    name = options.name or (None if options.answers else "original")
    single = replace(options, name=name, boards=None)
    count = count if options.boards is None else options.boards
    return single, Boards(single.build(), count, max_guesses=options.max_guesses)


def _strategy(options: StrategyOptions) -> Strategy:
    if options.pool not in (None, "all"):
        raise InputError(
            "On several boards, every strategy draws on all guesses. Leave out --pool."
        )
    return options.build()


def _split_turns(texts: Sequence[str]) -> list[str]:
    """Each turn as `crane:BYBBG,BBBBB`, however the shell split them."""
    pieces = re.sub(r"\s*([:=,])\s*(?![^\s,]*[:=])", r"\1", " ".join(texts)).split()
    turns = []
    while pieces:
        turn = pieces.pop(0)
        turns.append(f"{turn}:{pieces.pop(0)}" if pieces and not re.search("[:=]", turn) else turn)
    return turns
