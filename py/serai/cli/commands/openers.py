"""`serai openers`."""

import csv
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from serai.cli.advice import suggestion_json, suggestions_table
from serai.cli.masking import Masker, UnmaskFlag, masker
from serai.cli.options import GameOptions, JobOptions, JsonFlag, StrategyOptions, TopOption
from serai.cli.output import bar, fields_of, percent, print_json, show, styled, table, tiles
from serai.cli.progress import run
from serai.cli.turns import parse_words
from serai.core.phrases import count
from serai.engines.strategies import Optimal
from serai.errors import InputError
from serai.lab.openers import (
    OpenerRanking,
    OpenerReport,
    judging_opener,
    listing_replies,
    proving_openers,
    ranking_openers,
)
from serai.lab.trees.browsing import Fork
from serai.variants import Game


def openers(
    game: GameOptions,
    strategy: StrategyOptions,
    jobs: JobOptions,
    word: Annotated[
        str | None, typer.Argument(metavar="[WORD]", help="Judge this opener.", show_default=False)
    ] = None,
    top: TopOption = 10,
    every: Annotated[bool, typer.Option("--all", help="Show every row, not the top.")] = False,
    checkpoint: Annotated[
        Path | None, typer.Option(metavar="FILE", help="With --prove: keep the work, and resume.")
    ] = None,
    memory: Annotated[
        int | None, typer.Option(metavar="MB", help="With --prove: each job's room for tables.")
    ] = None,
    sheet: Annotated[bool, typer.Option("--sheet", help="List WORD's second guesses.")] = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print the table as CSV.")] = False,
    unmask: UnmaskFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Rank first guesses, or say how good one is."""
    if as_csv and as_json:
        raise InputError("--csv and --json are two formats. Choose one.")
    rules, player, workers = game.build(), strategy.build(), jobs.build()
    mask = masker(rules, unmask)
    shown = len(rules.words) if every else top
    words = parse_words(word or "", rules)
    if len(words) > 1:
        raise InputError("An opener is one word. To score several, use `serai pairs`.")
    if sheet and not words:
        raise InputError("--sheet needs an opener, as in `serai openers crane --sheet`.")
    if (checkpoint, memory) != (None, None) and (words or not strategy.prove):
        raise InputError(
            "--checkpoint and --memory are for the proof of a ranking. Give --prove, and no opener."
        )
    if sheet:
        fork = run(listing_replies(rules, words[0], player, workers))
        _print_sheet(rules, mask, fork, as_csv, as_json)
    elif words and isinstance(player, Optimal):
        _print_report(
            rules, mask, run(judging_opener(rules, words[0], player)), shown, as_csv, as_json
        )
    elif words:
        raise InputError(
            f"An opener is judged by optimal play. For {player.name}, use "
            f"`serai evaluate --open {words[0]}` with the same flags."
        )
    else:
        strategy.warn_at_start(rules.start(), shown)
        if strategy.prove and isinstance(player, Optimal):
            work = proving_openers(rules, player, shown, workers, checkpoint, memory)
        else:
            work = ranking_openers(rules, player, shown, workers)
        _print_ranking(rules, mask, run(work), as_csv, as_json)


def _print_ranking(
    game: Game, mask: Masker, ranking: OpenerRanking, as_csv: bool, as_json: bool
) -> None:
    ranked = ranking.openers
    if as_json:
        print_json(fields_of(ranking) | {"openers": [suggestion_json(one) for one in ranked]})
    elif as_csv:
        _print_csv(ranked)
    else:
        show(suggestions_table(game, [replace(one, word=mask(one.word)) for one in ranked]))
        if ranked[0].expected_guesses is not None:
            show("", *_remarks(game, ranking))


def _remarks(game: Game, ranking: OpenerRanking) -> Iterator[str]:
    """What is proven of a searched ranking, and what else a reader needs to follow its order."""
    proven, over = ranking.proven_top, ranking.proven_over
    searched = [one for one in ranking.openers if one.win_chance is not None]
    if proven:
        places = "The first place is" if proven == 1 else f"The first {proven:,} places are"
        scope = f" over the {over:,} likeliest words" if over and over < len(game.answers) else ""
        yield f"{places} proven{scope}."
    if proven < len(searched):
        which = "The rest" if proven else "These"
        yield f"{which} are the best found. --prove searches to the end."
    guesses = [one.expected_guesses or 0 for one in searched]
    if guesses != sorted(guesses):
        unlikely = "" if game.equal_weights else " The order leaves the unlikeliest words out."
        yield f"An opener can rank below a slower one because it loses more games.{unlikely}"
    if len(searched) < len(ranking.openers):
        yield "Openers without a figure for guesses were not searched, and go by entropy."


def _print_sheet(game: Game, mask: Masker, fork: Fork, as_csv: bool, as_json: bool) -> None:
    if as_json:
        print_json(fork)
    elif as_csv:
        _print_csv(fork.branches)
    else:
        rows = [
            (
                tiles(game.show(fork.guess), one.clue),
                f"{one.size:,}",
                game.show(mask(one.guess or "?")),
            )
            for one in fork.branches
        ]
        show(table(["After", ">Words", "Play"], rows))


def _print_report(
    game: Game, mask: Masker, report: OpenerReport, shown: int, as_csv: bool, as_json: bool
) -> None:
    if as_json:
        best = report.best and suggestion_json(report.best)
        print_json(fields_of(report) | {"opener": suggestion_json(report.opener), "best": best})
    elif as_csv:
        _print_csv(report.cells)
    else:
        word, largest = report.opener.word, report.opener.largest_cell
        cells = [
            (tiles(game.show(word), cell.clue), f"{cell.size:,}", bar(cell.size, largest))
            for cell in report.cells[:shown]
        ]
        show(
            styled(_verdict(game, mask, report), "bold"),
            "",
            table(["", ">", ">Rank", ""], _ranks(report)),
        )
        show("", table(["Largest cells", ">Words", ""], cells))


def _verdict(game: Game, mask: Masker, report: OpenerReport) -> str:
    opener, best, cost = report.opener, report.best, report.cost
    word = game.show(opener.word)
    if best is None or cost is None:
        return f"{word} has not been searched."
    if best.word == opener.word:
        proven = report.ranks and report.ranks.proven
        return f"{word} is {'proven the best opener' if proven else 'the best opener known'}."
    rival = f"{game.show(mask(best.word))}, the best opener known"
    wins, best_wins = (percent(one.win_chance or 0) for one in (opener, best))
    risk = f" It wins {wins} of games, against {best_wins}." if wins != best_wins else ""
    if not cost:
        return f"{word} takes as many guesses as {rival}.{risk}"
    about = "" if opener.exact and best.exact else "about "
    amount = f"{about}{abs(cost):.4f}" if abs(cost) >= 0.0001 else "under 0.0001"
    return (
        f"{word} {'saves' if cost < 0 else 'costs'} {amount} guesses a game against {rival}.{risk}"
    )


def _ranks(report: OpenerReport) -> Iterator[list[str]]:
    opener, ranks = report.opener, report.ranks
    if ranks is None:
        return
    among = f"of {count(ranks.among, 'word')}"
    if opener.expected_guesses is not None:
        name = "Guesses" if opener.exact else "Guesses (estimated)"
        rivals = f"{among}, proven" if ranks.proven else f"of {ranks.searched:,} searched"
        place = [str(ranks.expected_guesses), rivals] if ranks.expected_guesses else ["", ""]
        yield [name, f"{opener.expected_guesses:.4f}", *place]
    yield ["Bits", f"{opener.entropy:.3f}", f"{ranks.entropy:,}", among]
    yield ["Largest cell", f"{opener.largest_cell:,}", f"{ranks.largest_cell:,}", among]
    yield ["Cells", f"{opener.cells:,}", f"{ranks.cells:,}", among]


def _print_csv(records: Sequence[object]) -> None:
    """One row for each dataclass. Words are letters only, so a spreadsheet finds no formula."""
    rows = [fields_of(record) for record in records]
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerows(rows[:1])
    for row in rows:
        writer.writerow(
            " ".join(cell) if isinstance(cell, tuple) else cell for cell in row.values()
        )
