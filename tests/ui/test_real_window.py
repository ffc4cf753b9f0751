"""A game in a real window: Xvfb shows it, and xdotool plays it."""

import json
import os
import subprocess
import time
from contextlib import closing

import pytest

from mastermind import Game
from mastermind.storage import Store

from ..helpers import COMMAND, need_programs, run


@pytest.fixture
def desktop():
    need_programs("Xvfb", "xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp"]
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


def test_a_game_survives_a_kill_and_is_won(desktop, home):
    """MASTERMIND_UNDER_TEST names another build to try, such as the executable."""
    program = (
        [os.environ["MASTERMIND_UNDER_TEST"]] if "MASTERMIND_UNDER_TEST" in os.environ else COMMAND
    )
    secret = Game.start(seed="window").codemaker.code

    def xdotool(*words):
        return subprocess.run(
            ["xdotool", *words], env=desktop, capture_output=True, text=True, check=False
        ).stdout

    def rows_saved():
        with closing(Store(home, inspecting=True)) as store:
            return store.latest() and len(store.latest().match.game.position.turns)

    def windows():
        return xdotool("search", "--onlyvisible", "--class", ".").split()

    def play(arguments, keys, rows):
        game = subprocess.Popen([*program, *arguments], env=desktop, cwd=home.parent)
        try:
            window = eventually(windows)[-1]
            box = dict(
                line.split("=") for line in xdotool("getwindowgeometry", "--shell", window).split()
            )
            assert 0 <= int(box["Y"]) <= 768 - int(box["HEIGHT"])
            xdotool("windowfocus", "--sync", window, "sleep", "0.5", "key", *keys)
            eventually(lambda: rows_saved() == rows)
        except BaseException:
            game.terminate()
            raise
        return game, window

    game, window = play(["play", "--seed", "window"], [*"o1122", "Return"], 1)
    os.kill(int(xdotool("getwindowpid", window)), 9)
    game.wait(30)
    eventually(lambda: not windows())

    game, _ = play([], ["Return", *secret.lower(), "KP_Enter"], 2)
    xdotool("key", "ctrl+q")
    assert game.wait(30) == 0
    record = json.loads(run("stats", "--json").stdout)
    assert (record["won"], record["with_oracle"]["guesses"][1]) == (1, 1)
