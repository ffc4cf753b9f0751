"""`mastermind` and `mastermind play`: the only commands that import pygame."""

import os
from argparse import Namespace

from ..play import game_number
from ..play.plan import Plan
from ..registry import MODES
from ..rules.errors import SetupError
from ..rules.setup import CLASSIC
from ..ui.destinations import Destination, Start, StartRun
from .arguments import setup_of


def run(arguments: Namespace) -> int:
    begin = _beginning(arguments) if arguments.command else None
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from ..ui.launch import launch

    return launch(MODES, begin)


def _beginning(arguments: Namespace) -> Destination:
    setup, seed = setup_of(arguments), arguments.seed
    if arguments.mode is None:
        number = None if seed is None else game_number.from_seed(setup, seed)
        return Start(Plan(setup=setup), number)
    if setup != CLASSIC or arguments.colors is not None:
        raise SetupError(f"--mode {arguments.mode} chooses its own boards, so it takes only --seed")
    return StartRun(arguments.mode, seed)
