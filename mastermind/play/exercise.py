"""A turn or a puzzle that was missed, to be tried again."""

from collections.abc import Iterable
from typing import NamedTuple

from ..rules.chance import draw
from ..rules.codes import Code, Turn
from ..rules.fitting import secrets_fitting
from ..rules.position import Position
from ..rules.setup import colors_of


class Exercise(NamedTuple):
    position: Position
    missed: Code | None  # the guess or the answer that was given; a turn always has one
    is_puzzle: bool = False

    def recolored(self, seed: str) -> "Exercise":
        """Every color becomes another, so that the answer can't be recalled."""
        setup = self.position.setup
        cycle = "".join(sorted(colors_of(setup), key=lambda c: draw(f"{seed} {c}", 1 << 32)))
        table = str.maketrans(cycle, cycle[1:] + cycle[0])
        turns = (Turn(guess.translate(table), reply) for guess, reply in self.position.turns)
        missed = self.missed and self.missed.translate(table)
        return Exercise(Position(setup, turns), missed, self.is_puzzle)


def distinct(exercises: Iterable[Exercise]) -> tuple[Exercise, ...]:
    """Rows that rule out nothing pose the same problem again. The first of each stays."""
    firsts: dict[object, Exercise] = {}
    for each in exercises:
        setup, turns = each.position.setup, each.position.turns
        firsts.setdefault((setup, secrets_fitting(setup, turns)), each)
    return tuple(firsts.values())
