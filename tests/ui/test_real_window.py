"""Real windows: Xvfb shows them, and xdotool plays in them."""

import json
import os
import subprocess
import sys
from contextlib import closing
from functools import partial

import pytest

from mastermind import Game
from mastermind.registry import MODES
from mastermind.storage import Store
from mastermind.text.identity import APP_ID

from ..helpers import need_programs, run
from .desktop import PROGRAM, eventually, numbers_of, output_of, running


def test_a_game_survives_a_kill_and_is_won(desktop, home):
    secret = Game.start(seed="window").codemaker.code
    xdotool = partial(output_of, desktop, "xdotool")

    def rows_saved():
        with closing(Store(home, MODES, inspecting=True)) as store:
            return store.latest() and len(store.latest().playthrough.game.position.turns)

    def windows():
        return xdotool("search", "--onlyvisible", "--class", ".").split()

    def play(arguments, keys, rows):
        game = subprocess.Popen([*PROGRAM, *arguments], env=desktop, cwd=home.parent)
        try:
            window = eventually(windows)[-1]
            box = numbers_of(desktop, "getwindowgeometry", window)
            assert 0 <= box["Y"] <= 768 - box["HEIGHT"]
            xdotool("windowfocus", "--sync", window, "sleep", "0.5", "key", *keys)
            eventually(lambda: rows_saved() == rows)
        except BaseException:
            game.terminate()
            raise
        return game, window

    game, window = play(
        ["play", "--seed", "window"], ["o", "Tab", "Tab", "space", *"1122", "Return"], 1
    )
    os.kill(int(xdotool("getwindowpid", window)), 9)
    game.wait(30)
    eventually(lambda: not windows())

    game, _ = play([], ["Return", *secret.lower(), "KP_Enter"], 2)
    xdotool("key", "ctrl+q")
    assert game.wait(30) == 0
    record = json.loads(run("stats", "--json").stdout)
    assert (record["won"], record["with_oracle"]["guesses"][1]) == (1, 1)


def test_full_screen_and_the_hand_over_under_a_window_manager(desktop, home):
    need_programs("openbox", "wmctrl", "xprop")
    ask = partial(output_of, desktop)
    script = (
        "from mastermind.play.modes import TWO_PLAYERS\n"
        "from mastermind.play.plan import Plan\n"
        "from mastermind.ui.launch import launch\n"
        "from mastermind.registry import MODES\n"
        "from mastermind.ui.destinations import Start\n"
        "launch(MODES, Start(Plan(mode=TWO_PLAYERS)))\n"
    )

    def size():
        box = numbers_of(desktop, "getwindowgeometry", window)
        return box["WIDTH"], box["HEIGHT"]

    def is_muted():
        with closing(Store(home, MODES, inspecting=True)) as store:
            return store.settings().muted

    def state():
        return ask("xprop", "-id", window, "_NET_WM_STATE")

    def settled_state():
        """A window that leaves full screen is maximized for a moment before the game asks for it.
        The game and the manager each work in order, so one more request to each shows the end."""
        ask("xdotool", "key", "m")
        eventually(is_muted)
        ask("wmctrl", "-ir", window, "-b", "add,above")
        eventually(lambda: "ABOVE" in state())
        return state()

    def pointer():
        place = numbers_of(desktop, "getmouselocation")
        return place["X"], place["Y"]

    with running(desktop, "openbox"):
        eventually(lambda: ask("wmctrl", "-m"))
        with running(desktop, sys.executable, "-c", script):
            window = eventually(lambda: ask("xdotool", "getactivewindow").strip())
            hints = ask("xprop", "-id", window)
            assert f'WM_CLASS(STRING) = "{APP_ID}", "{APP_ID}"' in hints
            assert "BYPASS_COMPOSITOR" not in hints
            first = size()
            ask("xdotool", "key", "Alt_R+Return")
            eventually(lambda: size() == (1366, 768))

            ask("xdotool", "key", "Return", "mousemove", 40, 700, "key", *"1234", "Return")
            eventually(lambda: pointer() == (683, 384))

            ask("xdotool", "key", "F11")
            eventually(lambda: size() == first)
            ask("wmctrl", "-ir", window, "-b", "add,maximized_vert,maximized_horz")
            maximized = eventually(lambda: size()[0] == 1366 and size())
            for expected in [(1366, 768), maximized] * 2:
                ask("xdotool", "key", "F11")
                eventually(lambda: size() == expected)  # noqa: B023
            assert "MAXIMIZED" in settled_state()
            ask("wmctrl", "-ir", window, "-b", "remove,maximized_vert,maximized_horz")
            eventually(lambda: size() == first)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("trouble", "shown"), [({}, "wayland 2.0"), ({"SDL_FRAMEBUFFER_ACCELERATION": "0"}, "x11 1.0")]
)
def test_wayland_is_sharp_and_gives_way_to_x11_without_opengl(desktop, tmp_path, trouble, shown):
    need_programs("weston")
    desktop |= {"XDG_RUNTIME_DIR": str(tmp_path)}
    script = (
        "import pygame\n"
        "from mastermind.ui.toolkit.display import open_display\n"
        "display = open_display('Test', 'test')\n"
        "print(pygame.display.get_driver(), display.pixels[0] / display.window.size[0])\n"
    )
    options = ["--backend=x11-backend.so", "--use-pixman", "--scale=2", "--socket=test"]
    with running(desktop, "weston", *options):
        eventually((tmp_path / "test").exists)
        del desktop["SDL_VIDEODRIVER"]
        client = desktop | {"WAYLAND_DISPLAY": "test"} | trouble
        assert output_of(client, sys.executable, "-c", script).strip() == shown
