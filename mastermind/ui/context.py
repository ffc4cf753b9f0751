"""What all screens share, and what a screen is."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import Any, NamedTuple

from ..match import Match
from ..storage import Slot, Store
from ..worker import Worker
from .actions import Action, Command
from .draft import Draft
from .frame import Drag, Frame
from .motion import Motion
from .sounds import Sounds

_REMARK_SECONDS, _NOTICE_SECONDS = 3.5, 20


class Notice(NamedTuple):
    text: str
    until: float
    serious: bool


class Context:
    def __init__(self, store: Store, clock: Callable[[], float], today: Callable[[], date]) -> None:
        self.store = store
        self.clock = clock
        self.today = today
        self.settings = store.settings()
        self.worker = Worker()
        self.sounds = Sounds()
        self.screens: list[Screen] = []
        self.notices: list[Notice] = []  # the last one shows
        self.running = True
        self.latest: Slot | None = store.latest()
        self.left_row: tuple[Match | None, Draft] = (None, Draft())  # unsubmitted, for Continue

    def push(self, screen: "Screen") -> None:
        self.screens.append(screen)

    def open(self, screen: "Callable[[Context], Screen]") -> None:
        self.push(screen(self))

    def pop(self) -> None:
        if len(self.screens) > 1:
            self.screens.pop().close()

    def go_home(self) -> None:
        while len(self.screens) > 1:
            self.pop()

    def quit(self) -> None:
        self.running = False

    def change_settings(self, **changes: Any) -> None:
        old, self.settings = self.settings, replace(self.settings, **changes)
        self.store.change_settings(old, self.settings)

    def sound(self, name: str, delay: float = 0) -> None:
        self.sounds.schedule(name, self.clock() + (0 if self.settings.reduced_motion else delay))

    def notify(self, text: str, serious: bool = False) -> None:
        seconds = _NOTICE_SECONDS if serious else _REMARK_SECONDS
        self.notices = [notice for notice in self.notices if notice.serious]
        self.notices.append(Notice(text, self.clock() + seconds, serious))


class Screen(ABC):
    is_dialog = False  # whether the screen below shows through

    def __init__(self, context: Context) -> None:
        self.context = context
        self.motion = Motion()
        self.focus: str | None = None

    @abstractmethod
    def compose(self, frame: Frame) -> None:
        """Adds the screen's shapes and controls. It must change no game state."""

    def handle(self, action: Action) -> bool:
        """Sees each action before the focus does, and returns whether it took it."""
        if action is Command.BACK:
            self.context.pop()
        return action is Command.BACK

    def update(self) -> bool:
        """Runs on every tick while on top. True if the screen needs composing again."""
        return False

    def drop_outside(self, drag: Drag) -> None:  # noqa: B027 - optional
        """A dragged peg was let go where nothing takes it."""

    def close(self) -> None:  # noqa: B027 - optional
        """The screen has left the stack."""
