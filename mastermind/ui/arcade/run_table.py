"""A run while it is on screen: its moves are saved, seen and heard, and its clock runs."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from typing import Generic, TypeVar

from ...arcade.climb import Climb
from ...arcade.runs import kind_of
from ...arcade.rush import Rush
from ...play.match import Match
from ...storage.runs import RunSlot
from ...text.window import arcade as words
from ..context import Context
from ..toolkit import theme
from ..toolkit.motion import LONG_AGO
from .flashes import BANNER_SECONDS, Flash, RollingNumber

_Run = TypeVar("_Run", Climb, Rush)


class Session(ABC, Generic[_Run]):
    def __init__(self, context: Context, slot: RunSlot, run: _Run) -> None:
        self.context, self.slot = context, slot
        self.run: _Run = run
        self.kind = kind_of(run)
        self.record = context.store.standings(self.kind).record  # before this run
        self.place: int | None = None  # in the table, once the run is over
        self.score = RollingNumber(run.score, run.score)
        self.banner = self.record_banner = self.call = Flash()
        self.combo_grew_at = self.multiplier_rose_at = self.ended_at = self.cheered_at = LONG_AGO
        self._clock_read_at = context.clock()

    @property
    @abstractmethod
    def deal(self) -> Hashable:
        """Changes whenever another board is due."""

    @abstractmethod
    def match(self) -> Match:
        """That board."""

    @abstractmethod
    def keep_notes(self, match: Match) -> None: ...

    @abstractmethod
    def update(self) -> bool:
        """Runs on every tick. True if there is something new to show."""

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _last_word(self) -> tuple[Flash, str]:
        """The banner and the sound with which the run ends."""

    def resume(self) -> None:
        """Another screen lay over the board, and has left."""

    @property
    def beats_record(self) -> bool:
        return self.run.score > self.record and not self.slot.replay

    def give_up(self) -> None:
        self._move(self.run.give_up())

    def _later(self) -> _Run:
        """The run with the time that has passed since this was last asked."""
        milliseconds = int((self.context.clock() - self._clock_read_at) * 1000)
        self._clock_read_at += milliseconds / 1000
        return self.run.after(milliseconds)

    def _save(self, run: _Run) -> None:
        self.context.store.runs.save(self.slot, run, self.context.today())

    def _move(self, run: _Run) -> None:
        ends, self.run = run.over and not self.run.over, run
        self._save(run)
        if ends:
            self._end()

    def _count_up(self, seconds: float) -> None:
        self.score = RollingNumber(self.score.to, self.run.score, self.context.clock(), seconds)

    def _end(self) -> None:
        self.ended_at = self.context.clock()
        self.place = self.context.store.standings(self.kind).place_of(self.slot.key)
        self.banner, sound = self._last_word()
        wait = self.banner.at - self.ended_at
        self.context.sound(sound, wait)
        if self.place == 1:
            self.cheered_at = self.banner.at + BANNER_SECONDS
            self.record_banner = Flash(words.HIGH_SCORE, theme.GOLD, self.cheered_at)
            self.context.sound("high-score", wait + BANNER_SECONDS)
