"""What a screen reader finds on a phone, by Chromium's accessibility tree."""

import re

import pytest

from game.phone.files import PAGE

ESCOBA = "play escoba --preset quince --seats Ana=phone,Eva=phone --seed 8"


def tree(phone):
    """Returns the nodes that a screen reader is given, in reading order."""
    session = phone.context.new_cdp_session(phone.page)
    nodes = session.send("Accessibility.getFullAXTree")["nodes"]
    by_id = {node["nodeId"]: node for node in nodes}

    def walk(node, is_live):
        properties = {
            each["name"]: each["value"].get("value") for each in node.get("properties", ())
        }
        is_live = is_live or properties.get("live") == "polite"
        role, name = (node.get(part, {}).get("value", "") for part in ("role", "name"))
        if name and not node["ignored"] and role != "InlineTextBox":
            yield ("live" if is_live else role), name.strip()
        if role not in ("button", "heading", "image", "DisclosureTriangle"):
            for child in node.get("childIds", ()):
                yield from walk(by_id[child], is_live)

    return list(walk(nodes[0], False))[1:]


def is_open(phone):
    return phone.page.locator("dialog").is_visible()


@pytest.mark.slow(but="rules")
@pytest.mark.parametrize("page", ["table-rules-title", "phone-history"])
def test_narration_and_my_turn_are_announced_over_a_page_and_back_closes_it(in_browsers, page):
    _, ana, eva = in_browsers(ESCOBA)
    address = eva.page.url
    eva.from_more(page)
    ana.tap("7b")
    eva.hears("Te toca")
    nodes = tree(eva)
    assert [name for role, name in nodes if role == "live"][-2:] == [
        "Ana juega el siete de bastos y coge la sota de oros.",
        "Te toca.",
    ]
    assert [name for role, name in nodes if role == "button"] == ["Cerrar"]
    eva.page.go_back()
    eva.page.locator("dialog").wait_for(state="hidden")
    assert (eva.page.url, eva.page.evaluate("document.activeElement.textContent")) == (
        address,
        "Más",
    )
    assert sum(frame["type"] == "welcome" for frame in eva.frames) == 1
    assert ("heading", "Te toca.") in tree(eva)


@pytest.mark.slow
def test_closing_a_page_by_its_button_or_escape_leaves_no_step_for_back(in_browsers):
    _, ana, _ = in_browsers(ESCOBA)
    place = "navigation.currentEntry.index"
    before = ana.page.evaluate(place)
    twice = "(button) => { button.click(); button.click(); }"
    for close in (
        lambda: ana.page.locator("#close").evaluate(twice),
        lambda: ana.page.keyboard.press("Escape"),
    ):
        ana.from_more("table-rules-title")
        assert is_open(ana)
        close()
        ana.page.wait_for_function(f"() => {place} === {before}")
        assert not is_open(ana)
    ana.tap("7b")
    ana.shows("Le toca a Eva")


@pytest.mark.slow
def test_the_page_is_short_and_in_the_same_order_at_any_size(in_browsers):
    _, ana, _ = in_browsers(ESCOBA)
    nodes = [node for node in tree(ana) if node[0] != "live"]
    assert [f"{role}: {name}"[:26] for role, name in nodes] == [
        *("heading: Te toca.", "region: La partida", "list: Jugadores y marcador"),
        *("image: Ana, 0 puntos", "image: Eva, 0 puntos", "image: Por repartir: 30"),
        *("group: Lo que ha pasado", "StaticText: Ronda 1. Sales"),
        *("StaticText: En la mesa: so", "StaticText: Tus cartas: do"),
        *("heading: En la mesa", "group: Mesa", "button: Sota de oros, ocho"),
        *("button: Rey de copas, diez", "button: Tres de espadas", "button: As de espadas"),
        *("heading: Tu mano", "button: Dos de espadas, co", "button: Cinco de espadas, "),
        *("button: Siete de bastos, c", "button: Pista", "DisclosureTriangle: Más"),
    ]
    ana.page.set_viewport_size({"width": 320, "height": 340})
    ana.page.locator("body.large-text").wait_for()
    assert [node for node in tree(ana) if node[0] != "live"] == nodes
    ana.page.set_viewport_size({"width": 360, "height": 740})
    ana.page.locator("body:not(.large-text)").wait_for()
    savings = re.findall(r'"([a-z]+-[a-z-]+)",', (PAGE / "fit.js").read_text("utf-8"))
    assert {"no-piles", "no-players", "no-piece-names"} < {*savings}
    ana.page.evaluate(
        "(names) => document.body.classList.add(...names)", sorted({*savings} - {"large-text"})
    )
    assert [node for node in tree(ana) if node[0] != "live"] == nodes
