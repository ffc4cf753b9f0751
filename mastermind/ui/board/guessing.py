"""A person breaks the code, with whatever aids the plan allows."""

from dataclasses import replace
from functools import partial

from ...play.playthrough import Cell, color_cells
from ...rules.codes import Code, repeats_color
from ...storage.settings import Topic
from ...text.window import board as words
from ...text.window import teaching
from ..art.pieces import RIGHT_PLACE, WRONG_PLACE, code_glyphs
from ..common.chrome import Question, ask
from ..toolkit import theme
from ..toolkit.actions import Action, Typed
from ..toolkit.layout import Block, Column, spring
from ..toolkit.scale import CAPTION, HEADING, XS
from ..toolkit.widgets import Paragraph, Text
from .aids.hint_aid import HintAid
from .aids.notebook_aid import NotebookAid
from .aids.oracle_aid import OracleAid
from .events import TENSE_ROWS
from .hand import Draft
from .pegboard import View
from .phase import OwnTable, Phase

_REPLIES_TOLD = 3  # in words, in a player's first game


class Guessing(Phase[OwnTable]):
    holds_pegs = True
    has_oracle = True
    own_rows = True
    note = words.PLACES_ARE_RANDOM

    def __init__(self, table: OwnTable) -> None:
        super().__init__(table)
        self.oracle = OracleAid(table)
        self.hints = HintAid(table, self.has_oracle, self.own_rows)
        self.notebook = NotebookAid(table)
        self.cross_out = self._cross_out
        is_empty, own_saves = not table.position.turns, int(bool(table.slot.revision))
        self._is_first_game = is_empty and self.context.store.count() <= own_saves
        is_untold = self.own_rows and Topic.REPLIES not in self.context.settings.explained
        self._tells_replies = is_untold and not self.context.store.has_results()
        self.start_row()
        if table.slot.in_hand:
            self.hand.reset(Draft(table.position.setup.pegs, table.slot.in_hand))

    @property
    def takes_pegs(self) -> bool:
        return True

    @property
    def keeps_draft(self) -> bool:
        return True

    @property
    def fills_side(self) -> bool:
        return self.oracle.is_open or bool(self.hints.step) or self.notebook.is_open

    @property
    def _offers_oracle(self) -> bool:
        return self.table.offers_help and self.has_oracle

    def _cross_out(self, color: str) -> None:
        self.notebook.mark([*color_cells(color, self.table.position.setup.pegs)])

    @property
    def _held(self) -> frozenset[Cell]:
        """A peg that has left its hole is no longer held."""
        return self.table.notebook.held & {*self.hand.draft.pegs}

    def _hold(self, hole: int) -> None:
        peg = {cell for cell in self.hand.draft.pegs if cell[0] == hole}
        self.table.write(replace(self.table.notebook, held=self._held ^ peg))

    def start_row(self) -> None:
        held = sorted(self.table.notebook.held)
        self.hand.reset(Draft(self.table.position.setup.pegs, tuple(held)))

    def end_row(self) -> None:
        """The row in hand is about to be played. Only its held pegs stay."""
        if self._held != self.table.notebook.held:
            notebook = replace(self.table.notebook, held=self._held)
            self.table.save(self.table.state.with_notebook(notebook))
        self.start_row()

    def refusal(self) -> str | None:
        """Why the row in hand can't be submitted."""
        repeats = repeats_color(self.hand.draft.code or "")
        return words.STRICT_REFUSAL() if repeats and self.table.position.setup.strict else None

    def submit(self) -> None:
        code, guesses = (
            self.hand.draft.code or "",
            [guess for guess, _ in self.table.position.turns],
        )
        if reason := self.refusal():
            self.table.refuse(reason)
        elif code in guesses:
            warning = words.REPEAT_WARNING(row=guesses.index(code) + 1, code=code_glyphs(code))
            question = Question(words.REPEAT_QUESTION, warning, words.CHANGE_IT, words.PLAY_IT)
            ask(self.context, question, partial(self.play, code))
        else:
            self.play(code)

    def play(self, guess: Code) -> None:
        if self._tells_replies and len(self.table.position.turns) >= _REPLIES_TOLD:
            self._tells_replies = not self.context.first_time(Topic.REPLIES)
        self.end_row()
        self.table.play(guess)

    def handle(self, action: Action) -> bool:
        if action in (Typed("T"), Typed("N")) and self.oracle.is_open:
            self.oracle.toggle()  # they share its place
            self.notebook.is_open &= action != Typed("N")
        return (
            (self._offers_oracle and self.oracle.handle(action))
            or (self.table.offers_help and self.hints.handle(action))
            or self.notebook.handle(action)
        )

    def update(self) -> bool:
        if self.oracle.is_open:
            self.table.keep_helping()
        hinted = self.hints.update()
        self.notebook.is_open |= hinted and bool(self.hints.fresh)
        return (
            self.oracle.follow(self._offers_oracle, self.guess_to_rate(), self.refusal()) or hinted
        )

    def guess_to_rate(self) -> Code | None:
        return None if self.refusal() else self.hand.draft.code

    def close(self) -> None:
        self.hints.close()
        self.oracle.follow(False, None, None)

    def view(self) -> View:
        turns = self.table.position.turns
        view = View(
            len(turns),
            tense=self.table.position.rows_left <= TENSE_ROWS,
            select_row=lambda row: self.table.copy(turns[row].guess),
            row_tip=words.SELECT_TO_COPY(),
            hold=self._hold if self.holds_pegs else None,
            held=dict(self._held),
            dimmed=self.table.crossed_out,
            prompt=self._latest_reply() if turns else self._first_step(),
        )
        self.hints.show_on(view)
        return view

    def _first_step(self) -> str:
        """What to click, on the first board that a player ever sees."""
        draft = self.hand.draft
        if not self._is_first_game:
            return ""
        step = teaching.FIRST_SUBMIT if draft.code else teaching.MORE_PEGS
        return step(pegs=draft.size) if draft.pegs else teaching.FIRST_PEG()

    def _latest_reply(self) -> str:
        if not self._tells_replies:
            return ""
        black, white = self.table.position.turns[-1].reply
        lines = (
            teaching.IN_PLACE(black, blacks=RIGHT_PLACE * black) if black else "",
            teaching.MISPLACED(white, reply=WRONG_PLACE * white) if white else "",
            teaching.NOT_WHICH() if black or white else teaching.NOTHING_EARNED(),
        )
        return "\n".join(filter(None, lines))

    def heading(self) -> Block:
        if self.table.position.rows_left == 1 and not self.table.round_over:
            return Text(words.LAST_ROW(), HEADING, theme.BAD, True)
        return super().heading()

    def way_out(self) -> Block:
        return self.give_up_button()

    def side(self) -> Block:
        if self.oracle.is_open:
            return self.oracle.panel()
        hints, notebook, lead = self.hints, self.notebook, self.lead()
        aids = (
            lead,
            (hints.panel() if hints.step else hints.button()) if self.table.offers_help else None,
            self.oracle.button() if self._offers_oracle and not hints.step else None,
        )
        if notebook.is_open:
            return Column(*aids, notebook.panel(hints.fresh))
        return Column(*aids, notebook.button(), spring(), None if hints.step else self._legend())

    def lead(self) -> Block | None:
        """What stands above the aids."""
        return None

    def _legend(self) -> Block:
        marking = words.CROSS_OUT_OR_HOLD if self.holds_pegs else words.CROSS_OUT
        return Column(
            Text(words.RIGHT_PLACE(pegs=RIGHT_PLACE), color=theme.MUTED),
            Text(words.WRONG_PLACE(pegs=WRONG_PLACE), color=theme.MUTED),
            Paragraph(self.note(), CAPTION, theme.FAINT),
            Paragraph(marking(), CAPTION, theme.FAINT),
            gap=XS,
        )
