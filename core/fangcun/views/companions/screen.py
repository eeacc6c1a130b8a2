"""The companions' page: the circle, and all that is known of the one picked."""

from fangcun.content.companions.companions import MOTIONS, MotionId
from fangcun.kernel.clock import DAY
from fangcun.kernel.messages import Message
from fangcun.sect.companions.affection import HIGHEST_LEVEL, level_name, points, points_for, saved_up
from fangcun.sect.companions.choosing import places_left
from fangcun.sect.companions.circle import find_companion, person, temperament_of
from fangcun.sect.companions.scenes import scene_levels, scene_waiting
from fangcun.sect.disciples.duties import post_name
from fangcun.sect.sect import Sect
from fangcun.sect.state import Companion
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.views.companions.gifts import GiftChoice, TouchChoice, gift_choices, touch_choices
from fangcun.views.companions.life_story import LifeEntry, life_story
from fangcun.views.companions.pieces import CompanionFigure, companion_figure
from fangcun.views.companions.scene import story_of, title_of
from fangcun.views.context import ViewContext


class CompanionsParams(Params):
    disciple: int | None = None


class CircleEntry(View):
    who: CompanionFigure
    closeness: str


class Affection(View):
    level: str
    share: float
    """How far it is to the next level."""
    progress: str
    saved: str
    """What a touch or a gift can collect."""


class SceneEntry(View):
    number: int
    title: str
    """A scene that cannot be seen yet says what it waits for instead."""
    seen: bool
    waits: bool


class MotionEntry(View):
    id: MotionId
    name: str
    opens: str | None
    """What it waits for, or None once it is open."""


class CompanionDetail(View):
    who: CompanionFigure
    temperament: str
    about: str
    whereabouts: str
    days: str
    affection: Affection
    touches: list[TouchChoice]
    gifts: list[GiftChoice]
    motions: list[MotionEntry]
    scenes: list[SceneEntry]
    story: list[LifeEntry]


class CompanionsView(View):
    circle: list[CircleEntry]
    places_left: int
    picked: CompanionDetail | None


def draw(context: ViewContext, params: CompanionsParams) -> CompanionsView:
    """With nobody picked it shows one whose scene waits, or else the eldest."""
    sect, translator = context.game.sect, context.translator
    companions = sect.state.companions
    picked = find_companion(sect, params.disciple or 0) or min(
        companions, key=lambda each: scene_waiting(each) is None, default=None
    )
    return CompanionsView(
        circle=[
            CircleEntry(companion_figure(sect, translator, each), translator.say(level_name(each.level)))
            for each in companions
        ],
        places_left=places_left(sect),
        picked=_detail(context, picked) if picked else None,
    )


def _detail(context: ViewContext, companion: Companion) -> CompanionDetail:
    sect, translator = context.game.sect, context.translator
    temperament, disciple = temperament_of(companion.id).id, sect.roster.get(companion.id)
    days = (sect.now - person(sect, companion.id).joined) // DAY + 1
    return CompanionDetail(
        who=companion_figure(sect, translator, companion),
        temperament=translator.text(f"companion_temperament.{temperament}"),
        about=translator.text(f"companion_temperament.{temperament}.about"),
        whereabouts=translator.say(post_name(disciple) if disciple else Message("companion.ascended")),
        days=translator.text("companion.days", count=days),
        affection=_affection(sect, translator, companion),
        touches=touch_choices(companion),
        gifts=gift_choices(sect, translator, companion),
        motions=[
            MotionEntry(
                each.id, translator.text(f"motion.{each.id}"), _opens(translator, companion, each.level)
            )
            for each in MOTIONS
        ],
        scenes=_scenes(translator, companion),
        story=life_story(context, companion),
    )


def _affection(sect: Sect, translator: Translator, companion: Companion) -> Affection:
    have, level = points(sect, companion), companion.level
    name = translator.text("companion.level", level=level, highest=HIGHEST_LEVEL, name=level_name(level))
    saved = saved_up(sect, companion)
    note = translator.text("companion.saved", count=saved) if saved else translator.text("companion.content")
    if level == HIGHEST_LEVEL:
        return Affection(name, 1, translator.count(have), note)
    start, end = points_for(companion, level), points_for(companion, level + 1)
    progress = translator.text("ui.progress", done=translator.count(have), target=translator.count(end))
    return Affection(name, round(max(0, have - start) / (end - start), 3), progress, note)


def _opens(translator: Translator, companion: Companion, level: int) -> str | None:
    if companion.level >= level:
        return None
    return translator.text("companion.opens_at", level=level, name=level_name(level))


def _scenes(translator: Translator, companion: Companion) -> list[SceneEntry]:
    entries = []
    for number, (script, level) in enumerate(
        zip(story_of(companion), scene_levels(companion), strict=True), 1
    ):
        seen, waits = number <= len(companion.scenes), number == scene_waiting(companion)
        closed = _opens(translator, companion, level) or translator.text("scene.in_turn")
        entries.append(
            SceneEntry(number, title_of(script, translator) if seen or waits else closed, seen, waits)
        )
    return entries
