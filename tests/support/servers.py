"""A sound server and a speech server of the test's own, each on a socket in its own folder."""

import os
import subprocess

import numpy as np

from tests.support.processes import need, stop, until
from tools.rig import SoundServer, SpeechServer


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


class SpeechDispatcher(SpeechServer):
    """With a voice that writes each line to a file."""

    module = '"file" "sd_generic" "file.conf"'

    def __init__(self, pulse):
        need("speech-dispatcher")
        super().__init__(pulse)
        self._log = self.folder / "spoken"
        self._log.touch()
        (self.folder / "modules/file.conf").write_text(
            f"GenericExecuteSynth \"echo \\'$DATA\\' >> {self._log}\"\n"
            'GenericDelimiters "|"\nGenericMaxChunkLength 2000\n'
            'GenericLanguage "es" "es" "utf-8"\nGenericLanguage "en" "en" "utf-8"\n'
            'AddVoice "es" "MALE1" "es"\nAddVoice "en" "MALE1" "en"\nDefaultVoice "es"\n'
        )

    @property
    def spoken(self):
        return self._log.read_text("utf-8", "replace")
