import re
import shutil
import subprocess
import sys
import zipfile
from importlib.metadata import distributions

import pytest
from espeakng_loader import get_data_path, get_library_path

from game.locales.languages import SHIPPED
from tests.support.bundles import unpacked
from tests.support.processes import ROOT
from tools.build import zip_path

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(("system", "speaker"), [("linux", "cffi"), ("windows", "cytolk")])
def test_a_zip_holds_the_manuals_and_the_licences(tmp_path, system, speaker):
    bundle = unpacked(system, tmp_path)
    manuals = [path.read_text("utf-8") for path in bundle.glob("Manual*.html")]
    languages = [re.search(r'<html lang="(..)">', page)[1] for page in manuals]
    assert sorted(languages) == sorted(SHIPPED)
    assert all(page.count("<h1>") == 1 and '<th scope="col">' in page for page in manuals)
    for part in (
        "python",
        "numpy",
        "babel",
        "fontpkg-atkinson-hyperlegible",
        "pyinstaller",
        "segno",
        "websockets",
        "aiohttp",
        "zeroconf",
        "libsdl2",
        "libfreetype",
        "libharfbuzz",
        "python-bidi",
        "prismatoid",
        speaker,
    ):
        assert list((bundle / "licences" / part).iterdir())
    assert "GPL-3.txt" in (bundle / "licences/README.txt").read_text("utf-8")


@pytest.mark.parametrize("system", ["linux", "windows"])
def test_a_zip_holds_no_font_but_ours_and_locates_each_copyleft_package(tmp_path, system):
    bundle = unpacked(system, tmp_path)
    fonts = [path.name for path in bundle.rglob("*.[ot]tf")]
    assert {name.partition("-")[0] for name in fonts} == {"AtkinsonHyperlegible"}
    notice = (bundle / "licences/README.txt").read_text("utf-8")
    located = re.findall(r"^  (\S+?),? .* github.com/", notice, re.MULTILINE)
    copyleft = [
        package.name.lower()
        for package in distributions()
        for field in ("License", "License-Expression", "Classifier")
        if any(re.search("GPL|MPL", value) for value in package.metadata.get_all(field, []))
    ]
    bundled = {name for name in copyleft if (bundle / "licences" / name).exists()}
    assert {"prismatoid", "zeroconf"} <= bundled <= set(located)


def test_the_source_in_the_zip_is_whole_and_plays(tmp_path, desktop):
    bundle = unpacked("windows", tmp_path)
    shutil.unpack_archive(bundle / "licences/source.zip", tmp_path)
    source = tmp_path / "sobremesa"
    for folder in ("sounds", "game"):  # The notice says to copy these.
        shutil.copytree(bundle / "_internal" / folder, source / folder, dirs_exist_ok=True)
    tracked = subprocess.check_output(["git", "ls-files"], cwd=ROOT, text=True).splitlines()
    left_out = ("tests/", "docs/images/", ".")
    assert [n for n in tracked if not (n.startswith(left_out) or (source / n).exists())] == []
    program = [sys.executable, source / "main.py"]
    window = desktop.open("play", "oca", "--pace", "instant", program=program, cwd=source)
    assert window.enter_to_the_end()
    assert window.errors.read_bytes() == b""


def test_the_windows_zip_is_small_and_holds_what_readers_need(tmp_path):
    unpacked("windows", tmp_path)
    assert zip_path("windows").stat().st_size <= 40_000_000
    with zipfile.ZipFile(zip_path("windows")) as archive:
        names = {name.rpartition("/")[2] for name in archive.namelist()}
        executable = archive.read("Sobremesa/Sobremesa.exe")
    assert {"nvdaControllerClient64.dll", "prism.dll", "Sobremesa.jkm"} <= names
    assert not {"SAAPI64.dll", "ucrtbase.dll"} & names
    assert b"PerMonitorV2" in executable
    assert "ProductVersion".encode("utf-16-le") in executable
    assert b"\x89PNG" in executable
    header = int.from_bytes(executable[0x3C:0x40], "little")
    assert executable[header + 0x5C] == 2  # The subsystem with no console.


def test_the_bundled_voice_reads_names_in_other_alphabets_as_the_whole_of_espeak_does(tmp_path):
    script = (
        "import sys; from game.speech.espeak import Espeak; voice = Espeak(*sys.argv[1:3]);"
        "print([len(voice.synthesise(name, 'es', 100)) for name in sys.argv[3:]])"
    )
    names = "Ελένη Արամ अनु অনু ਅਨੁ અનુ அனு అను ಅನು അനു අනු ანა 민수 Иван محمد 李明".split()  # noqa: SIM905
    bundled = unpacked("linux", tmp_path) / "_internal/espeakng_loader/espeak-ng-data"
    whole, ours = (
        subprocess.check_output([sys.executable, "-c", script, get_library_path(), data, *names])
        for data in (get_data_path(), bundled)
    )
    assert ours == whole
