"""Every command's JSON may gain fields, but never loses or changes one."""

import json

import pytest

from ..test_json import ask, assert_kept
from .recordings import HERE, install_saved_file, recorded


def without_wording(answer):
    """The manual lets an argument's sentences change, so they need only be there."""

    def is_worded(text):
        return isinstance(text, str) and bool(text)

    if "facts" in answer:
        return answer | {"facts": [f | {"text": is_worded(f["text"])} for f in answer["facts"]]}
    if "steps" in answer:
        return answer | {"steps": list(map(is_worded, answer["steps"]))}
    return answer


@pytest.mark.parametrize("row", recorded("commands.json"), ids=lambda row: row["command"][:60])
def test_commands(row, home):
    install_saved_file(home)
    words = [str(HERE / w) if w == "history.csv" else w for w in row["command"].split()]
    assert_kept(without_wording(row["answer"]), without_wording(ask(*words, "--json")))


def test_the_strategy_file(tmp_path):
    (row,), path = recorded("strategy.json"), tmp_path / "tree.json"
    assert_kept(row["answer"], ask(*row["command"].split(), "--json", "--strategy", str(path)))
    assert_kept(row["tree"], json.loads(path.read_text("utf-8")))
