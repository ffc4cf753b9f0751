"""What a setup, a code and a reply are."""

from functools import cache
from itertools import permutations, product
from typing import NamedTuple

from .errors import IllegalCodeError, ImpossibleReplyError, SetupError, require
from .frozen import Frozen

PEGS = 4
ROWS = 10
MIN_COLORS = 4
MAX_COLORS = 10
LETTERS = "ABCDEFGHIJ"
DIGITS = "1234567890"

# Four upper-case letters, such as "AABC".
Code = str


class Reply(NamedTuple):
    """The scoring pegs that a guess earns."""

    black: int
    white: int

    def __str__(self) -> str:
        return f"{self.black},{self.white}"


class Turn(NamedTuple):
    """A guess with its reply."""

    guess: Code
    reply: Reply

    def __str__(self) -> str:
        return f"{self.guess}:{self.reply}"


WIN = Reply(PEGS, 0)
REPLIES = tuple(
    Reply(black, white)
    for black in range(PEGS + 1)
    for white in range(PEGS + 1 - black)
    if (black, white) != (PEGS - 1, 1)
)


def check_reply(black: int, white: int) -> Reply:
    reply = Reply(black, white)
    if reply == (PEGS - 1, 1):
        raise ImpossibleReplyError(
            "no code can give three black and one white: the fourth peg has only one place left"
        )
    if reply not in REPLIES:
        raise ImpossibleReplyError(f"no code can give the reply {reply}: a guess earns 0 to 4 pegs")
    return reply


def reply_to(guess: Code, secret: Code) -> Reply:
    black = sum(mine == theirs for mine, theirs in zip(guess, secret, strict=True))
    shared = sum(min(guess.count(color), secret.count(color)) for color in set(guess))
    return Reply(black, shared - black)


def repeats_color(code: Code) -> bool:
    return len(set(code)) < len(code)


class Setup(Frozen):
    """The rules of one game. `duplicates` is about the secret; `strict` also bars repeated
    colors from guesses, and switches `duplicates` off."""

    __match_args__ = ("colors", "duplicates", "strict")
    colors: int
    duplicates: bool
    strict: bool

    def __init__(self, colors: int = 6, duplicates: bool = True, strict: bool = False) -> None:
        require(colors, int, "colors")
        require(duplicates, bool, "duplicates")
        require(strict, bool, "strict")
        if not MIN_COLORS <= colors <= MAX_COLORS:
            raise SetupError(f"a game has {MIN_COLORS} to {MAX_COLORS} colors, not {colors}")
        self._fill(colors, duplicates and not strict, strict)

    def __str__(self) -> str:
        return f"{self.colors} colors, {rule_name(self)}"


def rule_name(setup: Setup) -> str:
    return "strict" if setup.strict else "duplicates" if setup.duplicates else "no duplicates"


@cache
def secrets_of(setup: Setup) -> tuple[Code, ...]:
    """Every possible secret, in alphabetical order."""
    letters = LETTERS[: setup.colors]
    pegs = product(letters, repeat=PEGS) if setup.duplicates else permutations(letters, PEGS)
    return tuple(map("".join, pegs))


def difficulty(setup: Setup) -> int:
    """1 to 10. Under best play, duplicates cost about as many guesses as one more color."""
    return round(1 + (setup.colors + setup.duplicates - MIN_COLORS) * 9 / 7)


def check_guess(setup: Setup, guess: Code) -> Code:
    for color in guess:
        if color not in LETTERS[: setup.colors]:
            last = setup.colors - 1
            raise IllegalCodeError(
                f"color {color} (digit {DIGITS[LETTERS.index(color)]}) is not in a game with "
                f"{setup.colors} colors, which has only A to {LETTERS[last]} (1 to {DIGITS[last]})"
            )
    if setup.strict and repeats_color(guess):
        raise IllegalCodeError("the guess repeats a color, which the strict rule forbids")
    return guess


def check_secret(setup: Setup, secret: Code) -> Code:
    if not setup.duplicates and repeats_color(secret):
        raise IllegalCodeError(f"the secret {secret} repeats a color, but duplicates are off")
    return check_guess(setup, secret)


CLASSIC = Setup()
# Game numbers store an index into this, so its order is fixed.
ALL_SETUPS = tuple(
    Setup(colors, duplicates, strict)
    for colors in range(MIN_COLORS, MAX_COLORS + 1)
    for duplicates, strict in ((False, True), (False, False), (True, False))
)
