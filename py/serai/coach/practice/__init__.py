"""Practice: deal a word or a drill, play it as the real game does, and grade each guess."""

from serai.coach.practice.dealing import practice
from serai.coach.practice.drills import DRILLS
from serai.coach.practice.playing import Practice

__all__ = ["DRILLS", "Practice", "practice"]
