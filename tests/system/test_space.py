"""Where things sound from, measured in the real mixer's output."""

import numpy as np
import pytest

import game
from game.audio import catalogue
from game.audio.cue import FAR, TABLE, Cue, Place
from game.audio.language import card_notes
from game.audio.mixer import Mixer
from game.engine.cards import DECK, Card
from game.locales.languages import SHIPPED
from game.table.narrator import row_cues
from tests.support.audio import (
    RATE,
    disk_driver,
    frames_in,
    next_sound,
    pitch,
    right_ear_lead,
    right_over_left,
    takes_of,
    write_wav,
)
from tests.support.matches import stacked
from tests.support.processes import until
from tools.sound.signals import loudness

NOISE = np.random.default_rng(0).standard_normal(RATE // 2) / 30
TONE = np.sin(2 * np.pi * 1000 * np.arange(RATE // 4) / RATE) / 5


@pytest.fixture
def output(tmp_path, monkeypatch):
    for name, value in disk_driver(tmp_path / "mixer.raw").items():
        monkeypatch.setenv(name, value)
    return tmp_path / "mixer.raw"


@pytest.fixture
def hear(output, tmp_path):
    """Plays cues together. `point` is replaced by white noise, and `tie` by a tone."""
    mixer = Mixer()
    assert mixer.open()
    write_wav(tmp_path / "own/point.wav", NOISE)
    write_wav(tmp_path / "own/tie.wav", TONE)
    assert mixer.load_own_cues(tmp_path / "own") == []

    def play(*cues, mode="headphones"):
        mixer.mode = mode
        return next_sound(output, lambda: [mixer.play(cue) for cue in cues], quiet=0.05)

    yield play
    mixer.close()


@pytest.mark.slow(but="30")
@pytest.mark.parametrize("side", [1, -1])
@pytest.mark.parametrize(
    ("azimuth", "decibels", "microseconds"),
    [(0, 0, 0), (30, 8.4, 255), (60, 13.9, 513), (90, 11.8, 723)],
)
def test_headphones_give_the_kemar_heads_differences(hear, side, azimuth, decibels, microseconds):
    frames = hear(Cue("point", side * azimuth))
    assert right_over_left(frames) == pytest.approx(side * decibels, abs=3)
    assert right_ear_lead(frames) == pytest.approx(side * microseconds, abs=120)


def test_speakers_keep_the_power_equal(hear):
    powers = [
        (hear(Cue("point", azimuth), mode="speakers") ** 2).sum() for azimuth in (-90, -40, 0, 20)
    ]
    assert powers == pytest.approx([powers[0]] * 4, rel=0.01)


@pytest.mark.parametrize("mode", ["headphones", "speakers"])
def test_ten_cards_on_the_table_are_in_strict_order(hear, mode):
    heard = [hear(cue, mode=mode) for cue in row_cues("card", DECK[:10], TABLE)]
    assert (np.diff([right_over_left(frames) for frames in heard]) > 0).all()
    assert mode == "speakers" or (np.diff([right_ear_lead(frames) for frames in heard]) > 0).all()


@pytest.mark.slow
def test_mono_tells_position_by_pitch_and_nothing_else_by_it(hear):
    heard = [hear(cue, mode="mono") for cue in row_cues("tie", DECK[:10], TABLE)]
    assert all((frames[:, 0] == frames[:, 1]).all() for frames in heard)
    assert (np.diff([pitch(frames) for frames in heard]) > 0).all()
    assert pitch(hear(Cue("tie", semitones=7), mode="mono")) == 1000


def test_the_far_side_is_softer_and_duller(hear):
    near, far = (np.abs(np.fft.rfft(hear(Cue("point", distance=d))[:, 0], RATE)) for d in (0, FAR))
    assert far[200:1000].sum() < 0.8 * near[200:1000].sum()
    assert far[8000:12000].sum() < 0.5 * near[8000:12000].sum()


@pytest.mark.parametrize("mode", ["headphones", "speakers"])
def test_a_cue_travels(hear, mode):
    frames = hear(Cue("point", -60, to=Place(60)), mode=mode)
    levels = [right_over_left(part) for part in np.array_split(frames, 4)]
    assert levels == sorted(levels)
    assert levels[0] < -6 < 6 < levels[-1]


@pytest.mark.slow
def test_each_value_has_a_higher_note_and_each_suit_its_timbre(hear):
    notes = [card_notes(Cue("card", card=Card(value, "c")))[0] for value in range(1, 11)]
    assert (np.diff([pitch(hear(note)) for note in notes]) > 0).all()
    assert len({card_notes(Cue("card", card=card))[0].name for card in DECK}) == 4


@pytest.fixture
def slow_buffers(monkeypatch):
    """Leaves time to start several cues within one buffer, so that they truly coincide."""
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "80")


@pytest.mark.slow
@pytest.mark.usefixtures("slow_buffers")
@pytest.mark.parametrize("name", ["card", "lay", "oca", "piedra"])
def test_eight_at_once_from_one_side_do_not_clip(hear, name):
    assert 15_000 < np.abs(hear(*[Cue(name, 60)] * 8)).max() < 32_767


def test_the_cues_are_even_in_loudness_short_and_small():
    takes = [take for name in catalogue.cue_files() for take in takes_of(name)]
    levels = [20 * np.log10(loudness(take.astype(float))) for take in takes]
    assert max(levels) - min(levels) < 2
    assert max(map(len, takes)) < 1.1 * RATE
    assert sum(path.stat().st_size for path in catalogue.sounds_folder().rglob("*.wav")) < 8e6


@pytest.mark.slow
@pytest.mark.parametrize(
    "argv", ["escoba --option target=1", "oca", "mus --option target=10 --option juegos=1"]
)
def test_a_whole_match_at_full_volume_never_clips(desktop, output, home, argv):
    """At the instant pace cues pile up far more than in any real match."""
    home.mkdir()
    (home / "settings.json").write_text('{"format": 1, "volume": 100, "sound_language": true}')
    window = desktop.open(
        "play", *argv.split(), "--seed", "1", "--speech", "builtin", "--pace", "instant"
    )
    window.enter_to_the_end()
    played = len(frames_in(output))
    until(lambda: len(frames_in(output)) > played + 2 * RATE, "the last cues")
    assert 10_000 < np.abs(frames_in(output)).max() < 32_767


@pytest.fixture
def escoba(launch):
    match = game.start(
        "escoba", players=2, chance=[stacked("7c 3c 4b 10e", "7o 9o 1b", "9c 2b 9e")]
    )
    return launch("play", "escoba", pace="slow").sit(match, "human,easy")


@pytest.mark.parametrize(
    ("key", "names"),
    [
        ("shift+m", "card suit-b card-takes suit-o glint card suit-o"),
        ("shift+t", "card suit-c card suit-c card suit-b card suit-e"),
    ],
)
def test_a_row_of_cards_is_played_in_under_a_second(escoba, key, names):
    escoba.press("space")
    mark = len(escoba.cues)
    assert escoba.press(key) + escoba.wait(0.7) == ""
    assert [name for name, _ in escoba.cues[mark:]] == names.split()
    assert row_cues("card", DECK[:12])[-1].delay + len(takes_of("suit-o")[0]) / RATE < 1


def test_the_sound_language_is_only_for_those_who_turn_it_on(escoba):
    escoba.press("space", "3")
    assert escoba.cues[-1] == ("card", 15)
    escoba.app.change(sound_language=True, capture_hints=False)
    escoba.press("home", "3", "right")
    assert [name for name, _ in escoba.cues[-5:]] == ["card", "suit-b", "card", "suit-o", "glint"]


@pytest.mark.parametrize("language", SHIPPED)
def test_learn_the_sounds_plays_and_names_every_cue(menu, language):
    player = menu()
    player.choose("Aprende los sonidos")
    player.app.change(language=language)
    named = {}
    for _ in list(player.scene.picker.choices):
        player.press("enter")
        for _ in player.scene.picker.choices:
            label = player.scene.picker.current.label
            player.press("enter")
            named[player.cues[-1][0]] = label
            player.press("down")
        player.press("escape", "down")
    assert named.keys() == catalogue.cue_files().keys()


def test_a_players_file_replaces_a_cue_and_a_bad_one_is_reported_and_skipped(launch, home, output):
    write_wav(home / "sounds/refused.wav", TONE[::2], rate=RATE // 2)
    (home / "sounds/turn.wav").write_bytes(b"not a sound")
    write_wav(home / "sounds/no-such-cue.wav", TONE)
    player = launch("play", "oca")
    assert player.said[0].startswith(
        "No uso 2 archivos de tu carpeta sounds, como no-such-cue.wav y turn.wav"
    )
    assert pitch(next_sound(output, lambda: player.press("z"))) == 1000
    assert next_sound(output, lambda: player.press("enter")).any()
