"""Check that a tree could really be played, and score it."""

from collections.abc import Iterable, Sequence

from serai.clues import Turn, Word, clue_for, is_word
from serai.core import hard_mode
from serai.errors import InputError
from serai.lab.evaluate import Evaluation, Line
from serai.lab.trees.reading import TreeLine, read_tree
from serai.variants import Game
from serai.work import Progress, Work, finish

Choices = dict[tuple[Turn, ...], tuple[Word, str]]
"""After some turns: the tree's next guess, and the first place that says so."""


def score_tree(game: Game, tree: str | bytes, targets: Iterable[str] | None = None) -> Evaluation:
    """Score a tree file's contents on the targets, by default every answer.

    A tree is sound if every guess is legal, if the same clues always lead to the same guess, and
    if every target has a line. Otherwise the error names its first bad line. A game that runs past
    the limit is no fault: it counts as lost.
    """
    return finish(scoring_tree(game, read_tree(tree, game.alphabet.spell), targets))


def scoring_tree(
    game: Game, tree: Sequence[TreeLine], targets: Iterable[str] | None = None
) -> Work[Evaluation]:
    """`score_tree`, with progress."""
    words = game.answers if targets is None else sorted(set(map(game.alphabet.spell, targets)))
    answers = set(game.answers) if targets is None else game.ids.keys()
    choices: Choices = {}
    lines: dict[Word, Line] = {}
    for number, line in enumerate(tree):
        fault = _unknown_word(game, line) or _wrong_play(game, line, choices)
        if not fault and line.guesses[-1] not in answers:
            fault = (
                f"it ends in {game.show(line.guesses[-1])}, which is not an answer of this game. "
                "End each line with its answer, or choose the game that the tree was made for"
            )
        if fault:
            raise InputError(f"The tree fails at {line.place}: {fault}.")
        lines[line.guesses[-1]] = line.guesses
        if number % 200 == 0:
            yield Progress("Checking the tree", number, len(tree))
    wanted = [word for word in words if word in game.ids]
    _check_complete(game, wanted, lines)
    skipped = (word for word in words if word not in game.ids)
    return Evaluation.of([(word, lines[word]) for word in wanted], game.max_guesses, skipped)


def _unknown_word(game: Game, line: TreeLine) -> str | None:
    for guess in line.guesses:
        if not (is_word(guess) or guess in game.ids):
            return f"{guess[:20]!r} is not a word. Write only guesses, separated by commas"
        if guess not in game.ids:
            return (
                f"{game.show(guess[:20])} is not an allowed guess. Correct it, or choose the game "
                "that the tree was made for"
            )
    return None


def _wrong_play(game: Game, line: TreeLine, choices: Choices) -> str | None:
    """Replay a line against its own answer, and note its choices for the lines to come."""
    answer = line.guesses[-1]
    if answer in line.guesses[:-1]:
        return f"it plays on after finding {game.show(answer)}. End the line there"
    turns: tuple[Turn, ...] = ()
    for number, guess in enumerate(line.guesses):
        clue = clue_for(guess, answer)
        if line.clues and line.clues[number : number + 1] != (clue,):
            return f"{game.show(guess)} gets {clue} from {game.show(answer)}. Correct that clue"
        if breach := hard_mode.breach(guess, turns, game.rule, game.show):
            return f"{game.rule} mode forbids {game.show(guess)}, since {breach}"
        chosen, place = choices.setdefault(turns, (guess, line.place))
        if chosen != guess:
            when = f"after {' '.join(map(str, turns))}" if turns else "first"
            return (
                f"it plays {game.show(guess)} {when}, where {place} plays {game.show(chosen)}. "
                "The same clues must lead to the same guess"
            )
        turns = (*turns, Turn(guess, clue))
    return None


def _check_complete(game: Game, targets: list[Word], lines: dict[Word, Line]) -> None:
    if not targets:
        raise InputError("No target is in this game's list. Choose other targets or another game.")
    missing = [game.show(word) for word in targets if word not in lines]
    if missing:
        more = f" and {len(missing) - 3:,} more" if len(missing) > 3 else ""
        raise InputError(
            f"The tree has no line for {', '.join(missing[:3])}{more}. Give every answer a line, "
            "or choose the game that the tree was made for."
        )
