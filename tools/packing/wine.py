"""Runs a Windows Python under Wine, so that Linux can build the real Windows executable."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tools.packing.requirements import windows_pins

PYTHON_VERSION = "3.11"
# pip judges markers as Linux, so what our packages need on Windows alone is named here.
_WINDOWS_ONLY = ("pefile", "pywin32-ctypes", "tzdata")
# No Mono, Gecko or desktop menus; and numpy needs the real C runtime.
_OVERRIDES = "mscoree,mshtml,winemenubuilder.exe=;ucrtbase=n,b"
_PREFIX_TRIES = 4


class Wine:
    def __init__(self, root: Path) -> None:
        self._root = root
        self.python = root / "build/wine/python"
        self.site = self.python / "Lib/site-packages"
        self.prefix = root / "build/wine/prefix"
        self.env = {
            "WINEPREFIX": str(self.prefix),
            "WINEDLLOVERRIDES": _OVERRIDES,
            "WINEDEBUG": "-all",
        }

    def prepare(self) -> None:
        missing = [name for name in ("wine", "xvfb-run", "micromamba") if not shutil.which(name)]
        if missing:
            raise SystemExit(f"The Windows build needs {', '.join(missing)}: see docs/building.md.")
        wanted, stamp = self._requirements(), self.python.parent / "installed.txt"
        if stamp.exists() and stamp.read_text("utf-8").split() == wanted:
            return
        shutil.rmtree(self.python.parent, ignore_errors=True)
        create = (
            f"micromamba create -q -y --platform win-64 -c conda-forge python={PYTHON_VERSION} -p"
        )
        subprocess.run([*create.split(), self.python], check=True)
        shutil.rmtree(self.python / "lib", ignore_errors=True)  # It clashes with Lib.
        install = (
            f"install -q --only-binary=:all: --platform win_amd64 --python-version {PYTHON_VERSION}"
        )
        subprocess.run(
            [sys.executable, "-m", "pip", *install.split(), "--target", self.site, *wanted],
            check=True,
        )
        self._make_prefix()
        shutil.copy(self.python / "ucrtbase.dll", self.prefix / "drive_c/windows/system32")
        stamp.write_text("\n".join(wanted), "utf-8")

    def run_python(self, *arguments: str) -> None:
        self._run(str(self.python / "python.exe"), *arguments)

    def to_unix(self, path: str) -> Path:
        drive, _, rest = path.replace("\\", "/").partition(":")
        return self.prefix / "dosdevices" / f"{drive.lower()}:" / rest.lstrip("/")

    def _make_prefix(self) -> None:
        """Makes the prefix, with retries: Wine's first start sometimes launches nothing."""
        for tries_left in reversed(range(_PREFIX_TRIES)):
            shutil.rmtree(self.prefix, ignore_errors=True)
            try:
                self._run("wineboot.exe", "-i")
                self._run("winecfg.exe", "-v", "win10")
            except subprocess.CalledProcessError:
                if not tries_left:
                    raise
            else:
                return

    def _requirements(self) -> list[str]:
        playing, developing = (
            windows_pins(self._root / name, PYTHON_VERSION)
            for name in ("requirements.txt", "requirements-dev.txt")
        )
        packer = [pin for pin in developing if pin.startswith("pyinstaller")]
        return [*playing, *packer, *_WINDOWS_ONLY]

    def _run(self, *command: str) -> None:
        search = ";".join(f"Z:{path}" for path in (self.python, self.python / "Library/bin"))
        # Windows Python takes a pipe as its output, but not a Unix file or terminal. The server
        # is waited for, so that it does not outlive the X server.
        script = 'wine "$@" </dev/null 2>&1 | cat; status=$PIPESTATUS; wineserver -w; exit $status'
        subprocess.run(
            ["xvfb-run", "-a", "bash", "-c", script, "wine", *command],
            env=os.environ | self.env | {"WINEPATH": search},
            cwd=self._root,
            check=True,
        )
