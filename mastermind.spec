"""`pyinstaller mastermind.spec` builds this system's programs, from an engine built in place."""

import runpy
import struct
import sys
from importlib.metadata import version
from pathlib import Path

root = Path(SPECPATH)
package = root / "mastermind"
if not list(package.glob("_core.*.[sp][oy]*")):
    sys.exit("Build the engine first: python3 scripts/test.py, or pip install -e '.[dev]'")

# PyInstaller sees none of the engines, commands and API names that load on demand.
modules = [
    ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
    for path in package.rglob("*.py")
    if path.stem != "__main__"
] + [f"mastermind.{path.name.split('.')[0]}" for path in package.glob("_core*.*.[sp][oy]*")]
assets = [
    (str(path), str("mastermind" / path.parent.relative_to(root)))
    for path in (root / "assets").rglob("*")
    if path.is_file() and path.suffix != ".pyc"
]

analysis = Analysis(
    [str(package / "__main__.py")],
    pathex=[str(root)],
    hiddenimports=[*modules, "accesskit"],
    datas=assets,
    excludes=[
        *("numpy", "setuptools", "pkg_resources", "tkinter", "unittest", "pydoc", "IPython"),
        *("ssl", "_ssl", "_hashlib", "readline", "curses", "lzma", "bz2", "pytest", "attr"),
        *("pygments", "markdown_it"),  # rich needs them only to show source code and Markdown
    ],
)

# A bundled C++ runtime would shadow the newer one that the system's graphics driver needs, and
# Windows has had its own C runtime since version 10.
of_the_system = ("libstdc++", "libgcc_s", "ucrtbase", "api-ms-win-")
analysis.binaries = [
    entry for entry in analysis.binaries if not entry[0].lower().startswith(of_the_system)
]
# pygame's default font is under the GPL, and we never use it.
analysis.datas = [entry for entry in analysis.datas if "freesansbold" not in entry[0]]

third_party = runpy.run_path(str(root / "scripts/third_party.py"))
texts = root / third_party["FOLDER"]
third_party["gather_texts"](texts)
notice = Path(workpath, "third-party.txt")
carried = ([entry[0] for entry in entries] for entries in (analysis.pure, analysis.binaries))
notice.write_text(third_party["notice"](*carried, texts), "utf-8")
analysis.datas.append(("mastermind/assets/third-party.txt", str(notice), "DATA"))

code = (PYZ(analysis.pure), analysis.scripts)
files = (analysis.binaries, analysis.datas)
if sys.platform == "win32":
    options = {"icon": str(root / "assets/icon.ico"), "upx": False}
    EXE(*code, *files, name="mastermind", **options)
    # Windows Terminal can't be hidden, so a double click needs a program with no console at all.
    EXE(*code, *files, name="Play Mastermind", console=False, **options)
elif sys.platform == "darwin":
    # An icon file may hold one PNG. "ic08" says that it has 256 pixels a side.
    picture = (root / "assets/icon.png").read_bytes()
    icon = Path(workpath, "icon.icns")
    header = struct.pack(">4sI4sI", b"icns", len(picture) + 16, b"ic08", len(picture) + 8)
    icon.write_bytes(header + picture)
    # A folder, as macOS would scan anew at every launch whatever one file unpacks.
    program = EXE(*code, exclude_binaries=True, name="mastermind", console=False, upx=False)
    BUNDLE(
        COLLECT(program, *files, name="mastermind", upx=False),
        name="Mastermind.app",
        icon=str(icon),
        bundle_identifier="mastermind-oracle",
        version=version("mastermind-oracle"),
        info_plist={"LSApplicationCategoryType": "public.app-category.board-games"},
    )
else:
    EXE(*code, *files, name="mastermind", strip=True, upx=False)
