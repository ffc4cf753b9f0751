"""A Climb on screen. The worker judges each guess, while the player carries on."""

from functools import partial

from ...arcade.climb import Climb, Ending, Unjudged
from ...arcade.scoring import ScoredRow
from ...engine.control import Token
from ...engine.worker import Job
from ...oracle.verdict import Grade, judge
from ...play import modes
from ...play.match import Match
from ...play.plan import Plan
from ...rules.codes import Code
from ...storage.runs import RunSlot
from ...text.window import arcade as words
from ...text.window import common
from ..board.events import SCORING_PACE
from ..context import Context
from ..toolkit import theme
from ..toolkit.motion import LONG_AGO
from .flashes import Flash
from .run_table import Session

# A verdict lands after its row's scoring pegs, and those that come in bulk land one by one.
_VERDICT_WAIT, _VERDICT_PACE = 4.5 * SCORING_PACE, 0.2
_BEAT = 0.3  # between a verdict and what it brings about
_RETRY_SECONDS = 10
_COUNT_SECONDS, _BONUS_COUNT_SECONDS = 0.4, 1.3


def _grade(unjudged: Unjudged, token: Token) -> list[Grade]:
    return [judge(*unjudged, token).grade]


class ClimbSession(Session[Climb]):
    def __init__(self, context: Context, slot: RunSlot, run: Climb) -> None:
        super().__init__(context, slot, run)
        self.landed_at: dict[tuple[int, int], float] = {}  # each verdict, by its stage and row
        self.bank_changed_at, self.bank_change = LONG_AGO, 0
        self.stamp = Flash()
        self._judging: Job[Grade] | None = None
        self._verdict_due = LONG_AGO

    @property
    def deal(self) -> int:
        return len(self.run.stages)

    def match(self) -> Match:
        stage = self.run.stage
        plan = Plan(modes.PRACTICE, stage.game.position.setup)
        seed = f"{self.run.seed} {self.deal}"
        return Match(plan, (stage.game,), notebook=stage.notebook, seed=seed)

    def keep_notes(self, match: Match) -> None:
        if match.notebook != self.run.stage.notebook:
            self._move(self.run.with_notebook(match.notebook))

    def play(self, guess: Code) -> None:
        self._move(self._later().play(guess))
        self._verdict_due = self.context.clock() + self._unless_reduced(_VERDICT_WAIT)
        if self.run.stage.game.won and not self.run.stopped_by:
            wait = _VERDICT_WAIT + _BEAT
            self.stamp = Flash(words.STAGE_CLEAR, theme.GOOD, self.context.clock() + wait)
            self.context.sound("stage-clear", wait)

    def buy_hint(self) -> None:
        self._move(self._later().with_hint())

    def buy_oracle(self) -> None:
        self._move(self._later().with_oracle())

    def next_stage(self) -> None:
        self._move(self._later().next_stage())
        self.stamp = self.call = Flash()

    def update(self) -> bool:
        self.run = self._later()
        if self._judging is None and (unjudged := self.run.unjudged):
            self._judging = self.context.worker.submit(partial(_grade, unjudged))
        if not (self._judging and self._judging.done) or self.context.clock() < self._verdict_due:
            return False
        grade, self._judging = self._judging.latest, None
        if grade:
            self._take_verdict(grade)
        else:  # only a lack of memory ends this search early
            self.context.remark(common.OUT_OF_MEMORY())
            self._verdict_due = self.context.clock() + _RETRY_SECONDS
        return True

    def _take_verdict(self, grade: Grade) -> None:
        self._verdict_due = self.context.clock() + self._unless_reduced(_VERDICT_PACE)
        multiplier = self.run.sheet.multiplier
        run, scored = self.run.judged(grade)
        self._move(run)
        self._announce(scored)
        if run.sheet.multiplier > multiplier:
            self.multiplier_rose_at = self.context.clock()

    def close(self) -> None:
        if self._judging:
            self._judging.cancel()
        if not self.run.over:
            self._save(self._later())

    def _move(self, run: Climb) -> None:
        if change := run.bank - self.run.bank:
            self.bank_changed_at, self.bank_change = self.context.clock(), change
        super()._move(run)

    def _unless_reduced(self, seconds: float) -> float:
        return 0 if self.context.settings.reduced_motion else seconds

    def _announce(self, scored: ScoredRow) -> None:
        now = self.landed_at[scored.stage, scored.row] = self.context.clock()
        self._count_up(_BONUS_COUNT_SECONDS if scored.clear else _COUNT_SECONDS)
        if not scored.advised:
            self.context.sound(scored.grade)
        if scored.extended_combo:
            self.combo_grew_at = now
        if scored.earned_row:
            self.call = Flash(
                words.COMBO_ROW.deferred(length=scored.combo), theme.GOLD, now + _BEAT
            )
            self.context.sound("combo", _BEAT)
        elif scored.lost_combo > 1:
            self.call = Flash(words.COMBO_LOST, theme.BAD, now + _BEAT)

    def _end(self) -> None:
        super()._end()
        if self.run.stopped_by is Ending.SUMMIT:
            self.cheered_at = self.banner.at

    def _last_word(self) -> tuple[Flash, str]:
        if self.run.stopped_by is Ending.SUMMIT:
            return Flash(words.SUMMIT, theme.GOLD, self.ended_at + _BEAT), "run-won"
        return Flash(words.GAME_OVER, theme.BAD, self.ended_at + _BEAT), "run-lost"
