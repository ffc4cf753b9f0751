"""Synthesizes the sounds and draws the icon. Run it after changing either, and commit assets/."""

import math
import struct
import wave
from pathlib import Path

import pygame

from mastermind.ui import sprites

ASSETS = Path(__file__).resolve().parent.parent / "assets"
RATE = 22050

# A note is (start in seconds, semitones above middle C, seconds to fade, loudness).
Note = tuple[float, float, float, float]
SOUNDS: dict[str, list[Note]] = {
    "place": [(0, 7, 0.09, 0.7), (0, 26, 0.02, 0.2)],
    "remove": [(0, 2, 0.07, 0.45)],
    "submit": [(0, -5, 0.12, 0.6), (0.045, 0, 0.12, 0.5)],
    "black": [(0, 12, 0.16, 0.5)],
    "white": [(0, 19, 0.13, 0.35)],
    "refuse": [(0, -8, 0.12, 0.55), (0.11, -9, 0.18, 0.55)],
    "oracle": [(0.05 * i, pitch, 0.45, 0.17) for i, pitch in enumerate((16, 21, 23, 28))],
    "win": [(0.09 * i, pitch, 0.7, 0.3) for i, pitch in enumerate((12, 16, 19, 24, 28))],
    "lose": [(0.17 * i, pitch, 0.55, 0.36) for i, pitch in enumerate((7, 3, 0))],
}


def struck_bar(seconds: float, pitch: float, fade: float) -> float:
    """Like a marimba: a soft attack, and an overtone that dies before the note does."""
    if not 0 <= seconds < fade:
        return 0
    phase = math.tau * 261.63 * 2 ** (pitch / 12) * seconds
    envelope = min(seconds / 0.003, 1) * (1 - seconds / fade) ** 3
    return envelope * (math.sin(phase) + 0.25 * envelope**2 * math.sin(4 * phase)) / 1.25


def write_sound(path: Path, notes: list[Note]) -> None:
    length = round(max(start + fade for start, _, fade, _ in notes) * RATE)
    samples = [
        sum(loud * struck_bar(n / RATE - start, pitch, fade) for start, pitch, fade, loud in notes)
        for n in range(length)
    ]
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{length}h", *(round(s * 32767) for s in samples)))


if __name__ == "__main__":
    for name, notes in SOUNDS.items():
        write_sound(ASSETS / "sounds" / f"{name}.wav", notes)
    pygame.image.save(sprites.crystal_ball(256), ASSETS / "icon.png")
    picture = (ASSETS / "icon.png").read_bytes()
    # A Windows icon may be one PNG behind a 22-byte directory, in which a size of 0 means 256.
    directory = struct.pack("<3H4B2H2I", 0, 1, 1, 0, 0, 0, 0, 1, 32, len(picture), 22)
    (ASSETS / "icon.ico").write_bytes(directory + picture)
