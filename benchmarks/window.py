"""Frame times, idle load, start-up, memory, and the statistics with 100,000 games.

It needs Linux and a display of 1920×1080, such as Xvfb's.
"""

import argparse
import gc
import itertools
import math
import os
import re
import resource
import subprocess
import sys
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import date, datetime
from functools import partial
from pathlib import Path
from statistics import median

import pygame

from mastermind import Setup
from mastermind.oracle.course import CoursePuzzle
from mastermind.play import modes
from mastermind.play.match import Match
from mastermind.play.plan import PRESETS, Plan
from mastermind.registry import MODES
from mastermind.rules.setup import setups_with
from mastermind.storage import Slot, Store
from mastermind.storage.settings import Topic
from mastermind.ui import pacing
from mastermind.ui.app import App
from mastermind.ui.context import Context
from mastermind.ui.destinations import Calendar, Page, Play, ReviewOf, RunLobby, Start, StartRun
from mastermind.ui.navigation import screen_for
from mastermind.ui.toolkit.display import Display

Step = str | Callable[[], object]  # a key, a space for none, or what a click would do

BARE_WINDOW = """import os, pygame
pygame.display.init(); window = pygame.Window("bare", (1411, 907), resizable=True)
window.get_surface().fill("black"); window.flip(); os._exit(0)"""
OUR_WINDOW = """import os; from mastermind.ui.toolkit.display import Display
show = Display.show; Display.show = lambda *given: (show(*given), os._exit(0))
from mastermind.cli import main; main()"""
OUR_MENU = """import os; from mastermind.ui.toolkit.sounds import Sounds
Sounds.start = lambda sounds: os._exit(0); from mastermind.cli import main; main()"""
LOCK = "682:1,0 614:0,1 206:0,2 738:0,0 780:0,1"


@contextmanager
def window(home: Path) -> Iterator[App]:
    context = Context(Store(home, MODES), time.perf_counter, datetime.now, screen_for)
    with closing(App(context, Display("Benchmark"))) as app:
        app.display.window.size = (1920, 1080)
        app.display.window.position = (0, 0)
        pacing.warm_up(app)  # the first frame is timed apart
        frame_times(app, " " * 5)  # nobody starts a game in under half a second
        yield app
    app.display.close()


def deal(app: App, secret: str = "JHCB", setup: Setup | None = None) -> None:
    setup = setup or Setup(10, pegs=len(secret), rows=10 if len(secret) == 4 else 12)
    app.context.go(Play(Match(Plan(setup=setup)).with_secret(secret)))


def climb(app: App) -> Iterator[Step]:
    """A tidy player, who starts another run when one is over."""
    for number in itertools.count():
        yield app.context.to(StartRun("climb", str(number)))
        while not app.screen.table.state.over:
            position = app.screen.table.position
            yield from " " * 12 + "\r" if position.over else f"\x7f{position.codes[0].lower()}\r  "


def rush(app: App) -> Iterator[Step]:
    yield app.context.to(StartRun("rush", "0"))
    while True:
        table = app.screen.table
        yield from f"{table.position.codes[0].lower()}\r " if table.state.puzzle else " "


def other_boards(app: App) -> Iterator[Step]:
    """Each is won, with the notebook open, and reviewed."""
    for setup in [*PRESETS.values(), Setup(8, rows=6)]:
        yield partial(deal, app, "FDEAB"[: setup.pegs], setup)
        yield "n"
        while not (position := app.screen.table.position).over:
            yield from f"{position.codes[0].lower()}\r "
        yield from " " * 15
        yield app.context.to(ReviewOf(app.screen.table.state))
        yield from "   \t\t\t\t  "


def pages(app: App) -> Iterator[Step]:
    pygame.scrap.put_text(LOCK)
    duel = Start(Plan(mode=modes.VERSUS, rounds=2))
    for destination in [*Page, Calendar(date.today()), RunLobby("climb"), CoursePuzzle(0, 1), duel]:
        yield app.context.to(destination)
        yield from "  \t\t\t\t  "
        yield app.context.home


def press(key: str) -> None:
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.event.Event(kind, key=ord(key)))


def is_searching() -> bool:
    return any(thread.name == "search" for thread in threading.enumerate())


def frame_times(
    app: App, steps: Iterable[Step], seconds: float = math.inf, searching: bool = False
) -> list[float]:
    """A step comes every sixth frame, and counts in it. Only frames that were painted count."""
    times, end = [], time.perf_counter() + seconds
    for step in itertools.chain.from_iterable((step, *" " * 5) for step in steps):
        if (begun := time.perf_counter()) > end:
            break
        before, was_busy = app.display.paintings, is_searching()
        if step != " ":
            step() if callable(step) else press(step)
        app.tick()
        taken = time.perf_counter() - begun
        if app.display.paintings > before and (not searching or was_busy or is_searching()):
            times.append(taken)
        time.sleep(max(1 / 60 - taken, 0.001))
    return sorted(times)


def report_frames(title: str, times: list[float]) -> None:
    slowest = times[math.ceil(len(times) * 0.99) - 1 :]
    print(
        f"{title}: {len(times)} frames, median {median(times) * 1e3:.1f} ms, 99th percentile "
        f"{slowest[0] * 1e3:.1f} ms, longest {slowest[-1] * 1e3:.1f} ms, "
        f"{sum(taken > 1 / 60 for taken in times)} dropped"
    )


def measure_play(home: Path) -> None:
    with window(home) as app:
        app.context.change_settings(oracle_explained=True)
        four, five = partial(deal, app), partial(deal, app, "JHCBI")
        game = [four, *"abcd\refga\rhhib\rcjhb\rdcba\ragfe\rbihh\rbhjc\rjhcb\r", *" " * 30]
        report_frames("Playing", frame_times(app, itertools.cycle(game), 15))
        search = [four, *"aaaa\rddda\ro", *"bcde\b\b\b\b" * 10]
        report_frames("Searching", frame_times(app, itertools.cycle(search), 15, True))
        rows = "".join(f"{row}{' ' * 12}\r    " for row in ("aabbc", "ddeef", "gghhi"))
        largest = [five, *f"o{rows}t  t  t      "]
        report_frames("The largest board", frame_times(app, itertools.cycle(largest), 20))
        report_frames("A Climb", frame_times(app, climb(app), 15))
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(f"Peak memory: {peak:.0f} MB")

        frame_times(app, [four, *" " * 10])
        threading.Timer(10, app.context.quit).start()
        begun = time.process_time()
        pacing.run(app)
        print(f"Idle: {(time.process_time() - begun) / 10:.2%} of a core")


def measure_tour(home: Path) -> None:
    with window(home) as app:
        app.context.change_settings(explained=frozenset(Topic))
        report_frames("A Rush", frame_times(app, rush(app), 15))
        report_frames("Other boards, and their reviews", frame_times(app, other_boards(app)))
        report_frames("Opening every page", frame_times(app, pages(app)))


def measure_start(home: Path) -> None:
    times: dict[str, list[float]] = {BARE_WINDOW: [], OUR_WINDOW: [], OUR_MENU: []}
    environment = os.environ | {"MASTERMIND_HOME": str(home), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    environment["SDL_FRAMEBUFFER_ACCELERATION"] = "0"  # or OpenGL would slow the bare one
    for script in [*times] * 21:
        begun = time.perf_counter()
        subprocess.run([sys.executable, "-c", script], check=True, cwd=home, env=environment)
        times[script].append(time.perf_counter() - begun)
    bare, *ours = map(median, times.values())
    for title, taken in zip(("First frame", "Whole menu"), ours, strict=True):
        print(
            f"{title}: {taken * 1e3:.0f} ms, a bare window {bare * 1e3:.0f} ms, {taken / bare:.2f}×"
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


def compare(other: Path, rounds: int) -> None:
    """Runs this script and another checkout's own in turn, and gives the median of each figure."""
    commands = {
        "this": [sys.executable, __file__],
        "other": [other / ".venv/bin/python", other / "benchmarks/window.py"],
    }
    figure = r"(?:: |(median|percentile|longest) )([\d.]+) ?(ms|MB|%)|, ([\d.]+)(×| dropped)"
    found: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for side in [*commands] * rounds:
        report = subprocess.check_output([*commands[side], "start", "play"], text=True)
        for line in report.splitlines():
            for kind, value, unit, count, noun in re.findall(figure, line):
                name = " ".join(f"{line.partition(':')[0]}, {kind} {unit}{noun}".split())
                found[name][side].append(float(value or count))
    for name, sides in found.items():
        this, *others = (median(sides[side]) for side in commands if sides[side])
        beside = "".join(f", beside {each:g}: {this / each:.2f}" for each in others if each)
        print(f"{name}: {this:g}{beside}")


PARTS = {
    "start": measure_start,
    "play": measure_play,
    "tour": measure_tour,
    "record": measure_long_record,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--beside", type=Path, help="a checkout with its .venv, to compare with")
    parser.add_argument("--rounds", type=int, default=3, help="of that comparison")
    chosen = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # compiling at every start would be slow
    if chosen.beside:
        compare(chosen.beside, chosen.rounds)
        return
    gc.set_threshold(20_000)  # as the command does
    pygame.display.init()
    pygame.font.init()
    for name in chosen.parts or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            PARTS[name](Path(folder))


if __name__ == "__main__":
    main()
