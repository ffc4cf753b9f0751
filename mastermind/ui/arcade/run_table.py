"""A run on the table: its clock, its score as it is shown, and its end."""

from typing import TypeVar

from ...play.playthrough import Pegs
from ...play.run import Run
from ...storage import Slot
from ...text.window import arcade as words
from ...text.window import board
from ..board.events import RoundEnded
from ..board.table import Table
from ..common.chrome import Question, QuestionDialog
from ..context import Context
from ..toolkit import theme
from ..toolkit.motion import LONG_AGO
from ..toolkit.theme import Color
from .flashes import BANNER_SECONDS, Flash, RollingNumber

OwnRun = TypeVar("OwnRun", bound=Run)
Rule = tuple[str, str, Color]  # a figure, what it is for, and its color
_SOLVED_FOR_FIRST_CUP = 3


class RunTable(Table[OwnRun]):
    def __init__(self, context: Context, slot: Slot[OwnRun]) -> None:
        super().__init__(context, slot)
        run = self.state
        standings = context.store.standings(run.mode_key)
        self.record = standings.record  # as the run came on screen
        self.place = standings.place_of(slot.key)  # in the table, once the run is over
        self._runs_in_table = len(standings.best)
        self.score = RollingNumber(run.score, run.score)
        self.banner = self.last_word(LONG_AGO)[0] if run.over else Flash()
        self.record_banner = self.call = Flash()
        self.combo_grew_at = self.multiplier_rose_at = LONG_AGO
        self._clock_read_at = context.clock()

    @staticmethod
    def rules() -> list[Rule]:
        """As its lobby lists them."""
        return []

    def last_word(self, at: float) -> tuple[Flash, str]:
        """The banner and the sound with which the run ends."""
        return Flash(words.GAME_OVER, theme.BAD, at), "run-lost"

    @property
    def beats_record(self) -> bool:
        return self.state.score > self.record and not self.state.replay

    @property
    def deserves_cup(self) -> bool:
        """The first place is easily had in an empty table."""
        solved, has_rival = self.state.solved, self._runs_in_table > 1
        return self.place == 1 and solved >= (1 if has_rival else _SOLVED_FOR_FIRST_CUP)

    def save(self, state: OwnRun, in_hand: Pegs | None = None) -> None:
        was_over = self.state.over
        super().save(state, in_hand)
        if self.state.over and not was_over:
            self.end()

    def count_up(self, score: int, seconds: float) -> None:
        self.score = RollingNumber(self.score.to, score, self.context.clock(), seconds)

    def way_out(self) -> Question:
        return Question(words.END_QUESTION, words.END_WARNING(), board.KEEP_PLAYING, words.END_RUN)

    def give_up(self) -> None:
        self.save(self.state.give_up(), ())

    def end_round(self, scoring_pegs: int) -> None:
        """A run has its own sounds for this, and its own cheers."""
        if not self.state.over:
            self.timeline.hear(RoundEnded(False, scoring_pegs))

    def end(self) -> None:
        timeline, self.paused = self.timeline, False
        now = timeline.ended_at = self.context.clock()
        if not self.position.won:  # or else the shield is up already
            timeline.outcome_at = now
        if self.score.to != self.state.score:
            self.count_up(self.state.score, 1)
        standings = self.context.store.standings(self.state.mode_key)
        self.place, self._runs_in_table = standings.place_of(self.slot.key), len(standings.best)
        self.banner, sound = self.last_word(now)
        self.context.sound(sound, self.banner.at - now)
        if self.deserves_cup:
            timeline.cheered_at = self.banner.at + BANNER_SECONDS
            self.record_banner = Flash(words.HIGH_SCORE, theme.GOLD, timeline.cheered_at)
            self.context.sound("high-score", timeline.cheered_at - now)

    def open(self) -> None:
        """A kill was a pause too."""
        if not self.state.over:
            self._interrupt()

    def keep_time(self) -> bool:
        """True if the run has ticked. Between ticks, the time is only kept in memory."""
        milliseconds = max(round((self.context.clock() - self._clock_read_at) * 1000), 0)
        self._clock_read_at += milliseconds / 1000
        if self.paused or self.slot.overtaken or self.state.over:
            if isinstance(self.context.screen, QuestionDialog):  # its board is no longer in play
                self.context.back()
            return False
        later = self.state.after(milliseconds)
        if later.tick == self.state.tick and not later.over:
            self.slot.playthrough = later
            return False
        self.save(later)
        return True

    def pause(self) -> None:
        self.keep_time()
        if not (self.state.over or self.paused):
            self.paused = True
            self._interrupt()

    def _interrupt(self) -> None:
        state = self.state.interrupted()
        if state.board == self.board:
            self.save(state)
        else:
            self.begin(state)

    def resume(self) -> None:
        self.keep_time()
        super().resume()
