"""The kinds of run, and their tables of high scores."""

from datetime import date
from enum import StrEnum
from typing import NamedTuple

TABLE_SIZE = 10
INITIALS_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"
NO_INITIALS = "---"


class Kind(StrEnum):
    CLIMB = "climb"
    RUSH = "rush"


class HighScore(NamedTuple):
    key: str  # tells its run from every other
    initials: str
    score: int
    solved: int  # codes or puzzles
    day: date


class Standings(NamedTuple):
    runs: int = 0
    best: tuple[HighScore, ...] = ()  # among equals, the earlier run comes first

    @property
    def record(self) -> int:
        return self.best[0].score if self.best else 0

    def place_of(self, key: str) -> int | None:
        """From 1. None if the run is not in the table."""
        return next((place for place, entry in enumerate(self.best, 1) if entry.key == key), None)


def are_initials(text: str) -> bool:
    return len(text) == len(NO_INITIALS) and set(text) <= set(INITIALS_ALPHABET)
