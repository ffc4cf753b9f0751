"""Runs the tests under Wine, builds the two programs of dist/windows, and tries them."""

import argparse
import os
import shlex
import struct
import subprocess
import sys
from functools import partial
from pathlib import Path

from . import programs
from .target import CACHE, Target, project_files, require, run

COMPILER = "x86_64-w64-mingw32-gcc"
WINDOWS = Target(
    conda_platform="win-64",
    wheel_platforms=["win_amd64"],
    module_suffix=".cp311-win_amd64.pyd",
    compiler=[COMPILER, "-DMS_WIN64=", "-static-libgcc", "-s"],
    libraries=[str(CACHE / "win-64/python/python311.dll")],
    wheels=["colorama", "pefile", "pywin32-ctypes", "setuptools"],
)
CONSOLE, WINDOWED = (
    WINDOWS.folder / "dist" / name for name in ("mastermind.exe", "Play Mastermind.exe")
)
WINE = {
    "WINEPREFIX": str(WINDOWS.folder / "wine"),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",  # no dialogs
    "LC_ALL": "C.UTF-8",
}


def start_wine() -> None:
    run("wine", "wineboot", "--init", env=WINE)
    run("wine", "winecfg", "-v", "win10", env=WINE)
    # 150%, as on most laptops, so that the game must tell points from pixels.
    scaling = [r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/d", "144"]
    run("wine", "reg", "add", *scaling, "/f", env=WINE)


def stop_wine() -> None:
    """Only our own prefix's server, and what it runs."""
    subprocess.run(["wineserver", "--kill"], env=os.environ | WINE, check=False)


def python(*arguments: object, on_screen: bool = False) -> None:
    """Through pipes, as Python under Wine can't start on a file's or a terminal's handles."""
    folders = (WINDOWS.prefix, WINDOWS.prefix / "Library/bin")
    environment = os.environ | WINE | {"WINEPATH": ";".join(f"Z:{each}" for each in folders)}
    environment.pop("CI", None)  # the tests that need Linux's tools may skip here
    command = ["wine", str(WINDOWS.prefix / "python.exe"), "-u", *map(str, arguments)]
    if on_screen:
        command = ["xvfb-run", "--auto-servernum", *command]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, cwd=WINDOWS.project, env=environment, **pipes) as process:
        process.stdin.close()
        while chunk := process.stdout.read1():
            sys.stdout.buffer.write(chunk)
            sys.stdout.flush()
    if process.returncode:
        sys.exit(f"Python under Wine failed with status {process.returncode}.")


def test(arguments: list[str]) -> None:
    python("-m", "pytest", "-q", "-o", f"cache_dir=Z:{WINDOWS.folder}/pytest", *arguments)


def build() -> None:
    python(*programs.pyinstaller_arguments(WINDOWS))


def opens_a_console(program: Path) -> bool:
    """By the subsystem in its PE header."""
    contents = program.read_bytes()
    (header,) = struct.unpack_from("<I", contents, 0x3C)
    return struct.unpack_from("<H", contents, header + 92) == (3,)


def try_out() -> None:
    icon = (WINDOWS.project / "assets/icon.png").read_bytes()
    for program in (CONSOLE, WINDOWED):
        assert opens_a_console(program) == (program is CONSOLE), f"{program.name}: wrong subsystem"
        assert icon in program.read_bytes(), f"{program.name} has no icon"
    python("scripts/check_build.py", f"Z:{CONSOLE}")
    stop_wine()  # a server keeps the display that it began with
    python("-m", "pytest", "-q", "tests/ui/test_resizing.py", on_screen=True)
    stop_wine()
    # As after a double click: no streams, no Python on the path, and SDL chooses its drivers.
    command = ["env", "-u", "SDL_VIDEODRIVER", "-u", "SDL_AUDIODRIVER"]
    command += [*map("=".join, WINE.items()), "wine", str(WINDOWED)]
    starter = WINDOWS.folder / "play"
    starter.write_text(f'#!/bin/sh\nexec {shlex.join(command)} "$@" </dev/null >/dev/null 2>&1\n')
    starter.chmod(0o755)
    programs.play_a_game(starter)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other arguments go to pytest.")
    parser.add_argument("--only", choices=["tests", "programs"])
    chosen, for_pytest = parser.parse_known_args()
    require(COMPILER, "wine", "wineserver", "Xvfb", "xvfb-run", "xdotool")
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):  # the user's desktop stays undisturbed
        os.environ.pop(name, None)
    WINDOWS.prepare()
    try:
        WINDOWS.step("wine", [Path(__file__)], start_wine)
        if chosen.only != "programs":
            WINDOWS.step("tests", [*for_pytest, *project_files()], partial(test, for_pytest))
        if chosen.only != "tests":
            WINDOWS.step("programs", programs.sources(), build)
            WINDOWS.step("trial", [CONSOLE, WINDOWED], try_out)
            for program in (CONSOLE, WINDOWED):
                programs.deliver(program, "windows")
    finally:
        stop_wine()


if __name__ == "__main__":
    main()
