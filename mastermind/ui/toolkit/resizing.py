"""Keeps the picture up with the window's edge on Windows.

While an edge is dragged, Windows runs a loop of its own, and SDL's call for events doesn't return.
That loop still serves timers. SDL's event watch would do too, but other threads call that with a
lock held, where waiting for the GIL can deadlock.
"""

import ctypes
import sys
from collections.abc import Callable
from ctypes import wintypes

import pygame
from pygame.event import Event

assert sys.platform == "win32"

_TIMER_ID, _MILLISECONDS = 1, 15
_TimerProc = ctypes.WINFUNCTYPE(None, wintypes.HWND, wintypes.UINT, ctypes.c_size_t, wintypes.DWORD)
_user32 = ctypes.WinDLL("user32")
_user32.SetTimer.argtypes = wintypes.HWND, ctypes.c_size_t, wintypes.UINT, _TimerProc


class ResizeWatch:
    """Its timer ends with the window."""

    def __init__(self, window: pygame.Window) -> None:
        self._window, self._size = window, window.size
        self._redraw: Callable[[], object] | None = None
        self._on_timer = _TimerProc(self._follow)  # Windows holds only its address
        _user32.SetTimer(window.handle, _TIMER_ID, _MILLISECONDS, self._on_timer)

    def events(self, redraw: Callable[[], object]) -> list[Event]:
        self._size, self._redraw = self._window.size, redraw
        try:
            return pygame.event.get()
        finally:
            self._redraw = None

    def _follow(self, *_: object) -> None:
        if self._redraw and self._window.size != self._size:
            self._size = self._window.size
            self._redraw()
