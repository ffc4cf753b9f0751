"""Undoes what keyboards, word processors, Markdown and spreadsheets do to a text."""

import re
import unicodedata

from ..rules.errors import NotationError, quoted

# Whatever is read as one turn is this short, so no pattern can take long over it.
MAX_TEXT = 200

_PLAIN = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212\u2796", "-")
    | dict.fromkeys("\"'`\u2018\u2019\u201c\u201d\u200b\ufeff\ufe0e\ufe0f\u20e3", "")
    | dict.fromkeys("→⇒⟶➡➜➔", ":")
    | dict.fromkeys("│┃║", "|")
    | {"\u2795": "+", "、": ","}
)


def tidy(text: str, what: str) -> str:
    if not isinstance(text, str):
        raise NotationError(f"a {what} must be text, not {type(text).__name__}")
    if len(text) > MAX_TEXT:
        raise NotationError(f"{quoted(text)} is too long for a {what}")
    text = unicodedata.normalize("NFKC", text).translate(_PLAIN)
    if ">" in text:
        text = re.sub(r"(?:--?|==?)>", ":", text)
    if " and " in text:
        text = text.replace(", and ", ", ").replace(" and ", ", ")
    if "**" in text:
        text = re.sub(r"\*\*([^*\s][^*]*)\*\*", r"\1", text)
    return text.strip()


def folded(text: str) -> str:
    """In upper case, with every character still in its place."""
    upper = text.upper()
    return upper if len(upper) == len(text) else "".join(c.upper()[0] for c in text)


def is_date(text: str) -> bool:
    """2024-01-02 is no guess with the reply 1,2."""
    return text.startswith("20") and bool(re.match(r"20\d\d[-/.]\d\d[-/.]\d\d(?!\d)", text))


def without_decimals(text: str) -> str:
    """A code in digits as it was before a spreadsheet saved it as 1122.0 or 1.122E+03."""

    def digits(number: re.Match[str]) -> str:
        shown, length = number[1] + number[2], int(number[3]) + 1
        complete = len(shown) >= length and not shown[length:].strip("0")
        return shown[:length] if complete else number[0]

    if "." not in text and "+0" not in text:
        return text
    text = re.sub(r"\b([1-9])[.,]([0-9]+)[Ee]\+?0*([2-4])\b", digits, text)
    return re.sub(r"(?<=[0-9]{3})\.0+(?![0-9])", "", text, count=1)
