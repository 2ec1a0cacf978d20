"""Sobremesa.exe under Wine, with the real cytolk and Prism talking to a stand-in for NVDA."""

import os
import shutil
import subprocess

from tests.support.bundles import unpacked
from tests.support.emulator import Emulator
from tests.support.processes import ROOT, Desktop, need, stop, until
from tools.packing.wine import Wine


class WindowsMachine:
    def __init__(self, folder):
        need("wine", "wineserver", "x86_64-w64-mingw32-gcc")
        self.bundle = unpacked("windows", folder)
        self.folder = folder
        wine = Wine(ROOT)
        # A prefix of its own, with no Python in it; it has the C runtime, as Windows does.
        subprocess.run(["cp", "-a", "--reflink=auto", wine.prefix, folder / "prefix"], check=True)
        self._log = folder / "nvda.log"
        self.env = wine.env | {
            "WINEPREFIX": str(folder / "prefix"),
            "FAKE_NVDA_LOG": f"Z:{self._log}",
            "SDL_VIDEODRIVER": "windows",
        }
        compiler, sources = "x86_64-w64-mingw32-gcc", ROOT / "tests/windows"
        client = self.bundle / "_internal/cytolk/nvdaControllerClient64.dll"
        assert client.exists()
        subprocess.run([compiler, "-shared", sources / "nvda_client.c", "-o", client], check=True)
        program = [sources / "nvda_window.c", "-lrpcrt4", "-o", folder / "nvda.exe"]
        subprocess.run([compiler, *program], check=True)
        self.desktop = Desktop(folder)
        self.env["DISPLAY"] = self.desktop.display
        self._helpers = []

    @property
    def program(self):
        """Windows Python takes a pipe as its output, but not a Unix file."""
        return ["bash", "-c", 'exec wine "$@" > >(cat) 2>&1', "wine", self.bundle / "Sobremesa.exe"]

    def open(self, *argv, env=None, language="es"):
        env = self.env | {"SOBREMESA_HOME": f"Z:{os.environ['SOBREMESA_HOME']}"} | (env or {})
        return self.desktop.open(*argv, "--lang", language, program=self.program, env=env)

    def launch_from_icon(self, *argv, env=None):
        """With no console and no standard streams, as Explorer starts it."""
        env = (
            os.environ
            | self.env
            | {"SOBREMESA_HOME": f"Z:{os.environ['SOBREMESA_HOME']}"}
            | (env or {})
        )
        command = ["wine", "start", "/wait", "/unix", self.bundle / "Sobremesa.exe", *argv]
        return subprocess.Popen(command, env=env, stdin=subprocess.DEVNULL)

    def run(self, *command, cwd=ROOT, **env):
        """Runs a console program to its end."""
        return subprocess.run(
            ["wine", *command],
            env=os.environ | self.env | env,
            cwd=cwd,
            input="",
            capture_output=True,
            errors="replace",
            timeout=900,
        )

    def start_nvda(self, is_recent=False):
        self._log.write_bytes(b"")
        self.nvda_answers(True)
        self.nvda_hangs(False)
        command = ["wine", self.folder / "nvda.exe", "3000", *["recent"] * is_recent]
        self._helpers.append(subprocess.Popen(command, env=os.environ | self.env))
        find = ("search", "--class", "nvda.exe")
        until(lambda: self.desktop.xdotool(*find, check=False), "the stand-in's window")

    def emulator(self):
        emulator = Emulator(self)
        self._helpers.append(emulator.process)
        return emulator

    def nvda_answers(self, answers):
        self._signal("off", not answers)

    def nvda_hangs(self, hangs):
        self._signal("hung", hangs)

    def nvda_calls(self, leaving_out=("testIfRunning", "early")):
        """As pairs of a function and its text."""
        lines = self._log.read_bytes().rpartition(b"\n")[0].decode().splitlines()
        return [tuple(line.split("\t")) for line in lines if not line.startswith(leaving_out)]

    def lines_sent_early(self):
        return [text for call, text in self.nvda_calls(leaving_out=()) if call == "early"]

    def _signal(self, name, is_on):
        path = self._log.with_name(f"nvda.log.{name}")
        if is_on:
            path.touch()
        else:
            path.unlink(missing_ok=True)

    def end_programs(self):
        """Ends this prefix's own server, and with it every program that we started in it."""
        for flag in ("-k", "-w"):
            subprocess.run(["wineserver", flag], env=os.environ | self.env, timeout=120)
        for process in (*self._helpers, *(each.process for each in self.desktop.windows)):
            stop(process)

    def close(self):
        self.end_programs()
        self.desktop.__exit__()
        shutil.rmtree(self.folder / "prefix")
