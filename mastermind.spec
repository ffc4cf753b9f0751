"""`pyinstaller mastermind.spec` builds dist/mastermind. The engine must be built in place."""

import runpy
import sys
from pathlib import Path

root = Path(SPECPATH)
package = root / "mastermind"
if not list(package.glob("_core.*.[sp][oy]*")):
    sys.exit("Build the engine first: python3 scripts/test.py, or pip install -e '.[dev]'")

# PyInstaller sees neither cimports, nor the commands and API names that load on demand.
modules = [
    ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
    for pattern in ("*.py", "*.pyx")
    for path in package.rglob(pattern)
    if path.stem != "__main__"
]
assets = [
    (str(path), str("mastermind" / path.parent.relative_to(root)))
    for path in (root / "assets").rglob("*")
    if path.is_file() and path.suffix != ".pyc"
]

analysis = Analysis(
    [str(package / "__main__.py")],
    pathex=[str(root)],
    hiddenimports=modules,
    datas=assets,
    excludes=[
        *("numpy", "setuptools", "pkg_resources", "tkinter", "unittest", "pydoc", "IPython"),
        *("ssl", "_ssl", "_hashlib", "readline", "curses", "lzma", "bz2", "pytest", "attr"),
    ],
)

# A bundled C++ runtime would shadow the newer one that the system's graphics driver needs.
analysis.binaries = [
    entry for entry in analysis.binaries if not entry[0].startswith(("libstdc++", "libgcc_s"))
]

licenses = runpy.run_path(str(root / "scripts/third_party.py"))["licenses"]
notice = Path(workpath, "third-party.txt")
notice.write_text(licenses(name for name, _, _ in analysis.binaries), "utf-8")
analysis.datas.append(("mastermind/assets/third-party.txt", str(notice), "DATA"))

on_windows = sys.platform == "win32"
EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    analysis.binaries,
    analysis.datas,
    name="mastermind",
    icon=str(root / "assets/icon.ico") if on_windows else None,
    strip=sys.platform == "linux",
    upx=False,
    # The commands need a console. One that Windows opens for a double click is hidden.
    console=True,
    hide_console="hide-early" if on_windows else None,
)
