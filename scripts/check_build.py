"""Tries an installed command or an executable from an empty folder: check_build.py PROGRAM"""

import ctypes
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_TO_PUT_IN_A_JOB = 0x101  # PROCESS_SET_QUOTA and PROCESS_TERMINATE


@contextmanager
def running(
    command: list[str], folder: Path, environment: dict[str, str]
) -> Iterator[subprocess.Popen[bytes]]:
    """On Windows the program is a child of its launcher, and only a job ends them both."""
    with subprocess.Popen(command, cwd=folder, env=environment) as process:
        if sys.platform == "win32":
            kernel = ctypes.windll.kernel32
            job = kernel.CreateJobObjectW(None, None)
            launcher = kernel.OpenProcess(_TO_PUT_IN_A_JOB, False, process.pid)
            kernel.AssignProcessToJobObject(job, launcher)
        try:
            yield process
        finally:
            if sys.platform == "win32":
                kernel.TerminateJobObject(job, 1)
            process.terminate()


def check(program: str, folder: Path) -> None:
    # An empty PATH shows that the program needs no Python but its own.
    environment = os.environ | {"PATH": "", "MASTERMIND_HOME": str(folder / "data")}
    environment |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    environment["LANGUAGE"] = "de"  # the window then needs its catalog, and commands must ignore it

    def ask(*arguments: str) -> str:
        return subprocess.check_output(
            [program, *arguments], cwd=folder, env=environment, encoding="utf-8", errors="replace"
        )

    print(ask("--version"), end="")
    assert json.loads(ask("solve", "--json"))["total"] == 5625
    assert json.loads(ask("oracle", "--colors", "10", "--time-limit", "0", "--json"))["exact"]
    (folder / "game.json").write_text('["AABC ●●●●"]', "utf-16")
    assert "Best" in ask("review", "--file", "game.json")
    for pegs, total in (("3", 206), ("5", 3954)):  # each has an engine of its own
        assert json.loads(ask("solve", "--pegs", pegs, "--colors", "4", "--json"))["total"] == total
    assert "OPEN FONT LICENSE" in ask("licenses")

    with running([program, "play"], folder, environment) as game:
        deadline = time.perf_counter() + 120
        while game.poll() is None and not (folder / "data").exists():
            assert time.perf_counter() < deadline
            time.sleep(0.1)
        time.sleep(2)
        assert game.poll() is None, "the game stopped by itself"
    assert json.loads(ask("stats", "--json"))["played"] == 0
    ask("export", "moved")
    assert "already here" in ask("import", "moved")
    if sys.platform == "linux":
        environment["XDG_DATA_HOME"] = str(folder / "share")
        ask("launcher", "add")
        (entry,) = folder.glob("share/applications/*.desktop")
        line = re.findall("(?m)^Exec=(.*)", entry.read_text("utf-8"))[0]
        started = subprocess.check_output([*shlex.split(line), "--version"], env=environment)
        assert started.startswith(b"mastermind ")
        ask("launcher", "remove")
        assert not entry.exists()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="游戏", ignore_cleanup_errors=True) as name:
        check(str(Path(shutil.which(sys.argv[1]) or sys.argv[1]).absolute()), Path(name))
