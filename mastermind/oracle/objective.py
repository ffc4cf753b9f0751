"""What "best" means, and how hard a setup is. Par comes from the book, so it needs no search."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from ..engine.control import Token
from ..rules.codes import Code
from ..rules.position import Position
from ..rules.setup import CLASSIC, MIN_COLORS, Setup, count_secrets, setups_with
from . import book
from .search import best_totals, from_book, guess_totals
from .totals import Totals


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


class Objective(NamedTuple):
    """Advice, par, verdicts and the review all take one, so that they agree."""

    key: str  # of its words
    par: Callable[[Setup], Par | None]
    # Ever better totals, from those already known: of the best guess, or of the best that fits if
    # the flag is set, and of a given one.
    best_totals: Callable[[Position, Token, Totals, bool], Iterator[Totals]]
    guess_totals: Callable[[Position, Code, Token, Totals], Iterator[Totals]]
    by_codes_kept: bool = False  # whether advice goes by a guess's largest part, and not by totals


def _totals_of(position: Position, guess: Code, token: Token, known: Totals) -> Iterator[Totals]:
    yield from guess_totals(position, guess, token, from_book(position), known)


FEWEST_GUESSES = Objective("fewest-guesses", par, best_totals, _totals_of)
# Par is an average over secrets that stay as they are, so there is none. Costs are still those
# against a fixed code, and the review says so.
AGAINST_DEVIOUS = Objective("devious", lambda _: None, best_totals, _totals_of, by_codes_kept=True)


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
