"""`mastermind launcher`, judged by the desktop's own tools."""

import configparser
import os
import re
import subprocess
import sys
from functools import partial
from pathlib import Path

import pygame
import pytest

from mastermind.text.identity import APP_ID
from mastermind.text.languages import TRANSLATED

from ..helpers import need_programs
from ..ui.desktop import eventually, output_of

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="the launcher is for Linux")
ENTRY = f"applications/{APP_ID}.desktop"


@pytest.fixture(autouse=True)
def share(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "user"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    return tmp_path / "share"


def files_below(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def entry_in(share):
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(share / ENTRY, "utf-8")
    return parser["Desktop Entry"]


def require_valid_entry(share):
    ran = subprocess.run(["desktop-file-validate", share / ENTRY], capture_output=True, text=True)
    assert (ran.returncode, ran.stdout + ran.stderr) == (0, "")


@linux_only
def test_the_validators_miss_only_a_license_and_a_home_page(ask, share):
    need_programs("desktop-file-validate", "appstreamcli")
    ask("launcher add")
    require_valid_entry(share)
    (metainfo,) = share.glob("metainfo/*")
    report = output_of(os.environ, "appstreamcli", "validate", "--no-net", metainfo)
    faults = set(re.findall(r"(?m)^[EW]: \S+ (\S+)", report))
    assert faults - {"url-homepage-missing"} == {"metadata-license-missing"}


@linux_only
def test_the_entry_is_translated_and_its_icons_have_their_sizes(ask, share):
    ask("launcher add")
    entry = entry_in(share)
    for key in ("GenericName", "Comment", "Keywords"):
        assert len({entry[key], *(entry[f"{key}[{each}]"] for each in TRANSLATED)}) == 5
    icons = share.glob(f"icons/hicolor/*/apps/{entry['Icon']}.png")
    sizes = {path.parts[-3]: pygame.image.load(path).get_size() for path in icons}
    assert sizes == {f"{size}x{size}": (size, size) for size in (48, 128, 256)}


@linux_only
def test_the_entry_opens_a_window_of_its_class(ask, share, desktop, tmp_path):
    need_programs("gio")
    ask("launcher add")
    assert Path(entry_in(share)["TryExec"]).is_file()
    (tmp_path / "mastermind").mkdir()
    (tmp_path / "mastermind/__init__.py").write_text("raise SystemExit")
    subprocess.run(["gio", "launch", share / ENTRY], env=desktop, cwd=tmp_path, check=True)
    xdotool = partial(output_of, desktop, "xdotool")
    name = f"^{entry_in(share)['StartupWMClass']}$"
    (window,) = eventually(lambda: xdotool("search", "--onlyvisible", "--class", name).split())
    os.kill(int(xdotool("getwindowpid", window)), 9)


@linux_only
@pytest.mark.parametrize("frozen", [True, False])
@pytest.mark.parametrize(
    "folder", ["my games", "a\\b \"c\" 'd' $HOME `e` ;&#~ ü游", "100% %f", "a=b"]
)
def test_any_path_is_started(ask, share, tmp_path, monkeypatch, folder, frozen):
    need_programs("gio", "desktop-file-validate")
    program, told = tmp_path / folder / "program", tmp_path / "told"
    program.parent.mkdir()
    program.write_text('#!/bin/sh\nprintf "%s\\n" "$0" "$@" end > "$TOLD"\n')
    program.chmod(0o755)
    monkeypatch.setenv("TOLD", str(told))
    monkeypatch.setattr(sys, "executable", str(program))
    monkeypatch.setattr(sys, "frozen", frozen, raising=False)
    ask("launcher add")
    require_valid_entry(share)
    subprocess.run(["gio", "launch", share / ENTRY], check=True)
    eventually(lambda: told.exists() and told.read_bytes().endswith(b"end\n"))
    arguments = [] if frozen else ["-P", "-m", "mastermind"]
    assert told.read_text("utf-8").splitlines() == [str(program), *arguments, "end"]


@linux_only
def test_remove_takes_out_only_what_add_wrote(ask, share):
    assert "was not in" in ask("launcher remove")
    assert not share.exists()
    for name in ("applications/other.desktop", "icons/hicolor/48x48/apps/other.png"):
        (share / name).parent.mkdir(parents=True)
        (share / name).write_text("theirs")
    before = files_below(share)
    ask("launcher add")
    added = files_below(share)
    ask("launcher add")
    assert files_below(share) == added != before
    assert "taken out" in ask("launcher remove")
    assert "was not in" in ask("launcher remove")
    assert files_below(share) == before


@linux_only
@pytest.mark.parametrize("value", ["", "relative"])
def test_without_an_absolute_data_home_it_goes_below_home(ask, tmp_path, monkeypatch, value):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", value)
    assert str(tmp_path / "user/.local/share" / ENTRY) in ask("launcher add")


@linux_only
def test_trouble_is_named_and_leaves_no_entry(refusal, share, monkeypatch):
    share.mkdir()
    (share / "metainfo").write_text("in the way")
    assert "File exists" in refusal("launcher add")
    for path in ("/games\n/python", "/games\udcff/python"):
        monkeypatch.setattr(sys, "executable", path)
        assert "control character or is not UTF-8" in refusal("launcher add")
    assert not (share / ENTRY).exists()


@pytest.mark.parametrize("action", ["add", "remove"])
def test_other_systems_are_refused(refusal, share, monkeypatch, action):
    monkeypatch.setattr(sys, "platform", "darwin")
    assert "this is not Linux" in refusal("launcher", action)
    assert not share.exists()
