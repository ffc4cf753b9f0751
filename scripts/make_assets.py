"""Synthesizes the sounds and draws the icon. Run it after changing either, and commit assets/."""

import math
import struct
import wave
from pathlib import Path

import pygame

from mastermind.ui.art import emblems

ASSETS = Path(__file__).resolve().parent.parent / "assets"
RATE = 22050

# A note is (start in seconds, semitones above middle C, seconds to fade, loudness).
Note = tuple[float, float, float, float]


def run_of(pitches: tuple[int, ...], step: float, fade: float, loudness: float) -> list[Note]:
    return [(step * index, pitch, fade, loudness) for index, pitch in enumerate(pitches)]


def chord(start: float, pitches: tuple[int, ...], fade: float, loudness: float) -> list[Note]:
    """Slightly rolled, so that the attacks don't add up to a click."""
    return [(start + 0.012 * index, pitch, fade, loudness) for index, pitch in enumerate(pitches)]


# All in C major or minor, as several may sound at once.
SOUNDS: dict[str, list[Note]] = {
    "place": [(0, 7, 0.09, 0.7), (0, 26, 0.02, 0.2)],
    "remove": [(0, 2, 0.07, 0.45)],
    "submit": [(0, -5, 0.12, 0.6), (0.045, 0, 0.12, 0.5)],
    "black": [(0, 12, 0.16, 0.5)],
    "white": [(0, 19, 0.13, 0.35)],
    "refuse": [(0, -8, 0.12, 0.55), (0.11, -9, 0.18, 0.55)],
    "oracle": run_of((16, 21, 23, 28), 0.05, 0.45, 0.17),
    "win": run_of((12, 16, 19, 24, 28), 0.09, 0.7, 0.3),
    "lose": run_of((7, 3, 0), 0.17, 0.55, 0.36),
    # The octave above each beat is what a small loudspeaker can play of it.
    "heartbeat": [*chord(0, (-24, -12), 0.2, 0.4), *chord(0.21, (-26, -14), 0.26, 0.3)],
    "hint": run_of((14, 21), 0.09, 0.4, 0.26),
    "mark": [(0, 29, 0.025, 0.22), (0.03, 24, 0.035, 0.18)],
    "star": [(0, 24, 0.4, 0.24), (0.04, 31, 0.45, 0.2), (0.08, 36, 0.3, 0.08)],
    "match": [
        *run_of((7, 7, 7), 0.11, 0.2, 0.34),
        *chord(0.33, (4, 7, 12), 0.5, 0.2),
        *chord(0.66, (5, 9, 14), 0.35, 0.2),
        *chord(0.88, (0, 7, 16, 19, 24), 1.1, 0.16),
    ],
    "brilliant": [
        *run_of((19, 24, 28, 31, 36), 0.045, 0.3, 0.18),
        *chord(0.28, (24, 31, 36, 40), 0.9, 0.13),
    ],
    "best": run_of((19, 24, 28, 31), 0.05, 0.36, 0.22),
    "good": run_of((19, 24), 0.07, 0.3, 0.27),
    "inaccuracy": run_of((14, 14), 0.1, 0.18, 0.27),
    "mistake": run_of((8, 3), 0.12, 0.32, 0.36),
    "blunder": [*run_of((3, 2), 0.12, 0.22, 0.36), *chord(0.24, (-11, -5), 0.5, 0.3)],
    "combo": run_of((12, 16, 19, 24, 28, 31, 36), 0.04, 0.3, 0.17),
    "stage-clear": [*run_of((7, 12, 16), 0.08, 0.3, 0.3), *chord(0.26, (12, 19, 24), 0.8, 0.2)],
    "run-lost": [*run_of((12, 8, 5, 2), 0.2, 0.45, 0.32), *chord(0.85, (-12, -5, 3), 1.2, 0.22)],
    "run-won": [
        *run_of((0, 4, 7, 12, 16, 19), 0.07, 0.3, 0.26),
        *chord(0.5, (8, 15, 24), 0.5, 0.2),
        *chord(0.85, (10, 17, 26), 0.5, 0.2),
        *chord(1.2, (0, 12, 19, 24, 28), 1.4, 0.16),
    ],
    "high-score": [
        *run_of((24, 19, 24, 28, 24, 28, 31, 28, 31), 0.065, 0.22, 0.2),
        *chord(0.6, (12, 24, 28, 36), 0.9, 0.16),
    ],
    "tick": [(0, 24, 0.04, 0.34), (0, 31, 0.02, 0.14)],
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
    pygame.image.save(emblems.crystal_ball(256), ASSETS / "icon.png")
    for size in (48, 128):  # for the menus of Linux
        pygame.image.save(emblems.crystal_ball(size), ASSETS / f"icon-{size}.png")
    picture = (ASSETS / "icon.png").read_bytes()
    # A Windows icon may be one PNG behind a 22-byte directory, in which a size of 0 means 256.
    directory = struct.pack("<3H4B2H2I", 0, 1, 1, 0, 0, 0, 0, 1, 32, len(picture), 22)
    (ASSETS / "icon.ico").write_bytes(directory + picture)
