"""Remarks and a partner's reasons between computers."""

from game.gathering.remarks import LONGEST_LINE
from tests.network.test_table import turn_of
from tests.play.test_remarks import type_a_line
from tests.support.network import Caller, heard, together


def test_a_remark_is_heard_at_the_other_computer_from_its_seat_and_only_once_at_its_own(seated):
    both = host, guest = seated("oca", "--seats", "human,guest,easy")
    turn_of(both)
    type_a_line(guest, "<i>{ya}</i>")
    assert heard(both, host, "{ya}") == "Eva: <i>{ya}</i>"
    assert ("chat", host.session.acting.narrator.place(1).azimuth) in host.cues
    host.press("j", "enter")
    assert heard(both, guest, "aplaude") == "Ana aplaude."
    assert ("applause", guest.session.acting.narrator.place(0).azimuth) in guest.cues
    assert sum(line.startswith("Dices: <i>") for line in guest.said) == 1
    assert not any(line.startswith("Eva: <i>") for line in guest.said)


def test_somebody_can_be_muted_and_heard_again(seated):
    both = host, guest = seated("oca", "--seats", "human,guest")
    turn_of(both)
    guest.press("j", "enter")
    heard(both, host, "Eva aplaude.")
    assert host.press("j", "end", "enter") == "Ya no oirás los comentarios de Eva."
    mark = len(host.entries)
    guest.press("j", "down", "enter")
    together(both, lambda: host.app.gathering.remarks.count == 2)
    assert (host.wait(10), host.of("cue", mark)) == ("", [])
    assert "lamenta" not in host.press("pageup")
    assert host.press("j", "end", "enter") == "Vuelves a oír a Eva."
    guest.press("j", "down", "enter")
    heard(both, host, "Eva se lamenta.")


def test_the_host_keeps_the_limits_whatever_a_guests_program_does(hosting):
    host = hosting("oca", "--seats", "human,guest")
    eva = Caller(host)
    eva.hello()
    host.press("enter")
    eva.say("remark", what="shout", text="", way=0)
    eva.say("remark", what="tease", text="", way=-(10**6))
    for _ in range(5):
        eva.say("remark", what="line", text="x" * 500, way=0)
    eva.sync()
    host.wait(10)
    said = [line for line in host.said if line.startswith("Eva: ")]
    assert said[1:] == [f"Eva: {'x' * LONGEST_LINE}"] * 2


def test_a_guest_asks_their_partner_why_in_their_own_language(seated):
    rules = ("--option", "target=8", "--option", "juegos=2")
    both = host, guest = seated("mus", "--seats", "human,easy,easy,guest", *rules, seed=1)
    assert "después del recuento" in guest.press("shift+h")

    def has_a_count():
        for each in both:
            if each.may_move or each.session.pickers:
                each.press("enter")
        return guest.session.finished_deals

    together(both, has_a_count, "a count")
    guest.app.change(language="en")
    guest.press("shift+h")
    assert heard(both, guest, "I held").startswith("Maite: ")
    assert not any("Llevaba" in line or "I held" in line for line in host.said)


def test_nobody_can_ask_about_a_hand_that_is_still_being_played(hosting):
    host = hosting("mus", "--seats", "human,easy,easy,guest")
    eva = Caller(host)
    eva.hello()
    host.press("enter")
    for deal in (-1, 0, 1):
        eva.say("why", deal=deal, language="es")
        assert eva.next("rejected", "answer")["type"] == "rejected"


def test_a_guest_at_brisca_signs_to_the_host_and_both_play_to_the_end(seated):
    both = host, guest = seated(
        "brisca", "--seats", "human,easy,guest,easy", "--option", "target=1"
    )
    turn_of(both)
    assert guest.press("g", "enter").startswith("Tu seña: ")
    heard(both, host, "Seña de Eva: ")
    while not host.match.is_over:
        together(both, lambda: host.match.is_over or host.may_move or guest.may_move)
        for each in both:
            if each.may_move:
                each.press("enter")
    together(both, lambda: guest.match.is_over)
    assert guest.match.scores == host.match.scores
