"""A puzzle's number: its level, five digits for the deal, and two check digits.

No game number is this short. First digits that are no level are free for later.
"""

from typing import NamedTuple

from ..rules.chance import draw
from ..rules.errors import NotationError, SetupError, require
from ..rules.shared_numbers import first_digits, typed_digits, with_check_digits
from ..text import puzzle_levels

LEVELS = (1, 2, 3, 4, 5)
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
