"""Lists the messages that a game needs under names that no source file spells out in full."""

from collections.abc import Iterator

from game.interaction.games import GameUI
from game.interaction.lessons.script import Lesson, Make, Tell
from game.table.plan import Plan


def messages_of(ui: GameUI) -> set[str]:
    """Returns the names that shared pages build from a game's record, and those that it declares.

    A shared page that builds a new name from a game's name must add it here.
    """
    topics = (*_for_the_set_up(ui), *_for_other_pages(ui))
    return {*(f"{ui.rulebook.game}-{topic}" for topic in topics), *ui.messages()}


def _for_the_set_up(ui: GameUI) -> Iterator[str]:
    yield from ("name", "summary", "in-a-sentence", "title", "rules")
    for preset in ui.rulebook.presets:
        yield f"preset-{preset.name}"
        if len(ui.rulebook.presets) > 1:
            yield f"preset-{preset.name}-hint"
    for option in ui.rulebook.options:
        yield f"option-{option.name}"
        if option.is_switch:
            yield f"option-{option.name}-hint"
    for answer in ui.first_question:
        yield from ("first-question", f"answer-{answer}", f"preset-{answer}-hint")


def _for_other_pages(ui: GameUI) -> Iterator[str]:
    yield from (f"key-{action.name}" for action in ui.actions)
    for group, cues in ui.cues.items():
        yield f"sounds-{group}"
        yield from (f"sound-{cue}" for cue in cues)
    rules = ui.rules()
    feats = rules.count_feats(Plan.usual(ui.rulebook.game).setup(), (), 0)
    yield from (f"feat-{feat.replace('_', '-')}" for feat in (*feats, *rules.optional_feats))
    if rules.league_feat:
        yield "league-column"
    for lesson in ui.table().lessons:
        yield from (f"lesson-{name}" for name in _for_a_lesson(lesson))


def _for_a_lesson(lesson: Lesson) -> Iterator[str]:
    yield f"title-{lesson.preset}"
    for chapter in lesson.chapters:
        yield f"chapter-{chapter.name}"
        for step in chapter.steps:
            if isinstance(step, Tell):
                yield step.name
            if isinstance(step, Make):
                yield from (f"{step.name}-keys", f"{step.name}-wrong")
