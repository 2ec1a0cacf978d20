"""Remarks and a partner's reasons on a phone."""

import pytest

from tests.play.test_remarks import type_a_line
from tests.support.network import heard

MARKUP = "<img src=x onerror=alert(1)> {x}"


def test_phones_and_the_computer_hear_each_other_and_each_mutes_for_itself(table):
    host, ana, eva = table("play oca --seats Luis=human,Ana=phone,Eva=phone --seed 1")
    assert ana.tap("remark-applause") == "Aplaudes."
    heard([host], host, "Ana aplaude.")
    assert eva.wait(lambda: "Ana aplaude." in eva.lines)
    eva.wait(lambda: "remark-mute-Ana" in [each["id"] for each in eva.screen["remarks"]])
    eva.tap("remark-mute-Ana")
    ana.say("say", text="¡Vamos!")
    heard([host], host, "Ana: ¡Vamos!")
    host.press("j", "down", "enter")
    assert eva.wait(lambda: "Luis se lamenta." in eva.lines)
    assert "Vamos" not in str(eva.frames)


def test_a_line_is_typed_in_a_browser_and_anothers_stays_text(in_browsers):
    host, ana = in_browsers("play oca --seats Ana=phone,Luis=human --seed 1")
    ana.page.locator("summary").click()
    ana.page.locator("#remark").fill(MARKUP)
    ana.page.locator("#remark").press("Enter")
    assert heard([host], host, MARKUP) == f"Ana: {MARKUP}"
    type_a_line(host, MARKUP)
    ana.shows(f"Luis: {MARKUP}", "#recent")
    assert ana.page.locator("img[src=x]").count() == 0


def test_a_phone_asks_its_partner_why_and_nobody_else_hears(record):
    [recording] = record("play mus --seats Ana=phone,easy,easy,easy --seed 3")
    ana = recording.handset
    while "phone-last-count" not in [tool["id"] for tool in ana.sync().screen["tools"]]:
        recording.play(1)
    ana.tap("table.why")
    assert ana.wait(lambda: any(line.startswith("Chema: A") for line in ana.lines))
    assert not any("Llevaba" in line for line in recording.host.said)


@pytest.mark.parametrize(("narration", "chatter"), [("brisk", True), ("full", False)])
def test_a_phone_follows_the_computers_narration_and_chatter(record, narration, chatter):
    [recording] = record("play oca --seats Ana=phone,easy --seed 1")
    recording.host.app.change(narration=narration, chatter=chatter)
    while not recording.host.of("end"):
        recording.play(1)
    lines = recording.handset.sync().lines
    assert any(line.startswith("Maite saca") for line in lines) == (narration == "full")
    assert any(line.startswith("Maite: ") for line in lines) == chatter
