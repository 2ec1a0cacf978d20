"""Hosts and guests as players meet them, each the whole program in this process."""

import socket
import threading

import pygame
import pytest
from websockets.sync.server import serve

from game.net.protocol import VERSION, encode
from game.scenes.menus import saves_menu
from game.scenes.table.ending import Ending
from tests.support.network import CODE, Tap, heard, missed, port_of, together
from tests.support.saves import finished_results


def turn_of(players):
    def open_at():
        return [each for each in players if each.may_move]

    return together(players, open_at, "a turn")[0]


def play(players, moves):
    for _ in range(moves):
        mover = turn_of(players)
        while mover.may_move and mover.press("enter") is not None:
            if not mover.session.pickers and mover.of("cue")[-1]["name"] != "focus":
                break


def to_the_end(players):
    def ended():
        for each in players:
            if each.may_move or (each.session and each.session.pickers):
                each.press("enter")
        return all(isinstance(each.scene, Ending) for each in players)

    together(players, ended, "the end")


def test_creating_and_joining_from_the_menus(computer):
    host, guest = computer("Ana"), computer("Eva", "--lang", "en")
    both = [host, guest]
    assert host.choose("Crear partida").startswith("¿A qué vais a jugar?")
    host.choose("La oca")
    host.choose("Jugadores")
    host.press("down", "enter")
    assert host.press("down", "down").startswith("Asiento 2: persona en otro ordenador")
    room = host.choose("Abrir la mesa")
    code, address = host.app.host.invitation.code, host.app.host.addresses[0]
    assert f"Código para entrar: {' '.join(code)}. Dirección: {address}." in room
    assert "Empezar: sois 1 de 3" in room

    guest.choose("Join a network")
    guest.choose("Type an address")
    guest.type("127.0.0")
    assert "“127.0.0” is not an address" in guest.press("enter")
    guest.type(str(address))
    guest.press("enter")
    heard(both, guest, "What is the table's code?")
    guest.type("x")
    assert "“x” is not a code" in guest.press("enter")
    guest.type(code + "1")
    guest.press("enter")
    heard(both, guest, "That is not the code.")
    guest.type(code)
    guest.press("enter")
    assert "You have seat 2. Waiting for the match to start: 2 of 3" in heard(both, guest, "room")
    assert host.said[-1] == "Llega Eva: sois 2 de 3."

    assert "Juegas contra Eva y Maite." in host.press("enter")
    heard(both, guest, "You play against Maite and Ana.")
    to_the_end(both)
    assert host.moves == guest.moves
    assert host.of("end")[0]["winners"] == guest.of("end")[0]["winners"]
    for each in both:
        assert [result.name for result in finished_results(each.app)] == ["Ana", "Eva"]

    mark = len(guest.entries)
    host.choose("Otra partida")
    heard(both, guest, "Another match has started", mark)
    heard(both, guest, "Your roll", mark)


def test_no_socket_is_opened_until_the_player_asks(computer, monkeypatch):
    opened, make = [], socket.socket.__init__
    monkeypatch.setattr(socket.socket, "__init__", lambda *a, **k: opened.append(make(*a, **k)))
    player = computer("Ana", "play", "oca")
    player.enter_to_the_end()
    player.app.go_home()
    player.choose("Crear partida")
    player.choose("Mus")
    assert opened == []
    player.choose("Abrir la mesa")
    assert opened != []
    port = port_of(player)
    player.press("escape", "enter")
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", port))


def test_each_goes_at_their_own_pace(seated):
    host, guest = seated("escoba", "--seats", "easy,guest,easy,human", pace="step")
    host.press("escape")  # Not even the host's menu holds the guest up.
    play([guest, host], 1)
    together([host, guest], lambda: len(guest.moves) == 3)
    assert guest.said[-1] == "Le toca a Ana."
    assert host.wait(30) == "En la mesa te toca a ti."
    assert not any("Eva echa" in line or "Eva juega" in line for line in host.said)
    host.press("escape")
    while not host.may_move:
        host.press("enter")
    assert any("Eva echa" in line or "Eva juega" in line for line in host.said)


def test_a_guest_signs_hears_hints_and_reviews_only_what_they_knew(seated):
    host, guest = seated(
        "mus",
        "--seats",
        "guest,easy,human,easy",
        "--option",
        "target=8",
        "--option",
        "juegos=1",
        seed=1,
    )
    both = [host, guest]
    assert turn_of(both) is guest
    assert guest.press("h")
    assert guest.press("g").startswith("¿Qué seña haces?")
    sign = guest.press("enter").rpartition(": ")[2]
    assert heard(both, host, f": {sign}").startswith("Seña de Eva")
    assert "se guarda sola" in guest.press("ctrl+s")
    assert host.press("ctrl+z") == "Aún no has hecho ninguna jugada."
    to_the_end(both)
    assert sum(line.endswith(f": {sign}") and "Eva" not in line for line in guest.said[:9]) == 1
    for each in both:
        assert each.choose("Repasar") == "Repaso. Jugada a jugada, 1 de 3."
        assert each.press("enter").count("lleva") == 0


def test_a_guests_senas_can_be_made_for_them(seated):
    host, guest = seated("mus", "--seats", "human,easy,guest,easy", seed=5)
    guest.app.change(auto_signs=True)
    assert host.match.signs(2)
    together([guest, host], lambda: host.session.table.referee._preferences.get(2))
    assert "Seña de Eva" in host.press("n")


def test_a_cut_link_is_announced_a_bot_may_stand_in_and_the_guest_gets_the_seat_back(seated):
    taps = []
    host, guest = seated(
        "escoba", "--seats", "guest,human", tapped=lambda h: taps.append(Tap(port_of(h))) or taps[0]
    )
    both = [host, guest]
    with taps[0] as tap:
        assert turn_of(both) is guest
        host.press("escape")
        tap.cut()
        missed(host, "Eva")
        heard(both, guest, "Sin conexión con la mesa")
        assert guest.press("t") == "Sin conexión con la mesa. Sigo intentándolo."
        assert "Que el ordenador juegue" in host.press("down", "down")
        assert host.press("t").startswith("Le toca a Eva, que está sin conexión. Hay opciones")
        host.press("escape")
        assert "El ordenador juega por Eva" in host.choose("Que el ordenador juegue")
        assert turn_of(both) is host
        tap.is_cut = False
        heard(both, host, "Vuelve Eva.")
        together(both, lambda: guest.moves == host.moves != [])
        play(both, 1)
        assert turn_of(both) is guest
        assert len(host.moves) == 2


def test_a_guest_who_closes_the_game_joins_again_with_no_code(seated, computer):
    host, guest = seated("oca")
    play([host, guest], 4)
    guest.app.go_home()
    heard([host], host, "Se va Eva.")
    again = computer("Eva", "join", f"127.0.0.1:{port_of(host)}")
    assert "Estás en la" in heard([host, again], again, "El juego de la oca")
    to_the_end([host, again])
    assert again.moves == host.moves


@pytest.mark.slow
def test_a_host_that_comes_back_a_move_short_takes_its_guests_back_with_it(seated, tmp_path):
    host, guest = seated("escoba", "--seats", "human,guest")
    both = [host, guest]
    [save] = (tmp_path / "Ana/saves").iterdir()
    earlier = save.read_bytes()
    play(both, 1)
    assert turn_of(both) is guest
    host.app.hang_up()
    host.app.go_home()
    heard(both, guest, "ha guardado la partida y ha salido")
    save.write_bytes(earlier)
    assert host.press("home").startswith("Continuar: Escoba, en red")
    assert "falta que vuelva Eva" in host.press("enter")
    heard(both, guest, "La última jugada no llegó a guardarse")
    assert guest.match.moves_made == 0
    to_the_end(both)
    assert guest.match.scores == host.match.scores


def test_in_the_room_a_guest_may_leave_or_be_asked_to(hosting, computer):
    host = hosting("oca")
    join = ("join", f"127.0.0.1:{port_of(host)}", "--code", CODE)
    guest = computer("Eva", *join)
    heard([host, guest], guest, "Sala de espera")
    guest.press("escape")
    heard([host], host, "Se va Eva: sois 1 de 2.")
    guest = computer("Luis", *join)
    heard([host, guest], guest, "Sala de espera")
    assert host.choose("Asiento 2").startswith("¿Dejar libre el sitio de Luis?")
    host.press("up", "enter")
    heard([host, guest], guest, "ha dejado libre tu sitio")
    assert "Juegas contra Maite." in host.choose("Empezar")
    assert host.app.connections == []


def test_a_guest_who_is_reading_the_rules_is_called_to_the_table_or_sent_home(hosting, computer):
    for keys, news in (("enter enter", "Te toca"), ("escape up enter", "La mesa se ha cerrado")):
        host = hosting("escoba", "--seats", "guest,human,easy")
        guest = computer("Maite", "join", f"127.0.0.1:{port_of(host)}", "--code", CODE)
        heard([host, guest], guest, "Sala de espera")
        guest.choose("Reglas")
        assert "Maite 2" not in host.press(*keys.split())  # No bot takes a guest's name.
        heard([host, guest], guest, news)
    assert "Maite 2" not in " ".join(host.said)


def test_a_match_that_a_stand_in_finishes_counts_as_one_against_a_bot(seated):
    host, guest = seated("oca")
    guest.app.go_home()
    heard([host], host, "Se va Eva.")
    host.press("escape")
    host.choose("Que el ordenador")
    host.enter_to_the_end()
    assert [(each.name, each.against) for each in finished_results(host.app)] == [("Ana", "normal")]


def test_a_guest_who_waits_for_another_match_is_seated_at_it_or_told_that_it_is_over(seated):
    both = host, guest = seated("oca")
    to_the_end(both)
    host.choose("Otra partida")
    together(both, lambda: guest.match.id == host.match.id)
    to_the_end(both)
    host.choose("Menú principal")
    host.choose("Cerrar la mesa")
    host.choose("Sí")
    heard(both, guest, "La mesa se ha cerrado")
    assert guest.press("home").startswith("Repasar la partida")


def test_a_table_that_cannot_be_opened_or_reached_says_why(computer):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        host = computer("Ana", "host", "oca", "--bind", "127.0.0.1", "--port", port)
        assert host.said[0] == f"No puedo abrir la mesa: el puerto {port} está ocupado."
    guest = computer("Eva", "join", f"127.0.0.1:{port}")
    assert guest.press("enter").startswith("Llamando a")  # The window is not kept waiting.
    heard([guest], guest, f"Ninguna mesa contesta en 127.0.0.1:{port}")
    assert "Menú principal" in guest.said[-1]


GREETING = encode("greeting", protocol=VERSION, table="t", former=[])
WELCOME = encode("welcome", token="k")
ROSTER = [{"kind": "guest", "name": "", "face": "", "state": "here"}] * 2


def table(game):
    setup = {"game": game, "players": 2}
    facts = {"open_hands": False, "taken_back": False, "seat": 1, "options": []}
    return encode("table", match="m", setup=setup, roster=ROSTER, **facts)


@pytest.mark.parametrize(
    ("frames", "explanation"),
    [
        ([encode("greeting", protocol=VERSION + 1)], "versión más nueva"),
        ([encode("greeting", protocol=VERSION - 1)], "versión más antigua"),
        (["<html>"], "No me entiendo"),
        ([GREETING, encode("refused", why="../x", seconds=0)], "No me entiendo"),
        ([GREETING, WELCOME, table("truco")], "No conozco el juego «truco»"),
        (
            [GREETING, WELCOME, table("oca"), encode("events", start=0, events=[7], more=False)],
            "No me entiendo",
        ),
    ],
)
def test_a_host_of_another_version_or_kind_is_explained(computer, frames, explanation):
    def answer(link):
        for frame in frames:
            link.send(frame)
        list(link)

    with serve(answer, "127.0.0.1", 0) as other:
        threading.Thread(target=other.serve_forever, daemon=True).start()
        guest = computer("Eva", "join", f"127.0.0.1:{other.socket.getsockname()[1]}")
        heard([guest], guest, explanation)


def test_a_guest_hears_each_player_in_their_own_voice_from_their_own_side(hosting, computer):
    host = hosting("mus", "--seats", "human,guest,easy,easy")
    address = f"127.0.0.1:{port_of(host)}"
    guest = computer("Eva", "join", address, "--code", CODE, speech="builtin", pace="fast")
    guest.app.change(seat_voices=True)

    def calls():
        guest.wait(1)
        for each in (host, guest):
            if each.may_move or (
                each is host and not host.session and "Llega" in " ".join(host.said)
            ):
                each.press("enter")
        rows = [row for row in guest.of("speech") if "seat" in row and "Soy" not in row["text"]]
        return len({row["seat"] for row in rows}) == 4 and rows

    rows = together([host, guest], calls, "a call from every seat")
    assert {(row["seat"], row["azimuth"]) for row in rows} == {(1, 0), (2, 75), (3, 0), (0, -75)}
    assert not any("Ana" in row["text"] for row in rows)
    assert any("Ana: " in line for line in guest.texts("caption"))


def test_partners_on_two_computers_ask_and_answer(seated):
    host, guest = both = seated("mus", "--seats", "human,easy,guest,easy")
    assert turn_of(both) is host
    host.press("a", "enter")
    together(both, lambda: guest.may_move and not host.may_move, "the question")
    assert guest.said[-2] == "Ana: ¿Corto?"
    guest.press("enter")
    assert turn_of(both) is host
    assert any(line.startswith("Eva: ") for line in host.said)
    host.press("q")
    together(both, lambda: guest.may_move)
    guest.press("a", "enter")
    together(both, lambda: host.may_move and not guest.may_move, "the question")
    assert host.said[-1].startswith("Contesta:")


def test_a_guest_who_is_back_before_a_resumed_table_has_spoken_is_still_announced(seated):
    host, guest = seated("escoba")
    play([host, guest], 2)
    host.app.hang_up()
    host.app.go_home()
    heard([host, guest], guest, "ha guardado la partida y ha salido")
    mark = len(host.entries)
    saves_menu.resume(host.app)
    together([guest], host.app.host.receive)
    heard([host, guest], host, "Vuelve Eva.", mark)


def test_a_table_with_a_guest_goes_on_while_its_host_is_in_another_program(seated):
    host, guest = seated("escoba", "--seats", "guest,human")
    host.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    play([host, guest], 1)
    assert turn_of([host, guest]) is host


def test_an_idle_host_builds_no_message(seated, monkeypatch):
    host, guest = seated("escoba")
    turn_of([host, guest])
    built = []
    monkeypatch.setattr("game.net.host.roster_to_json", built.append)
    host.wait(5)
    assert built == []


def test_a_host_starts_a_new_match_in_the_middle_of_one(seated):
    both = host, guest = seated("escoba")
    play(both, 2)
    before = host.match.id
    host.press("escape")
    host.choose("Nueva partida")
    host.press("enter")
    together(both, lambda: guest.match.id == host.match.id != before)
    heard(both, guest, "Ha empezado otra partida en tu mesa.")
    play(both, 2)


def test_at_domino_one_press_of_a_guest_draws_until_a_tile_fits(seated):
    host, guest = both = seated("domino", "--seats", "human,guest", seed=57)
    play(both, 1)
    assert turn_of(both) is guest
    guest.press("enter")
    heard(both, host, "Eva roba 3 fichas.")
    assert turn_of(both) is guest
    [drew] = [line for line in guest.said if line.startswith("Robas")]
    assert drew.count("el ") + drew.count("la blanca") == 3
    assert host.match.record()["moves"][1:] == ["robo"] * 3


@pytest.mark.parametrize("confirms", [False, True])
def test_at_parchis_a_guests_own_setting_decides_whether_a_forced_move_waits(seated, confirms):
    host, guest = both = seated("parchis", "--preset", "rapido", "--seats", "human,guest", seed=1)
    guest.app.change(confirm_forced=confirms)
    guest.press("t")
    while turn_of(both) is host:
        host.press("enter")
    made = host.match.moves_made
    guest.press("enter")
    heard(both, host, "Eva, ")
    assert host.match.moves_made - made == (1 if confirms else 2)
