"""What holds in every code that fits some rows, found by looking at them all."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import combinations

from ...rules.fitting import rows_needed, secrets_by_count, secrets_fitting, secrets_with_peg
from ...rules.position import Position
from ...rules.setup import MAX_COLORS, Setup, colors_of
from .claims import (
    AFFIRMED,
    COPIES,
    LOOSE_LIMITS,
    Claims,
    about,
    at_least,
    colors_in,
    denied,
    each,
    in_hole,
)
from .steps import Rule, Step

_SETS_BETWEEN_PAUSES = 16


@lru_cache(maxsize=4 * MAX_COLORS)
def _counterexamples(setup: Setup, color: str) -> dict[Claims, int]:
    """For each claim about the color, the set of secrets of which it is false."""
    everything, found = secrets_fitting(setup, ()), {}
    by_hole = [secrets_with_peg(setup, hole, color) for hole in range(setup.pegs)]
    by_count = secrets_by_count(setup, by_hole)
    for index, having in enumerate(by_hole):
        found[in_hole(index, color)] = everything - having
        found[at_least(index + 1, color)] = sum(by_count[: index + 1])
    return found | {denied(claim): everything - false_of for claim, false_of in found.items()}


class Enumeration:
    def __init__(self, position: Position, pause: Callable[[], None]) -> None:
        self._pause = pause
        self._false_of: dict[Claims, int] = {}
        for color in colors_of(position.setup):
            pause()
            self._false_of |= _counterexamples(position.setup, color)
        self._everything = secrets_fitting(position.setup, ())
        self._by_row = []
        for turn in position.turns:
            pause()
            self._by_row.append(secrets_fitting(position.setup, [turn]))
        self._proven: dict[tuple[int, ...], Claims] = {}
        # All that can be known.
        self.truth = self._proven_by(tuple(range(len(self._by_row))), sum(self._false_of))

    def fitting(self, rows: Iterable[int]) -> int:
        codes = self._everything
        for row in rows:
            codes &= self._by_row[row]
        return codes

    def codes_with(self, claims: Claims, among: int) -> int:
        for claim in each(claims):
            among &= self._false_of[denied(claim)]
        return among

    def rows_proving(self, claims: Claims) -> tuple[int, ...]:
        """Rows that prove the claims, none of them spare."""
        against = self._everything - self.codes_with(claims, self._everything)
        return rows_needed(len(self._by_row), lambda rows: not self.fitting(rows) & against)

    def _proven_by(self, rows: tuple[int, ...], among: Claims) -> Claims:
        fitting = self.fitting(rows)
        return sum(claim for claim in each(among) if not fitting & self._false_of[claim])

    def smallest_proof(self, known: Claims) -> Step | None:
        """Unknown claims on one color, with as few rows as any of them needs. As its answers are
        kept, `known` may only grow from call to call."""
        # "A is in this hole" follows in words once the other colors are out of it.
        unknown = self.truth & ~known & (COPIES | ~AFFIRMED)
        if not unknown:
            return None
        for size in range(1, len(self._by_row) + 1):
            found = []
            for rows in combinations(range(len(self._by_row)), size):
                if rows not in self._proven:
                    if len(self._proven) % _SETS_BETWEEN_PAUSES == 0:
                        self._pause()
                    self._proven[rows] = self._proven_by(rows, unknown)
                if proven := self._proven[rows] & unknown:
                    found.append((rows, proven))
            for kind in (COPIES & ~LOOSE_LIMITS, ~COPIES, LOOSE_LIMITS):
                for rows, proven in found:
                    if colors := colors_in(proven & kind):
                        same = COPIES if kind & COPIES else ~COPIES
                        return Step(Rule.EXHAUSTIVE, rows, proven & same & about(colors[0]))
        raise AssertionError("all the rows together prove all that can be known")
