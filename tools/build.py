"""Makes a zip in dist/: `./run build` for this system, `./run build windows` from Linux."""

import json
import platform
import stat
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

from game.version import __version__
from tools.packing import licences
from tools.packing.manual import write_manuals
from tools.packing.source import write_source
from tools.packing.wine import Wine

ROOT = Path(__file__).resolve().parent.parent
THIS_SYSTEM = {"Darwin": "macos"}.get(platform.system(), platform.system().lower())


def zip_path(system: str) -> Path:
    return ROOT / f"dist/sobremesa-{__version__}-{system}.zip"


def build(system: str) -> None:
    work, out = f"build/{system}", f"dist/{system}"
    packer = [
        "-m",
        "PyInstaller",
        "-y",
        "--log-level=WARN",
        f"--workpath={work}",
        f"--distpath={out}",
        "build.spec",
    ]
    wine = Wine(ROOT) if system != THIS_SYSTEM else None
    if wine:
        wine.prepare()
        wine.run_python(*packer)
    else:
        subprocess.run([sys.executable, *packer], cwd=ROOT, check=True)
    [folder] = (ROOT / out).iterdir()
    listed = json.loads((ROOT / work / "build/sources.json").read_bytes())
    sources = list(map(wine.to_unix if wine else Path, listed))
    site = wine.site if wine else Path(sysconfig.get_path("purelib"))
    python = wine.python if wine else Path(sys.base_prefix)
    licences.gather(ROOT, sources, site, python, folder / "licences")
    write_source(ROOT, folder / "licences/source.zip")
    write_manuals(ROOT / "docs", folder)
    if system == "windows":
        keys = (ROOT / "packaging/Sobremesa.jkm").read_text("utf-8")
        (folder / "Sobremesa.jkm").write_text(keys, "utf-8", newline="\r\n")
    _write_zip(folder, zip_path(system))
    print(f"{zip_path(system).relative_to(ROOT)}: {zip_path(system).stat().st_size / 1e6:.1f} MB")


def _write_zip(folder: Path, path: Path) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in sorted(folder.rglob("*")):
            name = file.relative_to(folder.parent).as_posix()
            if file.is_symlink():  # Copied, each shared library would be in the zip twice.
                link = zipfile.ZipInfo(name)
                link.external_attr = (stat.S_IFLNK | 0o777) << 16
                archive.writestr(link, str(file.readlink()))
            elif file.is_file():
                archive.write(file, name)


if __name__ == "__main__":
    asked = sys.argv[1] if len(sys.argv) > 1 else THIS_SYSTEM
    if asked != THIS_SYSTEM and (asked, THIS_SYSTEM) != ("windows", "linux"):
        sys.exit(f"Cannot build for {asked} on {THIS_SYSTEM}.")
    build(asked)
