"""Nothing clipped, nothing overlapping, everything legible."""

from itertools import combinations

import pygame
import pytest

from mastermind.rules import LETTERS
from mastermind.settings import PegStyle
from mastermind.ui import sprites, theme
from mastermind.ui.display import first_size
from mastermind.ui.geometry import Rect
from mastermind.ui.painter import paint
from mastermind.ui.resources import font
from mastermind.ui.shapes import Label, Shade, Sprite

from ..scenes import SCENES, solo


def overlap(one, other):
    wide = min(one.right, other.right) - max(one.x, other.x)
    return wide > 0.5 and min(one.bottom, other.bottom) - max(one.y, other.y) > 0.5


def top_layer(frame):
    shades = [index for index, shape in enumerate(frame.shapes) if isinstance(shape, Shade)]
    return frame.shapes[max(shades, default=0) :]


@pytest.mark.parametrize("name", SCENES)
def test_every_scene_fits_and_is_legible(player, name):
    player.context.change_settings(reduced_motion=True)
    SCENES[name](player)
    player.post(pygame.WINDOWLEAVE)
    player.settle()
    for size in [(3840, 2160), (1366, 768), (800, 1200), (800, 600)]:
        player.resize(size)
        frame = player.app.frame
        labels = [shape for shape in top_layer(frame) if isinstance(shape, Label)]
        if player.context.notices:  # it covers the title
            labels = [label for label in labels if label.text != "Daily"]
        pegs = [
            Rect.around(shape.center, shape.size, shape.size)
            for shape in top_layer(frame)
            if isinstance(shape, Sprite) and shape.draw in (sprites.peg, sprites.medal)
        ]
        for label in labels:
            assert label.rect.w <= label.room.w + 0.5, (size, label.text)
            assert label.pixels >= 10, (size, label.text)
            assert all(font(20, False).metrics(label.text)), label.text
        areas = [label.rect for label in labels] + pegs
        for rect in areas + [control.rect for control in frame.controls]:
            assert frame.window.holds(rect[:2]), (size, rect)
            assert frame.window.holds((rect.right, rect.bottom)), (size, rect)
        assert not [pair for pair in combinations(areas, 2) if overlap(*pair)], (size, labels)
        buttons = [control for control in frame.controls if control.press]
        assert not [(a.key, b.key) for a, b in combinations(buttons, 2) if overlap(a.rect, b.rect)]

    bare = pygame.Surface(size)
    paint(bare, [shape for shape in frame.shapes if not isinstance(shape, Label)], frame.scale)
    for label in labels:
        for x in (label.rect.x + 1, label.rect.center[0], label.rect.right - 1):
            behind = bare.get_at((int(x * frame.scale), int(label.rect.center[1] * frame.scale)))
            assert theme.contrast(label.color, behind[:3]) >= 4.5, label.text


@pytest.mark.parametrize("style", PegStyle)
def test_all_ten_pegs_differ_by_their_mark_alone(player, style):
    marks = []
    for letter in LETTERS:
        color = theme.PEG_COLORS[letter]
        ink = theme.ink_on(color)
        assert theme.contrast(ink, color) >= 4.5
        middle = sprites.peg(40, letter, style).subsurface(10, 10, 20, 20)
        marks.append(pygame.mask.from_threshold(middle, ink, (30, 30, 30)))
    for one, other in combinations(marks, 2):
        assert one.count() + other.count() - 2 * one.overlap_area(other, (0, 0)) >= 15


def test_a_black_peg_cannot_be_taken_for_an_empty_hole(player):
    solo(player, "FCAD", "FBBB", "BBBB", "BFBB")
    player.settle()

    def dark_and_light_pixels(row):
        tray = player.surface.subsurface(player.control(f"reply:{row}").rect.centered(38, 38))
        return [
            pygame.mask.from_threshold(tray, tone, (40, 40, 40)).count()
            for tone in ("black", "white")
        ]

    black, empty, white = map(dark_and_light_pixels, range(3))
    assert empty == [0, 0]
    assert black[0] > 100 > black[1]
    assert white[1] > 100 > white[0]


def test_the_first_window_fits_a_small_laptop_with_its_bars():
    width, height = first_size((1366, 768))
    assert 800 <= width <= 1366
    assert 600 <= height <= 768 - 80


def test_the_crystal_ball_is_drawn_not_typeset(player):
    solo(player, "FCAD")
    button = player.surface.subsurface(player.control("oracle").rect)
    assert pygame.mask.from_threshold(button, theme.GOLD, (4, 4, 4)).count() > 500


@pytest.mark.parametrize("name", ["oracle", "won", "review", "give_up", "statistics"])
def test_painting_only_the_changes_gives_the_whole_picture(player, name):
    player.resize((1100, 700))
    SCENES[name](player)
    for step in range(25):
        player.press(*[pygame.K_TAB] * (step % 3 == 0))
        player.tick(0.06)
        whole = player.surface.copy()
        paint(whole, player.app.frame.shapes, player.app.frame.scale)
        assert pygame.image.tobytes(whole, "RGB") == pygame.image.tobytes(player.surface, "RGB")
