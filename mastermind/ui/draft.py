"""The row being put together."""

from dataclasses import dataclass

from ..rules import PEGS, Code


@dataclass(frozen=True)
class Draft:
    pegs: tuple[tuple[int, str], ...] = ()  # (hole, color), in the order of placing

    @classmethod
    def of(cls, code: Code) -> "Draft":
        return cls(tuple(enumerate(code)))

    @property
    def holes(self) -> tuple[str | None, ...]:
        return tuple(map(dict(self.pegs).get, range(PEGS)))

    @property
    def code(self) -> Code | None:
        """None until the row is full."""
        return "".join(color for _, color in sorted(self.pegs)) if len(self.pegs) == PEGS else None

    def add(self, color: str) -> "Draft":
        """Fills the first empty hole, if there is one."""
        return self if self.code else self.put(self.holes.index(None), color)

    def put(self, hole: int, color: str | None) -> "Draft":
        others = tuple(peg for peg in self.pegs if peg[0] != hole)
        return Draft(others if color is None else (*others, (hole, color)))

    def swap(self, source: int, target: int) -> "Draft":
        return self.put(source, self.holes[target]).put(target, self.holes[source])

    def without_last(self) -> "Draft":
        return Draft(self.pegs[:-1])
