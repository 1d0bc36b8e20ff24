"""The public API, which `serai` offers as its own names."""

from serai.alphabets import Alphabet
from serai.clues import Turn, clue_for
from serai.coach.finding import Found, find
from serai.coach.hints import hints
from serai.coach.lessons import lessons
from serai.coach.practice import Practice, practice
from serai.coach.record import Record, record
from serai.coach.review import Review, grade_turn, review
from serai.coach.typical import Difficulty, difficulty
from serai.core import Advice, Strategy, Suggestion
from serai.engines.greedy import entropy, expected_size, greedy, minimax, most_cells
from serai.engines.strategies import Optimal, optimal, strategy_named
from serai.errors import InputError, NoFitError, SeraiError
from serai.friends import Friends, SharedGame, read_friends
from serai.lab.compare import Standing, compare
from serai.lab.evaluate import Evaluation, evaluate, evaluate_boards
from serai.lab.openers import (
    OpenerRanking,
    OpenerReport,
    judge_opener,
    prove_openers,
    rank_openers,
    second_guesses,
)
from serai.lab.openings import Opening, score_opening
from serai.lab.pairs import Partner, best_pair, best_partners
from serai.lab.playing import Solution, solve, solve_boards
from serai.lab.trees import score_tree, tree_text
from serai.lab.trees.browsing import Fork
from serai.nyt import History
from serai.readers import Reading, ReadTurn, read, read_text
from serai.variants import Boards, Game
from serai.variants import Wordle as Position
from serai.variants.absurdle import WinningLine, shortest_win
from serai.variants.catalogue import games
from serai.variants.sequence import BoardSequence
from serai.words import WordList
from serai.words.forms import QuestionError
from serai.words.reading import read_list
from serai.words.sources import load_list
from serai.work import Progress

__all__ = [
    "Advice",
    "Alphabet",
    "BoardSequence",
    "Boards",
    "Difficulty",
    "Evaluation",
    "Fork",
    "Found",
    "Friends",
    "Game",
    "History",
    "InputError",
    "NoFitError",
    "OpenerRanking",
    "OpenerReport",
    "Opening",
    "Optimal",
    "Partner",
    "Position",
    "Practice",
    "Progress",
    "QuestionError",
    "ReadTurn",
    "Reading",
    "Record",
    "Review",
    "SeraiError",
    "SharedGame",
    "Solution",
    "Standing",
    "Strategy",
    "Suggestion",
    "Turn",
    "WinningLine",
    "WordList",
    "best_pair",
    "best_partners",
    "clue_for",
    "compare",
    "difficulty",
    "entropy",
    "evaluate",
    "evaluate_boards",
    "expected_size",
    "find",
    "games",
    "grade_turn",
    "greedy",
    "hints",
    "judge_opener",
    "lessons",
    "load_list",
    "minimax",
    "most_cells",
    "optimal",
    "practice",
    "prove_openers",
    "rank_openers",
    "read",
    "read_friends",
    "read_list",
    "read_text",
    "record",
    "review",
    "score_opening",
    "score_tree",
    "second_guesses",
    "shortest_win",
    "solve",
    "solve_boards",
    "strategy_named",
    "tree_text",
]
