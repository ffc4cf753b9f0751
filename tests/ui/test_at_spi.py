"""A screen reader's view of the real window: AT-SPI on a private D-Bus session, and no pixels."""

import re
import subprocess
import time
from collections import deque
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import pytest
from jeepney import DBusAddress, MatchRule, Properties, message_bus, new_method_call
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import DBusErrorResponse, unwrap_msg

from mastermind import Position, Setup

from ..helpers import need, need_programs
from .desktop import PROGRAM, eventually, output_of, running

COLORS = dict(zip("ABCDEF", ["red", "blue", "yellow", "green", "white", "purple"], strict=True))
BUTTON, RADIO_BUTTON = 43, 44  # AT-SPI's roles
CHECKED, FOCUSABLE, FOCUSED = 4, 11, 12  # bits of AT-SPI's states
DESKTOP = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")


class Reader:
    """A node is its program's name on the bus, and its path."""

    def __init__(self, session):
        self._session = session
        launcher = DBusAddress("/org/a11y/bus", "org.a11y.Bus", "org.a11y.Bus")
        (address,) = session.send_and_get_reply(new_method_call(launcher, "GetAddress")).body
        self.bus, self._events = open_dbus_connection(address), deque()
        rule = MatchRule(type="signal", member="Announcement")
        self.bus.send_and_get_reply(message_bus.AddMatch(rule))
        self.bus.filter(rule, queue=self._events)

    def switch(self, on):
        status = Properties(DBusAddress("/org/a11y/bus", "org.a11y.Bus", "org.a11y.Status"))
        unwrap_msg(self._session.send_and_get_reply(status.set("IsEnabled", "b", on)))

    def _call(self, node, interface, method, *arguments):
        call = new_method_call(DBusAddress(node[1], node[0], interface), method, *arguments)
        return unwrap_msg(self.bus.send_and_get_reply(call, timeout=30))[0]

    def ask(self, node, method, *arguments, interface="Accessible"):
        return self._call(node, f"org.a11y.atspi.{interface}", method, *arguments)

    def name(self, node):
        which = ("org.a11y.atspi.Accessible", "Name")
        return self._call(node, "org.freedesktop.DBus.Properties", "Get", "ss", which)[1]

    def has(self, node, state):
        return bool(self.ask(node, "GetState")[0] >> state & 1)

    def nodes(self, node=DESKTOP):
        for child in self.ask(node, "GetChildren"):
            yield child
            yield from self.nodes(child)

    def find(self, name, role=BUTTON):
        def look():
            with suppress(DBusErrorResponse):  # the screen changed meanwhile
                for node in self.nodes():
                    if self.name(node).startswith(name) and self.ask(node, "GetRole") == role:
                        return node
            return None

        return eventually(look)

    def press(self, node):
        """A button that has just been enabled takes a moment to offer its action."""

        def offers_action():
            with suppress(DBusErrorResponse):
                return self.ask(node, "GetActions", interface="Action")

        eventually(offers_action)
        assert self.ask(node, "DoAction", "i", (0,), interface="Action")

    def hear(self, pattern):
        """Listens until an announcement has this in it."""
        deadline = time.monotonic() + 30
        while True:
            event = self.bus.recv_until_filtered(self._events, timeout=deadline - time.monotonic())
            if found := re.search(pattern, event.body[3][1]):
                return found


@pytest.fixture
def session(desktop, tmp_path):
    need_programs("dbus-daemon")
    need(Path("/usr/share/dbus-1/services/org.a11y.Bus.service").exists(), "at-spi2-core")
    need(find_spec("accesskit"), "AccessKit")
    # The switch for screen readers must not reach the settings of a real desktop.
    desktop |= {"XDG_RUNTIME_DIR": str(tmp_path), "GSETTINGS_BACKEND": "memory"}
    desktop.pop("AT_SPI_BUS_ADDRESS", None)
    command = ["dbus-daemon", "--session", "--nofork", "--print-address"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=desktop) as daemon:
        try:
            desktop["DBUS_SESSION_BUS_ADDRESS"] = daemon.stdout.readline().strip()
            with open_dbus_connection(desktop["DBUS_SESSION_BUS_ADDRESS"]) as connection:
                yield connection
        finally:
            daemon.terminate()


@pytest.fixture
def reader(session):
    reader = Reader(session)
    with reader.bus:
        yield reader


def test_a_game_is_won_by_ear(desktop, reader):
    with running(desktop, *PROGRAM) as game:
        search = ("xdotool", "search", "--onlyvisible", "--class", ".")
        window = eventually(lambda: output_of(desktop, *search).split())[-1]
        output_of(desktop, "xdotool", "windowfocus", "--sync", window)
        assert not list(reader.nodes())  # nothing is published until a reader listens
        reader.switch(True)

        solo, duel = reader.find("Solo", RADIO_BUTTON), reader.find("Vs Computer", RADIO_BUTTON)
        assert (reader.has(solo, CHECKED), reader.has(duel, CHECKED)) == (True, False)
        start = reader.find("Start")
        output_of(desktop, "xdotool", "key", "Tab")
        eventually(lambda: reader.has(start, FOCUSED))
        reader.press(start)

        keys = {color: reader.find(f"{name}, key") for color, name in COLORS.items()}
        submit, position = reader.find("Submit Guess"), Position(Setup())
        assert not reader.has(submit, FOCUSABLE)
        reader.ask(keys["C"], "GrabFocus", interface="Component")
        eventually(lambda: reader.has(keys["C"], FOCUSED))
        while not position.over:
            guess = position.codes[len(position.codes) // 3]
            for color in guess:
                reader.press(keys[color])
            spoken = ", ".join(map(COLORS.get, guess))
            reader.hear(f"In hand: {spoken}")
            reader.press(submit)
            row = f"Row {len(position.turns) + 1}: {spoken}."
            heard = reader.hear(rf"{row} (?:None|(\d) in the right place, (\d) in the wrong).*")
            position = position.after(guess, tuple(map(int, heard.groups("0"))))
            reader.find(row)

        assert position.won and "Cracked!" in heard[0] and f"The secret: {spoken}." in heard[0]
        if " star" not in heard[0]:
            reader.hear(r"\d stars?\.")

        reader.switch(False)
        eventually(lambda: not reader.ask(DESKTOP, "GetChildren"))
        reader.switch(True)
        reader.press(reader.find("Menu"))
        reader.press(reader.find("Quit"))
        assert game.wait(30) == 0
