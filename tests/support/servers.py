"""A sound server and a speech server of the test's own, each on a socket in its own folder."""

import os
import subprocess

import numpy as np

from tests.support.processes import need, stop, until
from tools.rig import SoundServer


class PulseAudio(SoundServer):
    def __init__(self):
        need("pulseaudio", "pactl", "parec")
        super().__init__()
        self._recorders = []

    def __exit__(self, *_):
        self.stop_recording()
        super().__exit__()

    def keep_a_dummy_output(self):
        """As a desktop's does, for when it has no other."""
        self._pactl("load-module", "module-always-sink")

    def stop_recording(self):
        """Just before the very last output goes, this can crash SDL: see docs/sound.md."""
        while self._recorders:
            stop(self._recorders.pop())

    def hears(self, sink, poke):
        """Keeps poking until sound comes out of the sink."""
        path = self.folder / f"heard-{len(self._recorders)}.raw"
        with path.open("wb") as file:
            command = ["parec", "-d", f"{sink}.monitor", "--format=s16le", "--latency-msec=20"]
            self._recorders.append(
                subprocess.Popen(command, env=os.environ | self.env, stdout=file)
            )

        def loud():
            poke()
            raw = path.read_bytes()
            return np.abs(np.frombuffer(raw[: len(raw) // 2 * 2], "<i2")).max(initial=0) > 500

        return until(loud, f"sound at {sink}")


class SpeechDispatcher:
    """The real daemon, with a voice that writes each line to a file."""

    def __init__(self, pulse):
        need("speech-dispatcher")
        self._folder = folder = pulse.folder / "speechd"
        self._log, self._socket, self._process = folder / "spoken", folder / "socket", None
        self._pulse = pulse
        self.env = {"SPEECHD_ADDRESS": f"unix_socket:{self._socket}"}
        (folder / "modules").mkdir(parents=True)
        self._log.touch()
        (folder / "speechd.conf").write_text(
            'AudioOutputMethod "pulse"\nAddModule "file" "sd_generic" "file.conf"\n'
            "DefaultModule file\n"
        )
        (folder / "modules/file.conf").write_text(
            f"GenericExecuteSynth \"echo \\'$DATA\\' >> {self._log}\"\n"
            'GenericDelimiters "|"\nGenericMaxChunkLength 2000\n'
            'GenericLanguage "es" "es" "utf-8"\nGenericLanguage "en" "en" "utf-8"\n'
            'AddVoice "es" "MALE1" "es"\nAddVoice "en" "MALE1" "en"\nDefaultVoice "es"\n'
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.quit()

    @property
    def spoken(self):
        return self._log.read_text("utf-8", "replace")

    def start(self):
        folder = str(self._folder)
        self._socket.unlink(missing_ok=True)
        self._process = subprocess.Popen(
            [
                *("speech-dispatcher", "-s", "-t", "0", "-C", folder, "-L", folder),
                *("-c", "unix_socket", "-S", str(self._socket), "-P", f"{folder}/pid"),
            ],
            env=os.environ | self._pulse.env | {"HOME": folder, "XDG_RUNTIME_DIR": folder},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        until(self._socket.exists, "Speech Dispatcher")

    def quit(self):
        if self._process:
            stop(self._process)
