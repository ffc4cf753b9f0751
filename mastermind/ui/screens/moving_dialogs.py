"""The dialogs of Settings that export the player's data, and import it."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

import pygame

from ...engine.control import Token
from ...engine.worker import Priority
from ...storage import export_places, moving
from ...text import moving as words
from ...text.message import Message
from ...text.window import common
from ...text.window.menu import DONE
from ..common.chrome import Dialog
from ..context import Context, speak_as_set
from ..destinations import ImportFile
from ..toolkit import theme
from ..toolkit.actions import Action, Dropped
from ..toolkit.controls import Button, Tile, Tone
from ..toolkit.frame import Frame
from ..toolkit.layout import Block, Column, centered
from ..toolkit.scale import BUTTON_WIDTH, CAPTION, LEAD, L, M
from ..toolkit.widgets import Panel, Paragraph, bar

_FILES_OFFERED = 3
_NAME_LENGTH, _FOLDER_LENGTH = 36, 50  # in characters

_Result = TypeVar("_Result")


def _printable(text: str) -> str:
    """A path may hold bytes that are not text, or the characters that are drawn as pegs."""
    return "".join(character if character.isprintable() else "?" for character in text)


def _shortened(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length // 2]}…{text[-length // 2 + 1 :]}"


def _file(path: Path, whole: bool = False) -> Block:
    name, folder = _printable(path.name), _printable(str(path.parent))
    return Column(
        Paragraph(_shortened(name, _NAME_LENGTH), LEAD, bold=True),
        Paragraph(folder if whole else _shortened(folder, _FOLDER_LENGTH), CAPTION, theme.MUTED),
        gap=0,
    )


def _sentences(*sentences: str) -> Block:
    return Paragraph("\n".join(sentences), LEAD, theme.MUTED, align="center")


class _Outcome(Dialog):
    def __init__(
        self, context: Context, title: Message, path: Path, say: Callable[[], list[str]]
    ) -> None:
        super().__init__(context)
        self.title, self._path, self._say = title, path, say

    def handle(self, action: Action) -> bool:
        return _takes_drop(self, action) or super().handle(action)

    def content(self, frame: Frame) -> Block:
        file = Panel(_file(self._path, whole=self.title is words.EXPORTED), M, theme.WELL)
        done = Button("done", DONE(), self.context.back, Tone.PRIMARY)
        return Column(file, _sentences(*self._say()), centered(done, BUTTON_WIDTH), gap=L)


class _Working(Dialog, Generic[_Result]):
    """Shows the worker's progress, and then gives way to the outcome."""

    failure: Message

    def __init__(self, context: Context, path: Path, work: Callable[[Token], _Result]) -> None:
        super().__init__(context)
        self._path, self._share = path, 0.0
        self._job = context.worker.submit(lambda token: [work(token)], Priority.INSTANT)

    @abstractmethod
    def _finish(self, result: _Result) -> None: ...

    def _tell(self, title: Message, say: Callable[[], list[str]]) -> None:
        self.context.back()
        self.context.show(_Outcome(self.context, title, self._path, say))

    def update(self) -> bool:
        try:
            if (result := self._job.latest) is not None:
                self._finish(result)
                return True
        except moving.MovingError as error:
            cause = error.words
            self._tell(self.failure, lambda: [cause()])
            return True
        shown, self._share = self._share, round(self._job.progress, 2)
        return shown != self._share

    def close(self) -> None:
        self._job.cancel()

    def content(self, frame: Frame) -> Block:
        is_too_late = self.title is words.ADDING
        cancel = Button("cancel", common.CANCEL(), None if is_too_late else self.context.back)
        return Column(bar("done", self._share, theme.GOLD), centered(cancel, BUTTON_WIDTH), gap=L)


class Exporting(_Working[int]):
    title, failure = words.EXPORTING, words.NOT_EXPORTED

    def __init__(self, context: Context) -> None:
        path = export_places.new_export_path(context.today())
        super().__init__(context, path, moving.prepare_export(context.store, path))

    def _finish(self, result: int) -> None:
        def say() -> list[str]:
            return [words.NEXT_STEP(), *([words.LEFT_OUT(result)] if result else [])]

        self._tell(words.EXPORTED, say)


class Importing(_Working[moving.CheckedCopy]):
    """The worker checks the file, which is the long part. The store belongs to this thread."""

    title, failure = words.CHECKING, words.NOT_IMPORTED

    def __init__(self, context: Context, path: Path) -> None:
        super().__init__(context, path, partial(moving.read_export, path, context.store.modes))

    def _finish(self, result: moving.CheckedCopy) -> None:
        if self.title is not words.ADDING:  # which must be on screen while the window waits
            self.title = words.ADDING
            return
        context = self.context
        # Without the pump, the desktop would call the window unresponsive.
        imported = moving.bring_in(context.store, result, pygame.event.pump)
        if (slot := context.opened) and context.store.reload(replace(slot)):
            slot.overtaken, context.opened = True, None  # its board may lie beneath Settings
        if imported.settings:
            context.settings = context.store.settings()
            speak_as_set(context.settings)
        self._tell(words.IMPORTED, partial(words.what_came_in, *imported))


class ChooseExport(Dialog):
    title = words.IMPORT_TITLE

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._found = export_places.find_exports()[:_FILES_OFFERED]
        self._looked_at = context.clock()

    def update(self) -> bool:
        """The player may put a file there only now."""
        if self.context.clock() < self._looked_at + 1:
            return False
        self._looked_at = self.context.clock()
        before, self._found = self._found, export_places.find_exports()[:_FILES_OFFERED]
        return before != self._found

    def handle(self, action: Action) -> bool:
        return _takes_drop(self, action) or super().handle(action)

    def content(self, frame: Frame) -> Block:
        def offer(index: int, path: Path) -> Block:
            start = self.closing(self.context.to(ImportFile(path)))
            return Tile(f"file:{index}", _file(path), start, padding=(L, M))

        cancel = Button("cancel", common.CANCEL(), self.context.back)
        return Column(
            _sentences(words.HOW_TO_IMPORT()),
            *(offer(*each) for each in enumerate(self._found)),
            centered(cancel, BUTTON_WIDTH),
            gap=M,
        )


def _takes_drop(dialog: Dialog, action: Action) -> bool:
    if isinstance(action, Dropped):
        dialog.context.back()
        dialog.context.go(ImportFile(Path(action.path)))
    return isinstance(action, Dropped)
