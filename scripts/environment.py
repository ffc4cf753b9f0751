"""Keeps the checkout's own virtual environment, .venv, installed and up to date."""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / ".venv"
PYTHON = FOLDER / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def _fingerprint() -> str:
    """Changes whenever the engine must be built again."""
    sources = [ROOT / "pyproject.toml", ROOT / "setup.py"]
    for suffix in ("pyx", "pxd", "h", "c"):
        sources += sorted((ROOT / "mastermind").rglob(f"*.{suffix}"))
    return hashlib.sha256(bytes(ROOT) + b"".join(map(Path.read_bytes, sources))).hexdigest()


def _requirements(for_development: bool) -> list[str]:
    import tomllib  # not at the top, where an old Python would fail before it is told why

    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    project = settings["project"]
    extras = project["optional-dependencies"]["dev"] if for_development else []
    return [*settings["build-system"]["requires"], *project["dependencies"], *extras]


def _install(*arguments: str) -> None:
    # Most of the installed modules are never imported, so each is compiled at its first use.
    command = [PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "--no-compile"]
    if subprocess.run([*command, *arguments], stdout=sys.stderr, check=False).returncode:
        sys.exit("The set-up failed. It needs a C compiler and Python's headers: see the README.")


def prepare(for_development: bool) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this runs before pip can check
        sys.exit("Mastermind needs Python 3.11 or later.")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # compiling at every start would be slow
    stamp = FOLDER / "installed.txt"
    wanted = [_fingerprint(), *["dev"] * for_development]
    if PYTHON.exists() and stamp.exists() and set(wanted) <= set(stamp.read_text().split()):
        return
    print("Setting up .venv and building the engine. This takes a minute.", file=sys.stderr)
    if not stamp.exists() or not PYTHON.exists():
        venv.create(FOLDER, with_pip=True, symlinks=os.name != "nt")
    _install(*_requirements(for_development))
    _install("--no-build-isolation", "--no-deps", "-e", str(ROOT))
    subprocess.run([PYTHON, "-m", "compileall", "-q", ROOT / "mastermind"], check=True)
    stamp.write_text(" ".join(wanted))


def run_module(*arguments: str) -> None:
    """Becomes `python -m ...` in the environment."""
    # Without -P, a folder named mastermind in the current one would shadow the package.
    command = [str(PYTHON), "-P", "-m", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is the child's to handle
    sys.exit(subprocess.run(command, check=False).returncode)
