"""The opening book: exact totals for the first two turns of every setup.

A setup's file is gzipped JSON, {history: {guess: total}}, whose checksum exposes damage. The
history is "" or one turn whose guess is one of PATTERNS; any other first guess is a relabeling
of one of them. Each entry has the best five classes of guesses, and all that tie with the fifth.
"""

import json
import zlib
from collections.abc import Callable
from functools import cache
from importlib.resources import files

from .position import Position
from .rules import LETTERS, PEGS, Code, Setup, Turn, check_guess, rule_name, secrets_of

PATTERNS = {
    "AAAA": "four of a kind",
    "AAAB": "three of a kind",
    "AABB": "two pairs",
    "AABC": "one pair",
    "ABCD": "all different",
}
_GZIP = 31

Totals = dict[Code, int]
Entries = dict[str, Totals]


def file_name(setup: Setup) -> str:
    return f"{setup.colors}-{rule_name(setup).replace(' ', '-')}.json.gz"


def encode(entries: Entries) -> bytes:
    return zlib.compress(json.dumps(entries, sort_keys=True).encode(), 9, _GZIP)


def decode(setup: Setup, data: bytes) -> Entries:
    """No entries at all if the data is damaged."""
    try:
        entries: Entries = json.loads(zlib.decompress(data, _GZIP))
        for totals in entries.values():
            for guess, total in totals.items():
                if len(check_guess(setup, guess)) != PEGS or not isinstance(total, int):
                    return {}
    except (zlib.error, ValueError, AttributeError):
        return {}
    return entries


@cache
def entries_for(setup: Setup) -> Entries:
    try:
        return decode(setup, (files("mastermind.assets") / "book" / file_name(setup)).read_bytes())
    except OSError:
        return {}


def _pattern_of(guess: Code) -> tuple[Code, Callable[[Code], Code]]:
    """The guess's pattern, and the relabeling that turns the pattern into the guess."""
    places = sorted(range(PEGS), key=lambda place: (-guess.count(guess[place]), guess[place]))
    colors = "".join(dict.fromkeys([*(guess[place] for place in places), *LETTERS]))
    pattern = "".join(LETTERS[colors.index(guess[place])] for place in places)

    def relabel(code: Code) -> Code:
        return "".join(colors[LETTERS.index(code[places.index(place)])] for place in range(PEGS))

    return pattern, relabel


def lookup(position: Position) -> Totals:
    """A guess from each of the best classes, with its total. Empty if the book has no entry."""
    match position.turns:
        case ():
            return entries_for(position.setup).get("", {})
        case (Turn(guess, reply),):
            pattern, relabel = _pattern_of(guess)
            totals = entries_for(position.setup).get(str(Turn(pattern, reply)), {})
            return {relabel(code): total for code, total in totals.items()}
    return {}


def par(setup: Setup) -> float | None:
    """The optimal average, or None without a book."""
    totals = lookup(Position(setup))
    return min(totals.values()) / len(secrets_of(setup)) if totals else None
