"""A game number: nine digits that stand for a setup and its secret.

Seven digits hold the setup and a deal. Two more make the whole number 1 modulo 97, which exposes
every wrong digit and every swap of two digits.
"""

import math
import re
import unicodedata
from typing import NamedTuple

from .chance import draw
from .errors import NotationError
from .rules import ALL_SETUPS, Code, Setup, secrets_of

LENGTH = 9
_DEALS = 10**7 // len(ALL_SETUPS)


class GameNumber(NamedTuple):
    setup: Setup
    deal: int

    @property
    def secret(self) -> Code:
        """Each run of deals holds every code once, so a uniform deal gives a uniform secret."""
        codes = secrets_of(self.setup)
        run, place = divmod(self.deal, len(codes))
        seed = f"{ALL_SETUPS.index(self.setup)} {run}"
        step = draw(f"{seed} step", len(codes))
        while math.gcd(step, len(codes)) != 1:
            step += 1
        return codes[(draw(seed, len(codes)) + place * step) % len(codes)]

    def __str__(self) -> str:
        body = self.deal * len(ALL_SETUPS) + ALL_SETUPS.index(self.setup)
        digits = f"{body:07}{(1 - body * 100) % 97:02}"
        return f"{digits[:3]} {digits[3:6]} {digits[6:]}"


def from_seed(setup: Setup, seed: str) -> GameNumber:
    return GameNumber(setup, draw(seed, _DEALS - _DEALS % len(secrets_of(setup))))


def find_digits(text: str) -> str | None:
    """The digits of the first game number in some text, such as a copied result."""
    found = re.search(r"(?<![0-9])([0-9]{3})[\s-]?([0-9]{3})[\s-]?([0-9]{3})(?![0-9])", text[:1000])
    return found and "".join(found.groups())


def parse(text: str) -> GameNumber:
    digits = re.sub(r"[\s#.,-]", "", unicodedata.normalize("NFKC", text))
    if not re.fullmatch(f"[0-9]{{{LENGTH}}}", digits):
        raise NotationError(f"a game number has {LENGTH} digits")
    deal, setup = divmod(int(digits[:-2]), len(ALL_SETUPS))
    number = GameNumber(ALL_SETUPS[setup], deal)
    if str(number).replace(" ", "") != digits:
        raise NotationError("that is not a game number: one of its digits is mistyped")
    return number
