"""Absurdle: shortest wins against a host that dodges every guess."""

from serai.engines.absurdle.shortest import WinningLine, finding_shortest_win, shortest_win

__all__ = ["WinningLine", "finding_shortest_win", "shortest_win"]
