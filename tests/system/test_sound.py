import wave

import numpy as np
import pytest

from game.audio import catalogue
from game.audio.mixer import Mixer
from tests.support.audio import RATE, disk_driver, next_sound, right_over_left, takes_of
from tools import make_sounds


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["headphones", "speakers"])
def test_the_cards_on_the_table_sound_from_left_to_right(desktop, tmp_path, mode):
    output = tmp_path / "mixer.raw"
    flags = ("--speech", "none", "--pace", "instant", "--sound", mode)
    window = desktop.open("play", "escoba", *flags, env=disk_driver(output))
    next_sound(output, lambda: (window.key("Return"), window.hear("Te toca.")))
    levels = [right_over_left(next_sound(output, lambda k=key: window.key(k))) for key in "1234"]
    assert levels == sorted(levels)
    assert levels[0] < -6 < levels[1] < -1
    assert levels[3] > 6 > levels[2] > 1


@pytest.mark.slow
def test_the_built_in_voice_is_heard_and_an_answer_cuts_it(desktop, tmp_path):
    output = tmp_path / "mixer.raw"
    window = desktop.open("play", "escoba", "--speech", "builtin", env=disk_driver(output))
    window.key("Return", "space")
    whole = next_sound(output, lambda: window.key("c"), quiet=1)
    cut = next_sound(output, lambda: window.key("c", "t"), quiet=1)
    assert len(whole) > 4 * RATE
    assert RATE / 3 < len(cut) < len(whole) * 0.75
    assert np.abs(whole).max() > 5000


@pytest.mark.slow
def test_the_committed_sounds_are_what_the_script_makes(tmp_path):
    def samples(folder):
        found = {}
        for path in folder.glob("*/*.wav"):
            with wave.open(str(path)) as file:
                found[path.relative_to(folder)] = np.frombuffer(file.readframes(10**7), "<i2")
        return found

    make_sounds.write_all(tmp_path)
    made, committed = samples(tmp_path), samples(catalogue.sounds_folder())
    assert made.keys() == committed.keys()
    for name, sound in made.items():
        np.testing.assert_allclose(sound, committed[name], atol=2, err_msg=str(name))


@pytest.mark.parametrize("name", catalogue.cue_files())
def test_a_cue_starts_at_once(name):
    for take in map(np.abs, takes_of(name)):
        assert np.argmax(take > take.max() / 10) < 0.01 * RATE


@pytest.mark.parametrize(
    ("seconds", "rate", "width", "channels", "is_used"),
    [
        (9.5, 96_000, 3, 2, True),
        (10, 192_000, 4, 2, True),
        (10, 48_000, 2, 6, True),
        (10, 8_000, 1, 1, True),
        (10.5, 96_000, 3, 2, False),
        (10.5, 8_000, 1, 1, False),
    ],
)
def test_a_players_cue_is_judged_by_its_length_and_not_its_size(
    tmp_path, seconds, rate, width, channels, is_used
):
    path = tmp_path / "turn.wav"
    with wave.open(str(path), "wb") as file:
        file.setparams((channels, width, rate, 0, "NONE", ""))
        file.writeframes(bytes(int(seconds * rate) * width * channels))
    mixer = Mixer()
    assert mixer.open()
    unusable = mixer.load_own_cues(tmp_path)
    mixer.close()
    assert unusable == ([] if is_used else [path])
