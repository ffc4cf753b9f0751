"""A Rush on screen. The worker makes each puzzle ahead, and the clock runs while one shows."""

from functools import partial

from ...arcade import rush
from ...arcade.rush import Order, Payout, Rush
from ...engine.control import Token
from ...engine.worker import Job, cancel
from ...oracle.puzzles import unmet
from ...rules.codes import Code
from ...rules.position import Position
from ...storage import Slot
from ...text.window import arcade as words
from ..art.emblems import RUSH_TINT
from ..context import Context
from ..toolkit import theme
from ..toolkit.motion import LONG_AGO
from .flashes import BANNER_SECONDS, Flash
from .run_table import Rule, RunTable

LAST_SECONDS = 10
_RESULT_SECONDS = 0.7  # how long a result shows; the clock stands meanwhile
_READY_SECONDS, _COUNT_SECONDS = 1.2, 0.5


def _made(order: Order, met: frozenset[int], token: Token) -> list[Position]:
    return [unmet(*order, met, token).position]


class RushTable(RunTable[Rush]):
    def __init__(self, context: Context, slot: Slot[Rush]) -> None:
        super().__init__(context, slot)
        self.ticked_at = LONG_AGO
        self.uses_notebook = False  # it stays open from one puzzle to the next
        self.awaits_reader = False  # of a wrong answer's explanation
        self._making: dict[Order, Job[Position]] = {}
        self._next_due = context.clock() + _READY_SECONDS

    @staticmethod
    def rules() -> list[Rule]:
        streak = words.FOR_A_STREAK(length=rush.COMBO_STEP)
        return [
            (words.SECONDS_GAINED(seconds=rush.COMBO_SECONDS), streak, theme.GOOD),
            (words.UP_TO(multiplier=rush.TOP_MULTIPLIER), words.FOR_STREAKS(), theme.GOLD),
            (words.SECONDS_LOST(seconds=rush.PASS_SECONDS), words.FOR_A_PASS(), theme.BAD),
            (words.SECONDS_LOST(seconds=rush.WRONG_SECONDS), words.FOR_A_WRONG_ANSWER(), theme.BAD),
        ]

    def play(self, guess: Code | None) -> None:
        """None passes."""
        self.keep_time()
        if self.state.over or self.state.puzzle is None:
            return
        before, (run, payout) = self.state, self.state.answered(guess)
        self._announce(payout, before, run)
        self.count_up(run.score, _COUNT_SECONDS)
        self.save(run, ())

    def read_on(self) -> None:
        """Not at once, as that would be a second press of the key that answered."""
        self.awaits_reader &= self.context.clock() < self.call.at + _RESULT_SECONDS

    def update(self) -> bool:
        wanted = self.state.wants
        for order in self._making.keys() - set(wanted):
            self._making.pop(order).cancel()
        for order in wanted:
            if order not in self._making:
                met = self.state.shapes_to_avoid(self.context.store.shapes_met(order.level))
                self._making[order] = self.context.worker.submit(partial(_made, order, met))
        is_due = not self.awaits_reader and self.context.clock() >= self._next_due
        if self.state.puzzle or not wanted or not is_due:
            return False
        if puzzle := self._making[wanted[0]].latest:
            self.begin(self.state.dealt(puzzle))
        return puzzle is not None

    def keep_time(self) -> bool:
        ticked = super().keep_time()
        if ticked and 0 < self.state.seconds_left <= LAST_SECONDS:
            self.ticked_at = self.context.clock()
            self.context.sound("tick")
        return ticked

    def pause_note(self) -> str:
        stands = super().pause_note()
        return f"{stands}\n{words.STAND_IN()}" if self.state.stands_in else stands

    def resume(self) -> None:
        super().resume()
        self._next_due = self.context.clock() + _READY_SECONDS

    def stop_work(self) -> None:
        cancel(*self._making.values())

    def _announce(self, payout: Payout, before: Rush, after: Rush) -> None:
        now = self.context.clock()
        if not payout.answer.right:
            is_wrong = payout.answer.code is not None
            text = (words.WRONG if is_wrong else words.PASSED).deferred(seconds=-payout.seconds)
            self.call = Flash(text, theme.BAD if is_wrong else theme.WARN, now)
            self._next_due, self.awaits_reader = now + _RESULT_SECONDS, is_wrong
            self.context.sound("blunder" if is_wrong else "inaccuracy")
            return
        self._next_due = now + _RESULT_SECONDS
        self.context.sound("best")
        if payout.answer.stands_in:
            self.call = Flash(words.STAND_IN_RIGHT, theme.GOOD, now)
            return
        self.call = Flash(words.RIGHT.deferred(points=payout.points), theme.GOOD, now)
        self.combo_grew_at = now
        if after.multiplier > before.multiplier:
            self.multiplier_rose_at = now
        if payout.seconds:
            text = words.COMBO_TIME.deferred(length=payout.combo, seconds=payout.seconds)
            self.call = Flash(text, theme.GOLD, now)
            self.context.sound("combo", _RESULT_SECONDS / 2)
        if after.level > before.level:
            self.banner = Flash(
                words.LEVEL_UP.deferred(level=after.level), RUSH_TINT, self._next_due
            )
            self._next_due += BANNER_SECONDS
            self.context.sound("stage-clear", _RESULT_SECONDS)

    def last_word(self, at: float) -> tuple[Flash, str]:
        if self.state.gave_up:
            return super().last_word(at)
        sound = "stage-clear" if self.state.solved else "run-lost"
        return Flash(words.TIME_UP, RUSH_TINT, at), sound
