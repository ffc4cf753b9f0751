"""Tells what stands around the turns from the turns: comments, rules, notes and prose."""

import re

from .labels import ROW_LABELS
from .lines import Style, WrittenTurn, readings
from .replies import is_pair, read_reply
from .tidying import MAX_TEXT, folded, is_date, tidy

_BLANK = ' \t,;"|\x1a\xa0\ufeff'
_RULES = "-=_*+:|`~ ─━═│┃║┌┐└┘├┤┬┴┼┏┓┗┛┡┩┳╇╭╮╰╯"
# A sheet's error cell is no comment, and nor is the "#" of "Guess #1".
_COMMENT = r"#(?!N/A|NAME\?|DIV/0!|[A-Z]{1,9}!)" + "".join(
    f"(?<!(?i:{label}) #)" for label in ROW_LABELS
)
_NAMES_THE_GAME = r"(?i)(the )?(secret|solution|(code|answer) (is|was))\b|(game|puzzle) [0-9 ]+$"
_CODES_LEFT = r"(?i)^[0-9][0-9,]* (?=left|remain|possib|candidate|option|code|solution)"


def without_comment(line: str) -> str:
    if "#" not in line:
        return line
    if line[0] == "#" and not line[1:2].isupper():  # a file may hold half a million of these
        return ""
    return re.split(_COMMENT, line, maxsplit=1)[0]


def is_blank(line: str) -> bool:
    return not line.strip(_BLANK)


def says_nothing(line: str) -> bool:
    """Whether it holds only a comment, a rule, a code fence, JSON's brackets, or "sep=;"."""
    if "#" in line and line.lstrip().startswith("|"):
        return False
    content = without_comment(line).strip(_BLANK)
    if not content.strip("[]{}"):
        return True
    is_rule = len(content) >= 3 and not content.strip(_RULES)
    return is_rule or content.startswith("```") or content[:-1] in ("sep", "sep=")


def is_numbered_turn(comment: str, style: Style) -> bool:
    """Whether a comment is like "#1 AABB:1,0"."""
    row = re.match(r'[\s"]*#[0-9]{1,2}\W+(.*)', comment[:MAX_TEXT])
    return bool(row and begins_with_guess(row[1], style))


def names_white_first(comment: str) -> bool:
    """Whether a comment is like "# guess, white, black"."""
    return bool(re.search(r"(?i)\b(white|cow)s?\W{1,3}(black|bull)", comment[:MAX_TEXT]))


def looks_like_turn(line: str) -> bool:
    """Whether a line is meant as a turn, readable or not."""
    start = " ".join(line.split(maxsplit=8))[:MAX_TEXT]
    return bool(re.match(r"\W*(?:[A-Ja-j0-9]{3,5}[:=,; ]\W*[0-9BWbw-]|\w{4} ?[:=])", start))


def is_prose(line: str, style: Style) -> bool:
    """Whether nothing in a line is a guess, a reply or a table's cell."""
    if len(line) > MAX_TEXT or not line.isprintable() or re.search(r"[|;]|,\S", line):
        return False
    if re.match(_NAMES_THE_GAME, line) or (is_date(line) and len(line.split()) <= 2):
        return True
    words = re.findall(r"[^\s:=]+", tidy(line, "line"))
    endings = [" ".join(words[start:]) for start in range(len(words))]
    if any(begins_with_guess(ending, style) or _is_reply(ending, style) for ending in endings):
        return False
    return any(map(str.isalpha, line)) and not looks_like_turn(line)


def turn_before_note(line: str, style: Style) -> list[WrittenTurn]:
    """The readings of a turn with a note that can be neither more of its reply nor a turn."""
    for mark in re.finditer(r"[,;|\t(]|\s-\s|//|\s\s", line[:MAX_TEXT]):
        note = line[mark.end() : mark.end() + MAX_TEXT].lstrip(' "')
        word = re.match(r"[^\W\d_]+", re.sub(_CODES_LEFT, "", note))
        if not word or begins_with_guess(word[0], style) or _is_reply(word[0], style):
            continue
        found = readings(line[: mark.start()], style)
        if any(_is_whole(turn, mark[0]) for turn in found):
            return [] if re.search(r"\w{3}\s*[:=]\s*[0-9]", note) else found
    return []


def _is_whole(turn: WrittenTurn, before: str) -> bool:
    """Whether a reply must be at its end, where the mark `before` follows it."""
    reply = turn.reply
    if reply.counted:
        return len(reply.tally) == 2 or (is_pair(reply) and before == "|")
    return bool(reply.tally) and before != ","


def begins_with_guess(text: str, style: Style) -> bool:
    upper = folded(text[:MAX_TEXT])
    for spelling in style.spellings:
        ends = [end for _, _, end in spelling.pegs(upper)][style.pegs - 1 :]
        if any(not upper[end : end + 1].isalnum() for end in ends):
            return True
    return False


def _is_reply(text: str, style: Style) -> bool:
    reply = read_reply(text, style.pegs, style.convention)
    return bool(reply and reply.tally)
