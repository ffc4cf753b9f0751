"""The palette, and the size that every screen is laid out for."""

Color = tuple[int, int, int]


def _rgb(value: int) -> Color:
    return value >> 16, value >> 8 & 255, value & 255


# A window shows at least this many units. Wider ones let the stage grow, up to a point.
MIN_WIDTH, MAX_WIDTH, HEIGHT = 960, 1120, 720
MIN_WINDOW = (800, 600)

BACKDROP = _rgb(0x0C0E15)
BACKDROP_GLOW = _rgb(0x1B1A33)
BOARD = _rgb(0x1C202C)
EDGE = _rgb(0x30364A)
WELL = _rgb(0x12151E)
RAISED = _rgb(0x2B3144)
HOVER = _rgb(0x394159)
TRAY = _rgb(0x6B7590)  # halfway between the black and the white scoring pegs

TEXT = _rgb(0xF3F5FB)
MUTED = _rgb(0xB0B8CD)
FAINT = _rgb(0x8B94AC)
INK = _rgb(0x101218)

GOLD = _rgb(0xFFC53D)
GOLD_HOVER = _rgb(0xFFD875)
CHOSEN = _rgb(0x4559D6)
FOCUS = _rgb(0x7FE3FF)
GOOD = _rgb(0x5EE0A0)
WARN = _rgb(0xFFB86B)
BAD = _rgb(0xFF8F8F)
BAD_WELL = _rgb(0x42212B)

ORACLE = _rgb(0xC2ABFF)
ORACLE_BAR = _rgb(0x9673FF)
ORACLE_CARD = _rgb(0x1F1C35)
ORACLE_RAISED = _rgb(0x2D2950)
ORACLE_EDGE = _rgb(0x4A3F85)

# These ten stay furthest apart under simulated color blindness.
PEG_COLORS = {
    "A": _rgb(0xC63623),
    "B": _rgb(0x1640E0),
    "C": _rgb(0xFCE014),
    "D": _rgb(0x37997A),
    "E": _rgb(0xFFFFFD),
    "F": _rgb(0x420E77),
    "G": _rgb(0xFB7906),
    "H": _rgb(0x43DDFF),
    "I": _rgb(0xE199BD),
    "J": _rgb(0x5B2B12),
}
WHITE: Color = (255, 255, 255)
BLACK: Color = (0, 0, 0)


def mix(one: Color, other: Color, share: float) -> Color:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


def contrast(one: Color, other: Color) -> float:
    """The WCAG contrast ratio."""

    def luminance(color: Color) -> float:
        red, green, blue = (
            part / 255 / 12.92 if part <= 10 else ((part / 255 + 0.055) / 1.055) ** 2.4
            for part in color
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def ink_on(color: Color) -> Color:
    return max(WHITE, INK, key=lambda ink: contrast(ink, color))
