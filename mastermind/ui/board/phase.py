"""What every phase can supply, and what it supplies if it says nothing else."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from ...rules.setup import rule_of
from ...text.window import board as words
from ...text.window import matches
from ..common.wording import objective_of, par_in_words, title_of
from ..matches.scoreboard import Scoreboard
from ..toolkit import theme
from ..toolkit.actions import Action
from ..toolkit.controls import Button, Tone
from ..toolkit.frame import Frame
from ..toolkit.layout import Block, Column, evenly
from ..toolkit.scale import CAPTION, COMPACT, HEADING, LARGE, LEAD, TINY, S
from ..toolkit.widgets import Paragraph, Text
from .aids.tracer import Tracer
from .pegboard import View
from .table import Kit


class Phase(ABC):
    shows_picker = True  # with the row's buttons
    keeps_draft = False  # whether the row in hand is put back on Continue
    wipes_traces = False  # whether the focus and the pointer's place must not carry over into it
    cross_out: Callable[[str], object] | None = None  # for a color in the picker

    def __init__(self, kit: Kit) -> None:
        self.kit = kit
        self.context, self.table, self.hand = kit.context, kit.table, kit.hand
        self.scoreboard = Scoreboard(kit)
        self.tracer = Tracer(kit.table)  # for a view that shows the secret

    # Acting

    @property
    def takes_pegs(self) -> bool:
        return False

    def submit(self) -> None:  # noqa: B027 - only if it takes pegs
        """The full row in hand."""

    def handle(self, action: Action) -> bool:
        """Sees each action first, and returns whether it took it."""
        return False

    def update(self) -> bool:
        """Runs on every tick. True if there is something new to show."""
        return False

    def close(self) -> None:  # noqa: B027 - optional
        """The phase is over, or the board is left."""

    # The middle and the right column

    def view(self) -> View:
        return View()

    @abstractmethod
    def side(self) -> Block: ...

    def cover(self) -> Block | None:
        """What stands in place of all three columns."""
        return None

    def draw_above(self, frame: Frame) -> None:  # noqa: B027 - optional
        """Drawn after everything else."""

    # The left column: the status, then the picker, a tool and the buttons

    def heading(self) -> Block:
        position = self.table.position
        row = max(len(position.turns) + (not self.table.round_over), 1)
        return Text(matches.ROW(row=row, rows=position.setup.rows), HEADING, bold=True)

    def status(self) -> Block:
        match = self.table.match
        name = match.number and words.NUMBER(number=str(match.number))
        day = words.DAY(day=match.day) if match.day else None
        facts = (par_in_words(match.plan.setup, objective_of(match.plan, match.game)), name, day)
        return Column(
            Text(
                words.REPLAY() if match.replay else title_of(match.plan.mode),
                color=theme.MUTED,
                bold=True,
            ),
            self.heading(),
            Text(words.RULES[rule_of(match.plan.setup)](), color=theme.GOLD),
            Paragraph("\n".join(filter(None, facts)), CAPTION, theme.MUTED),
            gap=0,
        )

    def tool(self) -> Block | None:
        return self.scoreboard.block()

    def submit_label(self) -> str:
        return words.SUBMIT()

    def way_out(self) -> Block:
        """Beneath the other buttons, and quieter."""
        return Block()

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


PhaseMaker = Callable[[Kit], Phase]  # a phase lasts while the very same one is named
PhaseFor = Callable[[Kit], PhaseMaker]
