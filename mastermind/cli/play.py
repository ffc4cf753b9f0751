"""`mastermind` and `mastermind play`: the only commands that import pygame."""

import os
from argparse import Namespace

from .. import game_number
from ..chance import fresh_seed
from .arguments import setup_of


def run(arguments: Namespace) -> int:
    number = None
    if arguments.command:
        seed = fresh_seed() if arguments.seed is None else arguments.seed
        number = game_number.from_seed(setup_of(arguments), seed)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from ..ui.launch import launch

    return launch(number)
