"""A Climb on screen. The worker judges each guess, while the player carries on."""

from functools import partial

from ...arcade.climb import HINT_PRICE, ORACLE_PRICE, ROWS_PER_CODE, Climb, Ending, Unjudged
from ...arcade.scoring import COMBO_PER_ROW, TOP_MULTIPLIER, ScoredRow
from ...engine.control import Token
from ...engine.worker import Job, Priority, cancel
from ...oracle.coach import Judgement
from ...oracle.findings import judge, look_ahead
from ...oracle.objective import Objective
from ...oracle.totals import KnownTotals
from ...oracle.verdict import Verdict
from ...play.playthrough import Pegs
from ...rules.codes import Code
from ...rules.position import Position, before_turn
from ...storage import Slot
from ...storage.settings import Topic
from ...text.window import arcade as words
from ...text.window import common, oracle_panel
from ..art import palette
from ..board.aids.verdict_aid import VerdictAid
from ..board.events import VERDICT_WAIT
from ..common.chrome import Question, ask
from ..context import Context
from ..toolkit import theme
from ..toolkit.frame import Callback
from ..toolkit.motion import LONG_AGO
from .flashes import Flash
from .run_table import Rule, RunTable

_VERDICT_PACE = 0.2  # those that come in bulk land one by one
_BEAT = 0.3  # between a verdict and what it brings about
_RETRY_SECONDS = 10
_COUNT_SECONDS, _BONUS_COUNT_SECONDS = 0.4, 1.3


def _judged(
    unjudged: Unjudged, objective: Objective, known: KnownTotals, token: Token
) -> list[Judgement]:
    return [judge(*unjudged, token, objective, known=known)]


class ClimbTable(RunTable[Climb]):
    charges_for_hints = True

    def __init__(self, context: Context, slot: Slot[Climb]) -> None:
        super().__init__(context, slot)
        self.landed_at: dict[tuple[int, int], float] = {}  # each verdict, by its stage and row
        self.bank_changed_at, self.bank_change = LONG_AGO, 0
        self.stamp = Flash()
        self._judging: Job[Judgement] | None = None
        self._ahead: Job[None] | None = None
        self._known: dict[Position, KnownTotals] = {}  # by the position before a guess
        self._verdict_due = LONG_AGO
        self.reason = VerdictAid(context, self.objective)
        self._explained_row: int | None = None  # or else the latest that was judged
        self.explains_bank = len(self.state.stages) == 1 and context.first_time(Topic.BANK)
        self.explains_verdict = False

    @staticmethod
    def rules() -> list[Rule]:
        return [
            (words.ROWS_SPENT(1), words.FOR_A_GUESS(), theme.BAD),
            (words.ROWS_GAINED(ROWS_PER_CODE), words.FOR_A_CODE(), theme.GOOD),
            (words.ROWS_GAINED(1), words.FOR_A_COMBO(length=COMBO_PER_ROW), theme.GOOD),
            (words.UP_TO(multiplier=TOP_MULTIPLIER), words.FOR_A_CLEAN_STAGE(), theme.GOLD),
        ]

    @property
    def rows_left(self) -> int:
        return min(super().rows_left, self.state.bank)

    @property
    def offers_help(self) -> bool:
        return True

    def take_help(self, aid: str, then: Callback) -> None:
        is_hint = aid == "hint"

        def buy() -> None:
            self.save(self.state.with_hint() if is_hint else self.state.with_oracle())
            then()

        if self.state.stage.hint_paid if is_hint else self.state.advised:
            then()
        elif not self.state.affords(HINT_PRICE if is_hint else ORACLE_PRICE):
            self.refuse(words.CANNOT_PAY())
        elif is_hint:
            buy()
        else:
            warning = words.BUY_ORACLE_WARNING(rows=ORACLE_PRICE)
            ask(
                self.context,
                Question(words.BUY_ORACLE, warning, oracle_panel.NOT_NOW, words.PAY),
                buy,
            )

    def play(self, guess: Code) -> None:
        self.keep_time()
        self._explained_row = None
        super().play(guess)
        self._verdict_due = self.context.clock() + self._unless_reduced(VERDICT_WAIT)
        if self.state.stage.game.won and not self.state.stopped_by:
            wait = VERDICT_WAIT + _BEAT
            self.stamp = Flash(words.STAGE_CLEAR, theme.GOOD, self.context.clock() + wait)
            self.context.sound("stage-clear", wait)

    def next_stage(self) -> None:
        self.keep_time()
        self.begin(self.state.next_stage())
        self.stamp = self.call = Flash()
        self._explained_row = None

    @property
    def explained(self) -> Judgement | None:
        """None too if an older release gave that row another verdict, which stands."""
        judgement, verdicts = self.reason.judgement, self.state.stage.verdicts
        if judgement is None or (row := len(judgement.position.turns)) >= len(verdicts):
            return None
        return judgement if judgement.verdict is verdicts[row] else None

    def explain(self, row: int) -> None:
        self._explained_row = row

    def keep_time(self) -> bool:
        """Its clock doesn't show."""
        super().keep_time()
        return False

    def update(self) -> bool:
        changes = self._judge(), self._follow_reason()
        if self.position not in self._known and not (self.round_over or self.state.unjudged):
            known = self._known[self.position] = {}
            steps = partial(look_ahead, self.position, self.objective, known)
            self._ahead = self.context.worker.submit(steps, Priority.IDLE)
        return any(changes)

    def _follow_reason(self) -> bool:
        row = (
            len(self.state.stage.verdicts) - 1
            if self._explained_row is None
            else self._explained_row
        )
        if row < 0:
            return self.reason.follow(None)
        return self.reason.follow((before_turn(self.position, row), self.position.turns[row].guess))

    def _judge(self) -> bool:
        if self._judging is None and (unjudged := self.state.unjudged):
            cancel(self._ahead)
            known = self._known.pop(unjudged.position, {})
            steps = partial(_judged, unjudged, self.objective, known)
            self._judging = self.context.worker.submit(steps)
        if not (self._judging and self._judging.done) or self.context.clock() < self._verdict_due:
            return False
        judgement, self._judging = self._judging.latest, None
        if judgement:
            self._take_verdict(judgement)
        else:  # only a lack of memory ends this search early
            self.context.remark(common.OUT_OF_MEMORY())
            self._verdict_due = self.context.clock() + _RETRY_SECONDS
        return True

    def _take_verdict(self, judgement: Judgement) -> None:
        self._verdict_due = self.context.clock() + self._unless_reduced(_VERDICT_PACE)
        multiplier = self.state.sheet.multiplier
        run, scored = self.state.judged(judgement.verdict, judgement.loss)
        self.count_up(run.score, _BONUS_COUNT_SECONDS if scored.clear else _COUNT_SECONDS)
        self.save(run)
        self._announce(scored)
        self.reason.learn(judgement)
        if (scored.stage, scored.row, run.stage.played) == (0, 0, 1):
            self.explains_verdict = self.context.first_time(Topic.VERDICT)
        if run.sheet.multiplier > multiplier:
            self.multiplier_rose_at = self.context.clock()

    def stop_work(self) -> None:
        cancel(self._judging, self._ahead)
        self.reason.follow(None)

    def save(self, state: Climb, in_hand: Pegs | None = None) -> None:
        if change := state.bank - self.state.bank:
            self.bank_changed_at, self.bank_change = self.context.clock(), change
        super().save(state, in_hand)

    def _unless_reduced(self, seconds: float) -> float:
        return 0 if self.context.settings.reduced_motion else seconds

    def _announce(self, scored: ScoredRow) -> None:
        now = self.landed_at[scored.stage, scored.row] = self.context.clock()
        if not scored.advised:
            self.context.sound(scored.verdict)
            if scored.verdict is Verdict.BRILLIANT:
                self.stamp = Flash(words.BRILLIANT, palette.VERDICT_COLORS[scored.verdict], now)
        if scored.extended_combo:
            self.combo_grew_at = now
        if scored.earned_row:
            self.call = Flash(
                words.COMBO_ROW.deferred(length=scored.combo), theme.GOLD, now + _BEAT
            )
            self.context.sound("combo", _BEAT)
        elif scored.lost_combo > 1:
            self.call = Flash(words.COMBO_LOST, theme.BAD, now + _BEAT)

    def end(self) -> None:
        super().end()
        if self.state.stopped_by is Ending.SUMMIT:
            self.timeline.cheered_at = self.banner.at

    def last_word(self, at: float) -> tuple[Flash, str]:
        if self.state.stopped_by is Ending.SUMMIT:
            return Flash(words.SUMMIT, theme.GOLD, at + _BEAT), "run-won"
        return super().last_word(at + _BEAT)
