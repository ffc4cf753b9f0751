"""Turns mouse, keyboard and controller events into actions."""

import math
import time
from collections.abc import Hashable
from string import ascii_uppercase, digits

import pygame
from pygame.event import Event

from .actions import Action, Command, Dropped, Gesture, Move, Pointer, Scroll, Typed, Written
from .devices import Controllers

_REPEAT_AFTER, _REPEAT_EVERY = 0.4, 0.11
_LONGEST_STALL = 3  # seconds; no frame takes as long
_WOKE = pygame.event.custom_type()
_STICK_PUSHED, _STICK_RELEASED = 20000, 12000

_WITH_CONTROL: dict[str, Action] = {"C": Command.COPY, "V": Command.PASTE, "Q": Command.QUIT}
_KEYS: dict[int, Action] = {
    **{getattr(pygame, f"K_KP{digit}"): Typed(digit) for digit in digits},
    pygame.K_RETURN: Command.CONFIRM,
    pygame.K_KP_ENTER: Command.CONFIRM,
    pygame.K_SPACE: Command.ACTIVATE,
    pygame.K_ESCAPE: Command.BACK,
    pygame.K_TAB: Command.NEXT,
    pygame.K_BACKSPACE: Command.ERASE,
    pygame.K_DELETE: Command.CLEAR,
    pygame.K_KP_PERIOD: Command.CLEAR,
    pygame.K_PAUSE: Command.PAUSE,
    pygame.K_F1: Command.HELP,
    pygame.K_F11: Command.FULL_SCREEN,
    pygame.K_LEFT: Move(-1, 0),
    pygame.K_RIGHT: Move(1, 0),
    pygame.K_UP: Move(0, -1),
    pygame.K_DOWN: Move(0, 1),
    pygame.K_PAGEUP: Scroll(-1),
    pygame.K_PAGEDOWN: Scroll(1),
}
_BY_POSITION = {
    getattr(pygame, f"KSCAN_{character}"): character for character in ascii_uppercase + digits
}
_BUTTONS: dict[int, Action] = {
    pygame.CONTROLLER_BUTTON_A: Command.ACTIVATE,
    pygame.CONTROLLER_BUTTON_B: Command.BACK,
    pygame.CONTROLLER_BUTTON_X: Command.ERASE,
    pygame.CONTROLLER_BUTTON_Y: Command.ASK,
    pygame.CONTROLLER_BUTTON_START: Command.DEFAULT,
    pygame.CONTROLLER_BUTTON_BACK: Command.HELP,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Command.ALTERNATE,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Command.CLEAR,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Move(-1, 0),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Move(1, 0),
    pygame.CONTROLLER_BUTTON_DPAD_UP: Move(0, -1),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Move(0, 1),
}
_MOUSE = {
    (pygame.MOUSEMOTION, None): Gesture.MOVE,
    (pygame.MOUSEBUTTONDOWN, pygame.BUTTON_LEFT): Gesture.PRESS,
    (pygame.MOUSEBUTTONUP, pygame.BUTTON_LEFT): Gesture.RELEASE,
    (pygame.MOUSEBUTTONDOWN, pygame.BUTTON_RIGHT): Gesture.ALTERNATE,
}
_WINDOW: dict[int, Action] = {
    pygame.QUIT: Command.QUIT,
    pygame.WINDOWCLOSE: Command.QUIT,
    pygame.WINDOWLEAVE: Pointer(Gesture.LEAVE),
    pygame.WINDOWFOCUSLOST: Command.AWAY,
    pygame.WINDOWMINIMIZED: Command.AWAY,
    pygame.WINDOWHIDDEN: Command.AWAY,
    _WOKE: Command.AWAY,
    pygame.WINDOWEXPOSED: Command.REDRAW,
    pygame.WINDOWSIZECHANGED: Command.REDRAW,
    pygame.WINDOWRESTORED: Command.RESTORED,
    pygame.WINDOWMAXIMIZED: Command.MAXIMIZED,
    pygame.WINDOWDISPLAYCHANGED: Command.REDRAW,
}


def _character(event: Event) -> str:
    """By key code first. A French digit or a Russian letter is known by its position instead."""
    if 0 < event.key < 128 and chr(event.key).isalnum():
        return chr(event.key).upper()
    character = _BY_POSITION.get(getattr(event, "scancode", 0), "")
    is_punctuation = 0 < event.key < 128
    return "" if is_punctuation and character.isalpha() else character


def _key_action(event: Event) -> Action | None:
    held = getattr(event, "mod", 0)
    # The right Alt key may come as AltGr, and on Windows with Ctrl held as well.
    if held & (pygame.KMOD_ALT | pygame.KMOD_MODE) and _KEYS.get(event.key) is Command.CONFIRM:
        return Command.FULL_SCREEN
    if held & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return _WITH_CONTROL.get(_character(event))
    if held & pygame.KMOD_LALT:
        return None
    if event.key == pygame.K_TAB and held & pygame.KMOD_SHIFT:
        return Command.PREVIOUS
    character = _character(event)
    return _KEYS.get(event.key) or (Typed(character) if character else None)


def _key_action_beside_text(event: Event) -> Action | None:
    """A key that writes, even with AltGr, comes again as text."""
    action = _key_action(event)
    with_alt_gr = getattr(event, "mod", 0) & (pygame.KMOD_RALT | pygame.KMOD_MODE)
    writes = isinstance(action, Typed) or event.key in (pygame.K_SPACE, pygame.K_KP_PERIOD)
    return None if writes or (with_alt_gr and action in _WITH_CONTROL.values()) else action


class WakingClock:
    """Seconds, without those in which the program stood still. It reports such a gap as an event.

    `perf_counter` counts a sleep on Windows, and elsewhere only the time of day shows one.
    """

    def __init__(self) -> None:
        self._read_at, self._time_of_day = time.perf_counter(), time.time()
        self._seconds = 0.0

    def __call__(self) -> float:
        now, time_of_day = time.perf_counter(), time.time()
        passed = now - self._read_at
        if max(passed, time_of_day - self._time_of_day) > _LONGEST_STALL:
            pygame.event.post(Event(_WOKE))
        else:
            self._seconds += passed
        self._read_at, self._time_of_day = now, time_of_day
        return self._seconds


class InputReader:
    def __init__(self) -> None:
        self.controllers = Controllers()
        self._held: dict[Hashable, Action] = {}  # by the key, button or axis that holds it
        self._repeat_at = 0.0
        self._wheel = Wheel()
        self._composes = False  # whether an input method holds unfinished text
        self._takes_text = True  # as SDL begins
        self.take_text(False)

    def take_text(self, wanted: bool) -> None:
        """Only while there is a field for it, as an input method would swallow the game's keys."""
        if wanted != self._takes_text:
            self._takes_text, self._composes = wanted, False
            (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()

    def read(self, event: Event, units_per_point: float, now: float) -> Action | None:
        if gesture := _MOUSE.get((event.type, getattr(event, "button", None))):
            return Pointer(
                gesture, (event.pos[0] * units_per_point, event.pos[1] * units_per_point)
            )
        match event.type:
            case pygame.MOUSEWHEEL:
                return self._wheel.read(event, now)
            case pygame.TEXTEDITING if self._takes_text:
                self._composes = bool(event.text)
            case pygame.TEXTINPUT if self._takes_text:
                self._composes = False
                return Written(event.text)
            case pygame.DROPFILE:
                return Dropped(event.file)
            case pygame.KEYDOWN if not self._composes:  # SDL sends its keys too, as on macOS
                action = (_key_action_beside_text if self._takes_text else _key_action)(event)
                return self._hold(("key", event.key), action, now)
            case pygame.KEYUP:
                self._held.pop(("key", event.key), None)
            case pygame.CONTROLLERBUTTONDOWN:
                return self._hold(("button", event.button), _BUTTONS.get(event.button), now)
            case pygame.CONTROLLERBUTTONUP:
                self._held.pop(("button", event.button), None)
            case pygame.CONTROLLERAXISMOTION:
                return self._stick(event.axis, event.value, now)
            case pygame.CONTROLLERDEVICEADDED | pygame.CONTROLLERDEVICEREMOVED:
                self.controllers.refresh()
                self._held.clear()
            case pygame.WINDOWFOCUSGAINED if not self._takes_text:
                pygame.key.stop_text_input()  # on Windows it only reaches a window with the focus
            case pygame.WINDOWFOCUSLOST:
                self._composes = False
                self._held.clear()
        return _WINDOW.get(event.type)

    def repeat(self, now: float) -> Action | None:
        """A held direction keeps moving the focus. Nothing else repeats."""
        moves = [action for action in self._held.values() if isinstance(action, Move)]
        if not moves or now < self._repeat_at:
            return None
        self._repeat_at = now + _REPEAT_EVERY
        return moves[-1]

    def _hold(self, source: Hashable, action: Action | None, now: float) -> Action | None:
        if isinstance(action, Move) or action is Command.CONFIRM:
            if self._held.get(source) == action:
                return None
            self._held[source] = action
            self._repeat_at = now + _REPEAT_AFTER
        return action

    def _stick(self, axis: int, value: int, now: float) -> Action | None:
        way = 1 if value > 0 else -1
        move = {
            pygame.CONTROLLER_AXIS_LEFTX: Move(way, 0),
            pygame.CONTROLLER_AXIS_LEFTY: Move(0, way),
        }.get(axis)
        if abs(value) < _STICK_RELEASED:
            self._held.pop(("axis", axis), None)
        return self._hold(("axis", axis), move, now) if abs(value) > _STICK_PUSHED else None


# Seconds of silence that end a gesture. A trackpad's events may look like notches, but come faster.
_AFTER_NOTCH, _AFTER_GLIDE = 0.08, 0.25


class Wheel:
    def __init__(self) -> None:
        self._ends_at = -math.inf
        self._turned = 0  # the way in which this gesture has turned a page

    def read(self, event: Event, now: float) -> Scroll | None:
        """SDL adds up the fractions of a glide, and `y` is 0 until they make a notch."""
        if now >= self._ends_at:
            self._turned = 0
        if step := getattr(event, "precise_y", event.y):
            self._ends_at = max(self._ends_at, now + (_AFTER_GLIDE if step % 1 else _AFTER_NOTCH))
        way = -1 if event.y > 0 else 1
        if not event.y or way == self._turned:
            return None
        self._turned = way
        return Scroll(way)
