"""The player's preferences."""

from dataclasses import dataclass
from enum import StrEnum

from .match import Plan

MAX_VOLUME = 10


class PegStyle(StrEnum):
    SYMBOLS = "symbols"
    LETTERS = "letters"
    DIGITS = "digits"


@dataclass(frozen=True)
class Settings:
    peg_style: PegStyle = PegStyle.SYMBOLS
    volume: int = 6
    muted: bool = False
    reduced_motion: bool = False
    full_screen: bool = False
    plan: Plan = Plan()  # noqa: RUF009 - frozen, so sharing it is safe
