import faulthandler
import gc
import os
import random
import signal
import sys

import pytest
from hypothesis import HealthCheck, settings
from pytest_timeout import is_debugging

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"
os.environ["LANGUAGE"] = "en"
os.environ.pop("MASTERMIND_KERNEL", None)
# For the processes that tests start, what pyproject.toml's filterwarnings is for this one.
os.environ["PYTHONWARNINGS"] = "error::DeprecationWarning,error::PendingDeprecationWarning"

# A shell's background job ignores Ctrl-C, and so would every command that a test interrupts.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

SLOW_TEST_SECONDS = 1800
REAL_STDERR = pytest.StashKey[int]()
TIME_LIMIT = pytest.StashKey[tuple]()


def pytest_configure(config):
    config.stash[REAL_STDERR] = os.dup(sys.__stderr__.fileno())  # captured while a test runs


def pytest_unconfigure(config):
    os.close(config.stash[REAL_STDERR])


def pytest_collection_modifyitems(config, items):
    for item in items:
        if item.nodeid.startswith("tests/release/v1_1/test_program.py::"):
            reason = "it expects Setup(rows=7) to be refused; test_widened.py checks all the rest"
            item.add_marker(pytest.mark.xfail(reason=reason, raises=AssertionError, strict=True))
    if config.getoption("timeout") is None:
        for item in items:
            if item.get_closest_marker("slow"):
                item.add_marker(pytest.mark.timeout(SLOW_TEST_SECONDS))


def pytest_collection_finish():
    """The collector would run often, and mostly over objects that live to the end."""
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_timeout_set_timer(item, settings):
    """Prints every stack and ends the process. The plugin's own timers run Python code, so they
    need the GIL, and its signal can't end a search that has stopped asking whether to halt."""
    item.stash[TIME_LIMIT] = settings
    if not is_debugging():
        stderr = item.config.stash[REAL_STDERR]
        faulthandler.dump_traceback_later(settings.timeout, exit=True, file=stderr)
    return True


def pytest_timeout_cancel_timer():
    faulthandler.cancel_dump_traceback_later()
    return True


@pytest.hookimpl(wrapper=True)
def pytest_exception_interact(node):
    """A failure stops the timer, but the teardown may still wait for a stuck search."""
    yield
    if TIME_LIMIT in node.stash:
        pytest_timeout_set_timer(node, node.stash[TIME_LIMIT])


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real data folder."""
    monkeypatch.setenv("MASTERMIND_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def documents(tmp_path, monkeypatch):
    """Nor the real folders in which the window keeps exports. Any random click may write one."""

    def folder(name):
        (tmp_path / name).mkdir(exist_ok=True)
        return tmp_path / name

    monkeypatch.setattr("platformdirs.user_documents_path", lambda: folder("Documents"))
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: folder("Downloads"))
    return tmp_path / "Documents"


@pytest.fixture
def launch(home, monkeypatch):
    """Opens a window, as often as it is called. Its random secrets are the same in every run."""
    from .ui.player import Player

    monkeypatch.setattr("mastermind.rules.chance.urandom", random.Random(0).randbytes)
    players = []

    def open_window(folder=home, **options):
        players.append(Player(folder, **options))
        return players[-1]

    yield open_window
    for player in players:
        player.close()


@pytest.fixture
def player(launch):
    return launch()


@pytest.fixture
def desktop():
    """The environment for a program with a real window."""
    from .ui.desktop import virtual_screen

    yield from virtual_screen()
