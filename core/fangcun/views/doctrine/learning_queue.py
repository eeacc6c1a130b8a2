"""The learning queue: what it will learn, when, and what each lesson needs first."""

from decimal import Decimal

from fangcun.content.doctrine.doctrine import (
    DOCTRINE,
    TECHNIQUES,
    rank_effect,
)
from fangcun.content.halls.halls import SchoolId
from fangcun.game.game import Game
from fangcun.game.previews.learning_queue import PlannedLesson
from fangcun.sect.doctrine.techniques import technique_name
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View
from fangcun.viewkit.widgets import joined, wait_text
from fangcun.views.common.effects import effect_text


class LessonRow(View):
    technique: str
    school: SchoolId
    name: str
    effect: str
    wait: str
    first: str
    """The techniques that it needs first and that are not in the queue themselves."""


class LessonsView(View):
    rows: list[LessonRow]
    count: str
    saving: str
    share: float


def lessons_view(game: Game, translator: Translator, plan: list[PlannedLesson]) -> LessonsView:
    queue = game.sect.state.lessons
    planned = {lesson.technique.id: lesson for lesson in plan}
    rows = [
        LessonRow(
            technique=each.id,
            school=each.line.school,
            name=translator.say(technique_name(each)),
            effect=effect_text(translator, rank_effect(each)),
            wait=lesson_wait_text(game, translator, planned[each.id]) if each.id in planned else "",
            first=prerequisites_text(
                translator, [step for step in plan if step.goal == each.id][:-1], most=8
            ),
        )
        for each in map(TECHNIQUES.__getitem__, queue)
    ]
    count = translator.text("ui.progress", done=len(rows), target=DOCTRINE.longest_queue)
    if not queue or not plan:
        return LessonsView(rows, count, translator.text("doctrine_screen.queue_empty"), 0)
    lesson = plan[0]
    saving = translator.text("doctrine_screen.saving", technique=technique_name(lesson.technique))
    wait = wait_text(translator, None if lesson.due is None else lesson.due - game.now)
    return LessonsView(
        rows, count, joined(translator, saving, wait), share_held(game, lesson.technique.price)
    )


def lesson_wait_text(game: Game, translator: Translator, lesson: PlannedLesson) -> str:
    return translator.duration(None if lesson.due is None else lesson.due - game.now)


def prerequisites_text(translator: Translator, lessons: list[PlannedLesson], most: int) -> str:
    """Names the first `most` of the lessons that come before another, and counts the rest."""
    if not lessons:
        return ""
    named = [translator.say(technique_name(each.technique)) for each in lessons[:most]]
    names, others = translator.text("doctrine_screen.comma").join(named), len(lessons) - len(named)
    return translator.text(
        "doctrine_screen.first_many" if others else "doctrine_screen.first", names=names, count=others
    )


def share_held(game: Game, price: Decimal) -> float:
    return min(1.0, float(game.sect.insight / price))
