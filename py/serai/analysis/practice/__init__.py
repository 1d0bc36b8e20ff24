"""Practice: deal a word or a drill, play it as the real game does, and grade each guess."""

from serai.analysis.practice.dealing import practice
from serai.analysis.practice.drills import DRILLS
from serai.analysis.practice.playing import Practice

__all__ = ["DRILLS", "Practice", "practice"]
