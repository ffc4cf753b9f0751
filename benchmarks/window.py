"""Frame times, idle load, start-up, memory, and the statistics with 100,000 games.

It needs Linux and a display of 1920×1080, such as Xvfb's. To run some parts, name them:
start, play or record.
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
from datetime import datetime
from pathlib import Path
from statistics import median

import pygame

from mastermind import Setup
from mastermind.play.match import Match
from mastermind.play.plan import Plan
from mastermind.registry import MODES
from mastermind.rules.setup import setups_with
from mastermind.storage import Slot, Store
from mastermind.ui.app import App, keep_frames_steady
from mastermind.ui.context import Context
from mastermind.ui.destinations import Page, Play, StartRun
from mastermind.ui.navigation import screen_for
from mastermind.ui.toolkit.display import Display

SECRETS = {"!": "JHCB", "?": "JHCBI"}  # as keys, these deal a new game
BARE_WINDOW = """import os, pygame
pygame.display.init(); window = pygame.Window("bare", (1411, 907), resizable=True)
window.get_surface().fill("black"); window.flip(); os._exit(0)"""
OUR_WINDOW = """import os; from mastermind.ui.toolkit.sounds import Sounds
Sounds.start = lambda sounds: os._exit(0); from mastermind.cli import main; main()"""


@contextmanager
def window(home: Path) -> Iterator[App]:
    with closing(
        App(
            Context(Store(home, MODES), time.perf_counter, datetime.now, screen_for),
            Display("Benchmark"),
        )
    ) as app:
        app.display.window.size = (1920, 1080)
        app.display.window.position = (0, 0)
        app.tick()  # the first frame is timed apart
        app.start_devices()
        keep_frames_steady()
        yield app
    app.display.window.destroy()


def deal(app: App, secret: str = "JHCB") -> None:
    setup = Setup(10, pegs=len(secret), rows=10 if len(secret) == 4 else 12)
    app.context.go(Play(Match(Plan(setup=setup)).with_secret(secret)))


def climb(app: App) -> Iterator[str]:
    """The keys of a tidy player, who starts another run when one is over."""
    for number in itertools.count():
        app.context.go(StartRun("climb", str(number)))
        while not app.screen.table.state.over:
            position = app.screen.table.position
            yield from " " * 12 + "\r" if position.over else f"\x7f{position.codes[0].lower()}\r  "


def press(key: str) -> None:
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.event.Event(kind, key=ord(key)))


def frame_times(app: App, keys: Iterator[str], seconds: float, searching: bool) -> list[float]:
    """A key comes every sixth frame. Only frames that were painted count."""
    times, end = [], time.perf_counter() + seconds
    for frame in itertools.count():
        if time.perf_counter() > end:
            break
        if frame % 6 == 0 and (key := next(keys)) != " ":
            deal(app, SECRETS[key]) if key in SECRETS else press(key)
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
        app.context.change_settings(oracle_explained=True)
        game = "!abcd\refga\rhhib\rcjhb\rdcba\ragfe\rbihh\rbhjc\rjhcb\r" + " " * 30
        report_frames("Playing", frame_times(app, itertools.cycle(game), 15, False))
        search = "!aaaa\rddda\ro" + "bcde\b\b\b\b" * 10
        report_frames("Searching", frame_times(app, itertools.cycle(search), 15, True))
        largest = "?o" + "".join(f"{row}{' ' * 12}\r    " for row in ("aabbc", "ddeef", "gghhi"))
        largest += "t  t  t      "
        report_frames("The largest board", frame_times(app, itertools.cycle(largest), 20, False))
        report_frames("A Climb", frame_times(app, climb(app), 15, False))
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(f"Peak memory: {peak:.0f} MB")

        deal(app)
        frame_times(app, itertools.repeat(" "), 1, False)
        threading.Timer(10, app.context.quit).start()
        begun = time.process_time()
        app.run()
        print(f"Idle: {(time.process_time() - begun) / 10:.2%} of a core")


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
    matches = [Match(Plan(setup=setup)).with_secret("ABCD") for setup in setups_with(4)]
    won = [match.with_game(match.games[0].play("BCDA").play("ABCD")) for match in matches]
    with closing(Store(home, MODES)) as store:
        # One transaction for all, as a save for each would take minutes.
        store._unsaved = [
            Slot(replace(won[n % 21], seed=str(n)), (), 1e9 + n) for n in range(100_000)
        ]
    with window(home) as app:
        for page in (Page.STATISTICS, Page.GAMES):
            begun = time.perf_counter()
            app.context.go(page)
            app.tick()
            print(
                f"{page.name.title()}, 100,000 games: {(time.perf_counter() - begun) * 1e3:.0f} ms"
            )
            app.context.back()
    begun = time.perf_counter()
    command = [sys.executable, "-m", "mastermind", "stats", "--json"]
    subprocess.check_output(command, cwd=home, env=os.environ | {"MASTERMIND_HOME": str(home)})
    print(f"mastermind stats, whole process: {(time.perf_counter() - begun) * 1e3:.0f} ms")


if __name__ == "__main__":
    pygame.display.init()
    pygame.font.init()
    parts = {"start": measure_start, "play": measure_play, "record": measure_long_record}
    for measure in [parts[name] for name in sys.argv[1:] or parts]:
        with tempfile.TemporaryDirectory() as folder:
            measure(Path(folder))
