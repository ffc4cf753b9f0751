"""Controllers and the clipboard. pygame may still change these interfaces, so they stay here."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller


class Controllers:
    """A controller sends events only while it is held open."""

    def __init__(self) -> None:
        self._open: dict[int, controller.Controller] = {}

    def start(self) -> None:
        with suppress(pygame.error):
            controller.init()
        self.refresh()

    def refresh(self) -> None:
        self._open = {key: pad for key, pad in self._open.items() if pad.attached()}
        for index in range(controller.get_count() if controller.get_init() else 0):
            with suppress(pygame.error):
                if controller.is_controller(index):
                    pad = controller.Controller(index)
                    self._open[id(pad)] = pad


def copy_text(text: str) -> bool:
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


def pasted_text() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""
