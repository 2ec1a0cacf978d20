"""pip, which needs a network, so these run only in CI."""

import os
import subprocess
import sys
import venv

import pytest

from tests.support.handsets import WITH_A_PHONE, play_on_a_phone
from tests.support.processes import ROOT
from tools.packing.requirements import windows_pins
from tools.supported import VERSIONS, WINDOWS_PLATFORMS

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not os.environ.get("CI"), reason="needs a network; set CI to run it"),
]


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_pip_installs_a_command_that_plays_from_any_folder(desktop, tmp_path, source):
    venv.create(tmp_path / "env", with_pip=True)
    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        build = ["wheel", "--quiet", "--no-deps", "--wheel-dir", tmp_path, ROOT]
        subprocess.run([sys.executable, "-m", "pip", *build], check=True)
        package = next(tmp_path.glob("*.whl"))
    subprocess.run(
        [tmp_path / "env/bin/pip", "install", "--quiet", "--no-compile", package], check=True
    )
    flags = ("--lang", "en", "--speech", "builtin", "--pace", "instant")
    window = desktop.open(
        "play", "oca", *flags, program=[tmp_path / "env/bin/sobremesa"], cwd=tmp_path
    )
    assert window.enter_to_the_end()
    assert "Your roll." in window.said
    assert ("die", 0) in window.cues
    assert window.errors.read_bytes() == b""
    window.process.terminate()
    window.process.wait(20)
    play_on_a_phone(
        desktop.open(*WITH_A_PHONE, program=[tmp_path / "env/bin/sobremesa"], cwd=tmp_path)
    )


@pytest.mark.parametrize("platform", WINDOWS_PLATFORMS)
@pytest.mark.parametrize("version", [f"{major}.{minor}" for major, minor in VERSIONS])
def test_every_python_that_run_cmd_accepts_has_a_wheel_of_everything(tmp_path, version, platform):
    machine = platform.removeprefix("win-").upper()
    pins = windows_pins(ROOT / "requirements.txt", version, machine)
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--only-binary=:all:"]
    target = ["--python-version", version, "--platform", platform.replace("-", "_")]
    subprocess.run([*pip, *target, "--dest", tmp_path, *pins], check=True)
