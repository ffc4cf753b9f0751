"""When the app ticks: steadily while the picture moves, and seldom while it stands still."""

import gc
import sys
import time
from collections.abc import Iterable
from importlib import import_module
from pkgutil import iter_modules

from ..engine.control import Token
from ..engine.worker import Priority
from . import arcade, matches, screens
from .app import App

_FRAME_SECONDS = 1 / 60
_GIL_SECONDS = 0.0002  # how long a frame may have to wait for the worker, each time
_OBJECTS_BEFORE_COLLECTING = 50_000  # it stalls a frame, so it is left for when the window dozes
_WAKES_BEFORE_DOZING, _DOZING_SECONDS = 90, 1 / 25


def _load_every_screen(token: Token) -> Iterable[None]:
    """While the player looks at the menu, so that no later frame waits for an import."""
    for package in (matches, screens, arcade):
        for module in iter_modules(package.__path__):
            token.check()
            import_module(f"{package.__name__}.{module.name}")
    import_module("hashlib")  # for the order of the scoring pegs
    gc.freeze()  # a full collection would look at every module
    return ()


def warm_up(app: App) -> None:
    """Shows the first screen, and then prepares for steady frames."""
    app.tick()
    app.start_devices()
    gc.set_threshold(_OBJECTS_BEFORE_COLLECTING)
    sys.setswitchinterval(_GIL_SECONDS)
    app.context.worker.submit(_load_every_screen, Priority.IDLE)


def run(app: App) -> None:
    warm_up(app)
    while app.context.running:
        begun, painted = time.perf_counter(), app.painted
        app.tick()
        if app.painted is painted and app.context.running:
            begun = _wait_for_change(app)
        time.sleep(max(_FRAME_SECONDS - (time.perf_counter() - begun), 0.001))


def _wait_for_change(app: App) -> float:
    """Returns when its last tick began. Polling costs less than pygame's event.wait, which wakes
    every millisecond."""
    painted, wakes = app.painted, 0
    while True:
        wakes += 1
        if wakes == _WAKES_BEFORE_DOZING:
            gc.collect()
        dozes = wakes >= _WAKES_BEFORE_DOZING
        time.sleep(_DOZING_SECONDS if dozes else _FRAME_SECONDS)
        begun, events = time.perf_counter(), app.events()
        if events or app.has_news or wakes % (4 if dozes else 2) == 0:  # timers can wait that long
            app.tick(events)
        if app.painted is not painted or not app.context.running:
            return begun
