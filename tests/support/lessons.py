"""Takes a lesson's steps as a learner would, by keyboard."""

from game.engine.cards import BY_CODE, from_codes
from game.escoba.captures import Play
from game.escoba.narration import best_first
from game.mus.hands import in_order
from game.registry import GAMES
from game.scenes.learning.script import Aside, Make, Press, Tell, lessons_of

LESSONS = {lesson.name: lesson for game in GAMES for lesson in lessons_of(game)}
MUS_KEYS = {"mus": "q", "quiero": "q", "corto": "n", "no-quiero": "n", "paso": "p"}


def teach(player, lesson, chapter=0):
    player.app.go_home()
    player.choose(player.app.words("lesson-menu"))
    player.choose(player.app.words(f"lesson-{lesson.name}"))
    return player.choose(lesson.chapter_name(player.app.words, chapter).capitalize())


def steps_of(chapter):
    return [step for step in chapter.steps if isinstance(step, Tell)]


def keys_for(player, step):
    if isinstance(step, Aside):
        return ["g", "enter"]
    if isinstance(step, Make):
        return keys_to_play(player.match.view(0), step.move)
    return [step.action.default_keys[0] if isinstance(step, Press) else "enter"]


def keys_to_play(view, move):
    word, _, detail = move.partition(":")
    if word == "roll":
        return ["enter"]
    if word in BY_CODE:
        card, plays = BY_CODE[word], best_first(view, BY_CODE[word])
        among = [set(play.taken) for play in plays].index(set(Play.parse(move).taken))
        keys = ["home", *["down"] * sorted(view.hand).index(card), "enter"]
        return keys + ["down"] * among + ["enter"] * (len(plays) > 1)
    if word == "descarte":
        hand = in_order(view.hand, view.setup)
        marks = [(str(hand.index(card) + 1), "x") for card in from_codes(detail)]
        return [key for pair in marks for key in pair] + ["enter"]
    if word == "envido":
        return ["e", *detail, "enter"]
    return ["o", "enter"] if word == "ordago" else [MUS_KEYS[word]]


MUS_BUTTONS = {"corto": "No hay mus", "no-quiero": "No quiero"}


def clicks_for(player, step):
    view = player.match.view(0)
    if isinstance(step, Aside):
        return ["Hacer seña", "Dos ases"]
    if not isinstance(step, Make):
        return [step.button(player.app.words) if isinstance(step, Press) else "Seguir"]
    word, _, detail = step.move.partition(":")
    if word in BY_CODE:
        among = player.scene.narrator.cards.listing(from_codes(detail) or view.hand).capitalize()
        return [BY_CODE[word], *[among] * (len(view.plays(BY_CODE[word])) > 1)]
    if word == "descarte":
        return [*from_codes(detail), "Tirar 3 cartas"]
    if word == "envido":
        opener = "Subo" if "quiero" in view.moves else "Envido"
        return [opener, *"+" * (int(detail) - 2), f"Envidar {detail}"]
    fixed = {"roll": ["Tirar el dado"], "ordago": ["Órdago", "Sí"]}
    return fixed.get(word, [MUS_BUTTONS.get(word, word.capitalize())])
