"""The window: its size, its pixel density, and full screen."""

import os
from collections.abc import Sequence

import pygame

from .. import __version__
from . import theme
from .frame import scale_for
from .painter import paint
from .resources import open_asset
from .shapes import Shape

_SHARE_OF_DESKTOP = 0.84  # leaves room for a title bar and a task bar


def first_size(desktop: tuple[int, int]) -> tuple[int, int]:
    fit = min(desktop[0] / theme.MAX_WIDTH, desktop[1] / theme.HEIGHT) * _SHARE_OF_DESKTOP
    width, height = round(theme.MAX_WIDTH * fit), round(theme.HEIGHT * fit)
    return max(width, theme.MIN_WINDOW[0]), max(height, theme.MIN_WINDOW[1])


class Display:
    def __init__(self) -> None:
        if pygame.display.get_driver() == "x11":
            # SDL would send each frame through OpenGL, which is several times slower without a GPU.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        size = first_size(pygame.display.get_desktop_sizes()[0])
        self.window = pygame.Window(
            f"Mastermind {__version__}", size, resizable=True, allow_high_dpi=True
        )
        self.window.minimum_size = theme.MIN_WINDOW
        self.window.set_icon(pygame.image.load(open_asset("icon.png")))
        self.paintings = 0
        self._full_screen = False
        self._shown: tuple[tuple[int, int], Sequence[Shape]] | None = None

    @property
    def pixels(self) -> tuple[int, int]:
        return self.window.get_surface().get_size()

    @property
    def units_per_point(self) -> float:
        """Mouse events come in window points, which may be several pixels each."""
        return self.pixels[0] / self.window.size[0] / scale_for(self.pixels)

    def set_full_screen(self, wanted: bool) -> None:
        if wanted != self._full_screen:
            self._full_screen = wanted
            if wanted:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()

    def invalidate(self) -> None:
        self._shown = None

    def show(self, shapes: Sequence[Shape]) -> None:
        pixels = self.pixels
        earlier = self._shown[1] if self._shown and self._shown[0] == pixels else None
        if shapes != earlier:
            self._shown = (pixels, shapes)
            paint(self.window.get_surface(), shapes, scale_for(pixels), earlier)
            self.window.flip()
            self.paintings += 1
