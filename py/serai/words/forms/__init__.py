"""The structure of a file, found before any word is: its rows and cells.

Word lists and past answers are both read through this package.
"""

from serai.words.forms.questions import Choice, Question, QuestionError
from serai.words.forms.sheets import find_sheet
from serai.words.forms.tables import Row, Sheet, column_index, column_name, split_lines

__all__ = [
    "Choice",
    "Question",
    "QuestionError",
    "Row",
    "Sheet",
    "column_index",
    "column_name",
    "find_sheet",
    "split_lines",
]
