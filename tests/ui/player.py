"""Plays the real app through pygame's event queue, on a clock that the test moves."""

import time
from dataclasses import replace
from datetime import date, datetime
from datetime import time as time_of_day

import pygame

from mastermind.registry import MODES
from mastermind.storage import Store
from mastermind.storage.settings import Topic
from mastermind.text.window.board import REPEAT_QUESTION
from mastermind.ui.app import App
from mastermind.ui.context import Context
from mastermind.ui.navigation import screen_for
from mastermind.ui.toolkit.display import Display
from mastermind.ui.toolkit.shapes import Label


class Player:
    def __init__(self, home, size=(960, 720), devices=True, newcomer=False, paints=False):
        """Unless it `paints`, the window is painted only when `surface` is looked at."""
        pygame.display.init()
        pygame.font.init()
        pygame.event.clear()
        self.now = 1000.0
        self.today = date(2026, 12, 25)
        self.time = time_of_day(18, 48)
        self.context = Context(
            Store(home, MODES),
            lambda: self.now,
            lambda: datetime.combine(self.today, self.time),
            screen_for,
        )
        if not newcomer:
            self.context.settings = replace(
                self.context.settings, oracle_explained=True, explained=frozenset(Topic)
            )
        self.app = App(self.context, Display("Test"))
        self.open = True
        self._paint = self.app.display.show
        if not paints:
            self.app.display.show = lambda _: None
        if devices:
            self.app.start_devices()
        self.resize(size)

    def close(self):
        if self.open:
            self.open = False
            self.app.close()
            self.app.display.close()

    # Looking

    @property
    def screen(self):
        return self.app.screen

    @property
    def table(self):
        return self.screen.table

    @property
    def phase(self):
        return self.screen.phase

    @property
    def oracle_open(self):
        return any(control.key == "codes" for control in self.app.frame.controls)

    @property
    def match(self):
        return self.table.state

    @property
    def secret(self):
        return self.table.board.game.codemaker.code

    @property
    def row(self):
        return "".join(color or "_" for color in self.screen.table.hand.draft.holes)

    @property
    def text(self):
        return " ".join(s.text for s in self.app.frame.shapes if isinstance(s, Label))

    @property
    def surface(self):
        self._paint(self.app.frame.shapes)
        return self.app.display.window.get_surface()

    def control(self, key):
        found = [control for control in self.app.frame.controls if control.key == key]
        assert found, f"no {key!r} among {[control.key for control in self.app.frame.controls]}"
        return found[0]

    def can_press(self, key):
        return any(control.key == key and control.press for control in self.app.frame.controls)

    def point(self, key):
        """Where a control is, in the window's coordinates."""
        units = self.app.display.units_per_point
        return tuple(round(part / units) for part in self.control(key).rect.center)

    # Doing

    def post(self, kind, **details):
        pygame.event.post(pygame.event.Event(kind, details))

    def tick(self, seconds=0.0):
        self.now += seconds
        self.app.tick()
        self.context.store.await_commit()

    def resize(self, size):
        self.app.display.window.size = size
        self.post(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])
        self.tick()

    def recompose(self):
        self.post(pygame.WINDOWEXPOSED)
        self.tick()
        return self.app.frame

    def speak(self, language):
        """Like a visit to Settings, from wherever the player is."""
        self.context.change_settings(language=language)
        self.context.screens[0].reappear()
        self.recompose()
        self.wait_for_worker()

    def hover(self, key):
        self.post(pygame.MOUSEMOTION, pos=self.point(key))
        self.tick()

    def click_at(self, point, button=pygame.BUTTON_LEFT):
        self.post(pygame.MOUSEBUTTONDOWN, pos=point, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=point, button=button)

    def click(self, *keys, button=pygame.BUTTON_LEFT):
        for key in keys:
            self.now += 0.5  # too slow for a double click
            self.click_at(self.point(key), button)
            self.tick()

    def drag(self, source, target):
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.point(source), button=1)
        self.post(pygame.MOUSEMOTION, pos=self.point(target))
        self.post(pygame.MOUSEBUTTONUP, pos=self.point(target), button=1)
        self.tick()

    def press(self, *keys, scancode=0, mod=0):
        for key in keys:
            self.post(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod)
            self.post(pygame.KEYUP, key=key, scancode=scancode, mod=mod)
        self.tick()

    def type(self, text):
        self.press(*map(ord, text.lower().replace("\n", "\r")))

    def write(self, text):
        """Key presses, each with the text that the system makes of it."""
        for character in text.replace("\n", "\r"):
            self.post(pygame.KEYDOWN, key=ord(character.lower()), scancode=0, mod=0)
            if character.isprintable():
                self.post(pygame.TEXTINPUT, text=character)
            self.post(pygame.KEYUP, key=ord(character.lower()))
        self.tick()

    def guess(self, *codes):
        for code in codes:
            self.type(f"{code}\n")
            if getattr(self.screen, "title", None) is REPEAT_QUESTION:
                self.click("yes")

    def enter_turn(self, turn):
        """Enters a turn such as "AABB:1,0" in the Assistant."""
        self.click(f"black:{turn[-3]}", f"white:{turn[-1]}")
        self.guess(turn[:-4])

    def pad(self, *names):
        for name in names:
            button = getattr(pygame, f"CONTROLLER_BUTTON_{name}")
            self.post(pygame.CONTROLLERBUTTONDOWN, button=button)
            self.post(pygame.CONTROLLERBUTTONUP, button=button)
        self.tick()

    def wait_until(self, condition, step=0.1):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, self.text
            time.sleep(0.002)
            self.tick(step)

    def _let_worker_finish(self):
        """Frames drawn meanwhile would take the processor from it."""
        while not self.context.worker.idle:
            time.sleep(0.001)

    def wait_for_worker(self):
        """Until all that it has found is on screen. The game's clock stands still meanwhile."""
        worker, seen = self.context.worker, None
        while seen != worker.news or not worker.idle:  # one job's result may start the next
            self._let_worker_finish()
            seen = worker.news
            self.tick()

    def settle(self):
        """Waits for the worker, and for every animation to end."""
        for _ in range(2):
            self.tick()
            self.wait_for_worker()
            self.tick(4)

    def start(self, mode="solo", *options):
        """From the menu."""
        if not any(control.key == f"mode:{mode}" for control in self.app.frame.controls):
            self.click("mode:more")
        self.click(f"mode:{mode}")
        self.choose(*options)
        self.click("start")

    def choose(self, *keys):
        """On the menu, or else among its options."""
        for key in keys:
            self.click(*([key] if self.can_press(key) else ["options", key, "done"]))
