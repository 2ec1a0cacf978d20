"""Finds which package each bundled file came from, and copies that package's licence files."""

import json
import re
import shutil
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.metadata import distributions
from pathlib import Path

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|lgpl", re.IGNORECASE)
# Microsoft gives its licence in these formats as well.
_NOT_TEXT = (".DOCX", ".RTF")
# Parts with no licence file to copy. packaging/NOTICE.txt names the licences of the packages.
_SYSTEM = "system library"
_IN_THE_NOTICE = {_SYSTEM, "espeakng-loader", "fluent.runtime", "fluent.syntax", "pygame-ce"}
# The wheels of these bring other projects' libraries without their licences, so packaging/licences
# keeps each one's text, named after the library or as listed here.
_CARRIERS = ("pygame-ce", "prismatoid")
_SHARED_TEXTS = {
    "LGPL-2.1": "asound sndfile blkid mount gio giomm glib glibmm gmodule gobject",
    "LGPL-3": "sigc",
    "libraries/brotli": "brotlicommon brotlidec",
    "libraries/ogg-vorbis": "ogg vorbis vorbisenc vorbisfile",
    "libraries/png": "png16",
    "libraries/webp": "webpdemux sharpyuv",
}
# These libraries have others compiled into them, whose notices their own texts leave out.
_COMPILED_IN = {"sdl2": ("yuv2rgb",), "sdl2_ttf": ("harfbuzz", "freetype")}


@dataclass(frozen=True)
class Part:
    name: str
    version: str
    licences: tuple[Path, ...]


def gather(root: Path, sources: list[Path], site: Path, python: Path, target: Path) -> None:
    """Copies the licences. `site` holds the bundled packages, and `python` the interpreter."""
    # Windows finds VCRUNTIME140.dll in a package that lists vcruntime140.dll.
    packaged = (*_conda_packages(python), *_python_packages(site))
    owners = {str(file).lower(): part for file, part in packaged}
    interpreter = [*python.glob("LICENSE*"), *python.glob("lib/python3*/LICENSE*")]
    parts = {part for part in owners.values() if part.name == "pyinstaller"}  # Its bootloader.
    for source in {source.resolve() for source in sources}:
        if owner := owners.get(str(source).lower()):
            parts.add(owner)
            if owner.name in _CARRIERS and _is_carried(source):
                parts.update(_carried_libraries(source, root / "packaging/licences"))
        elif source.is_relative_to(python.resolve()):
            parts.add(Part("python", "", tuple(interpreter)))
        elif not source.is_relative_to(root):
            parts.add(_system_package(source))
    shutil.copytree(root / "packaging/licences", target, ignore=shutil.ignore_patterns("libraries"))
    shutil.copy(root / "LICENSE", target / "Sobremesa.txt")
    for part in parts:
        if not part.licences and part.name not in _IN_THE_NOTICE:
            raise SystemExit(f"Found no licence for {part.name}, which is in the bundle.")
        for number, licence in enumerate(part.licences, 1):
            (target / part.name).mkdir(exist_ok=True)
            shutil.copy(licence, target / part.name / f"{number}-{licence.stem}.txt")
    listing = "".join(sorted(f"  {part.name} {part.version}\n" for part in parts))
    notice = (root / "packaging/NOTICE.txt").read_text("utf-8")
    (target / "README.txt").write_text(f"{notice}\n{listing}", "utf-8")


def _is_carried(file: Path) -> bool:
    is_pygames_dll = file.suffix == ".dll" and file.parent.name == "pygame"
    return is_pygames_dll or file.parent.suffix == ".libs"


def _carried_libraries(file: Path, texts: Path) -> list[Part]:
    name = re.split(r"[-.]", file.name.lower().removeprefix("lib"))[0]
    return [_library(each, texts) for each in (name, *_COMPILED_IN.get(name, ()))]


def _library(name: str, texts: Path) -> Part:
    shared = (text for text, names in _SHARED_TEXTS.items() if name in names.split())
    text = texts / (next(shared, f"libraries/{name}") + ".txt")
    return Part(f"lib{name}", "", (text,) if text.exists() else ())


def _python_packages(site: Path) -> Iterator[tuple[Path, Part]]:
    for package in distributions(path=[str(site)]):
        files = [Path(str(package.locate_file(file))).resolve() for file in package.files or ()]
        licences = [
            file
            for file in files
            if file.is_relative_to(site.resolve())
            and _LICENCE_FILE.search(str(file.relative_to(site.resolve())))
            and file.suffix not in (".py", ".pyc", ".pyi", ".html")
            and file.is_file()
        ]
        part = Part(package.name.lower().replace("_", "-"), package.version, tuple(licences))
        yield from ((file, part) for file in files)


def _conda_packages(prefix: Path) -> Iterator[tuple[Path, Part]]:
    for path in prefix.glob("conda-meta/*.json"):
        package = json.loads(path.read_bytes())
        licences = (Path(package["extracted_package_dir"]) / "info/licenses").rglob("*")
        texts = (each for each in licences if each.is_file() and each.suffix not in _NOT_TEXT)
        part = Part(package["name"], package["version"], tuple(texts))
        yield from (((prefix / file).resolve(), part) for file in package["files"])


def _system_package(library: Path) -> Part:
    """Returns a library's Debian package and copyright file. Elsewhere it is only named."""
    if shutil.which("dpkg-query"):
        command = ["dpkg-query", "--search", f"*/{library.name}"]
        name = subprocess.run(command, capture_output=True, text=True).stdout.partition(":")[0]
        copyright_file = Path("/usr/share/doc") / name / "copyright"
        if name and copyright_file.exists():
            return Part(name, "", (copyright_file,))
    return Part(_SYSTEM, library.name, ())
