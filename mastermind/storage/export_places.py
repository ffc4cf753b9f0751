"""Where the window puts an export, and where it looks for one."""

import os
from contextlib import suppress
from datetime import date
from itertools import chain, count
from pathlib import Path

import platformdirs


def folders() -> tuple[Path, Path]:
    """For documents and for downloads. Without the first, the home folder serves."""
    documents, downloads = platformdirs.user_documents_path(), platformdirs.user_downloads_path()
    with suppress(OSError, RuntimeError):
        documents = documents if documents.is_dir() else Path.home()
    return documents, downloads


def new_export_path(today: date) -> Path:
    """It replaces no file."""
    documents, _ = folders()
    endings = chain([""], (f"-{number}" for number in count(2)))
    paths = (documents / f"mastermind-{today}{ending}.sqlite3" for ending in endings)
    return next(path for path in paths if not os.path.lexists(path))


def find_exports() -> list[Path]:
    """The latest first."""
    written: dict[Path, float] = {}
    for folder in folders():
        with suppress(OSError):
            for path in folder.glob("mastermind*.sqlite3"):
                if path.is_file():
                    written[path] = path.stat().st_mtime
    return sorted(written, key=lambda path: (written[path], path), reverse=True)
