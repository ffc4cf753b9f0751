"""Frame times, idle load, start-up, memory, and the statistics with 100,000 games.

It needs Linux and a display of 1920×1080, such as Xvfb's.
"""

import itertools
import math
import os
import resource
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import date
from pathlib import Path
from statistics import median

import pygame

from mastermind import Setup
from mastermind.match import Match, Plan
from mastermind.rules import ALL_SETUPS
from mastermind.storage import Slot, Store
from mastermind.ui.app import App
from mastermind.ui.board.screen import open_board
from mastermind.ui.context import Context
from mastermind.ui.display import Display
from mastermind.ui.screens.games import GamesScreen
from mastermind.ui.screens.statistics import StatisticsScreen

BARE_WINDOW = """import os, pygame
pygame.display.init(); window = pygame.Window("bare", (1411, 907), resizable=True)
window.get_surface().fill("black"); window.flip(); os._exit(0)"""
OUR_WINDOW = """import os; from mastermind.cli import main; from mastermind.ui.app import App
App.start_devices = lambda app: os._exit(0); main()"""


@contextmanager
def window(home: Path) -> Iterator[App]:
    with closing(App(Context(Store(home), time.monotonic, date.today), Display())) as app:
        app.display.window.size = (1920, 1080)
        app.display.window.position = (0, 0)
        app.tick()  # the first frame is timed apart
        app.start_devices()
        yield app
    app.display.window.destroy()


def deal(app: App) -> None:
    open_board(app.context, Slot(Match(Plan(setup=Setup(10)).in_effect()).with_secret("JHCB")))


def press(key: str) -> None:
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.event.Event(kind, key=ord(key)))


def frame_times(app: App, keys: Iterator[str], seconds: float, searching: bool) -> list[float]:
    """A key comes every sixth frame. Only frames that were painted count."""
    times, end = [], time.monotonic() + seconds
    for frame in itertools.count():
        if time.monotonic() > end:
            break
        if frame % 6 == 0 and (key := next(keys)) != " ":
            deal(app) if key == "!" else press(key)
        before, begun = app.display.paintings, time.perf_counter()
        app.tick()
        taken = time.perf_counter() - begun
        busy = any(thread.name == "search" for thread in threading.enumerate())
        if app.display.paintings > before and (busy or not searching):
            times.append(taken)
        time.sleep(max(1 / 60 - taken, 0.001))
    return sorted(times)


def report_frames(title: str, times: list[float]) -> None:
    slowest = times[math.ceil(len(times) * 0.99) - 1 :]
    print(
        f"{title}: {len(times)} frames, median {median(times) * 1e3:.1f} ms, 99th percentile "
        f"{slowest[0] * 1e3:.1f} ms, longest {slowest[-1] * 1e3:.1f} ms"
    )


def measure_play(home: Path) -> None:
    with window(home) as app:
        game = "!" + "abcd\refga\rhhib\rcjhb\r" * 2 + "jhcb\r" + " " * 30
        report_frames("Playing", frame_times(app, itertools.cycle(game), 25, False))
        search = "!aaaa\raaaa\ro" + "bcde\b\b\b\b" * 10
        report_frames("Searching", frame_times(app, itertools.cycle(search), 25, True))
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(f"Peak memory: {peak:.0f} MB")

        deal(app)
        frame_times(app, itertools.repeat(" "), 1, False)
        threading.Timer(15, app.context.quit).start()
        begun = time.process_time()
        app.run()
        print(f"Idle: {(time.process_time() - begun) / 15:.2%} of a core")


def measure_start(home: Path) -> None:
    times: dict[str, list[float]] = {BARE_WINDOW: [], OUR_WINDOW: []}
    environment = os.environ | {"MASTERMIND_HOME": str(home), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    environment["SDL_FRAMEBUFFER_ACCELERATION"] = "0"  # or OpenGL would slow the bare one
    for script in [*times] * 21:
        begun = time.perf_counter()
        subprocess.run([sys.executable, "-c", script], check=True, cwd=home, env=environment)
        times[script].append(time.perf_counter() - begun)
    bare, ours = map(median, times.values())
    print(
        f"First frame: {ours * 1e3:.0f} ms, a bare window {bare * 1e3:.0f} ms, {ours / bare:.2f}×"
    )


def measure_long_record(home: Path) -> None:
    matches = [Match(Plan(setup=setup).in_effect()).with_secret("ABCD") for setup in ALL_SETUPS]
    won = [match.with_game(match.games[0].play("BCDA").play("ABCD")) for match in matches]
    with closing(Store(home)) as store:
        # One transaction for all, as a save for each would take minutes.
        store._unsaved = [Slot(replace(won[n % 21], seed=str(n)), 1e9 + n) for n in range(100_000)]
    with window(home) as app:
        for screen in (StatisticsScreen, GamesScreen):
            begun = time.perf_counter()
            app.context.open(screen)
            app.tick()
            print(f"{screen.__name__}, 100,000 games: {(time.perf_counter() - begun) * 1e3:.0f} ms")
            app.context.pop()
    begun = time.perf_counter()
    command = [sys.executable, "-m", "mastermind", "stats", "--json"]
    subprocess.check_output(command, cwd=home, env=os.environ | {"MASTERMIND_HOME": str(home)})
    print(f"mastermind stats, whole process: {(time.perf_counter() - begun) * 1e3:.0f} ms")


if __name__ == "__main__":
    pygame.display.init()
    pygame.font.init()
    for measure in (measure_start, measure_play, measure_long_record):
        with tempfile.TemporaryDirectory() as folder:
            measure(Path(folder))
