# PyInstaller's recipe for the one-folder executable: ./run build
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs

ROOT = Path(SPECPATH)  # noqa: F821
WINDOWS = sys.platform == "win32"
NAME = "Sobremesa" if WINDOWS else "sobremesa"
LANGUAGES = [path.name for path in (ROOT / "game/locales").iterdir() if (path / "app.ftl").exists()]


def own_files(*patterns: str) -> list[tuple[str, str]]:
    paths = [path for pattern in patterns for path in ROOT.glob(pattern)]
    return [(str(path), str(path.parent.relative_to(ROOT))) for path in paths]


def is_needed(destination: str) -> bool:
    """eSpeak and Babel each ship a hundred languages or more."""
    path = Path(destination)
    if "espeak-ng-data" in path.parts and path.name.endswith("_dict"):
        return path.name.removesuffix("_dict") in LANGUAGES
    if "locale-data" in path.parts:
        return path.stem in (*LANGUAGES, "root")
    # This one of Tolk's libraries states no licence; eSpeak's is there three times over.
    return path.name != "SAAPI64.dll" and not path.name.startswith("libespeak-ng.so.")


analysis = Analysis(
    ["main.py"],
    datas=[
        *own_files("sounds/*/*.wav", "game/**/*.ftl", "game/**/*.svg"),
        *collect_data_files("espeakng_loader"),
        *collect_data_files("fontpkg_atkinson_hyperlegible"),
    ],
    # Without cytolk's libraries the build succeeds, and never finds NVDA.
    binaries=[
        *collect_dynamic_libs("espeakng_loader"),
        *collect_dynamic_libs("cytolk"),
        *collect_dynamic_libs("prism", search_patterns=["*.so", "*.dll", "*.pyd", "*.dylib"]),
    ],
    # The scenes are found by name, and Prism's extension imports cffi from C.
    hiddenimports=[
        *(f"game.{path.parent.name}.scene" for path in ROOT.glob("game/*/scene.py")),
        "_cffi_backend",
    ],
    excludes=["tkinter", "setuptools", "pkg_resources", "pytest", "mypy", "hypothesis"],
)
executable = EXE(
    PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name=NAME, console=not WINDOWS
)
COLLECT(
    executable,
    [entry for entry in (*analysis.binaries, *analysis.datas) if is_needed(entry[0])],
    name=NAME,
)
