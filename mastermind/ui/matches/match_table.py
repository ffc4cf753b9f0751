"""A match on the table: its rounds, and the mark that help leaves on them."""

from ...oracle.objective import Objective
from ...play.match import Match
from ...rules.codes import Code
from ...storage import Slot
from ...storage.settings import Topic
from ...text.window import board, oracle_panel, teaching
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
        self.explains_points = self.state.plan.rounds > 1 and context.first_time(Topic.POINTS)

    @property
    def offers_help(self) -> bool:
        return self.state.plan.oracle

    @property
    def objective(self) -> Objective:
        return objective_in(self.board.game)

    @property
    def _help_matters(self) -> bool:
        return self.state.counts(self.state.round) and self.state.round not in self.state.advised

    def hint_price(self) -> str:
        is_starred = self.state.plan.mode.counted and not self.state.replay
        is_unmarked = self.state.round not in self.state.advised
        return teaching.HINT_COSTS_STARS() if is_starred and is_unmarked else ""

    def take_help(self, aid: str, then: Callback) -> None:
        """Marks the round as advised. A hint's button says so, and the Oracle asks once."""

        def mark() -> None:
            self._mark_row()
            then()

        def agree() -> None:
            self.context.change_settings(oracle_explained=True)
            mark()

        if aid == "oracle" and self._help_matters and not self.context.settings.oracle_explained:
            ask(self.context, help_question(oracle_panel.MARK_WARNING()), agree)
        else:
            mark()

    def keep_helping(self) -> None:
        if self.state.round in self.state.advised and not self.round_over:
            self._mark_row()

    def _mark_row(self) -> None:
        if (marked := self.state.with_advice()) != self.state:
            self.save(marked)

    def update(self) -> bool:
        if is_news := (later := self.state.at(self.context.now())) is not self.state:
            self.save(later)
        return is_news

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
        match = self.state
        self.events.report(RoundEnded(match.went_well, scoring_pegs, match.decided, not match.over))
