# What PyInstaller puts in the program. tools/app.py runs it, with Miroir's wheel installed.

import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

import miroir
from miroir.site import licences

ROOT = Path(SPECPATH).parent
sys.path.append(str(ROOT))
from tools import app_licences

ICON = str(ROOT / "web/public/icon-512.png")
WORK = Path(workpath)
# Some library asks for each, and Miroir never uses it. readline is under the GPL.
UNUSED = ["PIL", "asyncpg", "bz2", "curses", "lzma", "pydoc", "readline", "setuptools", "unittest"]

# reportlab imports Pillow, for pictures that Miroir never draws.
(WORK / "PIL").mkdir()
for name in ("__init__.py", "Image.py"):
    (WORK / "PIL" / name).touch()
datas = [(str(WORK / "PIL"), "PIL")]
# The program makes the editions, out of these packages' sources and licences.
for package in ("miroir", "grapheme", "charset_normalizer"):
    datas += collect_data_files(package, include_py_files=True)
datas += collect_data_files("reportlab", True, excludes=["fonts", "graphics", "platypus"])
fonts = ["files/*-Regular.ttf", "files/*-Bold.ttf", "files/LICENSE.txt"]
datas += collect_data_files("font_source_sans_pro", includes=fonts)
for distribution in licences.INSTALLED:
    datas += copy_metadata(distribution)

found = Analysis(
    [str(Path(miroir.__file__).parent / "program" / "__main__.py")],
    datas=datas,
    # Commands, jobs and the fonts are imported by name.
    hiddenimports=[*collect_submodules("miroir"), "font_source_sans_pro"],
    excludes=UNUSED,
)
(WORK / "LICENCES.txt").write_text(app_licences.text(found.pure, found.binaries), "utf-8")
found.datas.append(("LICENCES.txt", str(WORK / "LICENCES.txt"), "DATA"))

program = EXE(
    PYZ(found.pure),
    found.scripts,
    name="Miroir",
    icon=None if sys.platform == "linux" else ICON,
    console=False,
    exclude_binaries=True,
    upx=False,
)
folder = COLLECT(
    program, found.binaries, found.datas, name="Miroir", strip=sys.platform == "linux", upx=False
)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Miroir.app",
        icon=ICON,
        bundle_identifier="game.miroir",
        version=miroir.__version__,
        # Behind the browser, macOS would slow its timers.
        info_plist={"NSAppSleepDisabled": True},
    )
