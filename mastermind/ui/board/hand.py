"""The row in hand, and every way to change it."""

from dataclasses import dataclass

from ...rules.codes import Code
from ...rules.setup import Setup, colors_of
from ...text.window.board import ROW_IS_FULL
from .events import Events, PegsPlaced, PegsRemoved, Refused


@dataclass(frozen=True)
class Draft:
    size: int
    pegs: tuple[tuple[int, str], ...] = ()  # (hole, color), in the order of placing

    @classmethod
    def of(cls, code: Code) -> "Draft":
        return cls(len(code), tuple(enumerate(code)))

    @property
    def holes(self) -> tuple[str | None, ...]:
        return tuple(map(dict(self.pegs).get, range(self.size)))

    @property
    def code(self) -> Code | None:
        """None until the row is full."""
        full = len(self.pegs) == self.size
        return "".join(color for _, color in sorted(self.pegs)) if full else None

    def put(self, hole: int, color: str | None) -> "Draft":
        others = tuple(peg for peg in self.pegs if peg[0] != hole)
        return Draft(self.size, others if color is None else (*others, (hole, color)))

    def swap(self, source: int, target: int) -> "Draft":
        return self.put(source, self.holes[target]).put(target, self.holes[source])

    def without_last(self) -> "Draft":
        return Draft(self.size, self.pegs[:-1])


class Hand:
    def __init__(self, setup: Setup, events: Events) -> None:
        self._colors, self._events = colors_of(setup), events
        self._empty = self.draft = Draft(setup.pegs)
        self._copied: Draft | None = None
        self._chosen_hole: int | None = None

    @property
    def next_hole(self) -> int | None:
        """Where the next peg goes: the hole that was chosen, or else the first empty one."""
        empty = [hole for hole, color in enumerate(self.draft.holes) if color is None]
        return self._chosen_hole if self._chosen_hole in empty else next(iter(empty), None)

    def pick(self, color: str) -> None:
        if color not in self._colors:
            return
        if (hole := self.next_hole) is None:
            self._events.report(Refused(ROW_IS_FULL()))
        else:
            self._change(self.draft.put(hole, color))

    def choose_hole(self, hole: int) -> None:
        """Empties it, for the next peg."""
        self.put(hole, None)
        self._chosen_hole = hole

    def put(self, hole: int, color: str | None) -> None:
        self._change(self.draft.put(hole, color))

    def swap(self, source: int, target: int) -> None:
        self._change(self.draft.swap(source, target))

    def clear_last(self) -> None:
        self._change(self.draft.without_last())

    def clear(self) -> None:
        self._change(self._empty)

    def copy(self, code: Code) -> None:
        self._copied = Draft.of(code)
        self._change(self._copied)

    def would_lose_work(self, code: Code) -> bool:
        """Whether copying the code would destroy pegs that the player placed one by one."""
        return self.draft != self._copied and any(code[hole] != c for hole, c in self.draft.pegs)

    def reset(self, draft: Draft | None = None) -> None:
        """Changes the row without a sound, as no hand moved the pegs."""
        self.draft, self._chosen_hole, self._copied = draft or self._empty, None, None

    def _change(self, draft: Draft) -> None:
        changes = enumerate(zip(self.draft.holes, draft.holes, strict=True))
        placed = tuple(hole for hole, (old, new) in changes if new and new != old)
        changed, self.draft, self._chosen_hole = draft.holes != self.draft.holes, draft, None
        if changed:
            self._events.report(PegsPlaced(placed) if placed else PegsRemoved())
