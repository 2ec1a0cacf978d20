"""Makes the icon and version details of Sobremesa.exe. build.spec imports it on Windows only."""

import io
import struct
from pathlib import Path
from typing import Any

import pygame

from game.art.svg import art
from game.ui.pictures import rendered
from game.version import __version__

_ICON_SIZES = (16, 32, 48, 256)
_SPANISH, _UNICODE = 0x0C0A, 1200


def write_icon(path: Path) -> str:
    """Writes the icon as an .ico file, which is a directory of PNG images."""
    directory, images = struct.pack("<HHH", 0, 1, len(_ICON_SIZES)), b""
    for size in _ICON_SIZES:
        png = io.BytesIO()
        pygame.image.save(rendered(art("oro"), (size, size)), png, "png")
        offset = 6 + 16 * len(_ICON_SIZES) + len(images)
        directory += struct.pack("<BBHHHII", size % 256, size % 256, 0, 1, 32, png.tell(), offset)
        images += png.getvalue()
    path.write_bytes(directory + images)
    return str(path)


def version_details() -> Any:
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*(int(part) for part in __version__.split(".")), 0)
    details = {
        "ProductName": "Sobremesa",
        "FileDescription": "Sobremesa",
        "OriginalFilename": "Sobremesa.exe",
        "FileVersion": __version__,
        "ProductVersion": __version__,
        "LegalCopyright": "The Sobremesa maintainers",
    }
    strings = [info.StringStruct(name, value) for name, value in details.items()]
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            info.StringFileInfo([info.StringTable(f"{_SPANISH:04X}{_UNICODE:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [_SPANISH, _UNICODE])]),
        ],
    )
