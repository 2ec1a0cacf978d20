"""The bots as company: who they are, how they call, and when they react."""

import re
from collections import Counter
from functools import cache

import pytest

import game
from game.engine.events import Began
from game.games.escoba.words.narration import EscobaNarrator
from game.games.mus.events import HandBegan
from game.games.mus.words.narration import MusNarrator
from game.games.oca.narration import OcaNarrator
from game.interaction.players import players_at
from game.locales.bot_names import names_listed
from game.locales.languages import SHIPPED
from game.locales.words import Words
from game.speech.cast import cast, gender_of
from game.table.perspective import Perspective
from game.table.reactions import Reactions
from game.table.regulars import MANNERS
from game.table.seats import Seat
from tests.rules.test_mus import play, start
from tests.support.matches import stacked

SEATS = (Seat("human"), *(Seat("normal", name) for name in ("Maite", "Chema", "Lola")))
CALLS = ("mus", "corto", "paso", "envido", "mas", "ordago", "quiero", "no-quiero")


def chatty(language="es"):
    words = Words(language)
    words.brisk = words.chatty = True
    return words


@cache
def played(name, seed):
    match, bot = game.start(name, players=4, seed=seed), game.bot(name, "easy", seed=seed)
    while match.turn is not None:
        match.play(bot.choose(match.view(match.turn)))
    return match


def passages(perspective, match):
    while perspective.cursor < len(match.events):
        passage, _ = perspective.next_passage(match.events)
        yield passage, perspective.follow(passage)


def juegos_as_told(seed, language):
    match, juegos = played("mus", seed), []
    perspective = Perspective(
        match, 0, False, MusNarrator(chatty(language), match.setup, SEATS, 0, 0)
    )
    for passage, beat in passages(perspective, match):
        juegos += [[]] * any(isinstance(each, HandBegan) and each.opens_juego for each in passage)
        juegos[-1].append(beat.text)
    return [" ".join(lines) for lines in juegos]


def flourishes(words):
    said = {words.phrase(f"mus-chat-{c}", manner=m, amount=99) for c in CALLS for m in MANNERS}
    plain = {words.phrase(f"mus-says-{call}", amount=99) for call in CALLS}
    return [rf": {re.escape(each).replace('99', '[0-9]+')}[.!]" for each in said - plain]


@pytest.mark.slow(but="es")
@pytest.mark.parametrize("language", SHIPPED)
def test_no_flourish_is_heard_twice_in_a_juego_and_most_calls_are_plain(language):
    heard = calls = 0
    for seed in range(4):
        for juego in juegos_as_told(seed, language):
            times = [len(re.findall(each, juego)) for each in flourishes(Words(language))]
            assert max(times) <= 1
            heard += sum(times)
            calls += len(re.findall("(Maite|Chema|Lola): ", juego))
    assert 0.02 * calls < heard < 0.2 * calls


@pytest.mark.parametrize(
    ("language", "bets", "raises"),
    [("es", "envid", "sub"), ("en", "envido|bet", "raise"), ("it", "punt|envido", "rilanci")],
)
def test_a_flourish_keeps_its_verb(language, bets, raises):
    for manner in MANNERS:
        assert re.search(bets, Words(language).phrase("mus-chat-envido", manner=manner, amount=6))
        assert re.search(raises, Words(language).phrase("mus-chat-mas", manner=manner, amount=6))


def test_a_partner_who_leaves_it_to_me_says_so_in_six_ways_by_turns(launch):
    player = launch("play", "mus", "--seed", "11")
    player.press("enter")
    while not any(player.match.juegos):
        player.press("enter")
    ways = [
        f"Chema: {player.app.words.phrase('mus-leaves-it', standing=standing, way=way)}."
        for way in range(1, 7)
        for standing in ("strong", "something", "nothing")
    ]
    said = [ways.index(line) // 3 for line in player.said if line in ways]
    assert len(said) > 3
    assert all(len(set(run := said[n : n + 6])) == len(run) for n in range(len(said)))


@pytest.mark.parametrize("language", SHIPPED)
def test_a_bot_has_one_face_voice_and_manner_in_every_game_and_seat(language):
    words, people = Words(language), {}
    names = names_listed(words("table-bot-names"))[:5]
    for name, narrator_type in (("escoba", EscobaNarrator), ("mus", MusNarrator)):
        match = game.start(name, players=4, seed=1)
        for turn in range(5):
            bots = [Seat("easy", each) for each in (names[turn:] + names[:turn])[:3]]
            seats = (*bots[: turn % 3], Seat("human", "Eva"), *bots[turn % 3 :])
            narrator = narrator_type(words, match.setup, seats, None, None)
            faces = players_at(match.view(0), narrator, {})
            caller = narrator.call(0, "").caller
            genders = [gender_of(each, {}, language) for each in caller.names]
            timbres = cast(genders, caller.own_timbres)
            for seat, regular in narrator.regulars.items():
                face = next(each for each in faces if each.seat == seat).portrait.looks
                people.setdefault(seats[seat].name, set()).add(
                    (face, timbres[seat], regular.manner)
                )
    assert [len(each) for each in people.values()] == [1] * 5
    for trait in zip(*(next(iter(each)) for each in people.values()), strict=True):
        assert len(set(trait)) == 5


def reactions_in(match, narrator):
    """Returns the reaction that is due after each passage, as an onlooker would get it."""
    onlooker = Perspective(match, None, False, narrator)
    reactions, found = Reactions(onlooker), []
    for passage, _ in passages(onlooker, match):
        reactions.follow(passage)
        found.append((passage, reactions.take()))
    return found


def test_reactions_are_rare_cover_what_matters_and_never_repeat_in_a_match():

    kinds, deals = Counter(), 0
    for name, narrator_type in (
        ("escoba", EscobaNarrator),
        ("oca", OcaNarrator),
        ("mus", MusNarrator),
    ):
        for seed in range(8):
            match = played(name, seed)
            found = reactions_in(match, narrator_type(chatty(), match.setup, SEATS, None, None))
            lines = [(each.message, each.manner) for _, each in found if each]
            assert len(set(lines)) == len(lines)
            assert lines[-1][0].startswith("table-reaction")
            kinds.update(message.rpartition("-")[2] for message, _ in lines)
            deals += sum(isinstance(event, Began) for event in match.events)
    assert kinds.keys() == {"sweep", "death", "ordago", "bluff", "won", "lost"}
    assert kinds.total() < deals / 2


def test_an_ordago_gets_the_same_reaction_whatever_the_cards(monkeypatch):
    monkeypatch.setattr("game.table.reactions._SHARE", 1)

    def reactions(*hands):
        due = []
        for passes in range(4):
            match = play(start(*hands), f"corto{' paso' * passes} ordago")
            found = reactions_in(match, MusNarrator(chatty(), match.setup, SEATS, None, None))
            due += [reaction for _, reaction in found if reaction]
        return due

    hands = ("10o 10c 10e 10b", "4o 5o 6o 7o", "1o 1c 1e 1b", "4c 5c 6c 9c")
    assert reactions(*hands) == reactions(*hands[::-1])
    assert len(reactions(*hands)) == 4


@pytest.fixture
def swept(launch, monkeypatch):
    """Maite is about to make an escoba, and to react to it."""
    monkeypatch.setattr("game.table.reactions._SHARE", 1)

    def sit(**settings):
        player = launch("play", "escoba", pace="normal")
        player.app.change(**settings)
        deal = stacked("1c 2c 3b 10e", "10o 9o 9b", "6c 8b 8e")
        player.sit(game.start("escoba", players=2, chance=[deal], seed=1), "human,normal")
        player.press("space", "enter")
        began = player.now
        while not player.may_move:
            player.wait(0.05)
        return player, player.now - began

    return sit


def test_a_reaction_follows_my_prompt_and_does_not_delay_it(swept):
    quiet, without = swept(chatter=False)
    assert quiet.wait(60) == ""
    player, seconds = swept(chatter=True)
    prompt = player.said[-1]
    assert seconds == pytest.approx(without)
    said = player.wait(60)
    assert said.startswith("Maite: ")
    assert [each.says for each in player.session.offer(0).players] == [None, said[7:]]
    assert player.app.announcer.caption == player.press("r") == prompt


@pytest.mark.parametrize("key", ["right", "enter"])
def test_whoever_has_begun_to_choose_or_has_moved_hears_no_late_reaction(swept, key):
    player, _ = swept()
    player.press(key)
    assert "Maite: " not in player.wait(60)


@pytest.mark.parametrize("name", ["Ana", "Eva", "Luis", "Paco", "Abuela", "Abuelo"])
def test_a_new_person_does_not_take_a_bots_face(launch, name):
    def bots_faces(person):
        player = launch("play", "mus", "--seats", f"{person}=human,easy,easy,easy")
        player.press("enter")
        return [each.portrait.looks for each in player.session.offer(0).players if each.seat]

    assert bots_faces(name) == bots_faces("Xyz")
