"""Opens the window, and reports what stops it."""

import os
import platform
import sys
import tempfile
import time
import traceback
from contextlib import closing, suppress
from datetime import date, datetime
from pathlib import Path

import pygame

from .. import __version__
from ..game_number import GameNumber
from ..match import Plan
from ..storage import Store, data_folder
from .app import App
from .board.screen import start_match
from .context import Context
from .display import Display

_WINDOWLESS_DRIVERS = ("offscreen", "dummy")
_NO_DISPLAY = (
    "mastermind: there is no display to open the game on. These commands need none: "
    "mastermind oracle, solve, review and stats (see mastermind --help)."
)


def launch(plan: Plan | None = None, number: GameNumber | None = None) -> int:
    """Starts at the setup screen, or on the board if there is a plan."""
    if not _start_video():
        print(_NO_DISPLAY, file=sys.stderr)
        return 1
    try:
        pygame.font.init()
        display = Display()
        context = Context(Store(data_folder()), time.monotonic, date.today)
        with closing(App(context, display)) as app:
            if plan:
                start_match(context, plan, number)
            app.run()
    except Exception:
        _report_crash()
        return 1
    finally:
        pygame.display.quit()
    return 0


def _start_video() -> bool:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    try:
        pygame.display.init()
    except pygame.error:
        return False
    # With no display SDL raises nothing, and falls back on a driver that shows nothing.
    driver = pygame.display.get_driver()
    return driver not in _WINDOWLESS_DRIVERS or driver == os.environ.get("SDL_VIDEODRIVER")


def _report_crash() -> None:
    report = (
        f"{datetime.now():%Y-%m-%d %H:%M:%S} Mastermind {__version__}, Python "
        f"{platform.python_version()}, pygame-ce {pygame.version.ver}, {platform.platform()}\n"
        f"{traceback.format_exc()}\n"
    )
    log = _write_log(report)
    details = f"The details are in {log}" if log else report
    message = f"Mastermind stopped on an unexpected error. {details}"
    print(message, file=sys.stderr, flush=True)
    if pygame.display.get_driver() not in _WINDOWLESS_DRIVERS:
        with suppress(pygame.error):
            pygame.display.message_box("Mastermind", message, message_type="error")


def _write_log(report: str) -> Path | None:
    with suppress(OSError):
        log = data_folder() / "error.log"
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="replace") as file:
            file.write(report)
        return log
    with (
        suppress(OSError),
        tempfile.NamedTemporaryFile(prefix="mastermind-", suffix=".log", delete=False) as spare,
    ):
        spare.write(report.encode(errors="replace"))
        return Path(spare.name)
    return None
