import pytest

from tests.support.audio import VoiceOutput
from tests.support.windows import WindowsMachine


@pytest.fixture
def voice(tmp_path, home):
    return VoiceOutput(tmp_path / "mixer.raw", home)


@pytest.fixture(scope="module")
def machine(tmp_path_factory):
    made = WindowsMachine(tmp_path_factory.mktemp("windows"))
    yield made
    made.close()


@pytest.fixture
def windows(machine):
    yield machine
    machine.end_programs()
