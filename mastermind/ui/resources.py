"""Bundled files. They are handed over as bytes, so no library has to understand their path."""

from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO

import pygame


@cache
def _contents(name: str) -> bytes:
    return files("mastermind.assets").joinpath(name).read_bytes()


def open_asset(name: str) -> BytesIO:
    return BytesIO(_contents(name))


@lru_cache(maxsize=64)
def font(pixels: int, bold: bool) -> pygame.font.Font:
    name = "fonts/Inter-Bold.otf" if bold else "fonts/Inter-Regular.otf"
    return pygame.font.Font(open_asset(name), max(pixels, 1))


@lru_cache(maxsize=8192)
def text_width(text: str, pixels: int, bold: bool) -> int:
    return font(pixels, bold).size(text)[0]
