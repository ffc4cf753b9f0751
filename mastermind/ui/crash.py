"""Logs an unexpected error, and tells the player where."""

import platform
import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import pygame

from .. import __version__
from ..storage import data_folder
from ..storage.data_file import is_unresolved
from ..text.window import common
from .toolkit.display import is_on_screen


def report_crash() -> None:
    report = (
        f"{datetime.now():%Y-%m-%d %H:%M:%S} Mastermind {__version__}, Python "
        f"{platform.python_version()}, pygame-ce {pygame.version.ver}, {platform.platform()}\n"
        f"{traceback.format_exc()}\n"
    )
    log = _write_log(report)
    message = common.CRASH_LOGGED(path=log) if log else common.CRASH(report=report)
    print(message, file=sys.stderr, flush=True)
    if is_on_screen():
        with suppress(pygame.error):
            pygame.display.message_box(common.NAME(), message, message_type="error")


def _write_log(report: str) -> Path | None:
    log = data_folder() / "error.log"
    if not is_unresolved(log.parent):
        with suppress(OSError):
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
