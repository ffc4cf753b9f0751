"""Standard output and error, which may be closed, full, or a pipe whose reader has gone."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, TextIO


class OutputError(Exception):
    """No `OSError`, which argparse would swallow and a command would blame on its own file."""

    def __init__(self, cause: OSError | None) -> None:
        self.cause = cause  # None if the stream was closed from the start

    @property
    def reader_left(self) -> bool:
        # Windows reports a closed pipe as an invalid argument.
        codes = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)
        return self.cause is not None and self.cause.errno in codes


class _Guarded:
    """A stream whose failures raise `OutputError` if it is `needed`, and else pass unseen."""

    def __init__(self, stream: TextIO | None, needed: bool) -> None:
        self._stream, self._needed = stream, needed
        self.encoding = stream and stream.encoding

    def write(self, text: str) -> int:
        if self._stream is None:
            self._failed(None)
        else:
            try:
                self._stream.write(text)
            except OSError as error:
                self._failed(error)
        return len(text)

    def flush(self) -> None:
        try:
            if self._stream is not None:
                self._stream.flush()
        except OSError as error:
            self._failed(error)

    def isatty(self) -> bool:
        return self._stream is not None and self._stream.isatty()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def _failed(self, cause: OSError | None) -> None:
        if self._stream is not None:
            # Python would fail again when it flushes at exit.
            with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123 - slow import
                os.dup2(nowhere.fileno(), self._stream.fileno())
        if self._needed:
            raise OutputError(cause)


@contextmanager
def guarded_streams() -> Iterator[None]:
    output, errors = sys.stdout, sys.stderr
    # On Windows a file or a pipe would get the ANSI code page, which has no pegs.
    if sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ:
        for stream in (output, errors):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors=stream.errors)
    if isinstance(output, io.TextIOWrapper):
        output.reconfigure(errors="replace")
    sys.stdout, sys.stderr = _Guarded(output, needed=True), _Guarded(errors, needed=False)
    try:
        yield
    finally:
        sys.stderr.flush()
        sys.stdout, sys.stderr = output, errors
