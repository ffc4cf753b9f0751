"""What a wheel and an executable carry."""

import subprocess
import sys
import tomllib

from scripts import third_party

from .helpers import ROOT

ON_WINDOWS = ["SDL2.dll", "SDL2_ttf.dll", "libopusfile-0.dll", "VCRUNTIME140.dll", "python311.dll"]
ON_LINUX = ["pygame_ce.libs/libmpg123-8b3c3c9e.so.0.49.4", "pygame/base.cpython-311.so"]
ON_MACOS = ["pygame/.dylibs/libSDL2_mixer-2.0.0.800.2.dylib", "libz.1.3.1.zlib-ng.dylib"]


def test_the_wheel_takes_every_asset_that_the_game_reads():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]
    assets = ROOT / "assets"
    patterns = settings["package-data"]["mastermind.assets"]
    taken = {path for pattern in patterns for path in assets.glob(pattern)}
    left = {path.suffix for path in assets.rglob("*") if path.is_file() and path not in taken}
    assert left <= {".py", ".pyc", ".ico", ".po", ".pot"}


def test_a_folder_named_mastermind_does_not_shadow_the_package(tmp_path):
    (tmp_path / "mastermind").mkdir()  # a checkout, seen from its parent
    script = (
        f"import sys; sys.path[0] = {str(ROOT / 'scripts')!r}\n"
        "import environment\n"
        "environment.PYTHON = sys.executable\n"
        "environment.run_module('mastermind', '--version')"
    )
    told = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert told.startswith("mastermind 1.")


def test_the_notice_names_what_is_carried_and_what_lacks_a_text(tmp_path, capsys):
    for library in (each for each in third_party.LIBRARIES if each.package):
        (tmp_path / library.name).write_text(f"The terms of {library.name}.")
    (tmp_path / "mpg123").write_text("See /usr/share/common-licenses/LGPL-2.1.")
    (tmp_path / "LGPL-2.1").write_text("The cited terms.")
    (tmp_path / "opusfile").unlink()
    binaries = [*ON_WINDOWS, *ON_LINUX, *ON_MACOS, "libnew.so.1"]
    notice = third_party.notice(["pygame.font", "rich", "json"], binaries, tmp_path)

    titles = [line.strip("= ") for line in notice.splitlines() if line.startswith("===== ")]
    assert list(dict.fromkeys(titles)) == [
        *("Python", "pygame-ce", "rich", "pyinstaller", "FreeType", "HarfBuzz", "mpg123"),
        *("SDL", "SDL_mixer", "SDL_ttf", "zlib", "LGPL-2.1"),
    ]
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in notice
    assert "mpg123 (LGPL): https://www.mpg123.de" in notice
    warning = "This build has no license text for opusfile, libnew.so.1.\n"
    assert (warning in notice, capsys.readouterr().err) == (True, warning)
