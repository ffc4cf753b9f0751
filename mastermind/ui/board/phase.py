"""The parts that a mode puts on the board: its table, its phases and its gauges.

A phase is what is going on at the table. It takes the actions, and fills the side column.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from ...storage import Slot
from ...text.window import board as words
from ...text.window import matches
from ..common.chrome import ask
from ..context import Context
from ..toolkit.actions import Action
from ..toolkit.controls import Button, Tone
from ..toolkit.frame import Frame
from ..toolkit.geometry import Rect
from ..toolkit.layout import Block, Column, evenly
from ..toolkit.scale import CAPTION, COMPACT, HEADING, LARGE, LEAD, TINY, S
from ..toolkit.widgets import Text
from .aids.tracer import Tracer
from .pegboard import View
from .table import AnyTable

OwnTable = TypeVar("OwnTable", bound=AnyTable)


class Phase(ABC, Generic[OwnTable]):
    shows_picker = True  # with the row's buttons
    wipes_traces = False  # whether the focus and the pointer's place must not carry over into it
    cross_out: Callable[[str], object] | None = None  # for a color in the picker

    def __init__(self, table: OwnTable) -> None:
        self.table = table
        self.context, self.hand = table.context, table.hand
        self.tracer = Tracer(table)  # for a view that shows the secret

    # Acting

    @property
    def takes_pegs(self) -> bool:
        return False

    @property
    def takes_text(self) -> bool:
        return False

    @property
    def keeps_draft(self) -> bool:
        """Whether the row in hand is saved as it changes."""
        return False

    def submit(self) -> None:
        """The full row in hand."""

    def handle(self, action: Action) -> bool:
        """Sees each action first, and returns whether it took it."""
        return False

    def update(self) -> bool:
        """Runs on every tick. True if there is something new to show."""
        return False

    def close(self) -> None:
        """The phase is over, or the board is left."""

    # The middle and the right column

    def view(self) -> View:
        return View()

    @abstractmethod
    def side(self) -> Block: ...

    def cover(self) -> Block | None:
        """What stands in place of all three columns."""
        return None

    @property
    def fills_side(self) -> bool:
        """Whether it leaves the gauges no room beside the pegboard."""
        return False

    # The left column: a heading for the gauges, then the picker, a tool and the buttons

    def heading(self) -> Block:
        position = self.table.position
        row = max(len(position.turns) + (not self.table.round_over), 1)
        return Text(matches.ROW(row=row, rows=position.setup.rows), HEADING, bold=True)

    def tool(self) -> Block | None:
        return None

    def submit_label(self) -> str:
        return words.SUBMIT()

    def way_out(self) -> Block:
        """Beneath the other buttons, and quieter."""
        return Block()

    def give_up_button(self) -> Block:
        question = self.table.way_out()
        press = partial(ask, self.context, question, self.table.give_up)
        return Button("give-up", question.yes(), press, Tone.QUIET, size=CAPTION)

    def buttons(self) -> Block:
        draft = self.hand.draft
        submit = self.submit if self.takes_pegs and draft.code else None
        can_clear = self.takes_pegs and draft.pegs
        clears = (
            Button(key, label(), clear if can_clear else None, size=CAPTION, height=COMPACT)
            for key, label, clear in (
                ("clear-last", words.CLEAR_LAST, self.hand.clear_last),
                ("clear-row", words.CLEAR_ROW, self.hand.clear),
            )
        )
        return Column(
            Button("submit", self.submit_label(), submit, Tone.PRIMARY, size=LEAD, height=LARGE),
            evenly(*clears),
            self.way_out().sized(height=TINY),
            gap=S,
        )


AnyPhase = Phase[Any]


class Gauges(ABC, Generic[OwnTable]):
    """What a mode shows in every phase."""

    def __init__(self, table: OwnTable) -> None:
        self.table = table

    @abstractmethod
    def status(self, heading: Block) -> Block:
        """The top of the left column, which may hold the phase's heading."""

    def tool(self) -> Block | None:
        """Beneath the picker, unless the phase has its own."""
        return None

    def draw_above(self, frame: Frame, first_row: Rect, has_room: bool) -> None:
        """Drawn after everything else."""


class Parts(NamedTuple):
    table: Callable[[Context, Slot[Any]], AnyTable]
    phase_for: Callable[[Any], type[AnyPhase]]  # a phase lasts while the same one is named
    gauges: Callable[[Any], Gauges[Any]]
