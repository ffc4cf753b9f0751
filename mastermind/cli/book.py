"""`mastermind book`"""

from argparse import Namespace
from pathlib import Path

from ..book_builder import build
from ..errors import SetupError
from ..rules import ALL_SETUPS, Setup
from .output import progress


def run(arguments: Namespace) -> int:
    folder, largest = Path(arguments.folder), Setup(arguments.up_to)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for setup in ALL_SETUPS[: ALL_SETUPS.index(largest) + 1]:
            with progress(str(setup)) as token:
                build(setup, folder, token)
            print(f"{setup}: complete", flush=True)
    except OSError as error:
        raise SetupError(f"can't write to {arguments.folder!r}: {error.strerror}") from None
    return 0
