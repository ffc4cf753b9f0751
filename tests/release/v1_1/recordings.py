import json
import shutil
from pathlib import Path

HERE = Path(__file__).parent


def recorded(name):
    rows = json.loads((HERE / name).read_text("utf-8"))
    assert rows
    return rows


def install_saved_file(home):
    """A copy, as opening the file may change it."""
    home.mkdir()
    shutil.copyfile(HERE / "saved.sqlite3", home / "mastermind.sqlite3")
