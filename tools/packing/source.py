"""Packs the game's source. The GPL asks for it to go wherever an executable goes."""

import zipfile
from pathlib import Path

# The sounds are in the bundle already, and a build needs neither the tests nor the pictures.
_PATTERNS = (
    *("*.md", "LICENSE", "*.py", "*.spec", "*.toml", "*.txt", "run", "run.cmd"),
    *("game/**/*", "tools/**/*", "packaging/**/*", "docs/*.md"),
)


def write_source(root: Path, path: Path) -> None:
    files = (file for pattern in _PATTERNS for file in root.glob(pattern) if file.is_file())
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in sorted(files):
            if "__pycache__" not in file.parts:
                archive.write(file, Path("sobremesa") / file.relative_to(root))
