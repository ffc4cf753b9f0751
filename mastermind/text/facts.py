"""A fact about the code, as a whole sentence for each part that it can play in an argument."""

from typing import NamedTuple

from .message import Message, Plural


class FactSentences(NamedTuple):
    """A plural's `count` is the length of the list in it."""

    placed: Plural
    present: Message
    exactly: Plural
    at_least: Plural
    absent: Message
    excluded: Message
    at_most: Plural


KNOWN = FactSentences(
    Plural(
        "You know that {color} is in hole {holes}.", "You know that {color} is in holes {holes}."
    ),
    Message("You know that the code has {colors}."),
    Plural(
        "You know that the code has exactly {number} {colors}.",
        "You know that the code has exactly {number} each of {colors}.",
    ),
    Plural(
        "You know that the code has at least {number} {colors}.",
        "You know that the code has at least {number} each of {colors}.",
    ),
    Message("You know that the code has no {colors}."),
    Message("You know that {color} is not in hole {holes}."),
    Plural(
        "You know that the code has at most {number} {colors}.",
        "You know that the code has at most {number} each of {colors}.",
    ),
)
CONCLUDED = FactSentences(
    Plural("So {color} is in hole {holes}.", "So {color} is in holes {holes}."),
    Message("So the code has {colors}."),
    Plural(
        "So the code has exactly {number} {colors}.",
        "So the code has exactly {number} each of {colors}.",
    ),
    Plural(
        "So the code has at least {number} {colors}.",
        "So the code has at least {number} each of {colors}.",
    ),
    Message("So the code has no {colors}."),
    Message("So {color} is not in hole {holes}."),
    Plural(
        "So the code has at most {number} {colors}.",
        "So the code has at most {number} each of {colors}.",
    ),
)
# After a first known or concluded fact.
FURTHER = FactSentences(
    Plural("Also, {color} is in hole {holes}.", "Also, {color} is in holes {holes}."),
    Message("Also, the code has {colors}."),
    Plural(
        "Also, the code has exactly {number} {colors}.",
        "Also, the code has exactly {number} each of {colors}.",
    ),
    Plural(
        "Also, the code has at least {number} {colors}.",
        "Also, the code has at least {number} each of {colors}.",
    ),
    Message("Also, the code has no {colors}."),
    Message("{color} is not in hole {holes}."),
    Plural(
        "Also, the code has at most {number} {colors}.",
        "Also, the code has at most {number} each of {colors}.",
    ),
)
SUPPOSED = FactSentences(
    Plural("Suppose {color} were in hole {holes}.", "Suppose {color} were in holes {holes}."),
    Message("Suppose the code had {colors}."),
    Plural(
        "Suppose the code had exactly {number} {colors}.",
        "Suppose the code had exactly {number} each of {colors}.",
    ),
    Plural(
        "Suppose the code had {number} {colors}, or more.",
        "Suppose the code had {number} each of {colors}, or more.",
    ),
    Message("Suppose the code had no {colors}."),
    Message("Suppose {color} were not in hole {holes}."),
    Plural(
        "Suppose the code had at most {number} {colors}.",
        "Suppose the code had at most {number} each of {colors}.",
    ),
)
IMAGINED = FactSentences(
    Plural("{color} would be in hole {holes}.", "{color} would be in holes {holes}."),
    Message("The code would have {colors}."),
    Plural(
        "The code would have exactly {number} {colors}.",
        "The code would have exactly {number} each of {colors}.",
    ),
    Plural(
        "The code would have at least {number} {colors}.",
        "The code would have at least {number} each of {colors}.",
    ),
    Message("The code would have no {colors}."),
    Message("{color} would not be in hole {holes}."),
    Plural(
        "The code would have at most {number} {colors}.",
        "The code would have at most {number} each of {colors}.",
    ),
)
NO_REPEATS = Message("No color repeats in this code.")
KNOWN_ABOUT = Message("Use what you know about {colors}.")
