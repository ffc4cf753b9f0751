"""Controllers, speakers and the clipboard. pygame may still change these interfaces."""

import os
import sys
from contextlib import suppress
from typing import TYPE_CHECKING

import pygame

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller


class Controllers:
    """A controller sends events only while it is held open."""

    def __init__(self) -> None:
        self._open: dict[int, Controller] = {}

    def start(self) -> None:
        from pygame._sdl2 import controller  # not before the first frame

        with suppress(pygame.error):
            controller.init()
        self.refresh()

    def refresh(self) -> None:
        from pygame._sdl2 import controller

        self._open = {key: pad for key, pad in self._open.items() if pad.attached()}
        for index in range(controller.get_count() if controller.get_init() else 0):
            with suppress(pygame.error):
                if controller.is_controller(index):
                    pad = controller.Controller(index)
                    self._open[id(pad)] = pad


def lacks_speakers() -> bool:
    """On Windows, SDL would wait 8 seconds for one. Elsewhere an unlisted one may still open."""
    if sys.platform != "win32" or pygame.mixer.get_init():
        return False
    from pygame._sdl2 import audio, sdl2

    try:
        sdl2.init_subsystem(sdl2.INIT_AUDIO)
        return not audio.get_audio_device_names()
    except sdl2.error:
        return True
    finally:
        pygame.mixer.quit()  # the mixer opens no device if audio has already begun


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


_ASKS_THE_DESKTOP = sys.platform in ("win32", "darwin")


def preferred_locales() -> list[str]:
    """The most wanted first. As in gettext, the first variable that is set decides."""
    # On Windows and macOS a terminal may set the others, whatever language the desktop is in.
    names = ["LANGUAGE"] if _ASKS_THE_DESKTOP else ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"]
    for name in names:
        if listed := os.environ.get(name):
            return listed.split(":")
    if _ASKS_THE_DESKTOP:
        return [locale["language"] for locale in pygame.system.get_pref_locales()]
    return []
