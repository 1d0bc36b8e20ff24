"""The command line."""

import importlib
import re
import sys
from collections.abc import Sequence

import typer

from serai._startup import release_interrupts
from serai.cli.groups import with_groups
from serai.cli.output import notice
from serai.cli.streams import standard_streams
from serai.errors import NoFitError, SeraiError

COMMANDS = (
    "suggest",
    "play",
    "solve",
    "evaluate",
    "review",
    "practice",
    "difficulty",
    "record",
    "read",
    "friends",
    "find",
    "openers",
    "pairs",
    "compare",
    "tree",
    "history",
    "games",
)

_EXAMPLE = "Try: serai suggest crane:BYBBG (B is grey, Y yellow, G green)"


def main(arguments: Sequence[str] | None = None) -> None:
    """Run one command and exit: with 2 for malformed input, and 1 if no word fits."""
    arguments = list(map(_unlike_an_option, sys.argv[1:] if arguments is None else arguments))
    # Start-up is most of a short run, so only the command that was asked for is imported.
    wanted = [name for name in COMMANDS if name in arguments[:1]] or COMMANDS
    application = _application(wanted)
    release_interrupts()
    with standard_streams(arguments):
        try:
            application(arguments or ["--help"], prog_name="serai")
        except SeraiError as error:
            notice(str(error))
            sys.exit(1 if isinstance(error, NoFitError) else 2)
        except KeyboardInterrupt:
            sys.exit(130)


def _unlike_an_option(argument: str) -> str:
    """A clue such as -Y--G, with dots for its dashes."""
    is_clue = argument.startswith("-") and re.fullmatch("[-YyGg]{3,11}", argument)
    return argument.replace("-", ".") if is_clue else argument


def _application(names: Sequence[str]) -> typer.Typer:
    application = typer.Typer(
        callback=_serai,
        epilog=_EXAMPLE,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name in names:
        module = importlib.import_module(f"serai.cli.commands.{name}")
        if hasattr(module, "app"):
            application.add_typer(module.app, name=name)
        else:
            application.command(name)(with_groups(getattr(module, name)))
    return application


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import PackageNotFoundError, version

        try:
            print("serai", version("serai"))
        except PackageNotFoundError:
            print("serai (not installed)")
        raise typer.Exit


def _serai(
    version: bool = typer.Option(
        False, "--version", callback=_print_version, is_eager=True, help="Show the version."
    ),
) -> None:
    """Serai, a Wordle solver."""
