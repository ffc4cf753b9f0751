"""Hands narrated screens to the system's screen reader, through AccessKit."""

import sys
from collections import Counter, deque
from collections.abc import Hashable, Iterator
from functools import partial
from importlib import import_module
from itertools import count
from typing import Any

import pygame

from .actions import Request
from .geometry import Rect
from .narration import Part, Role

_WINDOW = 0  # its node's id
_KEPT_ANNOUNCEMENTS = 3  # on Windows, a reader fetches the words a moment after it hears of them
_ROLES = {
    Role.PAGE: "GROUP",
    Role.DIALOG: "DIALOG",
    Role.GROUP: "GROUP",
    Role.BUTTON: "BUTTON",
    Role.OPTION: "RADIO_BUTTON",
    Role.TEXT: "LABEL",
}


def connect(window: pygame.Window) -> "ScreenReader | None":
    """None without AccessKit. On Windows and macOS, the window must still be hidden."""
    try:
        return ScreenReader(import_module("accesskit"), window)
    except ImportError:
        return None


class ScreenReader:
    def __init__(self, accesskit: Any, window: pygame.Window) -> None:
        self._kit, self._window = accesskit, window
        self.listens = False
        self._switches: deque[bool] = deque()
        self._requests: deque[Any] = deque()
        self._keys: dict[int, str] = {}  # of the controls, by their nodes' ids
        self._announcements: deque[tuple[int, str]] = deque(maxlen=_KEPT_ANNOUNCEMENTS)
        self._serials = count(_WINDOW + 1)
        self._window_state: object = None
        # AccessKit calls these on its own thread, with a lock held. Python code could give up the
        # GIL there to a main thread that then waits for that lock, so they are C functions.
        arrives, leaves = (partial(self._switches.append, on) for on in (True, False))
        handlers = arrives, self._requests.append
        if sys.platform == "win32":
            self._adapter = accesskit.windows.SubclassingAdapter(window.handle, *handlers)
        elif sys.platform == "darwin":
            accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            self._adapter = accesskit.macos.SubclassingAdapter.for_window(window.handle, *handlers)
        else:
            self._adapter = accesskit.unix.Adapter(*handlers, leaves)

    def poll(self) -> bool:
        """True if a reader has just begun to listen, and needs the screen."""
        has_switched = bool(self._switches)
        while self._switches:
            self.listens, self._window_state = self._switches.popleft(), None
        if self.listens:
            self._follow_window()
        return has_switched and self.listens

    def requests(self) -> Iterator[Request]:
        while self._requests:
            request, actions = self._requests.popleft(), self._kit.Action
            key = self._keys.get(request.target)
            if key and request.action in (actions.FOCUS, actions.CLICK):
                yield Request(key, presses=request.action == actions.CLICK)

    def publish(
        self, screen: Part, identity: Hashable, focus: str | None, news: str, scale: float
    ) -> None:
        """A part keeps its id while the screen keeps its `identity`. `scale` gives pixels."""
        kit, met = self._kit, Counter[Hashable]()
        ids: dict[Part, int] = {}
        for part in screen.walk():
            kind = part.control.key if part.control else part.role
            met[kind] += 1
            ids[part] = hash((identity, kind, met[kind])) % (1 << 63) | 1 << 63
        self._keys = {id: part.control.key for part, id in ids.items() if part.control}
        nodes = [(id, self._node(part, ids, scale)) for part, id in ids.items()]

        if news:
            self._announcements.append((next(self._serials), news))
        for id, words in self._announcements:
            nodes.append((id, announcement := kit.Node(kit.Role.LABEL)))
            announcement.set_value(words)
            announcement.set_live(kit.Live.POLITE)

        nodes.append((_WINDOW, window := kit.Node(kit.Role.WINDOW)))
        window.set_label(self._window.title)
        window.set_bounds(self._bounds(screen.rect, scale))
        window.set_children([ids[screen], *(id for id, _ in self._announcements)])
        focused = (id for id, key in self._keys.items() if key == focus)
        update = kit.TreeUpdate(next(focused, ids[screen]))
        update.nodes, update.tree = nodes, kit.Tree(_WINDOW)
        _raise(self._adapter.update_if_active(lambda: update))

    def _node(self, part: Part, ids: dict[Part, int], scale: float) -> Any:
        kit = self._kit
        node = kit.Node(getattr(kit.Role, _ROLES[part.role]))
        node.set_bounds(self._bounds(part.rect, scale))
        node.set_children([ids[each] for each in part.parts])
        if name := part.name or part.tip:
            (node.set_value if part.role is Role.TEXT else node.set_label)(name)
        if part.name and part.tip:
            node.set_description(part.tip)
        if part.role is Role.DIALOG:
            node.set_modal()
        if part.control and part.control.chosen is not None:
            node.set_toggled(kit.Toggled.TRUE if part.control.chosen else kit.Toggled.FALSE)
        if part.control and part.control.press:
            node.add_action(kit.Action.FOCUS)
            node.add_action(kit.Action.CLICK)
        elif part.role in (Role.BUTTON, Role.OPTION):
            node.set_disabled()
        return node

    def _bounds(self, rect: Rect, scale: float) -> Any:
        return self._kit.Rect(*(edge * scale for edge in (rect.x, rect.y, rect.right, rect.bottom)))

    def _follow_window(self) -> None:
        """On Windows, the adapter sees this for itself."""
        window = self._window
        state = window.focused, Rect(*window.position, *window.size)
        if state != self._window_state:
            self._window_state = has_focus, rect = state
            if sys.platform == "darwin":
                _raise(self._adapter.update_view_focus_state(has_focus))
            elif sys.platform != "win32":
                self._adapter.update_window_focus_state(has_focus)
                self._adapter.set_root_window_bounds(*[self._bounds(rect, 1)] * 2)


def _raise(events: Any) -> None:
    if events:
        events.raise_events()
