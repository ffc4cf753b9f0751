"""Fonts, the icon and the opening book, read through `importlib.resources`."""
