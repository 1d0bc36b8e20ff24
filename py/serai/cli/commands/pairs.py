"""`serai pairs`."""

from typing import Annotated

import typer

from serai.cli.masking import Masker, UnmaskFlag, masker
from serai.cli.options import GameOptions, JobOptions, JsonFlag, TopOption
from serai.cli.output import fields_of, notice, print_json, show, styled, table, tiles
from serai.cli.progress import run
from serai.cli.turns import parse_words
from serai.core.phrases import count
from serai.lab.openings import Opening, score_opening
from serai.lab.pairs import Partner, finding_pair, finding_partners
from serai.variants import Game

_WORDS_SHOWN = 12


def pairs(
    game: GameOptions,
    jobs: JobOptions,
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[WORD...]",
            help="None: search all pairs. One: find its best partners. More: score them.",
            show_default=False,
        ),
    ] = None,
    top: TopOption = 5,
    unmask: UnmaskFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Score a fixed pair of guesses by its largest cell, or find the best."""
    rules, workers = game.build(), jobs.build()
    given = parse_words(" ".join(words or ()), rules)
    if rules.hard:
        notice(f"A fixed pair is played whatever its clues, so {rules.rule} mode does not apply.")
    typed = set(given)
    partners: tuple[Partner, ...] = ()
    if len(given) == 1:
        partners = run(finding_partners(rules, given[0], top))
        given.append(partners[0].word)
    opening = score_opening(rules, given) if given else run(finding_pair(rules, workers))
    if as_json:
        extra = {"partners": partners} if partners else {}
        print_json(fields_of(opening) | extra)
    else:
        hide = masker(rules, unmask)
        _show(rules, opening, partners, lambda word: word if word in typed else hide(word))


def _show(game: Game, opening: Opening, partners: tuple[Partner, ...], mask: Masker) -> None:
    names = " + ".join(game.show(mask(word)) for word in opening.pair)
    left = f"{opening.largest_cell:,} of the {count(len(game.answers), 'answer')}"
    worst = [mask(word) for word in opening.worst_words[:_WORDS_SHOWN]]
    more = opening.largest_cell - len(worst)
    show(styled(f"{names} leave at most {left}.", "bold"))
    if opening.proven:
        show("Proven: no fixed pair leaves fewer.")
    show(
        f"They make {count(opening.cells, 'cell')}, worth {opening.entropy:.3f} bits. The largest:",
        "",
        *map(tiles, (game.show(mask(word)) for word in opening.pair), opening.worst_clues),
        ", ".join(worst) + (f" and {more:,} more" if more > 0 else ""),
    )
    if partners:
        rows = [(game.show(mask(one.word)), f"{one.largest_cell:,}") for one in partners]
        show("", table(["Partner", ">Largest"], rows))
