"""The window's saves are committed by another thread, after the frame."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest

from mastermind.registry import MODES
from mastermind.storage import Store, late_commit

from .helpers import costs, play, save, solo


@pytest.fixture
def frame(store):
    with ThreadPoolExecutor(1) as thread:
        yield lambda: store.committing_late(thread)


@pytest.fixture
def on_disk(home):
    with closing(Store(home, MODES, inspecting=True)) as other:
        yield other


def test_all_of_a_frames_changes_are_read_at_once_and_then_reach_the_disk(store, frame, on_disk):
    won = solo("AABB", "ABCD")
    with frame():
        save(store, won)
        store.set_costs({store.result_of(won, 0).id: costs(0.25, True)})
        store.change_settings(store.settings(), replace(store.settings(), muted=True))
    store.await_commit()
    assert on_disk.result_of(won, 0).cost == (0.25, True) and on_disk.settings().muted


def test_a_slow_disk_holds_up_neither_its_frame_nor_the_next_peg(
    store, frame, on_disk, monkeypatch
):
    done, commit = threading.Event(), late_commit._commit
    monkeypatch.setattr(late_commit, "_commit", lambda link: done.wait(20) and commit(link))
    with frame():
        slot = save(store, solo("AABB"))
    with frame():
        store.save(slot, slot.playthrough, ((0, "C"),))
    assert store._database.late.is_under_way
    done.set()
    store.await_commit()
    with frame():
        pass
    store.await_commit()
    assert on_disk.latest().in_hand == ((0, "C"),)


@pytest.mark.parametrize("then", ["a frame", "the end"])
def test_what_a_failed_commit_loses_is_written_again(store, frame, on_disk, monkeypatch, then):
    def fail(link):
        link.rollback()
        raise OSError

    slot = save(store, solo("AABB"))
    with monkeypatch.context() as patch:
        patch.setattr(late_commit, "_commit", fail)
        with frame():
            store.save(slot, play(slot.playthrough, "CCDD"))
            store.save(slot, play(slot.playthrough, "ABCD"))
            store.change_settings(store.settings(), replace(store.settings(), muted=True))
        store.await_commit()
    assert not on_disk.latest().playthrough.over
    if then == "the end":
        store.close()
    else:
        with frame():
            pass
    assert [each.playthrough for each in on_disk.recent(5)] == [slot.playthrough]
    assert slot.playthrough.over and on_disk.settings().muted and not slot.overtaken
