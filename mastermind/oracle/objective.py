"""How hard a setup is. Both answers come from the book, so they need no engine."""

from functools import cache
from typing import NamedTuple

from ..rules.setup import CLASSIC, MIN_COLORS, Setup, count_secrets, setups_with
from . import book


class Par(NamedTuple):
    """The average number of guesses under the best play known."""

    average: float
    exact: bool  # otherwise perfect play needs at most this


@cache
def par(setup: Setup) -> Par | None:
    """None without a book."""
    totals = book.lookup(setup, ())
    if not totals.by_guess:
        return None
    return Par(totals.lowest / count_secrets(setup), totals.proves(1))


@cache
def difficulty(setup: Setup) -> int:
    """1 to 10. Another board takes the index of the four-peg setup whose par is nearest."""
    own = None if setup.pegs == CLASSIC.pegs else par(setup)
    if own is None:
        return _index_by_colors(setup)
    distances = {
        other: abs(known.average - own.average)
        for other in setups_with(CLASSIC.pegs)
        if not other.strict and (known := par(other))
    }
    return _index_by_colors(min(distances, key=distances.__getitem__, default=setup))


def _index_by_colors(setup: Setup) -> int:
    """Under best play, duplicates cost about as many guesses as one more color."""
    return round(1 + (setup.colors + setup.duplicates - MIN_COLORS) * 9 / 7)
