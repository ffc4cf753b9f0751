"""The loop: events become actions, the top screen is composed, and changes are painted."""

import time
from contextlib import closing

import pygame

from . import focus, overlays
from .actions import Action, Command, Move, Phase, Pointer, Typed
from .context import Context, Notice, Screen
from .display import Display
from .frame import Control, Frame
from .input import InputReader
from .pointer import Mouse, control_at
from .screens.help import HelpScreen
from .screens.setup import SetupScreen

_FRAME_SECONDS = 1 / 60
_DOZE_AFTER, _DOZING_SECONDS = 1.5, 1 / 25


class App:
    def __init__(self, context: Context, display: Display) -> None:
        self.context = context
        self.display = display
        self.input = InputReader()
        self.mouse = Mouse()
        self.focus_shown = False
        self._frame: Frame | None = None  # None once it is out of date
        self._composed_for: Screen | None = None
        self._painted: Frame | None = None
        self._worker_news = 0
        self._notices_shown: list[Notice] = []
        context.push(SetupScreen(context))

    @property
    def screen(self) -> Screen:
        return self.context.screens[-1]

    @property
    def frame(self) -> Frame:
        """The current layout. Each action sees the effects of the one before it."""
        if self._frame is None or self._composed_for is not self.screen:
            self._frame, self._composed_for = self._compose(), self.screen
        return self._frame

    def start_devices(self) -> None:
        """These can be slow to open, so they wait until the first frame is up."""
        self.context.sounds.start()
        self.input.controllers.start()

    def run(self) -> None:
        self.tick()
        self.start_devices()
        busy_at = time.monotonic()
        while self.context.running:
            begun, painted = time.monotonic(), self._painted
            self.tick()
            if self._painted is not painted:
                busy_at = begun
            # Polling costs less than pygame's event.wait, which wakes every millisecond.
            pace = _FRAME_SECONDS if begun - busy_at < _DOZE_AFTER else _DOZING_SECONDS
            time.sleep(max(pace - (time.monotonic() - begun), 0.001))

    def tick(self) -> None:
        context, now = self.context, self.context.clock()
        for event in pygame.event.get():
            self._act(self.input.read(event, self.display.units_per_point, now))
        self._act(self.input.repeat(now))

        news, self._worker_news = self._worker_news, context.worker.news
        changes = (self.screen.update(), self._update_notices(now), news != self._worker_news)
        if any(changes) or self.screen.motion.moving:
            self._frame = None
        context.sounds.play_due(now, context.settings)
        self.display.set_full_screen(context.settings.full_screen)
        if self.frame is not self._painted:
            self._painted = self.frame
            self.display.show(self.frame.shapes)

    def close(self) -> None:
        self.context.worker.close()
        with closing(self.context.store):
            self.context.go_home()

    def _update_notices(self, now: float) -> bool:
        while text := self.context.store.take_notice():
            self.context.notify(text, serious=True)
        self.context.notices[:] = [notice for notice in self.context.notices if notice.until > now]
        return self.context.notices != self._notices_shown

    def _act(self, action: Action | None) -> None:
        if action is None:
            return
        screen, settings = self.screen, self.context.settings
        match action:
            case Pointer(phase):
                self.focus_shown &= phase is not Phase.PRESS
                self.mouse.handle(action, self.frame, self.context.clock(), screen.drop_outside)
            case Command.QUIT:
                self.context.quit()
            case Command.REDRAW:
                self.display.invalidate()
            case Command.FULL_SCREEN:
                self.context.change_settings(full_screen=not settings.full_screen)
            case Command.MUTE:
                self.context.change_settings(muted=not settings.muted)
                self.context.notify("Sound on" if settings.muted else "Sound off")
            case Command.HELP if not isinstance(screen, HelpScreen):
                self.context.push(HelpScreen(self.context))
            case _:
                self.mouse.let_go()
                self.focus_shown &= not isinstance(action, Typed)
                if not screen.handle(action):
                    self._steer_focus(action)
        if self.screen is not screen:
            self.mouse.let_go()
        self._frame = None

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

    def _compose(self) -> Frame:
        context, screen = self.context, self.screen
        frame = Frame(self.display.pixels, screen.motion, context.settings.peg_style)
        for layer in context.screens[-2 if screen.is_dialog else -1 :]:
            if frame.shapes:
                frame.cover()
            layer.motion.begin_frame(context.clock(), not context.settings.reduced_motion)
            frame.motion = layer.motion
            frame.pointer = self.mouse.at if layer is screen else None
            frame.dragging = self.mouse.dragging
            layer.compose(frame)
        overlays.notice(frame, context)
        self._notices_shown = list(context.notices)
        pointed = self._pointed_at(frame, "tip")
        if pointed and self.focus_shown:
            overlays.focus_ring(frame, pointed)
        if self.mouse.dragging and self.mouse.at:
            frame.peg(self.mouse.dragging.color, self.mouse.at, 46)
        elif pointed and pointed.tip:
            overlays.tip(frame, pointed)
        return frame
