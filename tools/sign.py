"""Signs the programs in a Windows zip, with osslsigncode: `python -m tools.sign ZIP`.

docs/building.md names the variables that give it a certificate. Only the standard library is used,
so that the job which holds the key installs no Python package.
"""

import base64
import os
import struct
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

_PROGRAMS = (".exe", ".dll", ".pyd")
# These are the places of two fields: in the file, and in the header of a 64-bit program.
_HEADER_OFFSET, _SIGNATURE_SIZE = 0x3C, 0xAC


def is_signed(program: bytes) -> bool:
    [header] = struct.unpack_from("<I", program, _HEADER_OFFSET)
    return any(struct.unpack_from("<I", program, header + _SIGNATURE_SIZE))


def sign_zip(path: Path, certificate: bytes, password: str, timestamp_url: str) -> None:
    """Signs every program that has no signature, since Smart App Control checks libraries too."""
    with tempfile.TemporaryDirectory(dir=path.parent) as name:
        folder = Path(name)
        (folder / "certificate").write_bytes(certificate)
        (folder / "password").write_text(password, "utf-8")
        command = "osslsigncode sign -pkcs12 certificate -readpass password -h sha256 -n Sobremesa"
        stamp = ["-ts", timestamp_url] if timestamp_url else []

        def signed(program: bytes) -> bytes:
            (folder / "plain").write_bytes(program)
            (folder / "signed").unlink(missing_ok=True)
            files = ("-in", "plain", "-out", "signed")
            subprocess.run([*command.split(), *stamp, *files], cwd=folder, check=True)
            return (folder / "signed").read_bytes()

        with zipfile.ZipFile(path) as old, zipfile.ZipFile(folder / "new.zip", "w") as new:
            for entry in old.infolist():
                content = old.read(entry)
                is_due = entry.filename.lower().endswith(_PROGRAMS) and not is_signed(content)
                new.writestr(entry, signed(content) if is_due else content)
        (folder / "new.zip").replace(path)


if __name__ == "__main__":
    sign_zip(
        Path(sys.argv[1]),
        base64.b64decode(os.environ["SIGNING_CERTIFICATE"]),
        os.environ.get("SIGNING_PASSWORD", ""),
        os.environ.get("SIGNING_TIMESTAMP_URL", ""),
    )
