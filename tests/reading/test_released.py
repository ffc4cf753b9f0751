"""Whatever a release read as it was written keeps its meaning. The releases come from git."""

import io
import json
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from mastermind import MastermindError

from ..cli.reading import read
from ..helpers import need_programs
from .forms import written_as_in_first_release, written_game

HERE = Path(__file__).parent


def read_by(release, games, folder):
    need_programs("git")
    command = ["git", "archive", "--format=zip", release, "mastermind"]
    archive = subprocess.run(command, cwd=HERE.parent.parent, capture_output=True, check=False)
    if archive.returncode:
        pytest.skip(f"this copy of the project lacks the commit {release}")
    zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(folder)
    histories = json.dumps([[game.options + game.words, game.file] for game in games])
    command = [sys.executable, "-S", HERE / "released_reader.py", folder]
    return json.loads(subprocess.check_output(command, input=histories, text=True))


def read_today(game):
    try:
        return read(game.options + game.words, game.file)[0]
    except MastermindError as error:
        return str(error)


@pytest.mark.parametrize("count", [300, pytest.param(20_000, marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    ("release", "write"), [("a7474f4", written_as_in_first_release), ("6f4d490", written_game)]
)
def test_what_a_release_read_rightly_reads_the_same(release, write, count, tmp_path):
    games = [write(seed) for seed in range(100_000, 100_000 + count)]
    readings = zip(games, read_by(release, games, tmp_path), strict=True)
    rightly = [game for game, turns in readings if turns == game.turns]
    assert len(rightly) > count / 2
    assert [(game, turns) for game in rightly if (turns := read_today(game)) != game.turns] == []
