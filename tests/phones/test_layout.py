"""Where things lie on a phone's screen, measured in Chromium over seeded matches."""

import pytest

from game.games.escoba.words.narration import best_first
from tests.phones.replays import SIZES

# A long name, which must not be broken or cut.
ME = "Inmaculada=phone"
TABLES = {
    **{f"escoba-{n}": ("escoba --preset quince", n, 20) for n in (2, 3, 4, 6)},
    **{f"francesa-{n}": ("escoba --preset francesa", n, 14) for n in (2, 6)},
    "scopa-4": ("escoba --preset scopa --option inverse=true", 4, 12),
    "scopone-4": ("escoba --preset scopone --option scientifico=true", 4, 12),
    **{f"mus-{n}": ("mus", n, 10) for n in range(2, 7)},
    "mus-alone-6": ("mus --option teams=false", 6, 10),
    **{f"brisca-{n}": ("brisca --preset briscola", n, 10) for n in (3, 4, 6)},
    "brisca-2": ("brisca", 2, 20),
    **{f"tute-{n}": ("tute", n, 12) for n in (2, 4)},
    **{f"domino-{n}": ("domino", n, 30) for n in (2, 3, 4)},
    **{f"parchis-{n}": ("parchis", n, 60) for n in (2, 4)},
    **{f"oca-{n}": ("oca", n, 6) for n in range(2, 7)},
}
LARGE_TEXT = [(320, 568), (568, 320), (390, 844)]


def recorded(record, name, turns=None, hints=3, language="es"):
    argv, players, usual_turns = TABLES[name]
    [recording] = record(f"play {argv} --seats {ME}{',easy' * (players - 1)} --seed 3")
    recording.handset.say("language", language=language)
    recording.handset.wait(lambda: recording.handset.screen["language"] == language)
    return recording.play(turns or usual_turns, hints).steps


def faults(measures, *names):
    return [(name, each) for each in measures for name in names if each[name]][:2]


def check_reach(measures):
    """Checks what must hold at my turn at every size of screen and of text."""
    mine = [each for each in measures if each["isMine"]]
    assert mine
    hints = [each for each in mine if each["lastTap"] == "table.hint" and each["answer"]]
    assert [each for each in hints if each["hasLines"] and not each["isNewestOnScreen"]] == []
    # In large text the page scrolls to a hint, which was asked for.
    unasked = [each for each in mine if each not in hints or "large-text" not in each["savings"]]
    assert faults(unasked, "outOfReach") + faults(mine, "small") == []
    assert faults(measures, "isTooWide", "brokenWords", "cutNames") == []
    assert [each for each in measures if not each["isNewestSeen"]] == []
    assert [
        each for each in mine if each["clearance"] is not None and each["clearance"] < 7.5
    ] == []
    return mine


def check_every_size(replay, steps):
    for size in SIZES.values():
        replay.resize(size)
        mine = check_reach(replay.run(steps))
        assert faults(mine, "scrolls", "toolsOutOfReach") == [], size
        assert [each for each in mine if not each["isTableSeen"]] == [], size
        # A card may be under 48 px only while a list of captures is open.
        assert [each for each in mine if each["smallCards"] and not each["counts"]["moves"]] == []


@pytest.mark.slow
@pytest.mark.parametrize("name", TABLES)
def test_at_my_turn_my_hand_and_moves_need_no_scrolling_and_come_first_in_large_text(
    record, replay, name
):
    steps = recorded(record, name)
    check_every_size(replay, steps)
    for size in LARGE_TEXT:
        replay.resize(size, "200%")
        measures = replay.run(steps)
        assert all(each["comesFirst"] for each in measures), size
        check_reach(measures)


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("name", ["francesa-6", "mus-4"])
def test_the_other_languages_fit_too(record, replay, name, language):
    check_every_size(replay, recorded(record, name, language=language))


def test_scopones_ten_cards_fit_the_smallest_screens_and_come_first_in_large_text(record, replay):
    steps = recorded(record, "scopone-4", turns=3, hints=0)
    check_every_size(replay, steps)
    replay.resize((320, 568), "200%")
    mine = check_reach(replay.run(steps))
    assert (mine[0]["counts"]["hand"], all(each["comesFirst"] for each in mine)) == (10, True)


def crowded_table(record, seed):
    """Four phones take as little as they can, and each looks at its lists of captures."""
    recordings = record(f"play escoba --preset quince --seats {ME},phone,phone,phone --seed {seed}")
    match = recordings[0].host.match
    for _ in range(20):
        mover, view = recordings[match.turn], match.view(match.turn)
        for card in view.hand:
            if len(view.plays(card)) > 1:
                mover.tap(str(card))
                mover.tap("cancel")
        plays = (best_first(view, card)[0] for card in view.hand)
        mover.tap(str(min(plays, key=lambda play: (len(play.taken), str(play))).card))
        if mover.handset.screen["moves"]:
            mover.tap("choice-0")
    return [step for each in recordings for step in each.steps]


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "cards", "captures"), [(53, 10, 13), (23, 11, 21)])
def test_a_crowded_escoba_table_leaves_every_capture_on_the_screen(
    record, replay, seed, cards, captures
):
    steps = crowded_table(record, seed)
    for size in SIZES.values():
        replay.resize(size)
        mine = check_reach(replay.run(steps))
        most = [max(each["counts"][part] for each in mine) for part in ("table", "moves")]
        assert most == [cards, captures + 1]
        closed = [each for each in mine if not each["counts"]["moves"]]
        assert faults(closed, "scrolls", "smallCards") == []
        assert all(each["isTableSeen"] for each in closed)


def test_a_long_answer_is_shown_from_its_first_word_and_a_new_line_brings_the_news_back(
    record, replay
):
    steps = recorded(record, "mus-4", turns=2, hints=2)
    replay.resize((320, 568), "200%")
    cut = [each for each in replay.run(steps) if each["answer"] and not each["isNewestWhole"]]
    assert cut
    assert all(each["isNewestSeen"] for each in cut)
    check_reach(replay.run(steps[:-1]))
    news = replay.page.locator("#news")
    assert news.evaluate("(news) => news.scrollTop") > 0
    news.evaluate("(news) => { news.scrollTop = 0; }")
    unchanged = {
        "type": "screen",
        "parts": {},
        "pictures": {},
        "lines": [],
        "cues": [],
        "heard": "",
    }
    assert not replay.run([unchanged])[0]["isNewestSeen"]
    assert replay.run(steps[-1:])[0]["isNewestSeen"]


@pytest.mark.slow
def test_the_bets_stepper_stays_under_the_finger(record, replay):
    [recording] = record(f"play mus --seats {ME},easy,easy,easy --seed 3")
    for item in ("corto", "envido"):
        recording.tap(item)
    opening = recording.steps
    for _ in range(9):
        recording.tap("mus.more")
    for size in SIZES.values():
        replay.resize(size)
        replay.run(opening)
        before = replay.phone.button("mus.more").bounding_box()
        replay.run(recording.steps[len(opening) :])
        assert replay.page.inner_text("#note") == "11"
        assert replay.phone.button("mus.more").bounding_box() == before


ENDINGS = {
    "escoba-6": "escoba --preset quince --option target=1",
    "mus-6": "mus --option target=15 --option juegos=1",
    "oca-2": "oca",
}


@pytest.mark.slow
@pytest.mark.parametrize("name", ENDINGS)
def test_the_ending_fits_and_a_win_looks_unlike_a_loss(record, replay, name):
    others = ",easy" * (TABLES[name][1] - 1)
    [recording] = record(f"play {ENDINGS[name]} --seats {ME}{others} --seed 3")
    steps = recording.play(200).steps
    ending = recording.handset.screen["ending"]
    assert ending["faces"]
    grounds = set()
    for outcome in ("won", "lost"):
        afternoon = "Hoy van ganando Inmaculada y Maite, con 2 partidas cada una."
        parts = {"ending": ending | {"outcome": outcome, "afternoon": afternoon}}
        shown = steps[-1] | {"parts": parts, "pictures": {}}
        for size, text in [*((each, "100%") for each in SIZES.values()), ((320, 568), "200%")]:
            replay.resize(size, text)
            last = replay.run([*(each for each in steps if not isinstance(each, str)), shown])[-1:]
            assert faults(last, "isTooWide", "brokenWords", "cutNames") == [], size
            if text == "100%":
                assert faults(last, "scrolls", "toolsOutOfReach") == [], size
                assert last[0]["isTableSeen"], size
        assert replay.phone.violations() == []
        assert (
            replay.page.inner_text("#ending").split() == f"{ending['figures']} {afternoon}".split()
        )
        grounds.add(
            replay.page.evaluate("getComputedStyle(document.querySelector('header')).background")
        )
    assert len(grounds) == 2


@pytest.mark.slow
def test_a_watcher_can_reach_every_offer_to_swap_in_and_all_of_more(record, phone):
    names = ("Inmaculada", "Eva", "Luis", "Rosa", "Guadalupe", "Maximiliano")
    seats = ",".join(f"{name}=phone" for name in names)
    players = record(f"play {ENDINGS['mus-6']} --seats {seats} --seed 3")
    host = players[0].host
    watcher = phone(host.app.phones.url, pump=host.settle)
    watcher.shows("¿Quién eres?")
    watcher.page.get_by_label("Tu nombre").fill("Paco")
    watcher.page.keyboard.press("Enter")
    watcher.is_let_in()
    assert watcher.page.locator("#hand > *").count() == 0
    for move in ("corto", "ordago", "choice-0", "quiero", "choice-0"):
        players[host.match.turn].tap(move)
    watcher.shows("Maximiliano", "#moves")
    for size in SIZES.values():
        watcher.page.set_viewport_size({"width": size[0], "height": size[1]})
        assert watcher.violations() == []
        for button in watcher.page.locator("#moves button").all():
            button.tap(trial=True)
        watcher.page.locator("summary").tap()
        for button in watcher.page.locator("#menu button").all():
            button.tap(trial=True)
        watcher.page.keyboard.press("Escape")
