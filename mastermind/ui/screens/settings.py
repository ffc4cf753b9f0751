"""The settings screen. Every change applies, and is stored, at once."""

from functools import partial

from ...rules import LETTERS
from ...settings import MAX_VOLUME, PegStyle
from .. import theme, widgets
from ..context import Screen
from ..frame import Frame
from ..geometry import Rect


class SettingsScreen(Screen):
    def _set(self, name: str, value: object) -> None:
        self.context.change_settings(**{name: value})
        if name in ("volume", "muted"):
            self.context.sound("place")

    def compose(self, frame: Frame) -> None:
        settings = self.context.settings
        _, body = widgets.header(frame, "Settings", self.context.pop)
        pegs, rest = widgets.card(frame, body.centered(720, 520).moved(0, -20), 28).cut_top(56, 16)
        widgets.code(frame, LETTERS, pegs)
        places = iter(rest.rows(5, 10))

        def row(label: str, note: str) -> Rect:
            control, words = next(places).cut_right(330, 10)
            first, second = words.centered(h=46).rows(2)
            frame.text(label, first, 18, bold=True)
            frame.text(note, second, 14, theme.MUTED)
            return control.centered(h=44)

        place = row("Peg style", "What each color carries")
        styles = {style: style.title() for style in PegStyle}
        widgets.choice(
            frame, "style", place, styles, settings.peg_style, partial(self._set, "peg_style")
        )
        place = row("Sound", "M switches it anywhere")
        widgets.switch(
            frame, "sound", place, not settings.muted, lambda on: self._set("muted", not on)
        )
        place, volume = row("Volume", "How loud the sounds are"), settings.volume
        lower = partial(self._set, "volume", volume - 1) if volume else None
        higher = partial(self._set, "volume", volume + 1) if volume < MAX_VOLUME else None
        widgets.stepper(frame, "volume", place, f"{volume / MAX_VOLUME:.0%}", lower, higher)
        place = row("Reduced motion", "Turns all animation off")
        widgets.switch(
            frame, "reduced", place, settings.reduced_motion, partial(self._set, "reduced_motion")
        )
        place = row("Full screen", "F11 switches it anywhere")
        widgets.switch(
            frame, "full", place, settings.full_screen, partial(self._set, "full_screen")
        )
