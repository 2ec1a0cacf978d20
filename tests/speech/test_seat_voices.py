"""Voices at the seats. Sound is taken from the real mixer."""

from functools import cache
from itertools import combinations, combinations_with_replacement

import numpy as np
import pytest

import game
from game.audio.cue import RATE
from game.games.mus.words.narration import MusNarrator
from game.locales.languages import LANGUAGES
from game.locales.words import Words
from game.speech.cast import GENDERS, cast, gender_of
from game.speech.espeak import shared_espeak
from game.speech.line import Line
from game.speech.seat_voices import SeatVoices
from game.speech.voice import VoiceChoice
from game.table.perspective import perspective_of
from game.table.phase import Phase
from game.table.seated import SeatedMatch
from game.table.seats import usual_seats, with_names
from tests.support.audio import disk_driver, next_sound, right_ear_lead, right_over_left
from tests.support.processes import until
from tests.support.tricks import TUTE_HANDS, after, stacked_tricks

# eSpeak's pitch flutters from one saying to the next, so it takes several to measure.
CALLS = "Envido. No hay mus. Pares sí. Quiero. Paso. Órdago. " * 6


def pitch_of_voice(samples, rate):
    """The median fundamental of the loud stretches, in hertz."""
    size, loud, found = rate // 20, abs(samples).max() / 10, []
    for start in range(0, len(samples) - size, size // 2):
        stretch = samples[start : start + size]
        if abs(stretch).max() > loud:
            echoes = np.fft.irfft(abs(np.fft.rfft(stretch, 2 * size)) ** 2)
            lag = rate // 420 + echoes[rate // 420 : rate // 55].argmax()
            found += [rate / lag] * bool(echoes[lag] > 0.45 * echoes[0])
    return np.median(found)


def play_until(player, condition):
    """On the wound clock, which runs out each line's time limit."""
    for _ in range(3000):
        if condition():
            return
        if player.may_move or player.session.table.phase is Phase.WAITING_FOR_ENTER:
            player.press("enter")
        else:
            player.wait(0.5)
    raise AssertionError("it never happened")


def calls(player):
    return [row for row in player.of("speech") if "seat" in row]


@pytest.fixture
def voiced(launch):
    def start(*argv, **options):
        player = launch("play", *argv, speech="builtin", pace="normal", **options)
        player.app.change(seat_voices=True)
        player.press("enter")
        return player

    return start


@pytest.fixture
def recorded(voiced, tmp_path, monkeypatch):
    """Gives the sound of each seat's voice at a table of Mus."""
    output = tmp_path / "mixer.raw"
    for name, value in disk_driver(output).items():
        monkeypatch.setenv(name, value)

    def record(*argv):
        player = voiced("mus", *argv)
        player.app.announcer.set_aside()
        speech, narrator = player.app.speech, player.session.acting.narrator

        def say(seat):
            speech.say(line := Line("No hay mus.", caller=narrator.call(seat, "").caller))
            until(lambda: speech.update() or not line.is_open, "the call")

        return [next_sound(output, lambda seat=seat: say(seat)) for seat in range(4)]

    return record


def test_partner_is_ahead_and_the_rivals_at_each_side(recorded):
    me, right, partner, left = recorded()
    assert right_over_left(right) > 4 > -4 > right_over_left(left)
    assert right_ear_lead(right) > 500 > -500 > right_ear_lead(left)
    for ahead in (me, partner):
        assert abs(right_over_left(ahead)) < 0.5
        assert abs(right_ear_lead(ahead)) < 50


@pytest.mark.slow(but="mono")
@pytest.mark.parametrize("mode", ["mono", "speakers", "headphones"])
def test_each_keeps_the_pitch_of_its_gender_however_it_is_heard(recorded, mode):
    voices = recorded("--sound", mode, "--seats", "Paco=human,easy,easy,easy")
    paco, maite, chema, lola = (pitch_of_voice(each.sum(axis=1), RATE) for each in voices)
    assert max(paco, chema) < 135 < 170 < min(maite, lola)
    assert all(abs(each).max() > 3000 for each in voices)
    if mode == "mono":
        assert all((each[:, 0] == each[:, 1]).all() for each in voices)


def test_the_voices_of_any_table_differ_in_pitch_and_in_variant():
    @cache
    def semitones(timbre):
        pcm = shared_espeak().synthesise(CALLS, f"es+{timbre.variant}", 100, timbre.pitch)
        return 12 * np.log2(pitch_of_voice(np.frombuffer(pcm, np.int16).astype(float), RATE // 2))

    for players, least in ((4, 1.8), (6, 1.2)):
        tables = [cast(each) for each in combinations_with_replacement(GENDERS, players)]
        pitches = {timbre: semitones(timbre) for timbre in set().union(*tables)}
        for first, second in (pair for table in tables for pair in combinations(table, 2)):
            assert first.variant != second.variant
            assert abs(pitches[first] - pitches[second]) > least, (first, second)


def test_a_gender_is_listed_or_chosen_and_never_guessed():
    for language in LANGUAGES:
        names = Words(language)("table-bot-names").split(", ")
        assert [gender_of(name, {}, "es") for name in names] == ["woman", "man"] * 3 + ["woman"]
    assert [gender_of(n, {}, "en") for n in ("ABUELA Zoe", "jose maria", "Sasha", "")] == [
        *("woman", "man", "neutral", "neutral")
    ]
    assert [gender_of("Nicola", {}, each) for each in ("it", "en", "es")] == [
        *("man", "woman", "neutral")
    ]
    assert gender_of("Maite", {"maite": "man"}, "es") == "man"
    assert gender_of("Maite", {"maite": ["man"]}, "es") == "woman"


def test_the_name_is_dropped_from_speech_alone(voiced, launch):
    def hand(player):
        play_until(player, lambda: player.session.table.phase is Phase.WAITING_FOR_ENTER)
        return player.texts("caption"), player.session.acting.perspective.history.lines

    argv = ("mus", "--seed", "3", "--first", "1")
    plain = launch("play", *argv, speech="none", pace="normal")
    plain.press("enter")
    expected, player = hand(plain), voiced(*argv)
    assert hand(player) == expected
    assert {(row["seat"], row["azimuth"]) for row in calls(player)} == {
        *((0, 0), (1, 75), (2, 0), (3, -75))
    }
    aloud = " ".join(row["text"] for row in calls(player))
    assert not any(name in aloud for name in ("Maite", "Chema", "Lola", "¿", "Cartas arriba"))
    assert "Pares sí." in aloud or "Pares no." in aloud


def test_a_cante_and_an_arrastre_come_in_the_singers_voice(launch):
    player = launch(speech="builtin", pace="normal")
    player.app.change(seat_voices=True)
    match = after(stacked_tricks("tute", *TUTE_HANDS, first=1), "1c 2c 3c 8c canto:o 1o")
    player.sit(match, "human,easy,easy,easy")
    play_until(player, lambda: len(calls(player)) > 1)
    heard = [(row["text"], row["seat"], row["azimuth"]) for row in calls(player)[:2]]
    assert heard == [("¡Las cuarenta!", 1, 75), ("¡Arrastro!", 1, 75)]


def test_an_answer_cuts_a_call_which_then_goes_on_from_there(voiced):
    player = voiced("mus", "--seed", "3", "--seats", "easy,easy,easy,easy")
    play_until(player, lambda: player.said[-2:-1] and player.said[-2].startswith("Pares "))
    cut, caption, mark = calls(player)[-1], player.texts("caption")[-1], len(player.said)
    assert player.press("r") == caption
    play_until(player, lambda: len(player.said) >= mark + 4)
    answer, *resumed = player.of("speech")[mark : mark + 4]
    assert answer["interrupt"]
    assert "seat" not in answer
    assert [row["seat"] for row in resumed] == [(cut["seat"] + n) % 4 for n in range(3)]


@pytest.mark.slow(but="^oca")
@pytest.mark.parametrize(
    ("argv", "call", "then"),
    [("escoba --seed 2", "¡Escoba!", "Con "), ("oca --seed 2", "¡De oca a oca y", "A la ")],
)
def test_the_other_games_have_their_calls(voiced, argv, call, then):
    player = voiced(*argv.split())
    play_until(player, lambda: player.said[-2:-1] and player.said[-2].startswith(call))
    aloud, reader = player.of("speech")[-2:]
    assert "seat" in aloud
    assert "seat" not in reader
    assert reader["text"].startswith(then)


@pytest.mark.slow(but="es")
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_persons_hands_take_a_fifth_less_time_to_hear(language):

    words, seats, choice = Words(language), SeatVoices(), VoiceChoice(language)

    def seconds(beat):
        if beat.caller:
            return len(seats.frames(beat.text, beat.caller, choice, "mono").result()) / 4 / RATE
        return len(shared_espeak().synthesise(beat.text, language, 100)) / RATE

    words.switches = {"chatter": True}
    match = game.start("mus", players=4, options={"juegos": 2}, seed=1)
    bot = game.bot("mus", "normal", seed=1)
    while match.turn is not None:
        match.play(bot.choose(match.view(match.turn)))
    seated = SeatedMatch(match, with_names(usual_seats(4), words))
    perspective, beats = perspective_of(seated, 0, MusNarrator, words), []
    while perspective.cursor < len(match.events):
        beats.append(perspective.follow(perspective.next_passage(match.events)[0]))
    with_calls = [beat for beat in beats if beat.aloud]
    voiced = sum(sum(map(seconds, b.aloud)) + 0.1 * (len(b.aloud) - 1) for b in with_calls)
    seats.close()
    assert len(with_calls) > 50
    assert voiced <= 0.8 * sum(map(seconds, with_calls))


@pytest.mark.parametrize(("keys", "is_on"), [(["enter"], True), (["escape"], False)])
def test_the_first_mus_table_offers_them_once(menu, keys, is_on):
    player = menu(speech="builtin", pace="normal")

    def sit_down():
        player.app.go_home()
        player.choose_game("Mus")
        while not player.session:
            player.press("enter")
        return player.wait(30)

    sit_down()
    assert "¿Quieres que cada jugador hable con su propia voz?" in player.said[-1]
    player.press("end", "enter")
    player.wait(30)
    assert [row["text"] for row in calls(player)] == ["Soy Maite.", "Soy Chema.", "Soy Lola."]
    assert "Mus a ocho reyes" in player.press("home", *keys)
    assert ("Soy Maite." in player.wait(60)) == player.app.settings.seat_voices == is_on
    mark = len(player.entries)
    sit_down()
    assert not any("propia voz" in line for line in player.texts(since=mark))


def test_the_tables_menu_gives_a_person_their_kind_of_voice(voiced):
    player = voiced("mus", "--seats", "Sasha=human,easy,easy,easy")
    player.press("escape")
    player.choose("Sonido y pantalla")
    assert "Sasha: voz neutra" in player.choose("Las voces de la mesa")
    assert "Sasha: voz de mujer" in player.press("enter", "home", "enter")
    assert player.wait(20) == "Esta es mi voz."
    assert (player.app.household["sasha"].voice, player.app.settings.genders) == ("woman", {})
    assert player.app.speech.seats.household_genders() == {"sasha": "woman"}
    player.press("down", "enter", "end", "enter")
    assert list(player.app.settings.genders.values()) == ["neutral"]
