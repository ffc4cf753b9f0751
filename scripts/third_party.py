"""Collects the license texts of everything that the executable carries."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution
from pathlib import Path

DISTRIBUTIONS = ("pygame-ce", "platformdirs", "rich", "markdown-it-py", "mdurl", "pygments")
PREFACE = """\
This program carries Python, the packages below, and these native libraries:
{libraries}.

pygame-ce and some of its libraries are under the GNU LGPL. They are used as shared libraries.
Their source is at https://github.com/pygame-community/pygame-ce, and `pyinstaller mastermind.spec`
builds this program again with any version of them.
"""


def _own_texts() -> Iterator[tuple[str, Path]]:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (path := Path(folder, "LICENSE.txt")).exists():
            yield "Python", path
    for name in (*DISTRIBUTIONS, "pyinstaller"):
        for file in distribution(name).files or ():
            if re.match(r"(LICEN[CS]E|COPYING|LGPL)", file.name):
                yield name, Path(str(file.locate()))


def _debian_texts(libraries: Iterable[str]) -> Iterator[tuple[str, Path]]:
    """pygame-ce's wheel has no texts for its native libraries, but Debian's packages of them do."""
    if not shutil.which("dpkg"):
        return
    folder = f"*/{sysconfig.get_config_var('MULTIARCH')}"
    for library in libraries:
        search = ["dpkg", "--search", f"{folder}/{library}.so.*", f"{folder}/{library}-*.so.*"]
        owners = subprocess.run(search, capture_output=True, text=True, check=False).stdout
        for package in sorted(set(re.findall(r"^([\w.+-]+):", owners, re.MULTILINE))):
            if (path := Path("/usr/share/doc", package, "copyright")).exists():
                yield package, path


def licenses(binaries: Iterable[str]) -> str:
    names = (Path(name).name for name in binaries if not re.search(r"cpython|\.pyd$", name))
    libraries = sorted({re.split(r"[-.]", name)[0] for name in names})
    texts = {
        path.read_text("utf-8", "replace"): title
        for title, path in (*_own_texts(), *_debian_texts(libraries))
    }
    sections = (f"\n===== {title} =====\n\n{text}" for text, title in texts.items())
    return PREFACE.format(libraries=", ".join(libraries)) + "".join(sections)
