"""What all screens share, and what a screen is."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING, Any, NamedTuple

from ..engine.control import DEFAULT_TIME_LIMIT
from ..engine.worker import Worker
from ..storage import Store
from ..text.languages import language_for, speak
from ..text.message import Deferred
from .toolkit.actions import Action, Command
from .toolkit.devices import preferred_locales
from .toolkit.frame import Drag, Frame
from .toolkit.motion import Motion
from .toolkit.sounds import Sounds

if TYPE_CHECKING:
    from .navigation import Navigation

_REMARK_SECONDS, _WARNING_SECONDS = 3.5, 20


class Notice(NamedTuple):
    words: str | Deferred  # a warning lasts through a change of language
    until: float
    screen: "Screen | None"  # it ends with this one; a warning about saving belongs to none

    @property
    def text(self) -> str:
        return self.words if isinstance(self.words, str) else self.words()


class Context:
    go: "Navigation"  # which sets this when it is made

    def __init__(self, store: Store, clock: Callable[[], float], today: Callable[[], date]) -> None:
        self.store = store
        self.clock = clock
        self.today = today
        self.settings = store.settings()
        self.worker = Worker()
        self.time_limit = DEFAULT_TIME_LIMIT  # for each search that the window starts
        self.sounds = Sounds()
        self.notices: list[Notice] = []  # the last one shows
        self.running = True
        self._speak()

    def _speak(self) -> None:
        speak(self.settings.language or language_for(preferred_locales()))

    def quit(self) -> None:
        self.running = False

    def change_settings(self, **changes: Any) -> None:
        old, self.settings = self.settings, replace(self.settings, **changes)
        self.store.change_settings(old, self.settings)
        if self.settings.language != old.language:
            self._speak()

    def sound(self, name: str, delay: float = 0) -> None:
        self.sounds.schedule(name, self.clock() + (0 if self.settings.reduced_motion else delay))

    def remark(self, text: str) -> None:
        self.end_remarks()
        self.notices.append(Notice(text, self.clock() + _REMARK_SECONDS, self.go.screen))

    def warn(self, words: Deferred) -> None:
        self.notices.append(Notice(words, self.clock() + _WARNING_SECONDS, None))

    def end_remarks(self) -> None:
        self.notices = [notice for notice in self.notices if notice.screen is None]


class Screen(ABC):
    is_dialog = False  # whether the screen below shows through
    takes_letters = False  # whether M and X are letters here, and not shortcuts
    takes_text = False  # whether letters come as Written, in any script, and not as Typed

    def __init__(self, context: Context) -> None:
        self.context = context
        self.motion = Motion()
        self.focus: str | None = None
        self.wipes_traces = False  # asks once to forget the focus and where the pointer was

    @abstractmethod
    def compose(self, frame: Frame) -> None:
        """Adds the screen's shapes and controls. It must change no game state."""

    def handle(self, action: Action) -> bool:
        """Sees each action before the focus does, and returns whether it took it."""
        if action is Command.BACK:
            self.context.go.back()
        return action is Command.BACK

    def update(self) -> bool:
        """Runs on every tick while on top. True if the screen needs composing again."""
        return False

    def drop_outside(self, drag: Drag) -> None:  # noqa: B027 - optional
        """A dragged peg was let go where nothing takes it."""

    def reappear(self) -> None:  # noqa: B027 - optional
        """The screen above it has left the stack."""

    def close(self) -> None:  # noqa: B027 - optional
        """The screen has left the stack."""
