"""Draw screenshots of known games, to test the reader on."""

import io
from dataclasses import dataclass, replace

from PIL import Image, ImageColor, ImageDraw, ImageEnhance, ImageFilter, ImageFont

from serai.clues import Turn, clue_for


@dataclass(frozen=True)
class Theme:
    page: str
    text: str
    border: str
    key: str
    B: str
    Y: str
    G: str
    on_colour: str = "#ffffff"
    on_grey: str = "#ffffff"
    empty: str | None = None  # An unplayed tile's face, where that is not the page.


LIGHT = Theme("#ffffff", "#000000", "#d3d6da", "#d3d6da", "#787c7e", "#c9b458", "#6aaa64")
DARK = Theme("#121213", "#f8f8f8", "#3a3a3c", "#818384", "#3a3a3c", "#b59f3b", "#538d4e")
THEMES = {
    "light": LIGHT,
    "dark": DARK,
    "light contrast": replace(LIGHT, Y="#85c0f9", G="#f5793a"),
    "dark contrast": replace(DARK, Y="#85c0f9", G="#f5793a", on_colour="#000000"),
    "slate": replace(LIGHT, border="#e2e8f0", B="#94a3b8", Y="#eab308", G="#22c55e"),
    "night slate": Theme(
        "#0f172a", "#ffffff", "#475569", "#475569", "#334155", "#eab308", "#22c55e"
    ),
    "cyan contrast": replace(LIGHT, border="#e2e8f0", B="#94a3b8", Y="#06b6d4", G="#f97316"),
    "pastel": replace(
        LIGHT, border="#dee1e9", B="#a4aec4", Y="#f3c237", G="#79b851", empty="#fbfcff"
    ),
    "paper": Theme(
        "#f4efe4",
        "#222222",
        "#dcd5c5",
        "#dcd5c5",
        "#b9b4a8",
        "#f0cf65",
        "#8fc98a",
        "#222222",
        "#222222",
        "#dcd5c5",
    ),
    "plum": Theme(
        "#6e5c62", "#fafaff", "#615458", "#4c4347", "#312a2c", "#d3ad69", "#3aa394", empty="#615458"
    ),
}
SURROUNDINGS = ("none", "phone", "desktop")
KEYS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")


@dataclass(frozen=True)
class Scene:
    """A game on a screen. Sizes are in CSS pixels, and `scale` is the device's pixels to each.

    `font` is a font file's bytes; by default it is Pillow's own, which the model was not trained
    on. `crop` is the margin that is kept left of, above, right of and below the board.
    """

    turns: tuple[Turn, ...]
    theme: str = "light"
    font: bytes | None = None
    letter_size: float = 0.52
    surroundings: str = "phone"
    tile: int = 60
    gap: int = 5
    radius: int = 0
    rows: int = 6
    scale: float = 1
    typed: str = ""
    toast: float | None = None  # How far down the board it reaches, in tiles.
    dialog: tuple[int, int] | None = None  # The first and last row that it covers.
    dim: float = 0
    veil: str = "#000000"  # What the page is dimmed towards.
    saturation: float = 1
    crop: tuple[int, int, int, int] | None = None
    jpeg: int | None = None
    windows: tuple[str, ...] = ()  # The colours of windows to the right, as large as the game's.
    band: tuple[float, str] | None = None  # From this far down, the page has another colour.
    tab: float | None = None  # A tab at the right edge, this many tiles down, and its shadow.
    shade: float = 0  # How much darker the picture grows from left to right.

    @property
    def columns(self):
        return len(self.turns[0].clue) if self.turns else 5

    def file(self):
        saved = io.BytesIO()
        options = {"format": "JPEG", "quality": self.jpeg} if self.jpeg else {"format": "PNG"}
        self.painter().paint().save(saved, compress_level=1, **options)
        return saved.getvalue()

    def painter(self):
        return Painter(self)


class Painter:
    def __init__(self, scene):
        self.scene, self.theme = scene, (THEMES | QUORDLE | COLOUR_BLIND)[scene.theme]
        self.pitch = scene.tile + scene.gap
        self.wide, self.tall = self.extent()
        margin, self.top, below = {
            "none": (20, 20, 20), "phone": (30, 110, 300), "desktop": (480, 170, 240),
        }[scene.surroundings]  # fmt: skip
        self.left, self.size = margin, (self.wide + 2 * margin, self.top + self.tall + below)
        # Drawn at a whole scale and then shrunk, so that edges fall between pixels.
        self.zoom = max(2, round(scene.scale + 0.49))
        self.image = Image.new("RGB", [side * self.zoom for side in self.size], self.theme.page)
        self.draw = ImageDraw.Draw(self.image)
        self.fonts = {}

    def extent(self):
        scene = self.scene
        return scene.columns * self.pitch - scene.gap, scene.rows * self.pitch - scene.gap

    def paint(self):
        scene = self.scene
        if scene.band:
            self.box((0, scene.band[0] * self.size[1], *self.size), scene.band[1])
        self.board()
        if scene.surroundings != "none":
            self.bars()
            self.keyboard()
        if scene.dim:
            veil = Image.new("RGB", self.image.size, scene.veil)
            self.image.paste(Image.blend(self.image, veil, scene.dim))
        self.overlays()
        left, top, right, bottom = 0, 0, *self.size
        if scene.crop:
            left, top = max(0, self.left - scene.crop[0]), max(0, self.top - scene.crop[1])
            right = min(right, self.left + self.wide + scene.crop[2])
            bottom = min(bottom, self.top + self.tall + scene.crop[3])
        size = round((right - left) * scene.scale), round((bottom - top) * scene.scale)
        box = [edge * self.zoom for edge in (left, top, right, bottom)]
        shown = self.image.resize(size, Image.Resampling.BICUBIC, box)
        if scene.shade:
            ramp = Image.linear_gradient("L").transpose(Image.Transpose.ROTATE_90).resize(size)
            shown.paste("#000000", mask=ramp.point(lambda level: level * scene.shade))
        desk = Image.new("RGB", (size[0] * (1 + len(scene.windows)), size[1]))
        desk.paste(shown)
        for place, colour in enumerate(scene.windows, 1):
            desk.paste(colour, (place * size[0], 0, (place + 1) * size[0], size[1]))
        return ImageEnhance.Color(desk).enhance(scene.saturation)

    def board(self):
        scene, theme = self.scene, self.theme
        rows = [*scene.turns, (scene.typed, "")] + [("", "")] * scene.rows
        for row, (word, clue) in enumerate(rows[: scene.rows]):
            for column in range(scene.columns):
                x, y = self.left + column * self.pitch, self.top + row * self.pitch
                place = x, y, scene.tile, scene.tile
                letter = (word or "")[column : column + 1].upper()
                if clue:
                    ink = theme.on_grey if clue[column] == "B" else theme.on_colour
                    self.box(place, getattr(theme, clue[column]), scene.radius)
                else:
                    ink = theme.text
                    border = "#707274" if letter and not theme.empty else theme.border
                    self.box(place, theme.empty, scene.radius, border)
                self.text(place, letter, ink, scene.tile * scene.letter_size)

    def keyboard(self):
        known = {}
        for word, clue in self.scene.turns:
            known |= dict(zip(word or "", clue, strict=False))
        pitch = min(self.size[0] / 10.2, 52)
        for row, keys in enumerate(KEYS):
            left = (self.size[0] - pitch * len(keys) + 6) / 2
            for column, key in enumerate(keys):
                place = left + column * pitch, self.top + self.tall + 16 + row * 62, pitch - 6, 54
                self.box(place, getattr(self.theme, known.get(key, "key")), 4)
                self.text(place, key.upper(), self.theme.text, 18)

    def bars(self):
        (width, height), theme = self.size, self.theme
        self.text((0, 8, 90, 24), "9:41", theme.text, 16)
        self.text((0, self.top - 62, width, 44), "Wordle", theme.text, 30)
        self.box((0, self.top - 14, width, 1), theme.border)
        self.box((30, height - 90, width - 60, 40), theme.border, 10)
        self.text((30, height - 90, width - 60, 40), "example.com", theme.text, 16)
        for index, colour in enumerate(("#34c759", "#ffcc00", "#8e8e93", "#0a84ff", "#ff9500")):
            self.box((width / 2 - 100 + index * 42, height - 38, 28, 28), colour, 6)

    def overlays(self):
        scene, theme = self.scene, self.theme
        if scene.tab is not None:
            x, y = self.left + self.wide + scene.gap + 1, self.top + scene.tab * self.pitch
            shadow = Image.new("L", self.size)
            ImageDraw.Draw(shadow).rectangle((x - 10, y - 10, x + 90, y + 110), 70)
            blurred = shadow.filter(ImageFilter.BoxBlur(40)).resize(self.image.size)
            self.image.paste("#000000", mask=blurred)
            self.box((x, y, 60, 95), "#3c4043", 14)
        if scene.toast is not None:
            place = self.size[0] / 2 - 55, self.top + scene.toast * scene.tile - 46, 110, 46
            self.box(place, theme.text, 4)
            self.text(place, "Splendid", theme.page, 14)
        if scene.dialog:
            first, last = scene.dialog
            top, tall = self.top + first * self.pitch - 3, (last - first + 1) * self.pitch
            place = self.left - 15, top, self.wide + 30, tall
            self.box(place, theme.page, 8, theme.border)
            self.text(place, "Thanks for playing today!", theme.text, 20)

    def box(self, place, fill, radius=0, outline=None):
        x, y, width, height = (round(value * self.zoom) for value in place)
        corners = x, y, x + width - 1, y + height - 1
        self.draw.rounded_rectangle(corners, radius * self.zoom, fill, outline, 2 * self.zoom)

    def text(self, place, text, colour, size):
        size, data = round(size * self.zoom), self.scene.font
        if size not in self.fonts:
            load = ImageFont.truetype
            self.fonts[size] = (
                load(io.BytesIO(data), size) if data else ImageFont.load_default(size)
            )
        x, y, width, height = (value * self.zoom for value in place)
        bold = 0 if data else round(size / 40)  # Pillow's font has only a regular weight.
        middle = x + width / 2, y + height / 2
        self.draw.text(middle, text, colour, self.fonts[size], "mm", stroke_width=bold)


QUORDLE = {
    "quordle light": Theme(
        "#ffffff", "#000000", "#f3f4f6", "#e5e7eb", "#e5e7eb", "#ffcc00", "#00cc88",
        "#000000", "#000000", "#f3f4f6",
    ),
    "quordle dark": Theme(
        "#1f2937", "#ffffff", "#111827", "#6b7280", "#374151", "#ffcc00", "#00cc88",
        "#000000", "#ffffff", "#111827",
    ),
}  # fmt: skip
COLOUR_BLIND = {
    "octordle blind": replace(DARK, Y="#00a9b8", G="#ffa500", on_colour="#222222"),
    "quordle blind": replace(QUORDLE["quordle dark"], Y="#fb923c", G="#60a5fa"),
    "quordle blind, as Wordle": replace(QUORDLE["quordle dark"], Y="#60a5fa", G="#fb923c"),
}
TYPING = {"quordle light": "#d1d5db", "quordle dark": "#4b5563"}
"""The colour of the row that is being typed."""


@dataclass(frozen=True)
class BoardsScene(Scene):
    """A game of several boards, two to a line. Rows after the one being typed may be squashed."""

    boards: tuple[tuple[Turn, ...], ...] = ()
    height: float = 1  # A tile's, in widths.
    between: int = 8  # Added to the gap between two boards.
    squashed: float = 1
    outlined_greys: bool = False

    def painter(self):
        return BoardsPainter(self)


class BoardsPainter(Painter):
    def __init__(self, scene):
        self.played = max(map(len, scene.boards))
        tall = round(scene.tile * scene.height)
        self.heights = [
            tall if row <= self.played else round(tall * scene.squashed)
            for row in range(scene.rows)
        ]
        super().__init__(scene)

    def extent(self):
        scene = self.scene
        wide = scene.columns * self.pitch + scene.between
        tall = sum(self.heights) + scene.rows * scene.gap + scene.between
        self.step = wide, tall
        return 2 * wide - scene.between, len(scene.boards) // 2 * tall - scene.between

    def board(self):
        scene = self.scene
        for number, turns in enumerate(scene.boards):
            left, y = self.left + number % 2 * self.step[0], self.top + number // 2 * self.step[1]
            typed = None if set(turns[-1].clue) == {"G"} else scene.typed
            rows = [*turns, (typed, "")] + [(None, "")] * scene.rows
            for (word, clue), tall in zip(rows, self.heights, strict=False):
                for column in range(scene.columns):
                    place = left + column * self.pitch, y, scene.tile, tall
                    mark, letter = clue[column : column + 1], (word or "")[column : column + 1]
                    self.tile(place, letter.upper(), mark, is_typing=word is not None and not clue)
                y += tall + scene.gap

    def tile(self, place, letter, mark, is_typing):
        scene, theme, ink = self.scene, self.theme, self.theme.text
        if mark and not (mark == "B" and scene.outlined_greys):
            ink = theme.on_grey if mark == "B" else theme.on_colour
            self.box(place, getattr(theme, mark), scene.radius)
        elif is_typing and scene.theme in TYPING:
            self.box(place, TYPING[scene.theme], scene.radius)
        else:
            self.box(place, theme.empty, scene.radius, theme.border)
        self.text(place, letter, ink, place[3] * scene.letter_size)


def boards_scene(guesses, answers, **looks):
    boards = tuple(
        game(*guesses[: guesses.index(answer) + 1 if answer in guesses else None], answer=answer)
        for answer in answers
    )
    return BoardsScene(boards[0], boards=boards, **{"rows": len(answers) + 5} | looks)


def random_boards_scene(chance, words, fonts=(None,)):
    """Two or four boards, in Quordle's look or in that of a Wordle clone."""
    answers = chance.sample(words, chance.choice((2, 4, 4)))
    guesses = chance.sample(words, chance.randint(1, 4))
    guesses += chance.sample(answers, chance.randint(0, len(answers)))
    theme = chance.choice([*QUORDLE, *QUORDLE, "light", "dark", "night slate", "light contrast"])
    looks = {"gap": chance.randint(3, 5), "between": chance.randint(8, 30)}
    if theme in QUORDLE:
        looks = {"gap": 2, "radius": 3, "height": chance.uniform(0.78, 1), "squashed": 0.45}
    return boards_scene(
        guesses,
        answers,
        theme=theme,
        font=chance.choice(fonts),
        letter_size=chance.uniform(0.52, 0.64),
        surroundings=chance.choice(SURROUNDINGS[:2]),
        tile=chance.randint(32, 56),
        scale=chance.uniform(1, 3),
        typed=chance.choice(words)[: chance.choice((0, 0, 3))],
        jpeg=chance.choice((None, None, 90, 75)),
        **looks,
    )


def game(*guesses, answer=None):
    return tuple(Turn(guess, clue_for(guess, answer or guesses[-1])) for guess in guesses)


def random_scene(chance, words, fonts=(None,)):
    """A game of random words, won or not, on a random screen. A toast hides no letter."""
    *guesses, answer = chance.sample(words, chance.randint(2, 7))
    won = chance.random() < 0.5
    turns = game(*guesses[won:], *[answer] * won, answer=answer)
    surroundings = chance.choice(SURROUNDINGS)
    margins = tuple(chance.choice((0, 2, 8, 30, 70)) for _ in range(4))
    empty = (6 - len(turns)) * chance.randrange(2)
    theme = chance.choice([*THEMES, *["light", "dark"] * 2])
    return Scene(
        turns,
        theme=theme,
        font=chance.choice(fonts),
        letter_size=chance.uniform(0.45, 0.62),
        surroundings=surroundings,
        tile=chance.randint(50, 62),
        gap=chance.randint(4, 7),
        radius=chance.choice((0, 0, 0, 4, 8, 14)),
        rows=len(turns) + empty,
        scale=chance.uniform(0.5, 2 if surroundings == "desktop" else 3),
        typed="" if won else chance.choice(words)[: chance.choice((0, 0, 3, 8))],
        toast=chance.uniform(-0.3, 0.25) if chance.random() < 0.2 else None,
        dim=chance.choice((0, 0, 0, 0, 0.3, 0.5)),
        veil=chance.choice(("#000000", THEMES[theme].page)),
        saturation=chance.uniform(0.8, 1.15),
        crop=margins if chance.random() < 0.5 else None,
        jpeg=chance.choice((None, None, 90, 75, 50, 30)),
        windows=chance.choice([()] * 6 + [("#0b0b0b",), ("#ffffff",), ("#204080", "#eeeeee")]),
        band=(chance.random(), _near(THEMES[theme].page)) if chance.random() < 0.15 else None,
        tab=chance.uniform(0, 3) if len(turns) > 3 and chance.random() < 0.3 else None,
        shade=chance.choice((0, 0, 0, 0, 0.05, 0.1)),
    )


def _near(colour):
    """Another panel's colour on the same page."""
    return tuple(level + (10 if level < 128 else -10) for level in ImageColor.getrgb(colour))
