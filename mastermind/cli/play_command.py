"""`mastermind` and `mastermind play`: the only commands that import pygame."""

import os
import re
from argparse import Namespace
from datetime import date, datetime, timedelta
from typing import TYPE_CHECKING

from ..registry import MODES
from ..rules.errors import SetupError, quoted
from ..rules.setup import CLASSIC
from .arguments import setup_of

if TYPE_CHECKING:
    from ..ui.destinations import Destination


def run(arguments: Namespace) -> int:
    begin = _beginning(arguments) if arguments.command else None
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from ..ui.launch import launch

    return launch(MODES, begin)


def _beginning(arguments: Namespace) -> "Destination":
    from ..play import game_number  # a plain start opens the window before it loads these
    from ..play.plan import Plan
    from ..ui.destinations import DailyCode, Start, StartRun

    setup, seed = setup_of(arguments), arguments.seed
    has_board = setup != CLASSIC or arguments.colors is not None
    if arguments.daily is not None:
        if has_board or arguments.mode or seed is not None:
            raise SetupError("--daily is the same for everyone, so it takes no other option")
        return DailyCode(_day(arguments.daily, date.today()))
    if arguments.mode is None:
        number = None if seed is None else game_number.from_seed(setup, seed)
        return Start(Plan(setup=setup), number)
    if has_board:
        raise SetupError(f"--mode {arguments.mode} chooses its own boards, so it takes only --seed")
    return StartRun(arguments.mode, seed)


def _day(text: str, today: date) -> date:
    """The year comes first, as countries differ on the order of the other two."""
    written = re.sub(r"[./]", "-", text.strip().lower())
    named = {"today": today, "yesterday": today - timedelta(1), "tomorrow": today + timedelta(1)}
    try:
        day = named.get(written) or datetime.strptime(written, "%Y-%m-%d").date()
    except ValueError:
        raise SetupError(f"--daily takes a date such as {today}, not {quoted(text)}") from None
    if day > today:
        raise SetupError(f"{day} has not come yet: the latest daily is that of {today}")
    return day
