"""Tries an installed command or an executable from an empty folder: check_build.py PROGRAM"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def check(program: str, folder: Path) -> None:
    # An empty PATH shows that the program needs no Python but its own.
    environment = os.environ | {"PATH": "", "MASTERMIND_HOME": str(folder / "data")}
    environment |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}

    def ask(*arguments: str) -> str:
        return subprocess.check_output(
            [program, *arguments], cwd=folder, env=environment, encoding="utf-8", errors="replace"
        )

    print(ask("--version"), end="")
    assert json.loads(ask("solve", "--json"))["total"] == 5625
    assert json.loads(ask("oracle", "--colors", "10", "--time-limit", "0", "--json"))["exact"]
    assert "Best" in ask("review", "AABC:4,0")
    assert "OPEN FONT LICENSE" in ask("licenses")

    with subprocess.Popen([program, "play"], cwd=folder, env=environment) as game:
        deadline = time.monotonic() + 60
        while game.poll() is None and not (folder / "data").exists():
            assert time.monotonic() < deadline
            time.sleep(0.1)
        time.sleep(2)
        assert game.poll() is None, "the game stopped by itself"
        if os.name == "nt":  # the one-file executable runs as a child of its launcher
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(game.pid)], check=True)
        game.terminate()
    assert json.loads(ask("stats", "--json"))["played"] == 0


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="游戏", ignore_cleanup_errors=True) as name:
        check(str(Path(shutil.which(sys.argv[1]) or sys.argv[1]).absolute()), Path(name))
