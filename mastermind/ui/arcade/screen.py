"""A run's screen: one board after another, while the focus and the animations carry on."""

from typing import Any

from ..board.board_screen import BoardScreen
from ..board.hand import Draft
from ..board.phase import Phase, PhaseFor
from ..board.table import Kit
from ..context import Screen
from ..toolkit.actions import Action
from ..toolkit.frame import Callback, Drag, Frame
from .flashes import draw_banner
from .run_table import Session


class RunScreen(Screen):
    def __init__(self, session: Session[Any], phase_for: PhaseFor, leave: Callback) -> None:
        super().__init__(session.context)
        self.session = session
        self._phase_for, self._leave = phase_for, leave
        draft = Draft(session.match().plan.setup.pegs, session.slot.in_hand)
        self._deal, self._board = session.deal, self._new_board(draft)

    def _new_board(self, draft: Draft | None = None) -> BoardScreen:
        match, keep_notes = self.session.match(), self.session.keep_notes
        return BoardScreen(self.context, match, self._phase_for, keep_notes, draft=draft)

    @property
    def board(self) -> BoardScreen:
        if self._deal != self.session.deal:
            self._board.close()
            self._deal, self._board = self.session.deal, self._new_board()
        return self._board

    @property
    def kit(self) -> Kit:
        return self.board.kit

    @property
    def phase(self) -> Phase:
        return self.board.phase

    def handle(self, action: Action) -> bool:
        return self.board.handle(action)

    def drop_outside(self, drag: Drag) -> None:
        self.board.drop_outside(drag)

    def update(self) -> bool:
        changes = self.session.update(), self.board.update()
        self._keep_row_in_hand()
        return any(changes)

    def _keep_row_in_hand(self) -> None:
        pegs = self.kit.hand.draft.pegs if self.phase.keeps_draft else ()
        self.context.store.runs.keep_in_hand(self.session.slot, pegs)

    def reappear(self) -> None:
        self.session.resume()

    def close(self) -> None:
        self._keep_row_in_hand()
        self.board.close()
        self.session.close()
        self._leave()

    def compose(self, frame: Frame) -> None:
        self.board.compose(frame)
        if self.context.go.screen is self:
            draw_banner(frame, self.session.banner)
            draw_banner(frame, self.session.record_banner)
