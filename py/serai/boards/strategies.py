"""What Serai's strategies mean on several boards."""

from serai.boards import baseline
from serai.boards.advice import BoardsAdvice, BoardsSuggestion
from serai.boards.position import Boards
from serai.core import Position, Strategy, Suggestion
from serai.core.diagnosis import no_fit_message
from serai.engines.boards.planning import Planner
from serai.errors import InputError, NoFitError
from serai.strategies import Greedy, Optimal, entropy
from serai.work import Work, quietly


def advising(boards: Boards, top: int, strategy: Strategy) -> Work[BoardsAdvice]:
    """`Boards.suggest`, with progress."""
    supported = check_strategy(strategy)
    _check_fit(boards)
    if top < 1:
        raise InputError(f"Asked for {top} suggestions. Ask for 1 or more.")
    if boards.won:
        return BoardsAdvice.of(boards, ())
    if isinstance(supported, Greedy):
        return (yield from baseline.advising(boards, top, supported.familiar))
    if len(boards.positions) > 1:
        return (yield from Planner(boards, supported).advising(top))
    (board,) = boards.positions
    advice = yield from quietly(supported.advise(board, top))
    proven = advice.proven and advice.proven_over in (None, advice.remaining)
    return BoardsAdvice.of(boards, (_on_one(board, guess) for guess in advice.suggestions), proven)


def assessing(boards: Boards, guess: str, strategy: Strategy) -> Work[BoardsSuggestion]:
    """`Boards.assess`, with progress."""
    supported, word = check_strategy(strategy), boards.game.word(guess)
    _check_fit(boards)
    if boards.won:
        raise InputError(
            f"Every board is solved, so {boards.game.show(word)} cannot be played. Undo a turn."
        )
    if isinstance(supported, Greedy):
        return baseline.measure(boards, word)
    if len(boards.positions) > 1:
        return (yield from Planner(boards, supported).assessing(word))
    (board,) = boards.positions
    return _on_one(board, (yield from quietly(supported.assess(board, word))))


def check_strategy(strategy: Strategy) -> Optimal | Greedy:
    """The strategy, if it has a meaning on several boards."""
    if isinstance(strategy, Optimal) or (
        isinstance(strategy, Greedy) and strategy.rule is entropy.rule
    ):
        return strategy
    raise InputError(f"Several boards have no {strategy.name} strategy. Use optimal or entropy.")


def _check_fit(boards: Boards) -> None:
    messages = [
        f"Board {number}: {no_fit_message(boards.game, board.turns)}"
        for number, board in enumerate(boards.positions, 1)
        if not len(board.candidate_ids) and not board.won
    ]
    if messages:
        raise NoFitError("\n".join(messages))


def _on_one(board: Position, guess: Suggestion) -> BoardsSuggestion:
    solves = board.probabilities.get(guess.word, 0.0)
    return BoardsSuggestion(
        guess.word, solves, guess.expected_guesses, guess.win_chance, bool(guess.exact)
    )
