"""`serai history`."""

import datetime as dt
import sys
from typing import Annotated

import typer

from serai.cli.options import ColumnOption, EncodingOption, JsonFlag
from serai.cli.output import fields_of, notice, print_json, show
from serai.cli.progress import run
from serai.clues import capitals, normalize
from serai.core.phrases import count
from serai.errors import InputError
from serai.nyt import History, PastAnswer, parse_date, puzzle_number
from serai.nyt.answers import Replacement
from serai.nyt.dates import DATE_ORDERS
from serai.nyt.fetch import NYT_URL, PAUSE_SECONDS, updating
from serai.nyt.lookup import Coverage, WordRecord, coverage, look_up
from serai.nyt.store import Store, load_history, read_file
from serai.words.forms import QuestionError

app = typer.Typer(rich_markup_mode=None)

DateOption = Annotated[
    str | None,
    typer.Option("--date", metavar="YYYY-MM-DD", help="Ignore answers from this day on [today]."),
]
FilesOption = Annotated[
    list[str] | None, typer.Option("--history", metavar="FILE", help="More past answers.")
]


@app.callback(invoke_without_command=True)
def history(
    context: typer.Context,
    date: DateOption = None,
    files: FilesOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Show, look up, import or update the NYT's past answers."""
    if not context.invoked_subcommand:
        show_coverage(date, files, as_json)
    elif date or files or as_json:
        raise InputError(f"Put the options after `{context.invoked_subcommand}`.")


@app.command("show")
def show_coverage(
    date: DateOption = None, files: FilesOption = None, as_json: JsonFlag = False
) -> None:
    """Say how far past answers are known. This is the default."""
    known = coverage(_history(files), _day(date))
    store = Store()
    stored = len(store.read())
    if as_json:
        print_json({**fields_of(known), "stored": stored, "store": store.path})
        return
    show(*_coverage_lines(known), f"You have added {count(stored, 'answer')}, in {store.path}.")
    if known.unknown_days:
        show("To add more: `serai history update`, or `serai history import FILE`.")


@app.command()
def check(
    words: Annotated[list[str], typer.Argument(metavar="WORD...")],
    date: DateOption = None,
    files: FilesOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Has this word been used?"""
    past, day = _history(files), _day(date)
    found, known = [look_up(past, word, day) for word in words], coverage(past, day)
    if as_json:
        print_json({**fields_of(known), "checked": found})
        return
    show(*map(_verdict, found))
    if not all(record.known_used for record in found):
        show(*_coverage_lines(known))


@app.command("import")
def import_answers(
    file: Annotated[str, typer.Argument(metavar="FILE", help="Or - for standard input.")],
    date_order: Annotated[
        str | None,
        typer.Option(metavar="dmy|mdy|ymd", help="How to read a date such as 01/02/26."),
    ] = None,
    list_name: Annotated[
        str | None, typer.Option("--list", metavar="NAME", help="Which list of several.")
    ] = None,
    column: ColumnOption = None,
    encoding: EncodingOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Store the answers in a list, a table, JSON or a script."""
    order = next((order for order in DATE_ORDERS if order == normalize(date_order or "")), None)
    if date_order and not order:
        raise InputError(f"--date-order is {date_order!r}. Use dmy (day first), mdy or ymd.")
    found = read_file(file, order, notice, list_name=list_name, column=column, encoding=encoding)
    new, replaced = Store().merge(found.added_on(dt.date.today()))
    for change in replaced:
        notice(_replacement(change))
    dated = sum(bool(answer.date) for answer in found.answers)
    summary = (
        f"Read {count(len(found.answers), 'answer')}, {dated:,} with a date. Stored {new:,} new"
    )
    _report(
        {"read": len(found.answers), "dated": dated, "new": new, "replaced": replaced}
        | {"skipped": found.skipped, "notes": found.notes},
        summary + (f", which replaced {len(replaced):,}." if replaced else "."),
        as_json,
    )


@app.command()
def update(
    url: Annotated[
        str,
        typer.Option(envvar="SERAI_HISTORY_URL", help="Days are at URL/YYYY-MM-DD.json."),
    ] = NYT_URL,
    pause: Annotated[
        float, typer.Option(min=0, max=3600, metavar="SECONDS", help="The wait between days.")
    ] = PAUSE_SECONDS,
    as_json: JsonFlag = False,
) -> None:
    """Fetch the missing days, slowly, from the NYT's unofficial address."""
    if not pause >= (PAUSE_SECONDS if url.startswith(NYT_URL) else 0):
        raise InputError(f"Keep --pause at {PAUSE_SECONDS:g} or more for the NYT's server.")
    try:
        result = run(updating(Store(), url, pause=pause))
    except KeyboardInterrupt:
        notice("Stopped. What was fetched is stored; run it again to go on.")
        raise
    for problem in result.problems:
        notice(problem)
    summary = f"Fetched {count(result.fetched, 'day')}."
    if result.missing:
        summary += f" {result.missing:,} still missing: run it again later to go on."
    _report(fields_of(result), summary, as_json)
    if result.missing:
        sys.exit(1)


@app.command()
def remove(
    entries: Annotated[list[str] | None, typer.Argument(metavar="[WORD|YYYY-MM-DD]...")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Remove all that you added.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Remove answers that you added. The shipped ones stay."""
    if bool(entries) == everything:
        raise InputError("Name the words or days to remove, or give --all, but not both.")
    unwanted = {parse_date(e) if e[:1].isdigit() else normalize(e) for e in entries or ()}

    def matches(answer: PastAnswer) -> bool:
        return everything or not unwanted.isdisjoint((answer.word, answer.date))

    removed = Store().remove(matches)
    _report({"removed": removed}, f"Removed {count(removed, 'answer')}.", as_json)


def _history(files: list[str] | None) -> History:
    try:
        return load_history(files or (), notify=notice)
    except QuestionError as error:
        if error.question.option == "date-order":
            raise
        raise InputError(f"{error}\nGive that option to `serai history import`.") from error


def _replacement(change: Replacement) -> str:
    if change.old and change.new:
        return f"{change.date}: replaced {capitals(change.old)} with {capitals(change.new)}."
    return f"{change.date}: replaced the answer, which stays hidden."


def _day(date: str | None) -> dt.date:
    return parse_date(date) if date else dt.date.today()


def _report(fields: dict[str, object], summary: str, as_json: bool) -> None:
    """What a change did, and what is known after it."""
    known = coverage(load_history(), dt.date.today())
    if as_json:
        print_json({**fields, **fields_of(known)})
    else:
        show(summary, *_coverage_lines(known))


def _coverage_lines(known: Coverage) -> list[str]:
    lines = []
    if known.known_to and known.filled_by_undated:
        lines.append(
            f"The {known.words:,} known words are enough for every day so far, though those after "
            f"{known.known_to} have no dates."
        )
    elif known.known_to:
        lines.append(f"Every answer is known up to {_puzzle(known.known_to)}.")
    if known.unknown_days:
        days = count(known.unknown_days, "day")
        lines.append(f"The answers of {days} before {known.date} are unknown.")
    return lines


def _verdict(record: WordRecord) -> str:
    word = capitals(record.word)
    if not record.known_used:
        allowed = "" if record.allowed else ", and not a word that the game accepts"
        return f"{word} is not among the known past answers{allowed}."
    days = [f"on {_puzzle(puzzle.date)}" for puzzle in record.puzzles]
    if record.used_by:
        days.insert(0, f"on or before {record.used_by}")
    return f"{word} was the answer {', and '.join(days) or 'on an unknown day'}."


def _puzzle(date: dt.date) -> str:
    return f"{date} (puzzle {puzzle_number(date)})"
