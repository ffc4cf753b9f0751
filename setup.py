"""Builds the Cython engine. Everything else is in pyproject.toml."""

import os
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

SEARCH = Path("mastermind/_search")
HEADERS = [path.as_posix() for path in sorted(SEARCH.rglob("*.h"))]
KERNELS = [path.as_posix() for path in sorted(SEARCH.glob("kernels/*.c"))]

# Never -march=native: each kernel names its own instruction set and is chosen at run time.
FLAGS = ["/O2", "/std:c11"] if sys.platform == "win32" else ["-O3", "-g0", "-fno-wrapv"]


def extension(source: Path, *c_sources: str) -> Extension:
    return Extension(
        ".".join(source.with_suffix("").parts),
        [source.as_posix(), *c_sources],
        include_dirs=[SEARCH.as_posix()],
        depends=HEADERS,
        extra_compile_args=FLAGS,
    )


setup(
    ext_modules=cythonize(
        [
            extension(Path("mastermind/_core.pyx"), *KERNELS),
            *(extension(source) for source in sorted(SEARCH.glob("*.pyx"))),
        ],
        build_dir="build/cython",
        compiler_directives={
            "language_level": 3,
            "cdivision": True,
            "auto_pickle": False,
        },
    ),
    options={"build_ext": {"parallel": os.cpu_count()}},
)
