"""Which clue each colour stands for.

Dimming, themes and colour profiles move every colour, so none is matched to a fixed value. What
they leave alone is the hue, and how vivid a tile is beside the others on its board.
"""

from colorsys import rgb_to_hsv

import numpy as np
from numpy.typing import NDArray

from serai.clues import GREEN, GREY, YELLOW
from serai.readers.screenshot.pixels import Floats, Mask, distance, median

# Each hue's name, by the angle at which it ends.
_HUES = (
    (8, "other"),
    (33, "orange"),
    (43, "amber"),
    (70, "yellow"),
    (178, "green"),
    (195, "teal"),
    (250, "blue"),
    (360, "other"),
)
_CLUES = {"yellow": YELLOW, "green": GREEN, "amber": GREEN, "orange": GREEN}
_CLUES |= {"blue": YELLOW, "teal": YELLOW, "grey": GREY, "other": GREY}
_PALEST_AMBER = 0.75  # A paler one is some game's yellow.
FAINTEST_TINT = 11
_STRONGEST_CAST = 70  # A page more vivid than this is a colour of its own, and no guide to grey.
_GREYEST_BLUE = 45  # Slate greys are tinted up to here.
_NOISE, _SAME_SHADE = 8, 24


def tint_of(colour: Floats, page: Floats) -> float:
    """How far a colour is from grey, or from a grey with the page's cast, as on cream or navy."""
    cast, chroma = page - page.mean(), colour - colour.mean()
    if not 0 < np.ptp(cast) < _STRONGEST_CAST:
        return float(np.ptp(colour))
    share = np.clip(chroma @ cast / (cast @ cast), 0, 1.3)
    left = float(np.ptp(chroma - share * cast))
    return left if left < FAINTEST_TINT else float(np.ptp(colour))


def read_colours(colours: Floats, tints: Floats, filled: Mask) -> tuple[NDArray[np.str_], Mask]:
    """For each tile, its letter of the clue and whether that is sure. One not filled is not."""
    marks, sure = np.full(len(colours), GREY), np.zeros(len(colours), bool)
    marks[filled], sure[filled] = zip(*_meanings(colours[filled], tints[filled]), strict=True)
    return marks, sure


def may_be_reversed(colours: Floats, tints: Floats) -> bool:
    """Whether these are orange and blue, of which Wordle's green is one and Quordle's the other."""
    return bool({"orange", "blue"} >= set(_names(colours, tints)) - {"grey"} != set())


def _meanings(colours: Floats, tints: Floats) -> list[tuple[str, bool]]:
    # Tiles of one shade are named together, lest noise put them on either side of a limit.
    shades = [distance(colours, one) < _NOISE for one in colours]
    names = _names(*(np.array([median(of[like]) for like in shades]) for of in (colours, tints)))
    clues, unsure = _palette(set(names))
    usual = {name: median(colours[np.array(names) == name]) for name in set(names)}
    return [
        (clues[name], name not in unsure and bool(distance(colour, usual[name]) < _SAME_SHADE))
        for name, colour in zip(names, colours, strict=True)
    ]


def _palette(names: set[str]) -> tuple[dict[str, str], set[str]]:
    """What each colour means beside the others on its board, and which could mean otherwise."""
    warm, cool = names & {"orange", "amber", "yellow"}, names & {"blue", "teal"}
    unsure = {"other"} | (warm if len(warm) > 1 else set())
    if "green" in names:  # This is no colour-blind board, so every warm colour is a yellow.
        return _CLUES | dict.fromkeys(warm, YELLOW), unsure | cool
    if warm == {"yellow"} and cool:  # A faded orange, or else a bluish green.
        return _CLUES | {"yellow": GREEN}, unsure | warm | cool
    return _CLUES, unsure | (set() if warm and cool else names & {"amber", "teal"})


def _names(colours: Floats, tints: Floats) -> list[str]:
    faint = tints < max(FAINTEST_TINT, 0.2 * tints.max())
    names = ["grey" if grey else _hue(colour) for grey, colour in zip(faint, colours, strict=True)]
    # Many boards have a bluish grey. High contrast's blue is about as vivid as its orange, never
    # stands beside green or yellow, and is not of a shade with the true greys.
    if faint.any():
        slate = distance(colours, median(colours[faint])) < _SAME_SHADE
    elif "green" in names or "yellow" in names:
        slate = np.ones(len(colours), bool)
    else:
        slate = tints < max(0.5 * tints.max(), _GREYEST_BLUE)
    slate &= np.isin(names, ("blue", "teal"))
    return ["grey" if grey else name for grey, name in zip(slate, names, strict=True)]


def _hue(colour: Floats) -> str:
    hue, saturation, _ = rgb_to_hsv(*colour.tolist())
    name = next(name for end, name in _HUES if 360 * hue <= end)
    return "yellow" if name == "amber" and saturation < _PALEST_AMBER else name
