"""What the site costs to download, and what it may cost."""

from dataclasses import dataclass

from sitebuild.shell import BuildError

BUDGETS = {"shell": 52_000, "table": 480_000, "solver": 8_000_000}
"""Bytes, gzipped. The board needs the shell. "solver" is all that comes before the first advice."""


@dataclass(frozen=True)
class Sizes:
    transfer: dict[str, int]

    def check(self) -> None:
        if over := [part for part, budget in BUDGETS.items() if self.transfer[part] > budget]:
            raise BuildError(
                f"The site is over budget ({', '.join(over)}). Load something on demand, prune "
                "it, or raise BUDGETS in py/sitebuild/site/sizes.py."
            )

    def __str__(self) -> str:
        parts = (f"{p} {self.transfer[p] / 1e3:,.1f} of {b / 1e3:,.0f}" for p, b in BUDGETS.items())
        return f"Built the site. Gzipped KB: {'; '.join(parts)}."
