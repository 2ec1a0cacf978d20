"""A table with phones, as the computer and the phones' links meet it."""

import json
import re
import socket
import subprocess
from unittest.mock import patch

import pygame
import pytest

import game
from game.gathering.invitation import Invitation
from game.scenes.table import firewall
from game.scenes.table.room import open_room
from game.table.plan import Plan
from game.table.seats import Seat
from tests.support.browsers import ON_LOOPBACK, links_of
from tests.support.handsets import Handset, from_the_menu, go_away
from tests.support.matches import deck
from tests.support.network import CODE, Caller
from tests.support.processes import need, until
from tests.support.saves import finished_results

ESCOBA = "play escoba --preset quince --seats Ana=phone,Eva=phone --seed 8"
MUS = "play mus --seats Ana=phone,Eva=phone,Luis=phone,Rosa=phone --seed 3"


def test_the_room_has_one_code_that_stays_put_and_says_the_way_in_again(table, tmp_path):
    def scanned():
        host.loop.draw()
        pygame.image.save(host.app.window.canvas.surface, tmp_path / "room.png")
        zbar = ["zbarimg", "-q", "--raw", tmp_path / "room.png"]
        return subprocess.run(zbar, capture_output=True, text=True).stdout.split()

    need("zbarimg")
    [host] = table(MUS, join=False, begin=False)
    invitation, before = host.app.phones.invitation, scanned()
    assert before == [f"http://127.0.0.1:{invitation.port}/#{invitation.code}"]
    Handset(before[0], host.settle, name="Eva")
    assert (host.said[-1], scanned()) == ("Llega Eva: sois 1 de 4.", before)
    port, code = " ".join(str(invitation.port)), " ".join(invitation.code)
    way_in = (
        f"1 2 7, punto, 0, punto, 0, punto, 1, dos puntos, {port}. Te pedirá el código: {code}."
    )
    assert way_in in host.said[0]
    assert way_in in host.choose("Repetir la dirección") + host.press("enter")
    host.choose("Empezar")
    assert scanned() == before


def test_with_no_phone_after_a_minute_the_room_says_what_to_try(table):
    [host] = table(ESCOBA, join=False, begin=False)
    assert "Si un móvil no entra" in host.wait(61)
    advice = " ".join([host.choose("Si un móvil"), *(host.press("down") for _ in range(5))])
    assert all(word in advice for word in ("misma wifi", "invitados", "cortafuegos"))


@pytest.mark.parametrize("argv", [ESCOBA, "host oca --bind 127.0.0.1 --port 0"])
@pytest.mark.parametrize("is_windows", [True, False])
def test_on_windows_an_empty_room_gives_the_firewalls_steps(table, monkeypatch, argv, is_windows):
    monkeypatch.setattr(firewall, "IS_WINDOWS", is_windows)
    [host] = table(argv, join=False, begin=False)
    assert ("«El cortafuegos de Windows»" in host.wait(61)) == is_windows
    assert any("cortafuegos" in each.label for each in host.scene.picker.choices) == is_windows
    if is_windows:
        steps = " ".join([host.choose("El cortafuegos"), *(host.press("down") for _ in range(6))])
        assert all(words in steps for words in ("canceló", "wf.msc", "Suprimir", "red privada"))


def test_once_somebody_has_got_in_the_firewall_is_not_blamed(table, monkeypatch):
    monkeypatch.setattr(firewall, "IS_WINDOWS", True)
    host, *_ = table(ESCOBA, begin=False)
    assert "cortafuegos" not in host.wait(61)
    assert not any("cortafuegos" in each.label for each in host.scene.picker.choices)


def test_with_several_addresses_the_links_can_use_the_next(table):
    [host] = table(ESCOBA, join=False, begin=False)
    host.app.phones.ips.append("127.0.0.2")
    host.scene.refresh()
    assert "0, punto, 2, dos puntos" in host.choose("Probar con otra dirección")
    assert links_of(host)[0].startswith("http://127.0.0.2:")


def test_a_busy_port_is_named(launch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        host = launch(*ESCOBA.split(), "--phone-bind", "127.0.0.1", "--phone-port", port)
    assert host.said[0] == f"No puedo abrir la mesa: el puerto {port} está ocupado."


def test_the_computer_gives_only_what_everybody_may_know(table):
    host, ana, eva = table(ESCOBA)
    hands = [
        item["label"].partition(",")[0].lower()
        for each in (ana, eva)
        for item in each.screen["hand"]
    ]
    host.press("m", "shift+m", "u", "pageup", "h", "down", "t", "ctrl+z")
    public = " ".join(host.said + host.texts("caption")).lower()
    assert (len(hands), [card for card in hands if card in public]) == (6, [])
    assert not any(map(any, host.session.on_screen.view.hands))
    assert host.moves == []


def test_a_private_seat_at_the_computer_is_asked_for_headphones_and_plays_beside_a_phone(table):
    host, eva = table("play escoba --seats Ana=ears,Eva=phone --seed 8")
    assert "Ana, ¿llevas los auriculares puestos? Tus cartas" in host.said[-1]
    assert eva.playable == []
    assert "Tus cartas" in host.press("enter")
    assert not any(map(any, host.session.on_screen.view.hands))
    while not host.moves:
        host.press("enter")
    assert eva.sync().screen["mine"]


def test_choosing_among_captures_and_the_hint_history_and_rules(table):
    host, ana, eva = table(ESCOBA)
    assert (ana.playable, eva.playable) == (["2e", "5e", "7b"], [])
    ana.tap("7b")
    eva.sync().tap("9o")
    ana.sync().tap("table.hint")
    assert ana.wait(lambda: re.match("Coge|Echa", ana.screen["answer"]))
    assert ana.tap("5e") == "¿Qué coges con el cinco de espadas?"
    assert ana.tap("10c").startswith("Con el cinco de espadas coges el rey de copas.")
    assert host.moves[-1] == (0, "5e:10c")
    for page, first in (("phone-history", "Con el cinco"), ("table-rules-title", "")):
        ana.tap(page)
        assert ana.of("page")[-1]["lines"][0].startswith(first)
    assert "quince" in " ".join(ana.of("page")[-1]["lines"])


def test_each_pile_is_labelled_with_its_tally_and_one_tap_reads_them_all(record):
    [recording] = record("play escoba --seats Ana=phone,Eva=easy --seed 3")
    ana, piles = recording.play(6).handset.sync(), recording.host.match.view(0).piles
    labels = {zone["id"]: zone["label"] for zone in ana.screen["zones"]}
    told = ana.tap("escoba.all-captured")
    for side, who in enumerate(("Has cogido", "Eva ha cogido")):
        assert labels[f"pile-{side}"].startswith(f"{who}\n{len(piles[side])} cartas")
        assert f"{who} {len(piles[side])} cartas" in told


def test_discards_an_envido_a_sign_and_an_ordago_that_asks_first(table):
    host, *phones = table(MUS)
    ana, eva, luis, _ = phones
    for each in phones:
        each.sync().tap("mus")
    first, second = ana.sync().playable[:2]
    for card in (first, second, first):
        ana.tap(card)
    assert [item["marked"] for item in ana.screen["hand"]] == [False, True, False, False]
    ana.tap("discard")
    assert host.moves[-1] == (0, f"descarte:{second}")
    for each in phones[1:]:
        assert each.sync().tap("discard").startswith("Te propongo tirar")
        each.tap("discard")
    for item in ("corto", "envido", "mus.more", "mus.more", "mus.less", "bet"):
        ana.sync().tap(item)
    assert host.moves[-1] == (0, "envido:3")
    luis.sync().tap("mus.signs")
    assert luis.tap("choice-0").endswith("tres ases.")
    assert ana.sync().lines[-1].endswith("tres ases.")
    assert "órdago" in eva.sync().tap("ordago")
    assert [item["label"] for item in eva.screen["moves"]] == ["Sí", "No"]
    assert host.moves[-1] == (0, "envido:3")
    eva.tap("choice-0")
    assert host.moves[-1] == (1, "ordago")


def test_a_repeated_or_stale_tap_plays_nothing(table):
    host, ana, eva = table("play mus --seats Ana=phone,Eva=phone --seed 3")
    ana.tap("corto")
    stamp = ana.screen["stamp"]
    ana.tap("paso")
    eva.sync().tap("paso")
    assert "paso" in ana.sync().playable
    assert ana.tap("paso", stamp) == "La mesa había cambiado, así que ese toque no ha contado."
    assert eva.sync().tap("paso") == "Le toca a Ana."
    assert [move for _, move in host.moves] == ["corto", "paso", "paso"]


@pytest.mark.parametrize("item", ["menu", "table.take-back", "table.review", "go-on"])
def test_what_is_the_computers_cannot_be_tapped(table, item):
    host, ana, _ = table(ESCOBA)
    before = len(host.entries)
    ana.tap(item)
    assert host.entries[before:] == []


def test_phones_keep_step_with_the_computers_voice_but_a_move_waits_for_no_line(table):
    host, ana, eva = table(ESCOBA, pace="normal")
    assert not ana.screen["hand"]
    while not ana.sync().screen["mine"]:
        host.wait(0.5)
    assert host.said[-1] == "Se reparten cartas."
    ana.tap("7b")
    assert eva.sync().lines[-2:] == [
        "Ana juega el siete de bastos y coge la sota de oros.",
        "Te toca.",
    ]
    assert host.said[-1] == "Se reparten cartas."
    assert "Ana juega el siete de bastos" in host.wait(5)


def test_a_phone_is_told_why_the_table_stands_still(table):
    host, ana = table("play escoba --seats Ana=phone,easy --seed 8")
    host.press("escape")
    ana.tap(ana.playable[0])
    assert ana.screen["status"] == "La mesa espera a que sigan en el ordenador."
    host.press("escape")
    assert ana.sync().screen["mine"]


def test_each_phone_has_its_own_language_and_the_computer_keeps_its(table):
    host, ana, eva = table(ESCOBA)
    eva = eva.again(languages=["de-DE", "en-GB", "es"])
    assert (ana.screen["status"], eva.screen["status"]) == ("Te toca.", "Ana's turn.")
    assert eva.again(languages=["it-IT", "en"]).screen["status"] == "Tocca ad Ana."
    ana.say("language", language="en")
    ana.wait(lambda: ana.screen["status"] == "Your turn.")
    assert ana.screen["recent"][-1].startswith("Your cards")
    assert (host.app.settings.language, host.press("t")) == ("", "Le toca a Ana.")


def test_a_phone_that_comes_back_is_told_what_it_missed_and_keeps_its_marks(table):
    host, ana, eva = table("play mus --seats Ana=phone,Eva=phone --seed 3")
    ana.tap("mus")
    go_away(host, ana)
    eva.sync().tap("mus")
    assert host.said[-1].startswith("Le toca a Ana, pero su móvil no está conectado.")
    assert eva.screen["status"] == "Le toca a Ana, que está sin conexión."
    ana = ana.again()
    assert ana.lines == [
        "Mientras no estabas:",
        "Eva: mus.",
        "Descarte: toca las cartas que tiras.",
    ]
    assert host.said[-1] == "Vuelve Ana."
    ana.tap(ana.playable[2])
    mark, ana = len(host.said), ana.again()
    assert [item["marked"] for item in ana.screen["hand"]] == [False, False, True, False]
    assert (ana.lines, host.wait(5), host.said[mark:]) == ([], "", [])


def test_after_a_long_sleep_it_is_told_how_things_stand(table):
    _, ana, _ = table(ESCOBA)
    asleep = ana.heard
    for _ in range(16):
        ana.say("tap", id="table.scores", stamp="")
        ana.say("tap", id="escoba.hand", stamp="")
    ana.wait(lambda: ana.lines.count(ana.lines[-1]) >= 16)
    [line] = ana.again(heard=asleep).lines
    assert re.fullmatch(r"Marcador: .* En la mesa: .* Tus cartas: .* Te toca\.", line)


def test_a_saved_match_resumes_with_each_phone_in_its_own_seat(table, launch, home):
    [host] = table(ESCOBA, join=False)
    ana, eva = (Handset(url, host.settle) for url in links_of(host).values())
    ana.tap("7b")
    hands = [each.sync().screen["hand"] for each in (ana, eva)]
    resumed = launch("resume", "--phone-bind", "127.0.0.1")
    assert until(lambda: ana.of("door"), "the news")[0]["why"] == "closed"
    [save] = (home / "saves").iterdir()
    assert ana.key not in save.read_text("utf-8")
    eva, ana = (Handset(resumed.app.phones.url, resumed.settle, each.key) for each in (eva, ana))
    assert [each.screen["hand"] for each in (ana, eva)] == hands
    assert eva.lines[0].startswith("Escoba de quince, a 21 puntos. Marcador")
    eva.tap("9o")
    assert resumed.moves == [(1, "9o")]
    assert Handset(links_of(resumed)[0], resumed.settle).door == "who"


@pytest.mark.parametrize("phones", [5, {"lent": [2]}, {"lent": "0"}, {"port": -1}])
def test_a_save_whose_phones_are_damaged_is_named(table, launch, home, phones):
    table(ESCOBA)[0].close()
    [save] = (home / "saves").iterdir()
    stored = json.loads(save.read_bytes())
    broken = stored["phones"] | phones if isinstance(phones, dict) else phones
    save.write_text(json.dumps(stored | {"phones": broken}))
    assert "phones" in " ".join(launch("resume", *ON_LOOPBACK).said)


def test_a_bot_plays_for_a_missing_phone_until_it_is_back_or_the_menu_says(table):
    host, ana, eva = table(ESCOBA)
    go_away(host, ana)
    from_the_menu(host, "Que el ordenador juegue por Ana")
    assert [seat for seat, _ in host.moves] == [0]
    assert from_the_menu(host, "Ya ha vuelto Ana") == "Vuelve Ana."
    eva.sync().tap(eva.playable[0])
    while eva.screen["moves"]:
        eva.tap("choice-0")
    assert len(host.moves) == 2
    from_the_menu(host, "Que el ordenador juegue por Ana")
    ana = ana.again()
    assert len(ana.wait(lambda: ana.screen.get("hand"))) == 1
    assert 0 not in host.session.table.referee.bots


def test_a_missing_phones_seat_goes_to_the_computer_and_back_even_across_a_save(table, launch):
    host, ana, _ = table(ESCOBA)
    go_away(host, ana)
    from_the_menu(host, "Sentar a Ana aquí")
    assert "auriculares" in host.choose("De oído")
    assert "Tus cartas: dos de espadas" in host.press("enter")
    host.press("end", "enter")
    assert host.moves == [(0, "7b:8o")]
    host = launch("resume", "--phone-bind", "127.0.0.1")
    ana = Handset(ana.url, host.settle, ana.key)
    assert (ana.screen["note"][:32], ana.screen["hand"]) == ("Tu sitio se está jugando en el o", [])
    assert host.said[-1].startswith("Vuelve el móvil de Ana. Puedes devolverle el sitio")
    assert "Ana vuelve a jugar con su móvil." in from_the_menu(host, "Devolver a Ana")
    assert [item["id"] for item in ana.sync().screen["hand"]] == ["2e", "5e"]
    assert not any(map(any, host.session.on_screen.view.hands))


def test_a_match_ends_is_counted_and_is_played_again_with_the_same_phones(table):
    host, *phones = table("play oca --seats Ana=phone,Eva=phone --seed 3")
    while not host.of("end"):
        next(each for each in phones if each.sync().playable).tap("roll")
    winner = host.match.winners[0]
    assert phones[winner].sync().screen["status"] == "¡Has ganado la partida!"
    assert [each.sync().playable for each in phones] == [[], []]
    assert [result.name for result in finished_results(host.app)] == ["Ana", "Eva"]
    host.press("enter")
    assert phones[1].sync().playable == ["roll"]


def test_phones_and_guests_share_a_table(launch):
    seats = "Ana=phone,guest,easy"
    on_loopback = ("--bind", "127.0.0.1", "--port", "0", "--code", CODE, "--phone-port", "0")
    host = launch("host", "oca", "--seats", seats, "--seed", "3", *on_loopback)
    ana, eva = Handset(links_of(host)[0], host.settle), Caller(host)
    eva.hello()
    assert ana.wait(lambda: "Asiento 2: Eva." in ana.screen["facts"])
    host.press("enter")
    ana.sync().tap("roll")
    eva.sync()
    eva.say("move", move="roll", after=1)
    assert ana.wait(lambda: "Eva saca un 5." in " ".join(ana.lines))
    rosters = [message["roster"] for message in eva.messages if message["type"] == "table"]
    assert {place["kind"] for roster in rosters for place in roster} == {"phone", "guest", "easy"}


def frames_at_seat_0(launch, hands, signs):
    """Seat 0's frames up to its answer to a bet on grande, less what differs by luck."""
    top = [card for each in zip(*map(str.split, hands), strict=True) for card in each]
    host = launch("play", "mus", *ON_LOOPBACK)
    match = game.start("mus", players=4, first=1, seed=1, chance=[deck(" ".join(top))])
    seats = tuple(Seat("phone", name) for name in ("Ana", "Eva", "Luis", "Rosa"))
    open_room(host.app, Plan("mus", "ocho", seats), Invitation("127.0.0.1"), 1)
    host.settle()
    phones = [Handset(url, host.settle) for url in links_of(host).values()]
    with patch("game.engine.registry.start", return_value=match):
        host.press("enter")
    phones[1].sync().tap("corto")
    if signs:
        phones[1].tap("mus.signs")
        phones[1].tap("choice-0")
        assert [(each["seat"], each["caught"]) for each in match.record()["signs"]] == [(1, [])]
    phones[1].tap("envido")
    phones[1].tap("bet")
    phones[2].sync().tap("no-quiero")
    phones[0].sync().tap("table.hint")
    for item in ("phone-history", "mus.stakes"):
        phones[0].sync().tap(item)
    text = json.dumps(phones[0].of("screen") + phones[0].of("page"), ensure_ascii=False)
    return re.sub(r'"stamp": "\w+"|"heard": "\w+', "", text)


def test_other_hidden_cards_and_an_uncaught_sign_change_no_frame(launch):
    mine = "10o 7c 5o 4e"
    one = ("10c 10e 9b 1b", "6o 6c 4o 5c", "8e 7e 6e 1e", mine)
    other = ("1c 2c 2e 8o", "9o 9c 7o 7b", "3b 3c 5b 4b", mine)
    frames = frames_at_seat_0(launch, one, signs=True)
    assert "envida 2" in frames
    assert frames == frames_at_seat_0(launch, other, signs=False)


def test_partners_on_phones_ask_and_answer(table):
    host, ana, eva = table("play mus --seats Ana=phone,easy,Eva=phone,easy --seed 3")
    ana.sync().tap("mus.talk")
    ana.tap("choice-0")
    assert eva.sync().screen["mine"]
    assert not ana.sync().screen["mine"]
    assert [item["label"] for item in eva.screen["moves"]][1] == "Tú mismo"
    eva.tap("answer1")
    assert "Eva: tú mismo." in ana.sync().lines
    assert "Eva: tú mismo." in host.said
    assert "corto" in ana.playable
