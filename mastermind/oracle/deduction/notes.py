"""What a notebook says: the cells that are crossed out, and how often each color can occur."""

from collections.abc import Iterable
from typing import NamedTuple

from ...rules.setup import Setup
from .claims import Cell, Count, logic_of


def blank_count(setup: Setup, color: str) -> Count:
    """What the rules alone say."""
    logic = logic_of(setup)
    return Count(color, int(logic.most * len(logic.colors) == setup.pegs), logic.most)


class Notes(NamedTuple):
    """They may be wrong. Of several counts for one color, the tightest limits apply."""

    crossed: frozenset[Cell] = frozenset()
    counts: frozenset[Count] = frozenset()

    @classmethod
    def of(cls, crossed: Iterable[Cell], counts: Iterable[tuple[str, int, int]]) -> "Notes":
        return cls(frozenset(crossed), frozenset(map(Count._make, counts)))

    def written(self, setup: Setup, color: str) -> Count:
        own = [blank_count(setup, color), *(c for c in self.counts if c.color == color)]
        return Count(color, max(count.least for count in own), min(count.most for count in own))

    def recounted(self, setup: Setup, count: Count) -> "Notes":
        """With this count in place of all that was written for its color."""
        others = {other for other in self.counts if other.color != count.color}
        says_something = count.least <= count.most and count != blank_count(setup, count.color)
        return self._replace(counts=frozenset(others | {count} if says_something else others))

    def shown(self, setup: Setup) -> list[Count]:
        """Each color's count, narrowed by the grid and by the room that the other colors leave.
        Where the notes contradict each other, `least` is above `most`."""
        colors = logic_of(setup).colors
        holes = [[c for c in colors if (hole, c) not in self.crossed] for hole in range(setup.pegs)]
        counts = [
            Count(
                color, max(least, holes.count([color])), min(most, sum(color in h for h in holes))
            )
            for color, least, most in (self.written(setup, color) for color in colors)
        ]
        room = max(setup.pegs - sum(count.least for count in counts), 0)
        return [count._replace(most=min(count.most, count.least + room)) for count in counts]
