from dataclasses import dataclass, field

from serai.display import Records, Tabular, rows_of


@dataclass(frozen=True)
class Played:
    guess: str
    clue: str
    secret: str = field(default="", repr=False)


@dataclass(frozen=True)
class Result(Tabular):
    name: str
    mean: float
    turns: tuple

    def rows(self):
        return rows_of(self.turns)


def test_a_repr_cuts_long_collections_short():
    text = repr(Result("x", 1 / 3, tuple(range(5000))))
    assert text == "Result(name='x', mean=0.333333, turns=(0, 1, 2, ... 4,997 more))"


def test_html_draws_tiles_and_keeps_text_as_text():
    html = Result("<b>", 1.0, (Played("crane", "BYBBG"),) * 30)._repr_html_()
    assert "<b>" not in html
    assert html.count(">E</span>") == 20
    assert "20 of 30 rows" in html


def test_records_are_a_tuple_with_rows():
    records = Records([Played("crane", "BYBBG")])
    assert records == (Played("crane", "BYBBG"),)
    assert records.rows() == [{"guess": "crane", "clue": "BYBBG"}]
