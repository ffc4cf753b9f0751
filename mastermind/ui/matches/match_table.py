"""A match on the table: its rounds, and the mark that help leaves on them."""

from ...oracle.objective import Objective
from ...play.match import Match
from ...rules.codes import Code
from ...storage import Slot
from ...text.window import board, oracle_panel
from ..board.events import RoundEnded
from ..board.table import Table
from ..common.chrome import Question, ask
from ..common.descriptions import objective_in
from ..context import Context
from ..toolkit.frame import Callback


def help_question(warning: str) -> Question:
    return Question(
        oracle_panel.MARK_QUESTION, warning, oracle_panel.NOT_NOW, oracle_panel.TAKE_HELP
    )


class MatchTable(Table[Match]):
    def __init__(self, context: Context, slot: Slot[Match]) -> None:
        super().__init__(context, slot)
        self.seated = False  # whether the next player has taken over a shared screen

    @property
    def offers_help(self) -> bool:
        return self.state.plan.oracle

    @property
    def objective(self) -> Objective:
        return objective_in(self.board.game)

    def take_help(self, aid: str, then: Callback) -> None:
        """Marks the round as advised. The first time that this matters, it asks."""
        match = self.state

        def mark() -> None:
            self._mark_row()
            then()

        def agree() -> None:
            self.context.change_settings(oracle_explained=True)
            mark()

        matters = match.counts(match.round) and match.round not in match.advised
        if matters and not self.context.settings.oracle_explained:
            ask(self.context, help_question(oracle_panel.MARK_WARNING()), agree)
        else:
            mark()

    def keep_helping(self) -> None:
        if self.state.round in self.state.advised and not self.round_over:
            self._mark_row()

    def _mark_row(self) -> None:
        if (marked := self.state.with_advice()) != self.state:
            self.save(marked)

    def way_out(self) -> Question:
        question = super().way_out()
        counts = self.state.counts(self.state.round)
        return question._replace(text=board.COUNTS_AS_LOSS()) if counts else question

    def set_secret(self, code: Code) -> None:
        self.begin(self.state.with_secret(code))

    def next_round(self) -> None:
        self.begin(self.state.next_round())

    def begin(self, state: Match) -> None:
        self.seated = False
        super().begin(state)

    def end_round(self, scoring_pegs: int) -> None:
        self.events.report(RoundEnded(self.state.went_well, scoring_pegs, self.state.decided))
