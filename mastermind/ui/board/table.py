"""What is being played, on the table. Each move is saved, and then reports what happened.

A mode's own table adds its moves, and says what help there is and what it costs.
"""

from functools import partial
from typing import Any, Generic

from ...oracle.objective import FEWEST_GUESSES, Objective
from ...play.playthrough import Board, Notebook, Pegs
from ...rules.codes import Code
from ...rules.position import Position
from ...rules.setup import with_rows
from ...storage.saves import Played, Slot
from ...text.window import board as words
from ..art.pieces import code_glyphs
from ..common.chrome import Question, ask
from ..context import Context
from ..toolkit.frame import Callback
from .events import Events, Marked, Refused, RoundBegan, RowPlayed, Timeline, sound_out
from .hand import Hand


class Table(Generic[Played]):
    charges_for_hints = False
    is_stored = True

    def __init__(self, context: Context, slot: Slot[Played]) -> None:
        self.context, self.slot = context, slot
        self.events = Events()
        self.hand = Hand(self.position.setup, self.events)
        self.timeline = Timeline(context.clock)
        self.paused = False
        self.events.listen(self.timeline.hear)
        self.events.listen(partial(sound_out, context))

    @property
    def state(self) -> Played:
        return self.slot.playthrough

    @property
    def board(self) -> Board:
        return self.state.board

    @property
    def position(self) -> Position:
        return self.board.game.position

    @property
    def notebook(self) -> Notebook:
        return self.board.notebook

    @property
    def crossed_out(self) -> frozenset[str]:
        return self.notebook.crossed_colors(self.position.setup.pegs)

    @property
    def round_over(self) -> bool:
        return self.board.game.over

    @property
    def rows_left(self) -> int:
        return 0 if self.round_over else self.position.rows_left

    # Help

    @property
    def position_in_reach(self) -> Position:
        """What the Oracle is asked. A run may have fewer rows left than its board."""
        position, rows = self.position, max(self.rows_left, 1)
        if position.over or rows == position.rows_left:
            return position
        return Position(with_rows(position.setup, len(position.turns) + rows), position.turns)

    @property
    def offers_help(self) -> bool:
        return False

    @property
    def objective(self) -> Objective:
        return FEWEST_GUESSES

    def hint_price(self) -> str:
        """For its button. Empty if it has none."""
        return ""

    def take_help(self, aid: str, then: Callback) -> None:
        """Calls `then` once a "hint" or the "oracle" is agreed to and accounted for."""
        then()

    def keep_helping(self) -> None:
        """The Oracle is open, and may have been since an earlier row."""

    # Moves

    def save(self, state: Played, in_hand: Pegs | None = None) -> None:
        if self.is_stored:
            self.context.store.save(self.slot, state, in_hand)
        else:
            self.slot.playthrough = state

    def write(self, notebook: Notebook) -> None:
        self.save(self.state.with_notebook(notebook))
        self.events.report(Marked())

    def play(self, guess: Code) -> None:
        self.add_row(self.state.play(guess))

    def add_row(self, state: Played) -> None:
        row = len(self.position.turns)
        self.save(state, self.hand.draft.pegs)
        self.events.report(RowPlayed(row, self.board.scoring_holes(row), self.rows_left))
        if self.round_over:
            self.end_round(self.position.setup.pegs)

    def way_out(self) -> Question:
        """What is asked before `give_up`."""
        text = words.SECRET_IS_SHOWN()
        return Question(words.GIVE_UP_QUESTION, text, words.KEEP_PLAYING, words.GIVE_UP)

    def give_up(self) -> None:
        self.save(self.state.give_up(), ())
        self.end_round(scoring_pegs=0)

    def end_round(self, scoring_pegs: int) -> None:
        """Reports it, with the pegs that must show first."""

    def begin(self, state: Played) -> None:
        """Another board comes up."""
        self.save(state, ())
        self.hand = Hand(self.position.setup, self.events)
        self.events.report(RoundBegan())

    def refuse(self, reason: str = "") -> None:
        self.events.report(Refused(reason))

    def copy(self, code: Code) -> None:
        """Into the row in hand, which it never destroys unasked."""
        if self.hand.would_lose_work(code):
            warning = words.REPLACE_WARNING(code=code_glyphs(code))
            question = Question(words.REPLACE_QUESTION, warning, words.KEEP_MINE, words.REPLACE)
            ask(self.context, question, partial(self.hand.copy, code))
        else:
            self.hand.copy(code)

    # Time

    def open(self) -> None:
        """It has come on screen. Given rows, as a puzzle's, are worth keeping at once."""
        if self.state.begun and not self.slot.revision:
            self.save(self.state)

    def update(self) -> bool:
        """Runs on every tick while the board is in play. True if there is something new to show."""
        return False

    def keep_time(self) -> bool:
        """The same, but also under a dialog."""
        return False

    def pause(self) -> None:
        """Only a table with a clock becomes `paused`."""

    def pause_note(self) -> str:
        return words.CLOCK_STANDS()

    def resume(self) -> None:
        self.paused = False

    def stop_work(self) -> None:
        """It has left the screen."""


AnyTable = Table[Any]
