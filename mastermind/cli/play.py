"""`mastermind` and `mastermind play`: the only commands that import pygame."""

import os
from argparse import Namespace

from .. import game_number
from ..match import Plan
from .arguments import setup_of


def run(arguments: Namespace) -> int:
    plan = Plan(setup=setup_of(arguments)) if arguments.command else None
    number = None
    if plan and arguments.seed is not None:
        number = game_number.from_seed(plan.setup, arguments.seed)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from ..ui.launch import launch

    return launch(plan, number)
