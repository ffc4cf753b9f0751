"""What holds of every scene. One test checks it all, as setting a scene up takes the time."""

import gc
import re
import weakref
from contextlib import contextmanager
from unittest import mock

import pygame
import pytest

from mastermind.text import message
from mastermind.text.languages import TRANSLATED
from mastermind.ui.toolkit import focus, theme
from mastermind.ui.toolkit.painter import Painter
from mastermind.ui.toolkit.shapes import Box, Label

from .fit import labels_of, misfits
from .listener import Listener
from .scenes import SCENES
from .scenes.pasting import LOCK, WORDY
from .scenes.rewards import PAIRS
from .test_devices import routes
from .test_random_events import storm

SMALLEST = (800, 600)
BLOT = "¤"


@contextmanager
def blotted():
    """Blots out the letters of every message."""
    render = message.render

    def blot(*parts):
        return re.sub(r"[^\W\d]", BLOT, render(*parts))

    with mock.patch.object(message, "render", blot):
        yield


def staged(launch, name, folder, language=message.ENGLISH):
    player = launch(folder)
    player.context.change_settings(language=language)
    SCENES[name](player)
    player.post(pygame.WINDOWLEAVE)
    player.settle()
    player.context.change_settings(reduced_motion=True)
    return player


def check_every_word_is_a_message(player):
    with mock.patch.object(player.context, "notices", []):  # the scenes' own
        player.recompose()
        words = re.findall(r"[^\W\d]{2,}", player.text)
    typed = " ".join([LOCK, WORDY, *(name for pair in PAIRS for name in pair)])
    assert not [word for word in words if word not in typed]


def check_sizes_and_contrast(player):
    for size in [(3840, 2160), (1366, 768), (800, 1200), SMALLEST]:
        player.resize(size)
        assert not misfits(player), size

    frame, bare = player.app.frame, pygame.Surface(SMALLEST)
    unlettered = [shape for shape in frame.shapes if not isinstance(shape, Label)]
    Painter(SMALLEST, frame.scale).paint(bare, unlettered)
    for label in labels_of(frame):
        for x in (label.rect.x + 1, label.rect.center[0], label.rect.right - 1):
            behind = bare.get_at((int(x * frame.scale), int(label.rect.center[1] * frame.scale)))
            assert theme.contrast(label.color, behind[:3]) >= 4.5, label.text


def check_the_arrows_reach_every_control(player):
    player.context.notices.clear()
    player.recompose()
    player.press(pygame.K_DOWN)
    keys = [control.key for control in focus.focusable(player.app.frame)]
    assert sorted(routes(player)) == sorted(keys)
    rings = [s for s in player.app.frame.shapes if isinstance(s, Box) and s.outline == 2.5]
    assert [ring.color for ring in rings].count(theme.FOCUS) == 1


def check_a_reader_gets_every_control_by_name(player):
    listener = Listener(player)
    parts = list(listener.screen.walk())
    named = [
        part.control.key for part in parts if part.control and part.control.press and part.name
    ]
    assert sorted(named) == sorted(control.key for control in focus.focusable(player.app.frame))
    assert listener.screen.name
    assert not re.search("[\ue000-\uf8ff]", "".join(part.name + part.tip for part in parts))
    listener.news()
    player.recompose()
    assert not listener.news()


def check_a_frame_leaves_no_garbage(player):
    """Collecting it would stall a later frame."""
    gc.disable()
    try:
        frame = weakref.ref(player.recompose())
        player.recompose()
        assert frame() is None
    finally:
        gc.enable()


def keeps_its_words(player):
    """Of a scene that was set up blotted. Some can't meet a change of language, as a dialog."""
    player.speak(TRANSLATED[-1])
    return BLOT in player.text


@pytest.mark.parametrize(("name", "kept"), [("give_up", True), ("hint_with_argument", False)])
def test_the_check_for_kept_words_finds_them(launch, name, kept, home):
    with blotted():
        player = staged(launch, name, home)
    assert keeps_its_words(player) == kept


@pytest.mark.parametrize("name", SCENES)
def test_a_scene_is_worded_fits_can_be_reached_and_survives_a_storm(
    launch, name, monkeypatch, tmp_path
):
    with blotted():
        player = staged(launch, name, tmp_path / "blotted")
        check_every_word_is_a_message(player)

    sets_up_again = keeps_its_words(player)
    for language in (*TRANSLATED, message.ENGLISH):
        if sets_up_again:
            player.close()
            player = staged(launch, name, tmp_path / language, language)
        else:
            player.speak(language)
        player.resize(SMALLEST)
        assert not misfits(player), language

    check_sizes_and_contrast(player)
    player.context.change_settings(reduced_motion=False)
    player.resize((960, 720))
    check_the_arrows_reach_every_control(player)
    check_a_frame_leaves_no_garbage(player)
    check_a_reader_gets_every_control_by_name(player)
    storm(player, monkeypatch, name, 15)
