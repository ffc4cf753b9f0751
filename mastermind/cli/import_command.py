"""`mastermind import`"""

import sys
from argparse import Namespace
from contextlib import closing
from pathlib import Path

from ..registry import MODES
from ..rules.errors import MastermindError
from ..storage import Store, data_folder
from ..storage.moving import MovingError, bring_in, read_export
from ..text import moving as text
from .progress import progress


def run(arguments: Namespace) -> int:
    try:
        with progress(text.CHECKING()) as token:
            export = read_export(Path(arguments.file), MODES, token)
        with closing(Store(data_folder(), MODES)) as store:
            imported = bring_in(store, export)
    except MovingError as error:
        words = text.CANNOT_IMPORT(path=arguments.file, cause=error.words())
        raise MastermindError(words) from None
    for notice in iter(store.take_notice, None):  # such as that a damaged file was set aside
        print(notice(), file=sys.stderr)
    print(*text.what_came_in(*imported), sep="\n")
    return 0
