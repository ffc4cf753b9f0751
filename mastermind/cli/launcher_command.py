"""`mastermind launcher add` and `mastermind launcher remove`"""

import os
import re
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..rules.errors import SetupError
from ..storage.data_file import readable
from ..storage.drafts import replacing
from ..text import launcher as text
from . import desktop_files


def run(arguments: Namespace) -> int:
    if not sys.platform.startswith("linux"):
        raise SetupError(text.ONLY_LINUX())
    folder = _data_home()
    if arguments.action == "add":
        _add(folder)
        print(text.ADDED(path=readable(folder / desktop_files.ENTRY)))
    else:
        print(text.REMOVED() if _remove(folder) else text.NOT_THERE())
    return 0


def _data_home() -> Path:
    """The specification has a relative path ignored."""
    folder = Path(os.environ.get("XDG_DATA_HOME", ""))
    try:
        return folder if folder.is_absolute() else Path.home() / ".local/share"
    except RuntimeError:
        raise SetupError(text.NO_HOME()) from None


def _add(folder: Path) -> None:
    program = sys.executable  # with its links, by which Python finds its virtual environment
    if re.search("[\0-\x1f\x7f-\x9f\ud800-\udfff]", program):
        raise SetupError(text.ODD_PATH(path=program))
    if getattr(sys, "frozen", False):
        contents = desktop_files.contents([program], program)
    else:
        script = Path(program).with_name("mastermind")  # which pip removes with the package
        # -P keeps a folder named mastermind, where the menu starts the game, from being imported.
        command = [program, "-P", "-m", "mastermind"]
        contents = desktop_files.contents(command, str(script) if script.is_file() else program)
    for name, content in contents.items():
        with _refusing(path := folder / name):
            path.parent.mkdir(parents=True, exist_ok=True)
            with replacing(path) as draft:
                draft.write_bytes(content)
    _announce_icons(folder)


def _remove(folder: Path) -> bool:
    """Whether anything was there. The folders stay, as other programs share them."""
    present = [folder / name for name in desktop_files.PATHS if os.path.lexists(folder / name)]
    for path in reversed(present):
        with _refusing(path):
            path.unlink()
    if present:
        _announce_icons(folder)
    return bool(present)


def _announce_icons(folder: Path) -> None:
    """Desktops look for icons again once the theme's folder has a new date."""
    with suppress(OSError):
        os.utime(folder / desktop_files.THEME)


@contextmanager
def _refusing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SetupError(text.CANNOT_CHANGE(path=str(path), reason=error.strerror)) from None
