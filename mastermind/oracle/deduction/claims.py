"""Claims about the code, as bits, so that a set of them is an integer.

Each color has ten bits: five for "it is in this hole", and five for "the code has at least this
many of it". A hundred bits higher stand the denials of the same claims. So "A is in the second
hole, and there is no second A" is bit 1 and bit 106.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from ...rules.codes import LETTERS, Code
from ...rules.setup import PEG_CHOICES, Setup, colors_of

# A hole, from 0, and a color: one cell of the notebook.
Cell = tuple[int, str]


class Placement(NamedTuple):
    color: str
    hole: int  # from 0
    there: bool


class Count(NamedTuple):
    color: str
    least: int
    most: int


Claims = int

_HOLES = max(PEG_CHOICES)
_PER_COLOR = 2 * _HOLES
_DENIAL = _PER_COLOR * len(LETTERS)
AFFIRMED: Claims = (1 << _DENIAL) - 1


def denied(claims: Claims) -> Claims:
    """The opposite of each claim."""
    return claims >> _DENIAL | (claims & AFFIRMED) << _DENIAL


def in_hole(hole: int, color: str) -> Claims:
    return 1 << LETTERS.index(color) * _PER_COLOR + hole


def at_least(count: int, color: str) -> Claims:
    return 1 << LETTERS.index(color) * _PER_COLOR + _HOLES + count - 1


def at_most(count: int, color: str) -> Claims:
    return denied(at_least(count + 1, color))


@cache
def copies(count: int, color: str) -> Claims:
    """That the code has a first, a second and so on of the color, up to `count`."""
    return sum(at_least(copy, color) for copy in range(1, count + 1))


@cache
def places(pegs: int, color: str) -> Claims:
    return sum(in_hole(hole, color) for hole in range(pegs))


def places_of(code: Code) -> Claims:
    """Against a guess, as many of these hold as it earns blacks."""
    return sum(in_hole(*peg) for peg in enumerate(code))


def copies_of(code: Code) -> Claims:
    """Against a guess, as many of these hold as it earns pegs."""
    return sum(copies(code.count(color), color) for color in set(code))


def _either_way(claims: Claims) -> Claims:
    return claims | denied(claims)


PLACES: Claims = _either_way(sum(places(_HOLES, color) for color in LETTERS))
COPIES: Claims = _either_way(sum(copies(_HOLES, color) for color in LETTERS))
# Such as "at most two of A": true, but it seldom helps a player.
LOOSE_LIMITS: Claims = sum(at_most(most, color) for color in LETTERS for most in range(2, _HOLES))


def about(color: str) -> Claims:
    return _either_way(places(_HOLES, color) | copies(_HOLES, color))


def each(claims: Claims) -> Iterator[Claims]:
    while claims:
        lowest = claims & -claims
        yield lowest
        claims ^= lowest


def colors_in(claims: Claims) -> str:
    return "".join(color for color in LETTERS if claims & about(color))


def pegs_in(claims: Claims) -> str:
    """A color for each of its copies that the claims speak of, such as "AAC"."""
    return "".join(color * (claims & COPIES & about(color)).bit_count() for color in LETTERS)


def holes_in(claims: Claims) -> list[int]:
    return sorted({hole for hole, _ in cells_in(claims)})


def cells_in(claims: Claims) -> list[Cell]:
    """The cells that the claims speak of, one way or the other."""
    spots = each((claims | denied(claims)) & PLACES & AFFIRMED)
    indices = (divmod(spot.bit_length() - 1, _PER_COLOR) for spot in spots)
    return [(hole, LETTERS[color]) for color, hole in indices]


def crossed_by(claims: Claims) -> frozenset[Cell]:
    return frozenset(cells_in(claims & ~AFFIRMED))


class Logic:
    """What goes without saying on one board."""

    def __init__(self, setup: Setup) -> None:
        self.pegs, self.colors = setup.pegs, colors_of(setup)
        self.most = setup.pegs if setup.duplicates else 1
        self.all_copies = sum(copies(self.pegs, color) for color in self.colors)
        self.all_places = sum(places(self.pegs, color) for color in self.colors)
        # What the rule on duplicates says before the first row.
        self.given = denied(self.all_copies - sum(copies(self.most, c) for c in self.colors))
        self._implied = dict(pair for color in self.colors for pair in self._implications(color))

    def _implications(self, color: str) -> Iterator[tuple[Claims, Claims]]:
        for hole in range(self.pegs):
            here = in_hole(hole, color)
            others = sum(in_hole(hole, other) for other in self.colors) - here
            yield here, here | denied(others) | at_least(1, color)
            yield denied(here), denied(here)
        for count in range(self.pegs):
            yield at_least(count + 1, color), copies(count + 1, color)
            further = copies(self.pegs, color) - copies(count, color)
            yield (
                at_most(count, color),
                denied(further | (0 if count else places(self.pegs, color))),
            )

    def implied(self, claims: Claims) -> Claims:
        """The claims, and what each of them means at once: a hole holds one color, and so on."""
        found = 0
        for claim in each(claims):
            found |= self._implied[claim]
        return found

    def gist(self, claims: Claims) -> Claims:
        """The claims without those that another of them implies."""
        lesser = 0
        for claim in each(claims):
            lesser |= self._implied[claim] ^ claim
        return claims & ~lesser

    def true_of(self, code: Code) -> Claims:
        holding = places_of(code) | copies_of(code)
        return holding | denied((self.all_places | self.all_copies) - holding)

    def count(self, claims: Claims, color: str) -> Count:
        counts = range(self.pegs)
        least = max((n + 1 for n in counts if claims & at_least(n + 1, color)), default=0)
        most = min((n for n in counts if claims & at_most(n, color)), default=self.most)
        return Count(color, least, min(most, self.most))

    def counts(self, claims: Claims) -> list[Count]:
        return [self.count(claims, color) for color in colors_in(claims & COPIES)]

    def placements(self, claims: Claims) -> list[Placement]:
        return [
            Placement(color, hole, bool(claims & in_hole(hole, color)))
            for hole, color in cells_in(claims)
        ]

    def noted(self, crossed: Iterable[Cell], counts: Iterable[Count]) -> Claims:
        """The claims that a notebook makes."""
        claims = 0
        for cell in crossed:
            claims |= denied(in_hole(*cell))
        for color, least, most in counts:
            claims |= copies(least, color) | (at_most(most, color) if most < self.pegs else 0)
        if self.most == 1 and len(self.colors) == self.pegs:  # no row is needed to see this
            claims |= copies_of("".join(self.colors))
        return self.implied(claims) | self.given


logic_of = cache(Logic)
