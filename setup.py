"""Builds the Cython engine. Everything else is in pyproject.toml."""

import os
import sys
from copy import copy
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

MODULES = {3: "_core3", 4: "_core", 5: "_core5"}  # one source, by peg count
SEARCH = Path("mastermind/_search")
HEADERS = [path.as_posix() for path in sorted(SEARCH.rglob("*.h"))]
KERNELS = [path.as_posix() for path in sorted(SEARCH.glob("kernels/*.c"))]
# These commands list the sources and compile nothing, so they need no translation to C.
ONLY_LISTING = sys.argv[1:2] in (["sdist"], ["egg_info"], ["dist_info"])

# With the sanitizers, more optimization takes longer to build than it saves the tests.
OPTIMIZE = "-Og" if "-fsanitize" in os.environ.get("CFLAGS", "") else "-O3"
# Never -march=native: each kernel names its own instruction set and is chosen at run time.
FLAGS = (
    ["/O2", "/std:c11"]
    if sys.platform == "win32"
    else [OPTIMIZE, "-g0", "-fno-wrapv", "-fvisibility=hidden"]
)


class BuildApart(build_ext):
    """Gives each module its own folder of object files, as they all compile the same kernels."""

    def build_extension(self, extension: Extension) -> None:
        own = copy(self)
        own.build_temp = str(Path(self.build_temp, extension.name))
        build_ext.build_extension(own, extension)


def engine(pegs: int, name: str) -> Extension:
    extension = Extension(
        f"mastermind.{name}",
        ["mastermind/_core.pyx", *KERNELS],
        include_dirs=[SEARCH.as_posix()],
        depends=HEADERS,
        extra_compile_args=FLAGS,
    )
    if ONLY_LISTING:
        return extension
    directives = {"language_level": 3, "cdivision": True, "auto_pickle": False, "binding": False}
    (translated,) = cythonize(extension, build_dir=f"build/{name}", compiler_directives=directives)
    translated.define_macros = [("MM_PEGS", str(pegs))]  # cythonize would keep the first for all
    return translated


setup(
    ext_modules=[engine(pegs, name) for pegs, name in MODULES.items()],
    cmdclass={"build_ext": BuildApart},
    options={"build_ext": {"parallel": os.cpu_count()}},
)
