"""The settings screen. Every change applies, and is stored, at once."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from ...rules.codes import LETTERS
from ...storage.settings import MAX_VOLUME, OddPeg, PegStyle
from ...text import moving
from ...text.languages import LANGUAGES
from ...text.message import Message
from ...text.window import common, speech
from ...text.window import preferences as words
from ..art import palette, sprites
from ..art.pieces import code_block
from ..common.chrome import draw_page, on_off
from ..context import Screen
from ..destinations import ImportFile, Page
from ..toolkit import theme
from ..toolkit.actions import Action, Dropped
from ..toolkit.controls import Button, Tile, choice, stepper
from ..toolkit.frame import Frame
from ..toolkit.layout import Block, Column, Row, centered, evenly, spring
from ..toolkit.scale import CAPTION, LEAD, PAGE_WIDTH, REGULAR, TINY, XL, S
from ..toolkit.widgets import Described, Group, Panel, Text, emblem


def _setting(name: tuple[Message, Message], control: Block) -> Block:
    label = Column(Text(name[0](), LEAD, bold=True), Text(name[1](), CAPTION, theme.MUTED), gap=0)
    return evenly(label, control.sized(height=REGULAR))


class SettingsScreen(Screen):
    def _set(self, name: str, value: object) -> None:
        self.context.change_settings(**{name: value})
        if name in ("volume", "muted"):
            self.context.sound("place")

    def handle(self, action: Action) -> bool:
        if isinstance(action, Dropped):
            self.context.go(ImportFile(Path(action.path)))
            return True
        return super().handle(action)

    def compose(self, frame: Frame) -> None:
        settings = self.context.settings

        def pick(name: str, options: Mapping[Any, str]) -> Block:
            return choice(name, options, getattr(settings, name), partial(self._set, name))

        sound = choice("sound", on_off(), not settings.muted, lambda on: self._set("muted", not on))
        rows = Column(
            centered(code_block(LETTERS, REGULAR)),
            _setting(
                words.PEG_STYLE, pick("peg_style", {s: words.PEG_STYLES[s]() for s in PegStyle})
            ),
            _setting(
                words.ODD_PEG, pick("odd_peg", {odd: words.ODD_PEGS[odd]() for odd in OddPeg})
            ),
            None if settings.odd_peg is OddPeg.NONE else _setting(words.ODD_COLOR, self._colors()),
            _setting(
                words.SCORING,
                pick("red_scoring", {red: name() for red, name in words.SCORING_COLORS.items()}),
            ),
            _setting(words.SOUND, sound),
            _setting(words.VOLUME, self._volume()),
            _setting(words.REDUCED_MOTION, pick("reduced_motion", on_off())),
            _setting(words.FULL_SCREEN, pick("full_screen", on_off())),
            self._languages(),
            _setting(moving.SETTING, self._moving()),
            gap=S,
        )
        card = Column(centered(Panel(rows, XL), PAGE_WIDTH - 2 * REGULAR), spring(), gap=0)
        draw_page(frame, self, common.SETTINGS(), card)

    def _languages(self) -> Block:
        """All are on show, so that a player can find theirs among words that they can't read."""
        names = {None: words.AS_THE_SYSTEM()} | {key: name() for key, name in LANGUAGES.items()}
        chosen = self.context.settings.language
        picker = choice("language", names, chosen, partial(self._set, "language"))
        return Row(Text(words.LANGUAGE(), LEAD, bold=True).grown(), picker.grown(3))

    def _moving(self) -> Block:
        buttons = evenly(
            Button("export", moving.EXPORT(), self.context.to(Page.EXPORT)),
            Button("import", moving.IMPORT(), self.context.to(Page.IMPORT)),
        )
        return Group(buttons)

    def _colors(self) -> Block:
        """Each as it looks without the odd peg."""
        settings = self.context.settings
        tiles = evenly(
            *(
                Tile(
                    f"odd_color:{letter}",
                    Described(
                        emblem(sprites.peg, TINY, letter, settings.peg_style, color),
                        speech.COLORS[letter],
                    ),
                    partial(self._set, "odd_color", letter),
                    padding=(0, 0),
                    fill=theme.CHOSEN if letter == settings.odd_color else None,
                    chosen=letter == settings.odd_color,
                )
                for letter, color in palette.PEG_COLORS.items()
            ),
            gap=0,
        )
        return Group(tiles)

    def _volume(self) -> Block:
        volume = self.context.settings.volume
        lower = partial(self._set, "volume", volume - 1) if volume else None
        higher = partial(self._set, "volume", volume + 1) if volume < MAX_VOLUME else None
        return stepper("volume", common.percent(volume / MAX_VOLUME, 0), lower, higher)
