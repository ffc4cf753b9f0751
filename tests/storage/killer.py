"""Runs a task on copies of a file again and again, each time killed at a later point.

Between statements the process sends itself SIGKILL. Within one, the system kills it for writing
past a size limit, which leaves a copy, a journal or a commit half written.
"""

import os
import resource
import shutil
import signal
import sys
from itertools import count
from pathlib import Path

from mastermind.play.match import Match
from mastermind.play.plan import Plan
from mastermind.registry import MODES
from mastermind.storage import Slot, Store, schema


def open_file(store, _log):
    store.settings()


def play(store, log):
    slot = Slot(Match(Plan()).with_secret("ABCD"))
    for guess in ("AABB", "CCDD", "ABCD"):
        store.save(slot, slot.playthrough.with_game(slot.playthrough.game.play(guess)))
        print(guess, file=log, flush=True)


def die_at_statement(last):
    connect, statements = schema.connect, count()

    def traced(path, **options):
        link = connect(path, **options)
        link.set_trace_callback(
            lambda _: next(statements) == last and os.kill(os.getpid(), signal.SIGKILL)
        )
        return link

    schema.connect = traced


def die_at_size(point):
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (100 + point * 1000,) * 2)


def main(task, start, parent, step):
    for arm in (die_at_statement, die_at_size):
        for point in count(0, int(step)):
            folder = Path(parent, f"{arm.__name__}-{point}")
            folder.mkdir(parents=True)
            shutil.copy(start, folder)
            with folder.with_suffix(".log").open("w") as log:
                if not (child := os.fork()):
                    arm(point)
                    {"open": open_file, "play": play}[task](Store(folder, MODES), log)
                    os._exit(0)
            status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
            assert status in (0, -signal.SIGKILL, -signal.SIGXFSZ)
            if status == 0:
                break


if __name__ == "__main__":
    main(*sys.argv[1:])
