"""What `run` and `run.cmd` install, and what they say when they cannot."""

import os
import socket
import subprocess
import sys
import zipfile

import pytest

from tests.support.processes import ROOT
from tools import launch


def write_wheel(folder, name, tag="py3-none-any"):
    with zipfile.ZipFile(folder / f"{name}-1-{tag}.whl", "w") as wheel:
        info = f"{name}-1.dist-info"
        wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n")
        wheel.writestr(f"{info}/WHEEL", f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n")
        wheel.writestr(f"{info}/RECORD", "")


@pytest.fixture
def run(tmp_path):
    """Runs the real script and the real pip on a tiny project, with a folder for an index."""
    for name in ("run", "tools/launch.py", "tools/supported.py"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes((ROOT / name).read_bytes())
    (tmp_path / "game").mkdir()
    (tmp_path / "main.py").write_text("print('playing')")
    (tmp_path / "requirements.txt").write_text("cards==1\n")
    usual = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")}
    usual |= {"PIP_CONFIG_FILE": os.devnull, "PIP_RETRIES": "1", "no_proxy": "*"}

    def start(index=None):
        pip = {"PIP_INDEX_URL": index} if index else {"PIP_NO_INDEX": "1"}
        env = usual | pip | {"PIP_FIND_LINKS": str(tmp_path)}
        command = ["sh", tmp_path / "run"]
        return subprocess.run(command, env=env, capture_output=True, text=True, timeout=300)

    return start


@pytest.mark.slow
def test_a_package_with_no_wheel_is_named_and_the_network_is_not_blamed(run, tmp_path):
    write_wheel(tmp_path, "cards", "cp27-cp27m-win32")
    failed = run()
    assert failed.returncode == 1
    assert "does not offer one of them for this Python" in failed.stderr
    assert "cards==1" in failed.stderr
    assert "internet" not in failed.stderr
    write_wheel(tmp_path, "cards")
    assert run().stdout == "playing\n"
    assert run().stderr == ""
    # The Python that made the environment has been uninstalled.
    (tmp_path / ".venv/pyvenv.cfg").write_text(f"home = {tmp_path / 'gone'}\n")
    again = run()
    assert ("Setting Sobremesa up" in again.stderr, again.stdout) == (True, "playing\n")


@pytest.mark.slow
def test_an_index_that_cannot_be_reached_is_blamed_on_the_connection(run):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        failed = run(f"http://127.0.0.1:{closed.getsockname()[1]}/")
    assert "There is no connection" in failed.stderr
    assert "does not offer" not in failed.stderr


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        (
            "Could not install packages due to an OSError: [Errno 28] No space",
            "disk is full",
        ),
        (
            "Error: [WinError 5] Acceso denegado: '.venv'",
            "cannot be written",
        ),
        ("connection broken by 'SSLError([SSL: CERTIFICATE_VERIFY_FAILED]", "A certificate fails"),
        ("was not created successfully because ensurepip is not available", "lacks venv"),
        ("something new", "something new"),
    ],
)
def test_other_causes_are_named_and_the_output_is_quoted(output, cause):
    told = launch.explained(output)
    assert cause in told
    assert told.endswith(output)
    assert "internet" not in told


@pytest.mark.parametrize(
    ("change", "is_accepted"),
    [
        ("sys.version_info = (3, 15, 0)", True),
        ("sys.version_info = (3, 10, 9)", False),
        ("sys.version_info = (3, 16, 0)", False),
        ("sys.platform = 'win32'; sysconfig.get_platform = lambda: 'win-amd64'", True),
        ("sys.platform = 'win32'; sysconfig.get_platform = lambda: 'win32'", False),
        ("sysconfig.get_config_vars()['Py_GIL_DISABLED'] = 1", False),
    ],
)
def test_only_a_python_with_wheels_is_accepted(change, is_accepted):
    check = (ROOT / "tools/supported.py").read_text("utf-8")
    script = f"import sys, sysconfig; sysconfig.get_config_vars(); {change}\n{check}"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True)
    assert (done.returncode == 0, done.stderr) == (is_accepted, b"")


@pytest.mark.parametrize("task", ["test", "check", "build"])
def test_the_development_tools_come_with_the_first_task_and_not_before(tmp_path, monkeypatch, task):
    installed = []

    def run_step(*command):
        (tmp_path / "python").touch()
        (tmp_path / "pyvenv.cfg").write_text(f"home = {tmp_path}\n")
        installed.extend(word.rpartition("/")[2] for word in map(str, command) if "=" in word)

    monkeypatch.setattr(launch, "ENVIRONMENT", tmp_path)
    monkeypatch.setattr(launch, "PYTHON", tmp_path / "python")
    monkeypatch.setattr(launch, "run_step", run_step)
    monkeypatch.setattr(subprocess, "call", lambda *_, **__: 0)
    monkeypatch.setattr(launch, "start_game", lambda arguments: 0)
    for arguments in ([], ["play", "oca"]):
        launch.main(arguments)
        assert installed == ["requirements.txt"]
    for arguments in ([task], [task], []):
        launch.main(arguments)
        assert installed == ["requirements.txt", "requirements-dev.txt"]
