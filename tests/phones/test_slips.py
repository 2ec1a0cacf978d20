"""A slip is taken back when the others agree, and each person can have every card confirmed."""

from game.ui.poll import Poll
from tests.phones.family import ESCOBA, give_up, hand_of, labels, scan
from tests.support.browsers import ON_LOOPBACK
from tests.support.handsets import go_away
from tests.support.saves import finished_results

ASKS = "Ana pide deshacer su última jugada."
TAKEN_BACK = "Se deshace la última jugada de Ana."


def test_a_move_is_taken_back_once_the_other_phone_agrees_and_the_match_still_counts(table):
    host, ana, eva = table(ESCOBA)
    assert "Deshacer mi última jugada" not in labels(ana, "extras")
    ana.tap("7b")
    assert ana.tap("wish-take-back").startswith("Pides deshacer tu última jugada.")
    assert (host.said[-1], eva.sync().screen["answer"]) == (ASKS, "")
    assert (labels(eva, "moves"), eva.lines[-1]) == (["No", "Sí, que la deshaga"], f"{ASKS} ¿Vale?")
    assert host.match.moves_made == 1
    eva.tap("wish-agree-Ana")
    assert (host.match.moves_made, ana.sync().playable) == (0, ["2e", "5e", "7b"])
    assert (ana.screen["answer"], eva.sync().screen["answer"]) == (
        "Se deshace tu última jugada.",
        TAKEN_BACK,
    )
    ana.tap("7b")
    assert eva.sync().screen["answer"] == ""
    assert any(line.startswith(TAKEN_BACK) for line in host.said)
    give_up(host, "Eva")
    assert len(finished_results(host.app)) == 2


def test_one_no_or_playing_on_lets_the_move_stand(table):
    for answer in ("wish-disagree-Ana", "9o"):
        host, ana, eva = table(ESCOBA)
        ana.tap("7b")
        ana.tap("wish-take-back")
        eva.sync().tap(answer)
        assert "No se deshace tu jugada." in ana.sync().lines
        assert host.match.record()["moves"][0] == "7b:8o"
        assert labels(eva, "moves") == []


def test_everybody_must_agree_but_nobody_who_is_away(table):
    seats = "Ana=phone,Eva=phone,Luis=phone,Rosa=phone"
    host, ana, eva, luis, rosa = table(f"play mus --seats {seats} --seed 3")
    ana.tap("corto")
    ana.tap("wish-take-back")
    for each in (eva, luis):
        each.sync().tap("wish-agree-Ana")
    assert host.press("ctrl+z") == "Para deshacer la jugada falta la respuesta de Rosa."
    assert host.match.moves_made == 1
    rosa.sync().tap("wish-away")
    assert "mus" in ana.wait(lambda: ana.playable if not host.match.moves_made else None)


def test_a_phone_that_was_locked_is_asked_when_it_wakes(table):
    host, ana, eva = table(ESCOBA)
    go_away(host, eva)
    ana.tap("7b")
    ana.tap("wish-take-back")
    assert eva.again().screen["note"] == f"{ASKS} ¿Vale?"


def test_the_computers_player_is_asked_and_starts_on_no(table):
    host, ana = table("play escoba --seats Ana=phone,Paco=ears --seed 8")
    host.press("enter")
    ana.sync().tap(ana.playable[0])
    while ana.screen["moves"]:
        ana.tap("choice-0")
    ana.tap("wish-take-back")
    assert host.said[-1] == f"{ASKS} ¿Vale? No, 2 de 2."
    assert host.press("up", "enter").startswith(TAKEN_BACK)
    assert (host.match.moves_made, len(hand_of(ana))) == (0, 3)
    assert "Tus cartas" in host.press("m")  # He has not taken his headphones off.


def test_a_partners_consent_alone_takes_the_match_out_of_the_statistics(table):
    host, ana, eva = table("play mus --seats Ana=phone,easy,Eva=phone,easy --seed 3")
    ana.tap("corto")
    ana.tap("wish-take-back")
    eva.sync().tap("wish-agree-Ana")
    assert "Esta partida no contará en las estadísticas." in " ".join(host.said)
    assert host.session.seated.taken_back


def test_at_one_keyboard_the_slip_is_that_of_whoever_moved_last(launch):
    host = launch("play", "escoba", "--seats", "Ana=human,Eva=human", "--seed", "8")
    while not host.moves:
        host.press("enter")
    assert host.press("ctrl+z").startswith(f"{ASKS} ¿Vale?")
    assert isinstance(host.scene, Poll)
    host.press("up", "enter")
    assert (host.match.moves_made, host.session.seated.taken_back) == (0, False)


def test_a_phone_confirms_each_card_for_its_person_alone_and_on_another_day(table, launch):
    host, ana, eva = table(ESCOBA)
    assert ana.tap("confirm-cards") == "Te preguntaré antes de jugar cada carta o ficha."
    host = launch("resume", *ON_LOOPBACK)
    ana, eva = scan(host, ana.key), scan(host, eva.key)
    assert "siete de bastos" in ana.sync().tap("7b")
    assert (labels(ana, "moves"), host.moves) == (["Sí", "No"], [])
    ana.tap("choice-0")
    eva.sync().tap("9o")
    assert host.moves == [(0, "7b:8o"), (1, "9o")]


def test_the_mouse_confirms_each_card_for_the_person_who_asked(launch):
    seats = ("--preset", "quince", "--seats", "Ana=eyes,Paco=ears", "--seed", "8")
    host = launch("play", "escoba", *seats)
    host.press("enter", "escape")
    host.choose("Confirmar cada carta o ficha")
    assert host.choose("Ana") == "Ana: sí."
    host.click_on("7b")
    assert host.moves == []
    host.click_on("Sí")
    host.press("home", "enter")
    assert [seat for seat, _ in host.moves] == [0, 1]
