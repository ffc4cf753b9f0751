"""Windows keeps the events to itself while a window's edge is dragged."""

import os
import subprocess
import sys

import pytest

DRAG = """
import ctypes, pathlib, sys, time
from ctypes import wintypes
import pygame
from tests.ui.player import Player

player = Player(pathlib.Path(sys.argv[1]), devices=False, paints=True)
window, user32, message = player.app.display.window, ctypes.windll.user32, wintypes.MSG()

def modal_loop():
    window.size, end = (1000, 640), time.perf_counter() + 0.5
    while time.perf_counter() < end:
        if user32.PeekMessageW(ctypes.byref(message), None, 0, 0, 1):
            user32.DispatchMessageW(ctypes.byref(message))
    print(round(player.app.frame.window.w / player.app.frame.window.h, 2))
    return []

pygame.event.get = modal_loop
player.tick()
"""


@pytest.mark.skipif(sys.platform != "win32", reason="other systems go on sending events")
@pytest.mark.skipif(
    "WINEPREFIX" in os.environ and "DISPLAY" not in os.environ, reason="Wine has no display"
)
def test_the_picture_follows_a_dragged_edge(home):
    environment = os.environ | {"SDL_VIDEODRIVER": "windows"}
    shown = subprocess.check_output([sys.executable, "-c", DRAG, home], env=environment, text=True)
    assert float(shown) == round(1000 / 640, 2)
