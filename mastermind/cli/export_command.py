"""`mastermind export`"""

from argparse import Namespace
from contextlib import closing
from pathlib import Path

from ..registry import MODES
from ..rules.errors import MastermindError
from ..storage import Store, data_folder
from ..storage.data_file import readable
from ..storage.moving import MovingError, prepare_export
from ..text import moving as text
from .progress import progress


def run(arguments: Namespace) -> int:
    path = Path(arguments.file)
    try:
        with (
            closing(Store(data_folder(), MODES, inspecting=True)) as store,
            progress(text.EXPORTING()) as token,
        ):
            left_out = prepare_export(store, path)(token)
    except MovingError as error:
        words = text.CANNOT_EXPORT(path=arguments.file, cause=error.words())
        raise MastermindError(words) from None
    print(text.EXPORTED_TO(path=readable(path)))
    if left_out:
        print(text.LEFT_OUT(left_out))
    return 0
