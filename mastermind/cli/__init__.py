"""The command line. Each command is a module with `run`, imported only when it is chosen."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from .. import __version__
from ..engine import kernel_name
from ..errors import MastermindError
from .arguments import parse

BAD_INPUT = 2
INTERRUPTED = 130


def main() -> int:
    status = run(sys.argv[1:])
    gc.freeze()  # spares the last collection at exit, a tenth of a short command's time
    return status


def run(argv: Sequence[str]) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        arguments = parse(argv)
        kernel = kernel_name()
        if arguments.version:
            print(f"mastermind {__version__} ({kernel} kernel)")
            return 0
        status: int = import_module(f"{__name__}.{arguments.command or 'play'}").run(arguments)
        sys.stdout.flush()
    except MastermindError as error:
        print(f"mastermind: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has gone. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status
