"""How the pegs and the board look, and that painting in parts gives the whole picture."""

from collections import Counter
from itertools import combinations

import pygame
import pytest

from mastermind.rules.codes import LETTERS
from mastermind.storage.settings import PegStyle
from mastermind.ui.art import sprites
from mastermind.ui.art.palette import PEG_COLORS
from mastermind.ui.art.woodwork import slab
from mastermind.ui.toolkit import theme
from mastermind.ui.toolkit.display import first_size
from mastermind.ui.toolkit.geometry import Rect
from mastermind.ui.toolkit.painter import Painter
from mastermind.ui.toolkit.shapes import Box, Picture, Sprite
from mastermind.ui.toolkit.typesetting import text_width, wrap

from .fit import missing_glyphs
from .scenes import SCENES, solo


def test_the_check_for_missing_glyphs_finds_them():
    assert missing_glyphs("Größe ✓ 游 ع 🔮") == {"游", "ع", "🔮"}


@pytest.mark.parametrize("style", PegStyle)
def test_all_ten_pegs_differ_by_their_mark_alone(player, style):
    marks = []
    for letter in LETTERS:
        color = PEG_COLORS[letter]
        ink = theme.ink_on(color)
        assert theme.contrast(ink, color) >= 4.5
        middle = sprites.peg(40, letter, style, color).subsurface(10, 10, 20, 20)
        marks.append(pygame.mask.from_threshold(middle, ink, (30, 30, 30)))
    for one, other in combinations(marks, 2):
        assert one.count() + other.count() - 2 * one.overlap_area(other, (0, 0)) >= 15


def test_a_black_peg_cannot_be_taken_for_an_empty_hole(player):
    solo(player, "FCAD", "FBBB", "BBBB", "BFBB")
    player.settle()

    def dark_and_light_pixels(row):
        tray = player.surface.subsurface(player.control(f"reply:{row}").rect.centered(38, 38))
        return [
            pygame.mask.from_threshold(tray, tone, (30, 30, 30)).count()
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
    assert pygame.mask.from_threshold(button, theme.GOLD, (4, 4, 4)).count() > 20


@pytest.mark.parametrize("name", ["oracle", "won", "review", "give_up", "statistics"])
def test_painting_only_the_changes_gives_the_whole_picture(launch, name):
    player = launch(paints=True)
    player.resize((1100, 700))
    SCENES[name](player)
    for step in range(25):
        player.press(*[pygame.K_TAB] * (step % 3 == 0))
        player.tick(0.06)
        whole = player.surface.copy()
        Painter(whole.size, player.app.frame.scale).paint(whole, player.app.frame.shapes)
        assert pygame.image.tobytes(whole, "RGB") == pygame.image.tobytes(player.surface, "RGB")


def outline_of(frame):
    controls = [(control.key, control.rect, bool(control.press)) for control in frame.controls]
    return frame.shapes, controls, frame.home, bool(frame.default)


@pytest.mark.parametrize(
    "name", ["oracle", "won", "last_row", "climb", "rush_right", "largest_hint"]
)
def test_repeating_the_pieces_that_stand_still_gives_the_whole_frame(player, name):
    SCENES[name](player)
    player.wait_for_worker()
    player.type("A")
    repeated = 0
    for _ in range(12):
        before = set(map(id, (earlier := player.app.frame).shapes))
        player.tick(0.05)
        player.tick(0.05)
        frame = player.app.frame
        repeated += frame is not earlier and any(id(shape) in before for shape in frame.shapes)
        assert outline_of(frame) == outline_of(player.recompose())
    assert repeated


@pytest.mark.parametrize("name", ["board", "oracle", "hint_with_argument", "largest_hint"])
def test_the_pegboard_is_the_largest_and_brightest_thing(player, name):
    SCENES[name](player)
    player.settle()
    slabs = [s.rect for s in player.app.frame.shapes if isinstance(s, Picture) and s.draw is slab]
    pegboard = max(slabs, key=lambda rect: rect.h)
    window = player.surface.get_rect()
    left, right = (
        (0, 0, pegboard.x, window.h),
        (pegboard.right, 0, window.w - pegboard.right - 1, window.h),
    )
    light = [
        sum(pygame.transform.average_color(player.surface, area)[:3])
        for area in (pegboard, left, right)
    ]
    assert pegboard.w > max(left[2], right[2])
    assert light[0] > 1.3 * max(light[1:])


def test_the_picker_has_even_rows_and_its_pegs_clear_of_its_edges(player):
    for colors in range(4, 11):
        solo(player, "ABCD", colors=colors)
        shapes = player.app.frame.shapes
        card = min(
            (s.rect for s in shapes if isinstance(s, Picture) and s.draw is slab), key=lambda r: r.h
        )
        pegs = [s for s in shapes if isinstance(s, Sprite) and s.draw is sprites.peg]
        rows = Counter(peg.center[1] for peg in pegs).values()
        assert len(pegs) == colors and max(rows) - min(rows) <= 1 < min(rows)
        assert all(card.inset(peg.size / 2 + 8).holds(peg.center) for peg in pegs)


def test_a_line_thinner_than_a_pixel_is_painted_wherever_it_lies():
    for top in range(12):
        surface = pygame.Surface((20, 20))
        Painter(surface.size, 800 / 960).paint(surface, [Box(Rect(0, top, 20, 1), theme.WHITE, 0)])
        assert theme.WHITE in [surface.get_at((5, y))[:3] for y in range(20)], top


def test_no_paragraph_ends_in_one_stray_word(player):
    text = "Each reply rules codes out, until only one is left."
    for width in range(150, 400, 7):
        lines = wrap(text, width, 15, False)
        assert " ".join(lines) == text and " " in lines[-1]
        assert all(text_width(line, 15, False) <= width for line in lines)
