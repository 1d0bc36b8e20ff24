"""Decision trees: write a strategy's, browse it, and check anyone's."""

from serai.lab.trees.checking import score_tree, scoring_tree
from serai.lab.trees.reading import TreeLine, load_tree, read_tree
from serai.lab.trees.writing import tree_json, tree_text

__all__ = [
    "TreeLine",
    "load_tree",
    "read_tree",
    "score_tree",
    "scoring_tree",
    "tree_json",
    "tree_text",
]
