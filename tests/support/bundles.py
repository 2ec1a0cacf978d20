"""The zips that `./run build` makes, unpacked as a player would."""

import os
import shutil
import subprocess
import sys

import pytest

from tools.build import zip_path


def unpacked(system, folder):
    """The game's folder, under a name with spaces and accents."""
    archive = zip_path(system)
    if not archive.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs ./run build {system}")
    target = folder / "Juegos de Begoña"
    if sys.platform == "win32":
        shutil.unpack_archive(archive, target)
    else:  # Python's zipfile keeps neither links nor permissions.
        subprocess.run(["unzip", "-q", archive, "-d", target], check=True)
    return next(target.iterdir())


def executable_in(bundle):
    return next(
        path
        for path in bundle.iterdir()
        if path.stem.lower() == "sobremesa" and path.suffix != ".jkm"
    )
