"""Every name that the code builds for a message, with all that each may come to."""

import ast
import re
from functools import cache
from typing import get_args

from game.cli import arguments
from game.engine.levels import LEVELS, TEMPERS
from game.engine.registry import GAMES
from game.games.mus import prompts, talking
from game.games.mus.hands import CHICA, DECLARED, GRANDE, JUEGO, PARES, PUNTO
from game.games.mus.signs import SIGNS
from game.games.mus.words import reasons as mus_reasons
from game.games.oca.board import board
from game.games.oca.narration import RHYMED
from game.interaction import actions, keymap, phones
from game.interaction.games import all_actions, ui_of
from game.interaction.lessons.script import Make, Tell
from game.net import guest, roster
from game.phone import screen
from game.scenes.menus import sounds_menu
from game.scenes.settings import reader_speed
from game.speech.cast import GENDERS
from game.storage.settings import Settings, allowed_values
from game.table.plan import Plan
from game.table.seats import KINDS
from tests.support.processes import ROOT

# These look like names of messages, and are not.
NOT_MESSAGES = {
    *("suit-{cue.card.suit}", "sign-{s}", "sign-{s.sign}", "token-{seat}", "token-{seat + 1}"),
    *("choice-{index}", "ordago-{outcome}", "{self.game}-{self.preset}", "{stamp}-{name}"),
    "{kind}-{size}",
    "{time.strftime('%Y%m%d-%H%M%S')}-{uuid.uuid4().hex[:4]}",
}
# The code asks whether these exist before it uses them.
OPTIONAL = {
    "{game}-{message}",
    "{game}-glossary",
    "settings-{name}-hint",
    "language-fault-{fault.kind}",
}


@cache
def source_nodes(pattern="**/*.py"):
    trees = (ast.parse(path.read_text("utf-8")) for path in (ROOT / "game").glob(pattern))
    return [node for tree in trees for node in ast.walk(tree)]


def templates_in_the_code():
    """Each f-string that has the shape of a name, as it is written."""
    found = set()
    for node in source_nodes():
        if isinstance(node, ast.JoinedStr):
            shape = "".join(part.value if _is_text(part) else "{}" for part in node.values)
            if re.fullmatch(r"(\{\}|[a-z]+)(-([a-z]+|\{\}))+", shape):
                found.add(ast.unparse(node)[2:-1])
    return found


def first_arguments(function, pattern="**/*.py"):
    """The strings written in the first argument of every call to a function."""
    return {
        text
        for node in source_nodes(pattern)
        if isinstance(node, ast.Call) and node.args and ast.unparse(node.func) == function
        for text in _outcomes(node.args[0])
    }


def names_by_template():
    uis = {name: ui_of(name) for name in GAMES}
    lessons = [lesson for ui in uis.values() for lesson in ui.table().lessons]
    steps = [(ls, s) for ls in lessons for c in ls.chapters for s in c.steps if isinstance(s, Tell)]
    moves = [f"{ls.game}-lesson-{step.name}" for ls, step in steps if isinstance(step, Make)]
    presets = {g: [f"{g}-preset-{p.name}" for p in ui.rulebook.presets] for g, ui in uis.items()}
    all_presets = [name for names in presets.values() for name in names]
    options = [(f"{g}-option-{o.name}", o) for g, ui in uis.items() for o in ui.rulebook.options]
    asked = [(name, preset) for name, ui in uis.items() for preset in ui.first_question]
    quick = [g for g, ui in uis.items() if "starts_long_wait" in vars(ui.table().narrator)]
    keys = [
        f"{'keys' if each.scope in actions.SHARED_SCOPES else each.scope + '-key'}-{each.name}"
        for each in all_actions()
    ]
    listed = ("speech", "pace", "narration", "sound", "theme")
    escoba_kinds = first_arguments("Reason", "games/escoba/words/*.py") | _assigned("kind")
    only_in_hints = {"only", "even", "safe", "counted", "all"}
    lances = _each("mus-lance-{}", (GRANDE, CHICA, PARES, JUEGO, PUNTO))
    styles = ("and", "or", "plain", "long")
    names = {
        # Of every game.
        **dict.fromkeys(
            (
                *(
                    "{game}-name",
                    "{scope}-name",
                ),
                *(
                    "{save.game}-name",
                    "{outline.game}-name",
                    "{first}-name",
                    "{seated.match.setup.game}-name",
                ),
            ),
            _each("{}-name", uis),
        ),
        **dict.fromkeys(
            (
                *("{setup.game}-preset-{setup.preset}", "{plan.game}-preset-{preset.name}"),
                "{first_game}-preset-{quick.preset}",
                *(
                    "{save.game}-preset-{save.preset}",
                    "{game}-preset-{preset}",
                    "{game}-preset-{name}",
                ),
            ),
            all_presets,
        ),
        **{
            f"{{setup.game}}-{n}": _each("{}-" + n, uis)
            for n in ("title", "rules", "in-a-sentence")
        },
        **{f"{{game}}-quick-{n}": _each("{}-quick-" + n, quick) for n in ("offer", "yes", "no")},
        **dict.fromkeys(("{self.scope}-key", "{topic}-{self.name}"), keys),
        "{game}-league-column": [
            f"{g}-league-column" for g, ui in uis.items() if ui.rules().league_feat
        ],
        "{game}-glossary-title": ["mus-glossary-title"],
        "{game}-first-question": [f"{name}-first-question" for name, _ in asked],
        "{game}-answer-{preset}": [f"{name}-answer-{preset}" for name, preset in asked],
        "{game}-preset-{preset}-hint": [f"{name}-preset-{preset}-hint" for name, preset in asked],
        "{self.plan.game}-option-{option.name}": [name for name, _ in options],
        "{rulebook.game}-option-{option.name}": [name for name, _ in options],
        "{message}-hint": [
            *(f"{name}-hint" for name, option in options if option.is_switch),
            *(f"{name}-hint" for each in presets.values() if len(each) > 1 for name in each),
        ],
        "{game}-sounds-{group}": [f"{g}-sounds-{n}" for g, ui in uis.items() for n in ui.cues],
        "{game}-sound-{name}": [
            f"{g}-sound-{cue}" for g, ui in uis.items() for cues in ui.cues.values() for cue in cues
        ],
        "{game}-feat-{feat.replace('_', '-')}": [
            f"{name}-feat-{feat.replace('_', '-')}"
            for name, ui in uis.items()
            for feat in (
                *ui.rules().count_feats(Plan.usual(name).setup(), (), 0),
                *ui.rules().optional_feats,
            )
        ],
        "{self.game}-lesson-title-{self.preset}": [
            f"{lesson.game}-lesson-title-{lesson.preset}" for lesson in lessons
        ],
        "{self.game}-lesson-chapter-{self.chapters[number].name}": [
            f"{ls.game}-lesson-chapter-{chapter.name}" for ls in lessons for chapter in ls.chapters
        ],
        "{lesson.game}-lesson-{name}": [f"{ls.game}-lesson-{step.name}" for ls, step in steps],
        "{step.name}-keys": _each("{}-keys", moves),
        "{step.name}-wrong": _each("{}-wrong", moves),
        # Shared.
        "needs-{_COMMANDS[command]}": _each(
            "error-needs-{}", filter(None, arguments._COMMANDS.values())
        ),
        "net-{why}": _each("error-net-{}", guest._REASONS),
        "error-{error.code}": _each("error-{}", first_arguments("Refusal") | {"players"}),
        "keys-name-{key}": _each(
            "keys-name-{}", filter(str.isalpha, {"ctrl", *keymap._NAMED_KEYS})
        ),
        "settings-{name}": _each("settings-{}", Settings().by_name()),
        "settings-{name}-{each}": [f"settings-{n}-{v}" for n in listed for v in allowed_values(n)],
        "sounds-{n}": _each("sounds-{}", " ".join(sounds_menu._GROUPS.values()).split()),
        "escoba-advice-{reason.kind}-{tense}": [
            *_each("escoba-advice-{}-now", escoba_kinds),
            *("escoba-advice-tempting-now", "escoba-advice-offered-then"),
            *_each("escoba-advice-{}-then", escoba_kinds - only_in_hints),
        ],
        "mus-lance-{lance.name}": lances,
        "mus-lance-{name}": lances,
    }
    hindsight_only = {"overbet", "size", "too-much", mus_reasons.ODDS.name}
    for template, values in {
        "phone-news-{what}": get_args(phones.News),
        "phone-label-{name}": screen.LABELS,
        "phone-door-{verdict.why}": first_arguments("TurnedAway", "phone/*.py"),
        "keys-with-{modifier}": ("ctrl", "shift"),
        "keys-scope-{scope}": actions.SHARED_SCOPES,
        "network-{what}": ("arrived", "returned", "left", roster.AWAY, roster.STAND_IN),
        "table-{each.name}-button": (
            actions.HINT.name,
            actions.TAKE_BACK.name,
            actions.REVIEW.name,
        ),
        "card-suit-{self.deck}": ("spanish", "french"),
        "card-{form}": ("bare", "full", "plain", "the", "the-rank", "valued"),
        "list-{style}": styles,
        "list-{style}-separator": styles,
        "setup-level-{level}": LEVELS,
        "setup-kind-{level}-hint": LEVELS,
        "setup-kind-{kind}": KINDS,
        "setup-kind-{kind}-hint": KINDS,
        "sounds-group-{group}": sounds_menu._GROUPS,
        "settings-speed-{name}": reader_speed.SPEEDS,
        "settings-check-{side}": ("left", "right"),
        "settings-welcome-{mode}": allowed_values("sound"),
        "escoba-hint-{kind}": ("escoba", "against", "all", "several", "one"),
        "escoba-point-{point}": (
            "cards",
            "oros",
            "sevens",
            "primiera",
            "seven",
            "re_bello",
            "napola",
        ),
        "oca-landed-{square.kind}": (
            {s.kind for s in board(Plan.usual("oca").setup()).values()} - set(RHYMED)
        ),
        "settings-gender-{gender}": GENDERS,
        "settings-{self.setting}": ("voice", "voice_rate"),
        "mus-choice-{word}": prompts._WORDS,
        "mus-confirm-{word}": ("ordago", "quiero"),
        "mus-sign-{sign}": SIGNS,
        "mus-gesture-{s.sign}": SIGNS,
        "mus-chat-{word}": (*prompts._WORDS, "mas"),
        "mus-talk-{talked.word}": set(talking.WORDS) - {talking.LEAVING},
        "mus-saying-{word}": ("ask", "standing", "leaving", "yours", "mine"),
        **dict.fromkeys(
            ("setup-temper-{temper}", "setup-temper-{temper}-hint", "setup-temper-{seat.temper}"),
            TEMPERS,
        ),
        "mus-for-{count.name}": DECLARED,
        "mus-all-say-{first.word}": ("mus", "paso", "no-quiero"),
        "mus-says-{said.remark or word}": (
            *(*prompts._WORDS, "descarte", "mas"),
            *("strong", "something", "nothing"),
        ),
        "mus-advice-why-{reason.name}": (
            first_arguments("Reason", "games/mus/words/reasons.py") - hindsight_only
        ),
    }.items():
        names[template] = _each(re.sub(r"\{.*\}", "{}", template), values)
    return names


def _each(template, values):
    return [template.format(value) for value in values]


def _is_text(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def _outcomes(node):
    if isinstance(node, ast.IfExp):
        return _outcomes(node.body) | _outcomes(node.orelse)
    return {node.value} if _is_text(node) else set()


def _assigned(variable):
    """The strings that Escoba's reasons give to a variable."""
    return {
        text
        for name in ("reasons", "facts")
        for node in source_nodes(f"games/escoba/words/{name}.py")
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == variable
        for text in _outcomes(node.value)
    }
