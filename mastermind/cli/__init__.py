"""The command line. Each command is a module with `run`, imported only when it is chosen."""

import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from .. import __version__
from ..rules.errors import MastermindError, remedies_of
from .arguments import parse
from .streams import OutputError, guarded_streams

FAILED = 1
BAD_INPUT = 2
INTERRUPTED = 130


def main() -> int:
    gc.set_threshold(20_000)  # imports leave no garbage, and the default keeps looking for some
    status = run(sys.argv[1:])
    gc.freeze()  # spares the last collection at exit, a tenth of a short command's time
    return status


def run(argv: Sequence[str]) -> int:
    with guarded_streams():
        try:
            try:
                return _answer(argv)
            finally:
                sys.stdout.flush()
        except KeyboardInterrupt:
            return INTERRUPTED
        except (MastermindError, OutputError, MemoryError) as error:
            error.__traceback__ = None  # frees what the command held
            _report(error)
            return BAD_INPUT if isinstance(error, MastermindError) else FAILED


def _answer(argv: Sequence[str]) -> int:
    arguments = parse(argv)
    if arguments.version or "MASTERMIND_KERNEL" in os.environ:
        from ..engine.engine import kernel_name

        kernel = kernel_name(getattr(arguments, "pegs", None))  # refuses a wrong one at once
        if arguments.version:
            print(f"mastermind {__version__} ({kernel} kernel)")
            return 0
    status: int = import_module(f".{arguments.command or 'play'}_command", __name__).run(arguments)
    return status


def _report(error: MastermindError | OutputError | MemoryError) -> None:
    from ..text import failures

    if isinstance(error, MastermindError):
        cause = failures.with_remedies(str(error), remedies_of(error))
    elif isinstance(error, MemoryError):
        cause = failures.OUT_OF_MEMORY()
    elif error.reader_left:
        return
    elif error.cause:
        cause = failures.CANNOT_WRITE(reason=error.cause.strerror)
    else:
        cause = failures.OUTPUT_CLOSED()
    print(failures.FAILURE(cause=cause), file=sys.stderr)
