"""What tells puzzles apart: their numbers, and their shapes.

A number is a level, five digits for the deal, and two check digits. No game number is this
short. First digits that are no level are free for later.
"""

from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from ..rules.chance import draw
from ..rules.errors import NotationError, SetupError, require
from ..rules.position import Position
from ..rules.setup import colors_of
from ..rules.shared_numbers import first_digits, typed_digits, with_check_digits
from ..text import puzzle_levels

LEVELS = (1, 2, 3, 4, 5)
LEVEL_BY_WEEKDAY = (1, 2, 2, 3, 3, 4, 5)  # from Monday
UNREPEATED = 50  # among so many puzzles of a level, a player meets no shape twice
# Shared numbers and seeds rest on these. None may change.
LENGTH = 8
_DEALS = 100_000
_REMAINDER = 5


class PuzzleNumber(NamedTuple):
    level: int
    deal: int

    def __str__(self) -> str:
        digits = with_check_digits(self.level * _DEALS + self.deal, LENGTH, _REMAINDER)
        return f"{digits[:4]} {digits[4:]}"


def from_seed(level: int, seed: str) -> PuzzleNumber:
    require(level, int, "level")
    require(seed, str, "seed")
    if level not in LEVELS:
        raise SetupError(puzzle_levels.NO_SUCH_LEVEL(least=LEVELS[0], most=LEVELS[-1]))
    return PuzzleNumber(int(level), draw(f"puzzle {level:d} {seed}", _DEALS))


def find_digits(text: str) -> str | None:
    """The digits of the first puzzle number in some text, such as a copied result."""
    return first_digits(r"[0-9]{4}[\s-]?[0-9]{4}", text)


def parse(text: str) -> PuzzleNumber:
    digits = typed_digits(text)
    if len(digits) != LENGTH:
        raise NotationError(puzzle_levels.WRONG_LENGTH(length=LENGTH))
    number = PuzzleNumber(*divmod(int(digits[:-2]), _DEALS))
    if number.level not in LEVELS or str(number).replace(" ", "") != digits:
        raise NotationError(puzzle_levels.MISTYPED())
    return number


@lru_cache(maxsize=256)
def shape_of(puzzle: Position) -> int:
    """The same under other colors, and in any order of holes and rows. It goes by the holes that
    each color takes beside each reply, so two puzzles that are merely alike may share it too."""

    def seen_from(holes: tuple[int, ...]) -> list[list[tuple[int, ...]]]:
        return sorted(
            sorted((*reply, *(guess[hole] == color for hole in holes)) for guess, reply in rows)
            for color in colors_of(puzzle.setup)
        )

    rows = puzzle.turns
    return draw(str(min(map(seen_from, permutations(range(puzzle.setup.pegs))))), 1 << 63)
