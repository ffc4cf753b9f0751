"""A Rush on screen. The worker makes each puzzle ahead, and the clock runs while one shows."""

from dataclasses import replace
from functools import partial

from ...arcade.rush import Order, Payout, Rush
from ...engine.control import Token
from ...engine.worker import Job
from ...oracle.puzzle_number import from_seed
from ...oracle.puzzles import make
from ...play import modes
from ...play.match import Match, puzzle_match
from ...play.plan import Plan
from ...rules.codes import Code
from ...rules.position import Position
from ...storage.runs import RunSlot
from ...text.window import arcade as words
from ..art.emblems import RUSH_TINT
from ..context import Context
from ..toolkit import theme
from ..toolkit.motion import LONG_AGO
from .flashes import BANNER_SECONDS, Flash
from .run_table import Session

LAST_SECONDS = 10
_RIGHT_SECONDS, _WRONG_SECONDS = 0.7, 1.8  # how long a result shows; the clock stands meanwhile
_READY_SECONDS, _COUNT_SECONDS = 1.2, 0.5


def _made(order: Order, token: Token) -> list[Position]:
    return [make(from_seed(*order), token).position]


class RushSession(Session[Rush]):
    def __init__(self, context: Context, slot: RunSlot, run: Rush) -> None:
        super().__init__(context, slot, run)
        self.ticked_at = LONG_AGO
        self.uses_notebook = False  # it stays open from one puzzle to the next
        self._making: dict[Order, Job[Position]] = {}
        self._next_due = context.clock() + _READY_SECONDS

    @property
    def shown(self) -> Position | None:
        """The present puzzle, or else the one that was just answered."""
        answers = self.run.answers
        return self.run.puzzle or (answers[-1].puzzle if answers else None)

    @property
    def deal(self) -> int:
        return len(self.run.answers) + (self.run.puzzle is not None)

    def match(self) -> Match:
        if self.shown is None:
            return Match(Plan(modes.PUZZLE))
        seed = f"{self.run.seed} {self.deal}"
        return replace(puzzle_match(self.shown), notebook=self.run.notebook, seed=seed)

    def keep_notes(self, match: Match) -> None:
        self._move(replace(self.run, notebook=match.notebook))

    def answer(self, code: Code | None) -> None:
        """None passes."""
        self._tick()
        if self.run.over:
            return
        before, (run, payout) = self.run, self.run.answered(code)
        self._announce(payout, before, run)
        self._move(run)
        self._count_up(_COUNT_SECONDS)

    def update(self) -> bool:
        ticked = self._tick()
        wanted = self.run.wants
        for order in self._making.keys() - set(wanted):
            self._making.pop(order).cancel()
        for order in wanted:
            if order not in self._making:
                self._making[order] = self.context.worker.submit(partial(_made, order))
        if self.run.puzzle or not wanted or self.context.clock() < self._next_due:
            return ticked
        if puzzle := self._making[wanted[0]].latest:
            self._move(self.run.dealt(puzzle))
        return puzzle is not None

    def resume(self) -> None:
        self._later()  # the puzzle was hidden, so that time is not charged

    def close(self) -> None:
        for job in self._making.values():
            job.cancel()
        if not self.run.over:
            super()._save(self.run)

    def _save(self, run: Rush) -> None:
        super()._save(run.at_end_of_second())

    def _tick(self) -> bool:
        """Whether the clock shows another second."""
        run = self._later()
        if run.seconds_left == self.run.seconds_left:
            self.run = run
            return False
        self._move(run)
        if 0 < run.seconds_left <= LAST_SECONDS:
            self.ticked_at = self.context.clock()
            self.context.sound("tick")
        return True

    def _announce(self, payout: Payout, before: Rush, after: Rush) -> None:
        now = self.context.clock()
        if not payout.answer.right:
            is_wrong = payout.answer.code is not None
            text = (words.WRONG if is_wrong else words.PASSED).deferred(seconds=-payout.seconds)
            self.call = Flash(text, theme.BAD if is_wrong else theme.WARN, now)
            self._next_due = now + (_WRONG_SECONDS if is_wrong else _RIGHT_SECONDS)
            self.context.sound("blunder" if is_wrong else "inaccuracy")
            return
        self.call = Flash(words.RIGHT.deferred(points=payout.points), theme.GOOD, now)
        self.combo_grew_at, self._next_due = now, now + _RIGHT_SECONDS
        self.context.sound("best")
        if after.multiplier > before.multiplier:
            self.multiplier_rose_at = now
        if payout.seconds:
            text = words.COMBO_TIME.deferred(length=payout.combo, seconds=payout.seconds)
            self.call = Flash(text, theme.GOLD, now)
            self.context.sound("combo", _RIGHT_SECONDS / 2)
        if after.level > before.level:
            self.banner = Flash(
                words.LEVEL_UP.deferred(level=after.level), RUSH_TINT, self._next_due
            )
            self._next_due += BANNER_SECONDS
            self.context.sound("stage-clear", _RIGHT_SECONDS)

    def _last_word(self) -> tuple[Flash, str]:
        if self.run.gave_up:
            return Flash(words.GAME_OVER, theme.BAD, self.ended_at), "run-lost"
        sound = "stage-clear" if self.run.solved else "run-lost"
        return Flash(words.TIME_UP, RUSH_TINT, self.ended_at), sound
