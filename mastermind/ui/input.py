"""Turns mouse, keyboard and controller events into actions."""

from collections.abc import Hashable

import pygame
from pygame.event import Event

from ..rules import DIGITS, LETTERS
from .actions import Action, Command, Move, Phase, Pointer, Scroll, Typed
from .devices import Controllers

_REPEAT_AFTER, _REPEAT_EVERY = 0.4, 0.11
_STICK_PUSHED, _STICK_RELEASED = 20000, 12000

_CHARACTERS: dict[str, Action] = {
    **{character: Typed(character) for character in LETTERS + DIGITS},
    "O": Command.ORACLE,
    "X": Command.ALTERNATE,
    "M": Command.MUTE,
    "K": Command.MORE_BLACK,
    "W": Command.MORE_WHITE,
}
_WITH_CONTROL: dict[str, Action] = {"C": Command.COPY, "V": Command.PASTE, "Q": Command.QUIT}
_KEYS: dict[int, Action] = {
    **{getattr(pygame, f"K_KP{digit}"): Typed(digit) for digit in DIGITS},
    pygame.K_RETURN: Command.CONFIRM,
    pygame.K_KP_ENTER: Command.CONFIRM,
    pygame.K_SPACE: Command.ACTIVATE,
    pygame.K_ESCAPE: Command.BACK,
    pygame.K_TAB: Command.NEXT,
    pygame.K_BACKSPACE: Command.CLEAR_LAST,
    pygame.K_DELETE: Command.CLEAR_ROW,
    pygame.K_KP_PERIOD: Command.CLEAR_ROW,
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
    getattr(pygame, f"KSCAN_{character}"): character for character in (*_CHARACTERS, *_WITH_CONTROL)
}
_BUTTONS: dict[int, Action] = {
    pygame.CONTROLLER_BUTTON_A: Command.ACTIVATE,
    pygame.CONTROLLER_BUTTON_B: Command.BACK,
    pygame.CONTROLLER_BUTTON_X: Command.CLEAR_LAST,
    pygame.CONTROLLER_BUTTON_Y: Command.ORACLE,
    pygame.CONTROLLER_BUTTON_START: Command.DEFAULT,
    pygame.CONTROLLER_BUTTON_BACK: Command.HELP,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Command.ALTERNATE,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Command.CLEAR_ROW,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Move(-1, 0),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Move(1, 0),
    pygame.CONTROLLER_BUTTON_DPAD_UP: Move(0, -1),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Move(0, 1),
}
_MOUSE = {
    (pygame.MOUSEMOTION, None): Phase.MOVE,
    (pygame.MOUSEBUTTONDOWN, pygame.BUTTON_LEFT): Phase.PRESS,
    (pygame.MOUSEBUTTONUP, pygame.BUTTON_LEFT): Phase.RELEASE,
    (pygame.MOUSEBUTTONDOWN, pygame.BUTTON_RIGHT): Phase.ALTERNATE,
}
_WINDOW: dict[int, Action] = {
    pygame.QUIT: Command.QUIT,
    pygame.WINDOWCLOSE: Command.QUIT,
    pygame.WINDOWLEAVE: Pointer(Phase.LEAVE),
    pygame.WINDOWEXPOSED: Command.REDRAW,
    pygame.WINDOWSIZECHANGED: Command.REDRAW,
    pygame.WINDOWRESTORED: Command.REDRAW,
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
    if held & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return _WITH_CONTROL.get(_character(event))
    if held & pygame.KMOD_LALT:
        return Command.FULL_SCREEN if event.key == pygame.K_RETURN else None
    if event.key == pygame.K_TAB and held & pygame.KMOD_SHIFT:
        return Command.PREVIOUS
    return _KEYS.get(event.key) or _CHARACTERS.get(_character(event))


class InputReader:
    def __init__(self) -> None:
        self.controllers = Controllers()
        self._held: dict[Hashable, Action] = {}  # by the key, button or axis that holds it
        self._repeat_at = 0.0

    def read(self, event: Event, units_per_point: float, now: float) -> Action | None:
        if phase := _MOUSE.get((event.type, getattr(event, "button", None))):
            return Pointer(phase, (event.pos[0] * units_per_point, event.pos[1] * units_per_point))
        match event.type:
            case pygame.MOUSEWHEEL if event.y:
                return Scroll(-1 if event.y > 0 else 1)
            case pygame.KEYDOWN:
                return self._hold(("key", event.key), _key_action(event), now)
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
            case pygame.WINDOWFOCUSLOST:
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
