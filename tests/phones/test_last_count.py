"""The last count, one tap away on a phone."""

import pytest

from tests.support.browsers import links_of
from tests.support.handsets import Handset, from_the_menu

LAST_COUNT = "phone-last-count"


def has_a_count(handset):
    return LAST_COUNT in [tool["id"] for tool in handset.sync().screen["tools"]]


def play_to_a_count(recording):
    while not has_a_count(recording.handset):
        recording.play(1)


def history(handset):
    handset.tap("phone-history")
    return handset.of("page")[-1]["lines"][::-1]


def last_count(handset):
    handset.tap(LAST_COUNT)
    return handset.of("page")[-1]["lines"]


@pytest.mark.parametrize(
    ("argv", "last"),
    [
        ("escoba --seats Ana=phone,easy,easy,easy", "Marcador"),
        ("mus --seats Ana=phone,easy", "Piedras"),
    ],
)
def test_it_is_the_count_in_full_also_a_move_later_and_in_a_resumed_match(
    record, launch, argv, last
):
    [recording] = record(f"play {argv} --seed 3")
    ana = recording.handset
    assert not has_a_count(ana)
    play_to_a_count(recording)
    count = last_count(ana)
    assert len(count) > 3
    assert "\n".join(count) in "\n".join(history(ana))
    assert last in count[-1]
    recording.play(1)
    assert last_count(ana) == count
    resumed = launch("resume", "--phone-bind", "127.0.0.1")
    assert last_count(Handset(links_of(resumed)[0], resumed.settle, ana.key)) == count


def test_the_oca_has_none_even_at_its_end(record):
    [recording] = record("play oca --seats Ana=phone,easy --seed 3")
    recording.play(200)
    assert recording.host.of("end")
    assert not has_a_count(recording.handset)


def test_a_deal_that_was_given_up_has_none(table):
    host, ana, _ = table("play escoba --preset quince --seats Ana=phone,Eva=phone --seed 8")
    ana.tap("7b")
    from_the_menu(host, "Se rinde Ana")
    host.press("up", "enter")
    assert ana.sync().screen["status"].startswith("Te has rendido")
    assert not has_a_count(ana)


@pytest.mark.slow
def test_one_tap_on_the_smallest_screen_shows_it(record, phone):
    [recording] = record("play mus --seats Ana=phone,easy,easy,easy --seed 3")
    play_to_a_count(recording)
    count = last_count(recording.handset)
    recording.handset.say("tap", id="not-me", stamp="")  # The seat then gets a new link.
    assert recording.handset.door == "who"
    ana = phone(links_of(recording.host)[0], pump=recording.host.settle, size=(320, 568))
    ana.shows("Última cuenta", "#tools")
    button = ana.button(LAST_COUNT).bounding_box()
    assert button["y"] + button["height"] <= 568
    ana.tap(LAST_COUNT)
    assert ana.page.locator("dialog p").all_inner_texts() == count
    assert ana.violations() == []
