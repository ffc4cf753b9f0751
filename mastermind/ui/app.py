"""One tick: events become actions, the top screen is composed, and changes are painted."""

from collections import Counter
from contextlib import closing, nullcontext
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

import pygame

from ..storage.settings import MAX_VOLUME, OddPeg, PegStyle, Settings
from ..text.languages import speak
from ..text.message import ENGLISH
from ..text.window import common
from .art import pieces
from .context import Context, Notice, Screen
from .destinations import Page
from .screens.menu_screen import MenuScreen
from .toolkit import focus, overlays
from .toolkit.actions import Action, Command, Gesture, Move, Pointer, Request, Typed, Written
from .toolkit.display import Display
from .toolkit.frame import Control, Frame
from .toolkit.input import InputReader
from .toolkit.pointer import Mouse, control_at
from .toolkit.scale import REGULAR

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from .toolkit.screen_reader import ScreenReader


class App:
    def __init__(self, context: Context, display: Display) -> None:
        self.context = context
        self.display = display
        self.input = InputReader()
        self.mouse = Mouse()
        self.focus_shown = False
        self._points_on_purpose = False  # a pointer that was merely left somewhere brings no tip
        self._frame: Frame | None = None  # None once it is out of date
        self._composed_for: Screen | None = None
        self.painted: Frame | None = None
        self._worker_news = 0
        self._notices_shown: list[Notice] = []
        self._committer: Executor | None = None
        self._is_narrated = False  # whether a screen reader has the present state
        self._announced: WeakKeyDictionary[Screen, Counter[str]] = WeakKeyDictionary()
        context.screens.append(MenuScreen(context))

    @property
    def screen(self) -> Screen:
        return self.context.screen

    @property
    def frame(self) -> Frame:
        """The current layout. Each action sees the effects of the one before it."""
        if self._frame is None or self._composed_for is not self.screen:
            self._frame, self._composed_for = self._compose(), self.screen
            self._is_narrated = False
            if self.screen.wipes_traces:
                self._wipe_traces()
                self._frame = self._compose()
        return self._frame

    def start_devices(self) -> None:
        """These can be slow to open, so they wait until the first frame is up."""
        from concurrent.futures import ThreadPoolExecutor

        self._committer = self._committer or ThreadPoolExecutor(1, "commit")
        self.context.sounds.start()
        self.input.controllers.start()
        self.display.connect_reader()

    @property
    def has_news(self) -> bool:
        """Whether a tick may have work to do, apart from events and the clock."""
        reader = self.display.reader
        return self._worker_news != self.context.worker.news or bool(reader and reader.listens)

    def events(self) -> list[pygame.Event]:
        return self.display.events(self._redraw)

    def tick(self, events: list[pygame.Event] | None = None) -> None:
        now = self.context.clock()  # first, as it reports a sleep among the events
        events = self.events() if events is None else events
        store = self.context.store
        saving = store.committing_late(self._committer) if self._committer else nullcontext()
        with self.context.worker.held(), saving:
            self._advance(events, now)

    def _advance(self, events: list[pygame.Event], now: float) -> None:
        context = self.context
        for event in events:
            self._act(self.input.read(event, self.display.units_per_point, now))
        self._act(self.input.repeat(now))
        if reader := self.display.reader:
            self._is_narrated &= not reader.poll()
            for request in reader.requests():
                self._act(request)
        self.input.take_text(self.screen.takes_text)

        news, self._worker_news = self._worker_news, context.worker.news
        changes = [screen.keep_time() for screen in list(context.screens)]
        changes += self.screen.update(), self._update_notices(now), news != self._worker_news
        if any(changes):
            self._frame = None
        elif self._frame and self.screen.motion.moving and self._composed_for is self.screen:
            self._frame = self._compose(self._frame)
        settings = context.settings
        context.sounds.play_due(now, 0 if settings.muted else settings.volume / MAX_VOLUME)
        self.display.set_full_screen(settings.full_screen)
        self._paint()
        if reader and reader.listens and not self._is_narrated:
            self._narrate(reader)

    def close(self) -> None:
        self.context.worker.close()
        speak(ENGLISH)
        with closing(self.context.store):
            self.context.home()
        if self._committer:
            self._committer.shutdown()

    def _paint(self) -> None:
        if self.frame is not self.painted:
            self.painted = self.frame
            self.display.show(self.frame.shapes)

    def _redraw(self) -> None:
        self._frame = None
        self._paint()

    def _update_notices(self, now: float) -> bool:
        while words := self.context.store.take_notice():
            self.context.warn(words)
        self.context.notices = [
            notice
            for notice in self.context.notices
            if notice.until > now and notice.screen in (None, self.screen)
        ]
        return self.context.notices != self._notices_shown

    def _act(self, action: Action | None) -> None:
        if action is None:
            return
        screen, settings = self.screen, self.context.settings
        if action == Typed("X"):
            action = Command.ALTERNATE
        elif action == Written(" ") and not screen.takes_spaces:
            action = Command.ACTIVATE
        self._points_on_purpose = isinstance(action, Pointer) and action.gesture is Gesture.MOVE
        match action:
            case Pointer(gesture):
                self.focus_shown &= gesture is not Gesture.PRESS
                self.mouse.handle(action, self.frame, self.context.clock(), screen.drop_outside)
            case Request(key, presses):
                self._grant(key, presses)
            case Command.QUIT:
                self.context.quit()
            case Command.AWAY | Command.PAUSE if action is Command.AWAY or screen.is_dialog:
                self.mouse.let_go()
                for each in self.context.screens:
                    each.pause()
            case Command.REDRAW:
                self.display.invalidate()
            case Command.MAXIMIZED | Command.RESTORED:
                self.display.notice_state(maximized=action is Command.MAXIMIZED)
            case Command.FULL_SCREEN:
                self.context.change_settings(full_screen=not settings.full_screen)
            case Typed("M"):
                self.context.change_settings(muted=not settings.muted)
                self.context.remark(common.SOUND_ON() if settings.muted else common.SOUND_OFF())
            case Command.HELP:
                self.context.go(Page.HELP)
            case _:
                self.mouse.let_go()
                self.focus_shown &= not isinstance(action, Typed | Written)
                if not screen.handle(action):
                    self._steer_focus(action)
        if self.screen is not screen:
            self.mouse.let_go()
        self.input.take_text(self.screen.takes_text)
        self._frame = None

    def _grant(self, key: str, presses: bool) -> None:
        control = focus.focused(self.frame, key)
        if control and control.key == key:
            self.screen.focus, self.focus_shown = key, True
            if presses and control.press:
                control.press()

    def _wipe_traces(self) -> None:
        """The next player must not see where the last one pointed."""
        self.screen.wipes_traces = self.focus_shown = False
        self.screen.focus = self.mouse.at = None
        self.display.center_pointer()

    def _steer_focus(self, action: Action) -> None:
        frame, screen = self.frame, self.screen
        current = focus.focused(frame, screen.focus)
        if current is None:
            return
        enter_is_default = not self.focus_shown or (current.yields_enter and frame.default)
        if action is Command.DEFAULT or (action is Command.CONFIRM and enter_is_default):
            if frame.default:
                frame.default()
        elif action is Command.ALTERNATE:
            target = self._pointed_at(frame, "alternate")
            if target and target.alternate:
                target.alternate()
            else:
                self.focus_shown = True
        elif isinstance(action, Move) or action in (Command.NEXT, Command.PREVIOUS):
            if self.focus_shown and isinstance(action, Move):
                current = focus.neighbor(frame, current, action)
            elif self.focus_shown:
                current = focus.in_tab_order(frame, current, 1 if action is Command.NEXT else -1)
            screen.focus, self.focus_shown = current.key, True
        elif action in (Command.CONFIRM, Command.ACTIVATE):
            # A hidden focus may only press what Enter would have pressed.
            presses = self.focus_shown or current.press is frame.default
            screen.focus, self.focus_shown = current.key, True
            if presses and current.press:
                current.press()

    def _pointed_at(self, frame: Frame, feature: str) -> Control | None:
        """The focused control while the focus shows, and else the hovered one with a feature."""
        if self.focus_shown:
            return focus.focused(frame, self.screen.focus)
        return control_at(frame, self.mouse.at, lambda control: getattr(control, feature))

    @property
    def _layers(self) -> list[Screen]:
        return self.context.screens[-2 if self.screen.is_dialog else -1 :]

    @property
    def _looks(self) -> Settings:
        if self._layers[0].in_digits:
            return replace(self.context.settings, peg_style=PegStyle.DIGITS, odd_peg=OddPeg.NONE)
        return self.context.settings

    def _narrate(self, reader: "ScreenReader") -> None:
        from .art.pronouncing import pronounce
        from .toolkit.narration import Narration, news_on

        screen, looks = self.screen, self._looks
        glyphs, words = partial(pieces.sprite_for, looks), partial(pronounce, looks)
        narration = Narration(self.display.pixels, glyphs, words)
        if screen.is_dialog:
            narration.cover()
        screen.compose(narration)
        self._add_notice(narration)
        whole = narration.finish()
        # A reader says the name of a new screen by itself.
        news = news_on(whole, self._announced.setdefault(screen, Counter([whole.name])))
        # Typing hides the focus. Back on the screen itself, it would have all that read again.
        has_focus = self.focus_shown or screen.focus
        focused = focus.focused(narration, screen.focus) if has_focus else None
        reader.publish(whole, id(screen), focused.key if focused else None, news, narration.scale)
        self._is_narrated = True

    def _add_notice(self, frame: Frame) -> None:
        if notices := self.context.notices:
            notice = notices[-1]
            overlays.notice(
                frame, notice.text, notice.screen is None, lambda: self.context.notices.pop()
            )

    def _compose(self, earlier: Frame | None = None) -> Frame:
        context, screen = self.context, self.screen
        glyphs = partial(pieces.sprite_for, self._looks)
        frame = Frame(self.display.pixels, screen.motion, glyphs, earlier)
        animated = not context.settings.reduced_motion
        for layer in self._layers:
            if frame.shapes:
                frame.cover()
            layer.motion.begin_frame(context.clock(), animated, only_later=bool(earlier))
            frame.motion = layer.motion
            frame.pointer = self.mouse.at if layer is screen else None
            frame.dragging = self.mouse.dragging
            layer.compose(frame)
        self._add_notice(frame)
        self._notices_shown = list(context.notices)
        pointed = self._pointed_at(frame, "tip")
        if pointed and self.focus_shown:
            overlays.focus_ring(frame, pointed)
        if self.mouse.dragging and self.mouse.at:
            frame.glyph(self.mouse.dragging.glyph, self.mouse.at, REGULAR)
        elif pointed and pointed.tip and (self.focus_shown or self._points_on_purpose):
            overlays.tip(frame, pointed)
        return frame
