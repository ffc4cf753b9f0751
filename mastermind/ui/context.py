"""What all screens share, and what a screen is."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime
from functools import partial
from typing import Any, NamedTuple

from ..engine.control import DEFAULT_TIME_LIMIT
from ..engine.worker import Worker
from ..play.playthrough import Playthrough
from ..storage import Slot, Store
from ..storage.settings import Settings, Topic
from ..text.languages import language_for, speak
from ..text.message import Deferred
from .destinations import Destination
from .toolkit.actions import Action, Command
from .toolkit.devices import preferred_locales
from .toolkit.frame import Callback, Drag, Frame
from .toolkit.motion import Motion
from .toolkit.sounds import Sounds

_REMARK_SECONDS, _WARNING_SECONDS = 3.5, 20


def speak_as_set(settings: Settings) -> None:
    speak(settings.language or language_for(preferred_locales()))


class Notice(NamedTuple):
    words: str | Deferred  # a warning lasts through a change of language
    until: float
    screen: "Screen | None"  # it ends with this one; a warning about saving belongs to none

    @property
    def text(self) -> str:
        return self.words if isinstance(self.words, str) else self.words()


class Context:
    """It holds the stack of screens, whose first is the menu."""

    def __init__(
        self,
        store: Store,
        clock: Callable[[], float],
        now: Callable[[], datetime],
        screen_for: "Callable[[Context, Destination], Screen | None]",
    ) -> None:
        self.store = store
        self.clock = clock
        self.now = now  # by the calendar, where the clock only measures time
        self.settings = store.settings()
        self.worker = Worker()
        self.time_limit = DEFAULT_TIME_LIMIT  # for each search that the window starts
        self.sounds = Sounds()
        self.notices: list[Notice] = []  # the last one shows
        self.running = True
        self.screens: list[Screen] = []
        self.opened: Slot[Any] | None = None  # the last that was on the board
        self.has_chosen = False  # anything in the menu since then
        self._screen_for = screen_for
        speak_as_set(self.settings)

    @property
    def screen(self) -> "Screen":
        return self.screens[-1]

    def today(self) -> date:
        return self.now().date()

    def go(self, destination: Destination) -> None:
        if screen := self._screen_for(self, destination):
            self.show(screen)
        else:
            self.back()

    def to(self, destination: Destination) -> Callback:
        return partial(self.go, destination)

    def show(self, screen: "Screen") -> None:
        if not screen.is_dialog:
            for hidden in self.screens:
                hidden.disappear()
        self.screens.append(screen)

    def back(self) -> None:
        if len(self.screens) > 1:
            self.screens.pop().close()
            self.screen.reappear()

    def home(self) -> None:
        self.back_to(lambda _: False)

    def back_to(self, is_wanted: "Callable[[Screen], bool]") -> None:
        """Or else to the menu."""
        top = self.screen
        while len(self.screens) > 1 and not is_wanted(self.screen):
            self.screens.pop().close()
        if self.screen is not top:
            self.screen.reappear()

    def quit(self) -> None:
        self.running = False

    def change_settings(self, **changes: Any) -> None:
        old, self.settings = self.settings, replace(self.settings, **changes)
        self.store.change_settings(old, self.settings)
        if self.settings.language != old.language:
            speak_as_set(self.settings)

    def first_time(self, topic: Topic) -> bool:
        """True only once, for whoever is about to explain it."""
        is_new = topic not in self.settings.explained
        if is_new:
            self.change_settings(explained=self.settings.explained | {topic})
        return is_new

    def choose(self, **changes: Any) -> None:
        """Changes the menu's choices."""
        self.has_chosen = True
        self.change_settings(choices=replace(self.settings.choices, **changes))

    def sound(self, name: str, delay: float = 0) -> None:
        self.sounds.schedule(name, self.clock() + (0 if self.settings.reduced_motion else delay))

    def remark(self, text: str) -> None:
        self.end_remarks()
        self.notices.append(Notice(text, self.clock() + _REMARK_SECONDS, self.screen))

    def warn(self, words: Deferred) -> None:
        self.notices.append(Notice(words, self.clock() + _WARNING_SECONDS, None))

    def end_remarks(self) -> None:
        self.notices = [notice for notice in self.notices if notice.screen is None]


class Screen(ABC):
    is_dialog = False  # whether the screen below shows through
    takes_spaces = False  # as text; else the space bar presses

    def __init__(self, context: Context) -> None:
        self.context = context
        self.motion = Motion()
        self.focus: str | None = None
        self.wipes_traces = False  # asks once to forget the focus and where the pointer was

    @property
    def takes_text(self) -> bool:
        """Whether letters come as Written, in any script, and not as Typed."""
        return False

    @property
    def in_digits(self) -> bool:
        """Whether its pegs show digits, whatever the settings say."""
        return False

    @abstractmethod
    def compose(self, frame: Frame) -> None:
        """Adds the screen's shapes and controls. It must change no game state."""

    def handle(self, action: Action) -> bool:
        """Sees each action before the focus does, and returns whether it took it."""
        if action is Command.BACK:
            self.context.back()
        return action is Command.BACK

    def offers(self, played: Playthrough) -> bool:
        """Whether it stays beneath the board of this playthrough, as the way back."""
        return False

    def update(self) -> bool:
        """Runs on every tick while on top. True if the screen needs composing again."""
        return False

    def keep_time(self) -> bool:
        """The same, but also while another screen lies over it."""
        return False

    def pause(self) -> None:  # noqa: B027 - optional
        """The player has turned away from the window."""

    def drop_outside(self, drag: Drag) -> None:  # noqa: B027 - optional
        """A dragged peg was let go where nothing takes it."""

    def disappear(self) -> None:  # noqa: B027 - optional
        """Another screen is about to hide all of it."""

    def reappear(self) -> None:  # noqa: B027 - optional
        """The screen above it has left the stack."""

    def close(self) -> None:  # noqa: B027 - optional
        """The screen has left the stack."""
