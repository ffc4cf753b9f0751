"""What this release saved resumes as it was left, and plays on as it would have."""

import pytest

from ...internals import resumed_climb, resumed_match, resumed_rush, saved_progress
from ..test_json import assert_kept
from .recordings import install_saved_file, recorded

RESUME = {
    "match": lambda home, moves: resumed_match(home, "versus", moves),
    "puzzle": lambda home, moves: resumed_match(home, "puzzle", moves),
    "climb": resumed_climb,
    "rush": resumed_rush,
}


@pytest.mark.parametrize("what", RESUME)
def test_what_was_unfinished_resumes_and_plays_on(what, home):
    install_saved_file(home)
    rows = [row for row in recorded("resumed.json") if row["what"] == what]
    moves = [row["move"] for row in rows[1:]]  # the first row is what shows on resuming
    assert_kept([row["seen"] for row in rows], RESUME[what](home, moves), what)


def test_what_was_finished_stays(home):
    """The high scores are in the answer of `stats`."""
    install_saved_file(home)
    (progress,) = recorded("progress.json")
    assert_kept(progress | {"finished": recorded("finished.json")}, saved_progress(home))
