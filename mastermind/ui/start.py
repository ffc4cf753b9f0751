"""Opens the player's data, and runs the game in a window that is already up."""

import time
from contextlib import closing, suppress
from datetime import datetime
from functools import partial
from pathlib import Path

import pygame

from ..play.modes import Registry
from ..storage import DataError, Store, data_folder
from ..storage.settings import Settings
from ..text.window import common
from . import pacing
from .app import App
from .art import pieces
from .context import Context, speak_as_set
from .destinations import Destination
from .navigation import screen_for
from .toolkit import theme
from .toolkit.display import Display
from .toolkit.frame import Frame
from .toolkit.input import WakingClock
from .toolkit.layout import Column, centered
from .toolkit.motion import Motion
from .toolkit.scale import COMPACT, DIALOG_WIDTH, HEADING, L
from .toolkit.widgets import Text, bar

_UPDATE_FRAME_SECONDS = 0.1


class _Updating:
    """What the window shows while a large file of an older format is migrated."""

    def __init__(self, display: Display, folder: Path, modes: Registry) -> None:
        self._display, self._folder, self._modes = display, folder, modes
        self._motion, self._due = Motion(), 0.0

    def show(self, share: float) -> None:
        if (now := time.perf_counter()) < self._due:
            return
        if not self._due:  # the first report comes before the file is locked
            old = Store(self._folder, self._modes, inspecting=True)
            with suppress(DataError), closing(old):
                speak_as_set(old.settings())
        self._due = now + _UPDATE_FRAME_SECONDS
        pygame.event.pump()  # or the desktop would call the window unresponsive
        self._motion.begin_frame(now, True)
        frame = Frame(self._display.pixels, self._motion, partial(pieces.sprite_for, Settings()))
        pegs = pieces.code_block("ABCD"[: 1 + int(2 * now) % 4], COMPACT)
        title = Text(common.UPDATING(), HEADING, bold=True, align="center")
        card = Column(title, bar("done", share, theme.GOLD), centered(pegs), gap=L)
        card.draw(frame, frame.stage.centered(DIALOG_WIDTH, card.height(frame, DIALOG_WIDTH)))
        self._display.invalidate()
        self._display.show(frame.shapes)


def play(display: Display, modes: Registry, destination: Destination | None) -> None:
    folder = data_folder()
    store = Store(folder, modes, on_progress=_Updating(display, folder, modes).show)
    with closing(App(Context(store, WakingClock(), datetime.now, screen_for), display)) as app:
        if destination:
            app.context.go(destination)
        pacing.run(app)
