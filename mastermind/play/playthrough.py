"""The codebreaker's notes. They are the player's own, and may be wrong."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

Cell = tuple[int, str]  # a hole, from 0, and a color


@dataclass(frozen=True)
class Notebook:
    crossed: frozenset[Cell] = frozenset()
    counts: frozenset[tuple[str, int, int]] = frozenset()  # told by hints: a color, least, most
    held: frozenset[Cell] = frozenset()  # pegs that stay for the next row

    def crossed_colors(self, pegs: int) -> frozenset[str]:
        """Those that are crossed out in every hole."""
        colors = [color for _, color in self.crossed]
        return frozenset(color for color in colors if colors.count(color) == pegs)

    def toggled(self, cells: Iterable[Cell]) -> "Notebook":
        """Crosses the cells out, or opens them again if all of them are."""
        cells = frozenset(cells)
        crossed = self.crossed - cells if cells <= self.crossed else self.crossed | cells
        return replace(self, crossed=crossed)


def color_cells(colors: Iterable[str], pegs: int) -> frozenset[Cell]:
    return frozenset((hole, color) for color in colors for hole in range(pegs))
