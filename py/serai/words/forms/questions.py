"""What a reader asks when a file can be read in more than one way."""

import shlex
from collections.abc import Iterable
from dataclasses import dataclass

from serai.errors import InputError

_CHOICES_NAMED = 12


@dataclass(frozen=True)
class Choice:
    value: str
    label: str


@dataclass(frozen=True)
class Question:
    """It is answered by giving one of the choices' values as the `option`, such as `column`."""

    option: str
    text: str
    choices: tuple[Choice, ...]


class QuestionError(InputError):
    """The message puts the `question` as the command line answers it."""

    def __init__(self, option: str, text: str, choices: Iterable[Choice], message: str = ""):
        self.question = Question(option, text, tuple(choices))
        named = self.question.choices[:_CHOICES_NAMED]
        flags = [f"--{option} {shlex.quote(choice.value)}" for choice in named]
        width = max(map(len, flags))
        lines = (
            f"  {flag:{width}}  {choice.label}" if choice.label != choice.value else f"  {flag}"
            for flag, choice in zip(flags, named, strict=True)
        )
        super().__init__(message or "\n".join([f"{text} Answer with one of:", *lines]))
