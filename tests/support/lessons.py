"""Takes a lesson's steps as a learner would, by keyboard."""

from game.engine.cards import BY_CODE, from_codes
from game.engine.registry import GAMES
from game.games.domino import events as domino
from game.games.domino.view import DominoView
from game.games.escoba.captures import Play
from game.games.escoba.words.narration import best_first
from game.games.mus.hands import in_order
from game.games.parchis.effects import weight_of
from game.games.parchis.view import ParchisView
from game.interaction.games import ui_of
from game.interaction.lessons.script import Aside, Make, Press, Tell
from game.kit.tricks import words as tricks_words
from game.kit.tricks.events import SWAP
from game.kit.tricks.view import TrickView

EVERY_LESSON = {lesson.name: lesson for game in GAMES for lesson in ui_of(game).table().lessons}
LESSONS = {name: lesson for name, lesson in EVERY_LESSON.items() if lesson.is_for_all}
MUS_KEYS = {"mus": "q", "quiero": "q", "corto": "n", "no-quiero": "n", "paso": "p"}


def teach(player, lesson, chapter=0):
    player.app.go_home()
    player.choose(player.app.words("menu-lessons"))
    player.choose(lesson.title(player.app.words))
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
    if isinstance(view, ParchisView):
        in_order_read = sorted(view.choices, key=lambda each: weight_of(each, view.pieces))
        return ["home", *["down"] * in_order_read.index(view.choice(move)), "enter"]
    if isinstance(view, TrickView):
        return keys_at_tricks(view, move)
    if isinstance(view, DominoView):
        return keys_at_domino(view, move)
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
    return ["o", "up", "enter"] if word == "ordago" else [MUS_KEYS[word]]


def keys_at_tricks(view, move):
    if move not in BY_CODE:
        return ["x" if move == SWAP else "enter"]
    reachable = tricks_words.in_order(view.playable(view.seat), view.trumps)
    return ["home", *["down"] * reachable.index(BY_CODE[move]), "enter"]


def ends_asked(view, tile):
    """The numbers between which a player is asked to choose, for a tile."""
    plays = [play for play in view.plays_of(view.seat) if play.tile == tile]
    is_asked = len(plays) > 1 and len(view.hand) > 1 and not all(map(view.closes, plays))
    return [play.on for play in plays] * is_asked


def keys_at_domino(view, move):
    if move in DOMINO_BUTTONS:
        return ["enter"]
    tile, on = domino.Play.of(move)
    fitting = sorted({play.tile for play in view.plays_of(view.seat)}, reverse=True)
    keys, ends = ["home", *["down"] * fitting.index(tile), "enter"], ends_asked(view, tile)
    return [*keys, *["down"] * ends.index(on), "enter"] if ends else keys


def clicks_at_domino(player, view, move):
    if move in DOMINO_BUTTONS:
        return [DOMINO_BUTTONS[move]]
    tile, on = domino.Play.of(move)
    if not (ends := ends_asked(view, tile)):
        return [tile]
    numbers = player.session.acting.narrator.numbers(tile.other(on))
    effect = "cierra" if view.closes(domino.Play(tile, on)) else "queda"
    return [tile, f"{('Izquierda', 'Derecha')[ends.index(on)]}: {effect} a {numbers}"]


DOMINO_BUTTONS = {domino.DRAW: "Robar", domino.PASS: "Pasar"}
TRICK_BUTTONS = {SWAP: "Cambiar la muestra", "canto:o": "Las cuarenta"}
MUS_BUTTONS = {"corto": "No hay mus", "no-quiero": "No quiero"}


def clicks_for(player, step):
    view = player.match.view(0)
    if isinstance(step, Aside):
        return ["Hacer seña", "Dos ases" if view.setup.game == "mus" else "As de triunfo"]
    if not isinstance(step, Make):
        return [step.button(player.app.words) if isinstance(step, Press) else "Seguir"]
    if isinstance(view, ParchisView) and view.choices:
        return [f"from-{step.move}"]
    if isinstance(view, TrickView):
        return [BY_CODE.get(step.move) or TRICK_BUTTONS[step.move]]
    if isinstance(view, DominoView):
        return clicks_at_domino(player, view, step.move)
    word, _, detail = step.move.partition(":")
    if word in BY_CODE:
        among = player.session.acting.narrator.cards.listing(
            from_codes(detail) or view.hand
        ).capitalize()
        return [BY_CODE[word], *[among] * (len(view.plays(BY_CODE[word])) > 1)]
    if word == "descarte":
        return [*from_codes(detail), "Tirar 3 cartas"]
    if word == "envido":
        more, stake = "+" * (int(detail) - 2), view.lance.stake
        if stake:
            return ["Subo", *more, f"Subir {detail}, hasta {stake + int(detail)}"]
        return ["Envido", *more, f"Envidar {detail}"]
    fixed = {"roll": ["Tirar el dado"], "ordago": ["Órdago", "Sí"]}
    return fixed.get(word, [MUS_BUTTONS.get(word, word.capitalize())])
