"""The window: its driver, its size, its pixel density, and full screen."""

import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from .frame import scale_for
from .painter import Painter
from .scale import HEIGHT, MAX_WIDTH, MIN_WINDOW
from .shapes import Shape

if TYPE_CHECKING:
    from .screen_reader import ScreenReader

_SHARE_OF_DESKTOP = 0.84  # leaves room for a title bar and a task bar
_WINDOWLESS_DRIVERS = ("offscreen", "dummy")
_READER_FIRST_DRIVERS = ("windows", "cocoa")  # AccessKit must get their windows unshown
_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_WINDOWS_DPI_SCALING": "1",  # sizes in points, which hold from one monitor to the next
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",  # which would turn off the desktop's effects
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
}
_CLASS_HINTS = ("SDL_VIDEO_X11_WMCLASS", "SDL_VIDEO_WAYLAND_WMCLASS")
_TITLE_BAR_PLUGINS = (
    "lib*/libdecor/plugins-*/*.so",
    "lib/*-linux-*/libdecor/plugins-*/*.so",
)


def open_display(title: str, app_id: str) -> "Display | None":
    """None if there is no screen to show it on. By `app_id`, a desktop finds its menu entry."""
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    os.environ.update(dict.fromkeys(_CLASS_HINTS, app_id))  # pygame has set X11's to the script
    if "SDL_VIDEODRIVER" not in os.environ and _suits_wayland():
        os.environ["SDL_VIDEODRIVER"] = "wayland"
        with suppress(pygame.error):
            pygame.display.init()
            return Display(title)
        pygame.display.quit()
        del os.environ["SDL_VIDEODRIVER"]
    try:
        pygame.display.init()
    except pygame.error:
        return None
    # With no display SDL raises nothing, and falls back on a driver that shows nothing.
    asked_for = pygame.display.get_driver() == os.environ.get("SDL_VIDEODRIVER")
    return Display(title) if is_on_screen() or asked_for else None


def is_on_screen() -> bool:
    return pygame.display.get_init() and pygame.display.get_driver() not in _WINDOWLESS_DRIVERS


def _suits_wayland() -> bool:
    """SDL prefers XWayland, which blurs when scaled. But Wayland's title bar needs libdecor."""
    plugins = (path for pattern in _TITLE_BAR_PLUGINS for path in Path("/usr").glob(pattern))
    return bool(os.environ.get("WAYLAND_DISPLAY")) and any(plugins)


def _desktop_points() -> tuple[int, int]:
    """On Windows SDL gives the desktop in pixels, and only a window tells their density."""
    width, height = pygame.display.get_desktop_sizes()[0]
    if pygame.display.get_driver() != "windows":
        return width, height
    probe = pygame.Window(size=(400, 400), hidden=True)
    density = probe.get_surface().get_width() / probe.size[0]
    probe.destroy()
    return round(width / density), round(height / density)


def smallest_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """A strongly scaled desktop has too few points for the usual minimum."""
    room = min(desktop[0] / MIN_WINDOW[0], desktop[1] / MIN_WINDOW[1]) * _SHARE_OF_DESKTOP
    return round(MIN_WINDOW[0] * min(room, 1)), round(MIN_WINDOW[1] * min(room, 1))


def first_size(desktop: tuple[int, int]) -> tuple[int, int]:
    fit = min(desktop[0] / MAX_WIDTH, desktop[1] / HEIGHT) * _SHARE_OF_DESKTOP
    least = smallest_size(desktop)
    return max(round(MAX_WIDTH * fit), least[0]), max(round(HEIGHT * fit), least[1])


class Display:
    def __init__(self, title: str) -> None:
        if pygame.display.get_driver() == "x11":
            # SDL would send each frame through OpenGL, which is several times slower without a GPU.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        desktop = _desktop_points()
        hidden = pygame.display.get_driver() in _READER_FIRST_DRIVERS
        self.window = pygame.Window(
            title, first_size(desktop), resizable=True, allow_high_dpi=True, hidden=hidden
        )
        self.reader: ScreenReader | None = None
        if hidden:
            self.connect_reader()
            self.window.show()
        self.window.minimum_size = smallest_size(desktop)
        try:
            self.window.get_surface()  # on Wayland this needs OpenGL, which may be missing
        except pygame.error:
            self.window.destroy()
            raise
        self._resize_watch = None
        if sys.platform == "win32" and is_on_screen():
            from .resizing import ResizeWatch

            self._resize_watch = ResizeWatch(self.window)
        self.paintings = 0
        self._full_screen = self._maximized = False
        self._shown: Sequence[Shape] | None = None
        self._painter: Painter | None = None

    def connect_reader(self) -> None:
        if is_on_screen() and not self.reader:
            from .screen_reader import connect  # on Linux, not before the first frame

            self.reader = connect(self.window)

    def events(self, redraw: Callable[[], object]) -> list[pygame.Event]:
        """Calls `redraw` if the window's size changes while the system holds the events back."""
        return self._resize_watch.events(redraw) if self._resize_watch else pygame.event.get()

    def close(self) -> None:
        self.reader = None
        self.window.destroy()

    @property
    def pixels(self) -> tuple[int, int]:
        return self.window.get_surface().get_size()

    @property
    def units_per_point(self) -> float:
        """Mouse events come in window points, which may be several pixels each."""
        return self.pixels[0] / max(self.window.size[0], 1) / scale_for(self.pixels)

    def set_full_screen(self, wanted: bool) -> None:
        if wanted != self._full_screen:
            self._full_screen = wanted
            if wanted:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
                if self._maximized:
                    self.window.maximize()

    def notice_state(self, maximized: bool) -> None:
        """SDL forgets that a window was maximized while it fills the screen."""
        if not self._full_screen:
            self._maximized = maximized
        self.invalidate()

    def center_pointer(self) -> None:
        pygame.mouse.set_pos(self.window.size[0] // 2, self.window.size[1] // 2)

    def invalidate(self) -> None:
        self._shown = None

    def show(self, shapes: Sequence[Shape]) -> None:
        pixels = self.pixels
        if self._painter is None or self._painter.size != pixels:
            self._painter, self._shown = Painter(pixels, scale_for(pixels)), None
        if shapes != self._shown:
            self._painter.paint(self.window.get_surface(), shapes, whole=self._shown is None)
            self._shown = shapes
            self.window.flip()
            self.paintings += 1
