"""A private X server, and the programs that run on it."""

import os
import subprocess
import time
from contextlib import contextmanager

from ..helpers import COMMAND, need_programs

# MASTERMIND_UNDER_TEST names another build to try, such as the executable.
PROGRAM = (
    [os.environ["MASTERMIND_UNDER_TEST"]] if "MASTERMIND_UNDER_TEST" in os.environ else COMMAND
)


def virtual_screen():
    need_programs("Xvfb", "xdotool")
    # It would reset whenever its last client leaves, and refuse the next one meanwhile.
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1366x768x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield os.environ | {
            "DISPLAY": f":{server.stdout.readline().strip()}",
            "SDL_VIDEODRIVER": "x11",
        }
        server.terminate()


def eventually(find):
    deadline = time.monotonic() + 60
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


def output_of(environment, *command):
    options = {"capture_output": True, "text": True, "check": False}
    return subprocess.run(list(map(str, command)), env=environment, **options).stdout


def numbers_of(environment, *question):
    lines = output_of(environment, "xdotool", question[0], "--shell", *question[1:]).split()
    return {name: int(value) for name, value in (line.split("=") for line in lines)}


@contextmanager
def running(environment, *command):
    with subprocess.Popen(command, env=environment) as process:
        try:
            yield process
        finally:
            process.terminate()
