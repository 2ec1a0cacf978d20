# PyInstaller's recipe for the one-folder executable: ./run build
import json
import re
import sys
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, collect_submodules

ROOT = Path(SPECPATH)  # noqa: F821
WORK = Path(workpath)  # noqa: F821
WINDOWS = sys.platform == "win32"
NAME = "Sobremesa" if WINDOWS else "sobremesa"
sys.path.insert(0, str(ROOT))
from game.locales.languages import LANGUAGES  # noqa: E402

# As eSpeak names a language's dictionary, and Babel its data: "es" for "es-419+f3".
VOICES = {re.split("[-+]", name)[0] for each in LANGUAGES.values() for name in each.voices.values()}
# eSpeak reads a name in another alphabet with that alphabet's dictionary, or else skips it.
VOICES |= {"en", "el", "hy", "hi", "bn", "pa", "gu", "ta", "te", "kn", "ml", "si", "ka", "ko"}
NUMBERS = {re.split("[-_]", each.numbers)[0] for each in LANGUAGES.values()}
# For a player who adds one of these languages. Any other gets Spanish's voice and plurals.
LIKELY = {"ca", "eu", "gl", "pt", "fr", "de"}
VOICES |= LIKELY
NUMBERS |= LIKELY | {each.numbers.replace("-", "_") for each in LANGUAGES.values()}


def own_files(*patterns: str) -> list[tuple[str, str]]:
    paths = [path for pattern in patterns for path in ROOT.glob(pattern)]
    return [(str(path), str(path.parent.relative_to(ROOT))) for path in paths]


def is_needed(destination: str) -> bool:
    """eSpeak and Babel each ship a hundred languages or more."""
    path = Path(destination)
    if "espeak-ng-data" in path.parts and path.name.endswith("_dict"):
        return path.name.removesuffix("_dict") in VOICES
    if "espeak-ng-data" in path.parts and "lang" in path.parts:  # Mute, without its dictionary.
        return path.name.partition("-")[0] in VOICES
    if "locale-data" in path.parts:
        return path.stem in (*NUMBERS, "root")
    # Windows has its own C runtime. Tolk's SAAPI64 states no licence. eSpeak is there thrice.
    # We never draw with pygame's own font, which comes with no licence.
    unwanted = ("ucrtbase", "api-ms-win-", "SAAPI64", "libespeak-ng.so.", "freesansbold")
    # pytz's time zones stay, since game/locales/catalogue.py tells it that they are all there.
    return not path.name.startswith(unwanted) and path.parts[0] != "tzdata"


def windows_details() -> dict[str, object]:
    from tools.packing.windows_resources import version_details, write_icon

    return {
        "console": False,
        "icon": write_icon(WORK / "sobremesa.ico"),
        "version": version_details(),
        "manifest": (ROOT / "packaging/windows.manifest").read_text("utf-8"),
    }


analysis = Analysis(
    ["main.py"],
    datas=[
        *own_files(
            "sounds/*/*.wav",
            "game/**/*.ftl",
            "game/**/*.toml",
            "game/phone/page/*",
            "game/**/*.svg",
            "game/**/*.npy",
        ),
        *collect_data_files("espeakng_loader"),
        *collect_data_files("fontpkg_atkinson_hyperlegible"),
    ],
    # Without cytolk's libraries the build succeeds, and never finds NVDA.
    binaries=[
        *collect_dynamic_libs("espeakng_loader"),
        *collect_dynamic_libs("cytolk"),
        *collect_dynamic_libs("prism", search_patterns=["*.so", "*.dll", "*.pyd", "*.dylib"]),
    ],
    # zeroconf's and Prism's extensions import from C, and attrs imports its parts by name.
    hiddenimports=[
        *collect_submodules("attr"),
        *collect_submodules("attrs"),
        *collect_submodules("zeroconf"),
        *(["_cffi_backend"] if find_spec("prism") else []),
    ],
    excludes=[
        "tkinter",
        "readline",
        "multiprocessing",
        "setuptools",
        "pkg_resources",
        "pytest",
        "mypy",
        # numpy's own tools bring these in, and the game never calls them.
        *("numpy.f2py", "numpy.testing", "unittest", "doctest", "pdb", "pydoc"),
    ],
)
bundled = [entry for entry in (*analysis.binaries, *analysis.datas) if is_needed(entry[0])]
# pygame's hook puts a second copy of its DLLs at the top. Windows loads the one beside pygame.
in_pygame = {Path(name).name for name, *_ in bundled if Path(name).parent.name == "pygame"}
bundled = [entry for entry in bundled if entry[0] not in in_pygame]
executable = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name=NAME,
    **(windows_details() if WINDOWS else {}),
)
COLLECT(executable, bundled, name=NAME)

# For tools/build.py, which gathers the licence of each.
sources = [source for _, source, kind in (*bundled, *analysis.pure) if kind != "SYMLINK"]
(WORK / "sources.json").write_text(
    json.dumps([each for each in sources if each not in (None, "-")])
)
