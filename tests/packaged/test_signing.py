"""The workflow's signing step, with a certificate that the test makes."""

import base64
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.support.bundles import unpacked
from tests.support.processes import ROOT, need, run
from tools.build import zip_path

pytestmark = pytest.mark.slow
PASSWORD = "con eñe y $espacios"


@pytest.fixture
def sign(tmp_path):
    need("openssl", "osslsigncode")
    unpacked("windows", tmp_path)
    shutil.copy(zip_path("windows"), tmp_path / "game.zip")
    for command in (
        "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=Test"
        " -addext extendedKeyUsage=codeSigning",
        "pkcs12 -export -inkey key.pem -in cert.pem -out cert.pfx -passout stdin",
    ):
        openssl = ["openssl", *command.split()]
        subprocess.run(openssl, cwd=tmp_path, input=PASSWORD.encode(), check=True)
    return lambda password: run(
        tmp_path / "game.zip",
        program=[sys.executable, "-m", "tools.sign"],
        PYTHONPATH=str(ROOT),
        SIGNING_CERTIFICATE=base64.b64encode((tmp_path / "cert.pfx").read_bytes()).decode(),
        SIGNING_PASSWORD=password,
    )


def test_the_signed_executable_verifies_and_still_plays(sign, tmp_path, windows):
    assert sign(PASSWORD).returncode == 0
    shutil.unpack_archive(tmp_path / "game.zip", tmp_path / "signed")
    signed, usual = tmp_path / "signed/Sobremesa", windows.bundle
    for name in ("Sobremesa.exe", "_internal/pygame/SDL2_ttf.dll", "_internal/_ctypes.pyd"):
        verify = ["osslsigncode", "verify", "-CAfile", tmp_path / "cert.pem", "-in", signed / name]
        subprocess.run(verify, check=True)
    microsofts = "_internal/VCRUNTIME140.dll"
    assert (signed / microsofts).read_bytes() == (usual / microsofts).read_bytes()
    windows.bundle = signed
    try:
        window = windows.open("play", "oca", "--pace", "instant", "--speech", "none")
        assert window.enter_to_the_end()
    finally:
        windows.bundle = usual


def test_a_wrong_password_fails_and_leaves_the_zip_whole_and_no_key_behind(sign, tmp_path):
    before = set(tmp_path.iterdir())
    assert sign("otra").returncode != 0
    assert zipfile.ZipFile(tmp_path / "game.zip").testzip() is None
    assert set(tmp_path.iterdir()) == before
