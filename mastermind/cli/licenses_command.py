"""`mastermind licenses`"""

from argparse import Namespace
from importlib.resources import files


def run(arguments: Namespace) -> int:
    """The executable's build adds a file for everything else that it carries."""
    assets = files("mastermind.assets")
    for path in (assets / "fonts" / "OFL.txt", assets / "third-party.txt"):
        if path.is_file():
            print(path.read_text("utf-8"))
    return 0
