from contextlib import closing

import pytest

from mastermind.registry import MODES
from mastermind.storage import Store, data_folder, schema
from mastermind.text import storage as text

from ..helpers import run
from .helpers import (
    FILE,
    change,
    notices,
    posix_only,
    save,
    solo,
    stored,
)


def test_a_newer_file_is_left_alone(home):
    stored(home)
    change(home, f"PRAGMA user_version = {schema.VERSION + 1}")
    before = (home / FILE).read_bytes()
    with closing(Store(home, MODES)) as store:
        slot = save(store, solo("AABB"))
        assert store.latest() is slot
        assert ["newer version" in notice for notice in notices(store)] == [True]
    ran = run("stats")
    assert (ran.returncode, "newer version" in ran.stderr) == (2, True)
    assert [(path.name, path.read_bytes()) for path in home.iterdir()] == [(FILE, before)]


def test_an_open_window_stops_writing_once_a_newer_one_has_migrated_the_file(store, home):
    save(store, solo("AABB"))
    change(home, f"PRAGMA user_version = {schema.VERSION + 1}")
    before = (home / FILE).read_bytes()
    save(store, solo("CCDD"))
    assert (notices(store), (home / FILE).read_bytes()) == ([text.UNSAVED_NEWER()], before)


@posix_only
@pytest.mark.parametrize(
    "name",
    ["~nobody-here/x", "a-file/x", "x" * 5000, "loop/x", "a-file/\udcff"],
    ids=lambda name: ascii(name[:14]),
)
def test_a_folder_that_cannot_exist_gives_one_message(tmp_path, monkeypatch, launch, name):
    (tmp_path / "a-file").touch()
    (tmp_path / "loop").symlink_to("loop")
    monkeypatch.setenv("MASTERMIND_HOME", name)
    ran = run("stats", cwd=tmp_path)
    assert (ran.returncode, (ran.stdout + ran.stderr).count("\n")) in [(0, 1), (2, 1)]
    monkeypatch.chdir(tmp_path)
    player = launch(data_folder())
    player.guess("", "AABB")
    assert len(player.context.store.latest().playthrough.game.position.turns) == 1
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a-file", "loop"]
