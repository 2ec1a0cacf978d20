import pytest

from tests.support.audio import VoiceOutput


@pytest.fixture
def voice(tmp_path, home):
    return VoiceOutput(tmp_path / "mixer.raw", home)
