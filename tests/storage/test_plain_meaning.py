"""What has one plain meaning is read as its clean form; the rest is named; nothing is lost."""

import json

import pytest

from game.cli.arguments import language_asked, parse
from game.engine.errors import Refusal
from game.interaction.games import all_actions
from game.interaction.keymap import Keymap
from game.storage import files
from game.storage.results import from_document
from game.storage.save_fields import Doubts, respelt_save
from game.storage.settings import Settings, stored_settings
from tests.storage.test_settings import write_settings
from tests.support.saves import FIXTURES, put_save, saves_in

MUS = (FIXTURES / "mus.json").read_text("utf-8")


def kept(home):
    return [path.read_bytes() for path in (home / "damaged").glob("*")]


def shouted(value):
    if isinstance(value, dict):
        return {f" {name.upper()}": shouted(each) for name, each in value.items()}
    if isinstance(value, list):
        return list(map(shouted, value))
    return str(value) if isinstance(value, int) else value


@pytest.mark.parametrize("name", ["escoba", "oca", "mus"])
def test_every_field_of_a_save_in_capitals_and_every_number_as_text(name):
    clean = json.loads((FIXTURES / f"{name}.json").read_bytes())
    assert respelt_save(clean) == (clean, Doubts())
    assert respelt_save(shouted(clean)) == (clean, Doubts(is_edited=True))


def test_the_same_for_settings_and_statistics(launch, home):
    statistics = json.loads((FIXTURES / "statistics.json").read_bytes())
    assert from_document(shouted(statistics)) == from_document(statistics)
    home.mkdir()
    written = files.encode(shouted(json.loads((FIXTURES / "settings.json").read_bytes())))
    (home / "settings.json").write_bytes(written)
    player = launch(pace=None, speech=None)
    assert player.said == ["Main menu. Quick match, 1 of 12."]
    assert player.app.settings == stored_settings(FIXTURES) == stored_settings(home)
    assert kept(home) == [written]


@pytest.mark.parametrize(
    ("clean", "written"),
    [
        *(('"seats"', '"Seats"'), ('"seats"', '"seets"'), ('"open_hands"', '"openHands"')),
        *(('"signs": [', '"sings": ['), ('"target": 30', '"Targe": 30.0'), ('"ocho"', '"Ocho"')),
        *(('"human"', '"Human "'), ('"envido:2"', '"Envido: 2"'), ('"real": true', '"real": "sí"')),
        *(('"format": 1,', ""), ('"players": 4,', ""), ('"mus",', '"MUS",')),
        *(('"human"', '"Persona"'), ('"ocho"', '"ocho reyes"')),
    ],
)
def test_a_save_that_is_plain_enough_is_the_same_match(clean, written):
    assert clean in MUS
    edited = json.loads(MUS.replace(clean, written, 1))
    assert respelt_save(edited) == (json.loads(MUS), Doubts(is_edited=True))


@pytest.mark.parametrize(
    ("clean", "written", "told"),
    [
        ('"seats"', '"Seats"', "Mus"),
        ('"format"', '"nota": "de la abuela", "format"', "no lo uso: «nota»."),
        ('"format"', '"Seed": 1, "format"', "no lo uso: «Seed»."),
        ('"name": "Lola"', '"nombre": "Lola"', "«nombre». A esta partida guardada le falta"),
        ('"corrido": false, ', "", "le falta el dato «corrido»"),
    ],
)
def test_an_edited_save_opens_says_its_doubts_once_and_is_kept(launch, home, clean, written, told):
    put_save(home, edited := MUS.replace(clean, written, 1).encode())
    player = launch("resume")
    assert told in player.said[0]
    assert (player.session.seated.seats[0].name, player.match.scores) == ("Begoña", [24, 17])
    player.press("enter", "enter")
    assert launch("resume").said[0].startswith("Mus")
    assert kept(home) == [edited]


@pytest.mark.parametrize(
    ("written", "cause"),
    [(b'"asientos"', "Falta el dato «seats»"), (b'"first": 1, "seats"', "«first» aparece dos")],
)
def test_no_strangers_take_the_seats_of_a_save(launch, home, written, cause):
    launch("play", "oca", "--seats", "Ana=human,Bea=human").press("enter", "enter")
    launch().close()
    [path] = saves_in(home)
    path.write_bytes(edited := path.read_bytes().replace(b'"seats"', written))
    player = launch("resume")
    assert cause in player.said[-1]
    player.press("enter")
    assert [seat.name for seat in player.session.seated.seats] == ["Ana", "Bea"]
    assert kept(home) == [edited]


def test_an_original_that_cannot_be_kept_is_not_overwritten(launch, home):
    path = put_save(home, edited := MUS.replace('"seats"', '"Seats"').encode())
    (home / "damaged").touch()
    launch("resume").press("enter", "enter")
    assert path.read_bytes() == edited


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        *(({name: 30}, {"volume": 30}) for name in ("Volume", "volumen", "VOLUME ")),
        *(({"volume": value}, {"volume": 30}) for value in ("30", 30.0, " 30 %")),
        *(({"language": value}, {"language": "en"}) for value in ("EN", "en-GB", "English")),
        *(({"braille": value}, {"braille": True}) for value in ("yes", "Sí", "True", 1)),
        ({"Text size": "150", "pace": "Fast"}, {"text_size": 150, "pace": "fast"}),
        ({"volume": "1.000", "language": "fr", "braille": 2}, {}),
    ],
)
def test_settings(home, written, meant):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps(written))
    assert stored_settings(home) == Settings().but(**meant)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        *((each, "ctrl+p") for each in (["Ctrl+P"], "control + p", ["CTRL-P"])),
        *(("Shift+Ctrl+Ñ", "ctrl+shift+ñ"), ("Mayúsculas+Supr", "shift+delete")),
        *(("Ctrl+Page Up", "ctrl+pageup"), ("Ctrl++", "ctrl+plus"), (["ctrl+,"], "ctrl+comma")),
        *(("Control+Flecha arriba", "ctrl+up"), ("F5", "f5")),
        *(("Alt+P", "s"), ("Ctrl+", "s"), ("", "s")),
    ],
)
def test_keys(written, meant):
    keymap = Keymap(all_actions(), {"Table.Scores": written})
    [scores] = (action for action in keymap.actions if action.id == "table.scores")
    assert keymap.keys(scores) == (meant,)
    assert keymap.rejected == [scores] * (meant == "s")


def test_unknown_settings_are_named_once_and_kept(launch, home):
    write_settings(home, volume=70, Volume=30, colour="red", keys={"table.score2": ["k"]})
    written = (home / "settings.json").read_bytes()
    assert launch().said[0].endswith("no los uso: «Volume», «colour» y «table.score2».")
    player = launch()
    assert (player.said[0][:14], player.app.settings.volume) == ("Menú principal", 70)
    assert json.loads((home / "settings.json").read_bytes())["colour"] == "red"
    assert kept(home) == [written]


@pytest.mark.parametrize(
    ("written", "clean"),
    [
        ("Play|Mus", "play|mus"),
        ("learn|La Oca", "learn|oca"),
        ("play|escoba|--preset|Quince", "play|escoba|--preset|quince"),
        ("play|mus|--Preset=cuatro reyes", "play|mus|--preset|cuatro"),
        ("play|escoba|--option|Target = 15", "play|escoba|--option|target=15"),
        ("play|escoba|--option|Last-Sweep= No", "play|escoba|--option|last_sweep=no"),
        ("play|mus|--seats|Ana = Human, Expert:Bold,", "play|mus|--seats|Ana=human,expert:bold"),
        ("play|oca|--seats|persona,fácil", "play|oca|--seats|human,easy"),
        *((f"--lang|{name}", "--lang|es") for name in ("es_ES", "ES", "es_MX.UTF-8", "Español")),
        *((f"{flag}|en", "--lang|en") for flag in ("--Language", "-lang", "\u2014lang")),
        ("--PACE|Fast|--phone_port|0", "--pace|fast|--phone-port|0"),
        *((each, "--help") for each in ("help", "Ayuda", "/?", "help|play", "-H")),
        ("version", "--version"),
        ("--pace|Rápido|--sound|Altavoces", "--pace|fast|--sound|speakers"),
        *((f"--lang|{name}", "--lang|en") for name in ("inglés", "ENGLISH", "en-GB")),
        ("--lang|Spanish", "--lang|es"),
        ("play|mus|--option|Señas = No", "play|mus|--option|signs=no"),
        ("play|mus|--option|target:30", "play|mus|--option|target=30"),
    ],
)
def test_the_command_line(written, clean):
    assert parse(written.split("|")) == parse(clean.split("|"))
    assert language_asked(written.split("|")) == language_asked(clean.split("|"))


@pytest.mark.parametrize(
    "written", ["play|mu", "--lang|fr_FR", "play|oca|--seats|human,ordenador", "--pace|"]
)
def test_what_is_not_plain_is_still_refused(written):
    with pytest.raises(Refusal):
        parse(written.split("|"))


@pytest.mark.parametrize(
    ("name", "written", "clean"),
    [
        ("pace", "Rápido", "fast"),
        ("narration", "breve", "short"),
        ("sound", "ALTAVOCES", "speakers"),
        ("theme", "High contrast", "contrast"),
        ("speech", "la voz del juego", "builtin"),
        ("pace", "deprisa", "normal"),
        ("pace", ["fast"], "normal"),
    ],
)
def test_a_setting_may_be_written_as_the_menu_names_it(home, name, written, clean):
    write_settings(home, **{name: written})
    assert stored_settings(home).by_name()[name] == clean
