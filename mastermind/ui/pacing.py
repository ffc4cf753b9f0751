"""When the app ticks: steadily while the picture moves, and seldom while it stands still."""

import gc
import sys
import time
from collections.abc import Iterable
from importlib import import_module
from itertools import count
from pkgutil import iter_modules

from ..engine.control import Token
from ..engine.worker import Priority
from . import arcade, matches, screens
from .app import App

_FRAME_SECONDS = 1 / 60
_GIL_SECONDS = 0.0002  # how long a frame may have to wait for the worker, each time
_OBJECTS_BEFORE_COLLECTING = 50_000  # it stalls a frame, so it is left for when the window dozes
_DOZE_AFTER, _DOZING_SECONDS = 1.5, 1 / 25
_WAKES_TO_A_TICK = 4  # while it dozes and no event comes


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
    busy_at = time.perf_counter()
    while app.context.running:
        begun, painted = time.perf_counter(), app.painted
        app.tick()
        if app.painted is not painted:
            busy_at = begun
        elif begun - busy_at >= _DOZE_AFTER:
            _doze(app)
            busy_at = time.perf_counter()
        time.sleep(max(_FRAME_SECONDS - (time.perf_counter() - begun), 0.001))


def _doze(app: App) -> None:
    """Until the picture changes. Polling costs less than pygame's event.wait, which wakes
    every millisecond."""
    gc.collect()
    painted = app.painted
    for wake in count():
        events = app.events()
        if events or app.has_news or wake % _WAKES_TO_A_TICK == 0:
            app.tick(events)
        if app.painted is not painted or not app.context.running:
            return
        time.sleep(_DOZING_SECONDS)
