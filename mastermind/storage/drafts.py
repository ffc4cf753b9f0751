"""Replaces a file so that the older one stays until the new one is whole."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def target_of(path: Path) -> Path:
    """Where its links lead. `Path.resolve` would raise no OSError on a loop of them."""
    return Path(os.path.realpath(path))


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Gives an empty draft, which takes the target's place unless something is raised."""
    draft = target.with_name(f".mastermind-{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            if target.exists():
                draft.chmod(target.stat().st_mode)
            yield draft
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
