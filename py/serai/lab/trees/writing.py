"""A strategy's games, written down as a decision tree."""

from typing import Any

from serai.clues import GREEN, clue_for, encode
from serai.lab.evaluate import Evaluation
from serai.variants import Game

FORMAT = "serai-tree"
VERSION = 1

Node = dict[str, Any]
"""`{"guess": word, "branches": {clue: node}}`. After a winning clue, the node is null."""


def tree_text(evaluation: Evaluation) -> str:
    """The form that leaderboards take: one line an answer, its guesses separated by commas."""
    return "".join(f"{','.join(line)}\n" for line in evaluation.lines.values())


def tree_json(evaluation: Evaluation, game: Game, strategy: str) -> dict[str, Any]:
    """The tree as an object for JSON, with the game and the strategy that it is for."""
    root: Node = {}
    for line in evaluation.lines.values():
        node = root
        for guess in line:
            node["guess"] = guess
            clue = clue_for(guess, line[-1])
            won = clue == GREEN * game.length
            node = node.setdefault("branches", {}).setdefault(clue, None if won else {})
    return {
        "format": FORMAT,
        "version": VERSION,
        "game": game.name,
        "hard": game.hard,
        "strict": game.strict,
        "strategy": strategy,
        "games": evaluation.games,
        "total": evaluation.total,
        "tree": _in_order(root),
    }


def _in_order(node: Node | None) -> Node | None:
    if node is None:
        return None
    clues = sorted(node["branches"], key=encode)
    return {**node, "branches": {clue: _in_order(node["branches"][clue]) for clue in clues}}
