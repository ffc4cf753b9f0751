"""Opens the window. The game takes longer to load than that does, so it comes second."""

import sys
from typing import TYPE_CHECKING

import pygame

from .. import __version__
from ..play.modes import Registry
from ..text.identity import APP_ID
from ..text.window import common
from .toolkit.display import open_display
from .toolkit.resources import open_asset

if TYPE_CHECKING:
    from .destinations import Destination


def launch(modes: Registry, destination: "Destination | None" = None) -> int:
    """Starts at the menu, or goes on from there."""
    display = None
    try:
        display = open_display(f"{common.NAME()} {__version__}", APP_ID)
        if display is None:
            print(common.NO_DISPLAY(), file=sys.stderr)
            return 1
        display.window.set_icon(pygame.image.load(open_asset("icon.png")))
        display.show([])
        pygame.font.init()
        from .start import play

        play(display, modes, destination)
    except Exception:
        from .crash import report_crash  # slow to import

        report_crash()
        return 1
    finally:
        if display:
            display.close()
        pygame.display.quit()
    return 0
