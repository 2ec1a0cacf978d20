"""Packs the game's source. The GPL asks for it to go wherever an executable goes."""

import zipfile
from pathlib import Path

# The sounds and the .npy files are in the bundle already. A build needs no tests or pictures.
_PATTERNS = (
    *("*.md", "LICENSE", "*.py", "*.spec", "*.toml", "*.txt", "run", "run.cmd"),
    *("game/**/*", "tools/**/*", "packaging/**/*", "docs/*.md"),
)


def write_source(root: Path, path: Path) -> None:
    files = (file for pattern in _PATTERNS for file in root.glob(pattern) if file.is_file())
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in sorted(files):
            if "__pycache__" not in file.parts and file.suffix != ".npy":
                archive.write(file, Path("sobremesa") / file.relative_to(root))
