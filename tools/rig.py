"""Starts a private X server, sound server and speech server, for the benchmark and the tests."""

import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self, TypeVar

T = TypeVar("T")


def until(condition: Callable[[], T], what: str, seconds: float = 60, pause: float = 0.005) -> T:
    """Polls until the condition is true, and returns its value. `seconds` only stops a hang.

    A pause shorter than 5 ms grows towards that as the wait goes on, to spare the processor.
    """
    began = time.monotonic()
    while not (result := condition()):
        waited = time.monotonic() - began
        assert waited < seconds, f"gave up waiting for {what}"
        time.sleep(max(pause, min(waited / 10, 0.005)))
    return result


def stop(process: "subprocess.Popen[Any]") -> None:
    if process.poll() is None:
        process.terminate()
    try:
        process.wait(20)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


class Screen:
    def __init__(self, size: str = "1280x900") -> None:
        read, write = os.pipe()
        self._server = subprocess.Popen(
            f"Xvfb -displayfd {write} -screen 0 {size}x24 -nolisten tcp -noreset".split(),
            pass_fds=[write],
            stderr=subprocess.DEVNULL,
        )
        os.close(write)
        with os.fdopen(read) as pipe:
            self.display = f":{pipe.readline().strip()}"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        stop(self._server)

    def run(self, *command: str, check: bool = True) -> str:
        env = os.environ | {"DISPLAY": self.display}
        done = subprocess.run(
            command, env=env, capture_output=True, text=True, check=check, timeout=60
        )
        return done.stdout.strip()

    def xdotool(self, *argv: str, check: bool = True) -> str:
        return self.run("xdotool", *argv, check=check)


class SoundServer:
    def __init__(self) -> None:
        # The folder is not under a test's own, whose path is too long for a socket.
        self.folder = Path(tempfile.mkdtemp())
        socket = self.folder / "native"
        self.env = {"PULSE_SERVER": f"unix:{socket}", "SDL_AUDIODRIVER": "pulseaudio"}
        private = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "PULSE_RUNTIME_PATH"), str(self.folder))
        self._server = subprocess.Popen(
            [
                *("pulseaudio", "-n", "--exit-idle-time=-1", "--disable-shm", "--use-pid-file=no"),
                *("-L", f"module-native-protocol-unix auth-anonymous=1 socket={socket}"),
            ],
            env=os.environ | private,
            stderr=subprocess.DEVNULL,
        )
        until(socket.exists, "PulseAudio")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        stop(self._server)
        shutil.rmtree(self.folder)

    def plug_in(self, name: str) -> str:
        """Adds a silent output and makes it the default. Returns the id that `unplug` takes."""
        described = f"sink_properties=device.description={name}"
        module = self._pactl("load-module", "module-null-sink", f"sink_name={name}", described)
        self._pactl("set-default-sink", name)
        return module

    def unplug(self, module: str) -> None:
        self._pactl("unload-module", module)

    def _pactl(self, *argv: str) -> str:
        env = os.environ | self.env
        return subprocess.check_output(["pactl", *argv], env=env, text=True, timeout=60).strip()


class SpeechServer:
    """The real Speech Dispatcher, on a socket of its own. It speaks with eSpeak."""

    module = '"espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"'

    def __init__(self, sound: SoundServer) -> None:
        self.folder = sound.folder / "speechd"
        (self.folder / "modules").mkdir(parents=True)
        self._socket = self.folder / "socket"
        self._sound = sound
        self.env = {"SPEECHD_ADDRESS": f"unix_socket:{self._socket}"}
        self.process: subprocess.Popen[bytes] | None = None
        (self.folder / "speechd.conf").write_text(
            f'AudioOutputMethod "pulse"\nAddModule {self.module}\n'
            f"DefaultModule {self.module.split()[0]}\n"
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.quit()

    def start(self) -> None:
        folder = str(self.folder)
        self._socket.unlink(missing_ok=True)
        self.process = subprocess.Popen(
            [
                *("speech-dispatcher", "-s", "-t", "0", "-C", folder, "-L", folder),
                *("-c", "unix_socket", "-S", str(self._socket), "-P", f"{folder}/pid"),
            ],
            env=os.environ | self._sound.env | {"HOME": folder, "XDG_RUNTIME_DIR": folder},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        until(self._socket.exists, "Speech Dispatcher")

    def quit(self) -> None:
        if self.process:
            stop(self.process)
