"""The nine heavens with their chapters, and one chapter line by line."""

from fangcun.content.companions.scripts import FOUNDER_ROLES, ScenePose
from fangcun.content.disciples.disciples import FOUNDER_IDS
from fangcun.content.heavens.heavens import CHAPTERS, SKIES
from fangcun.content.heavens.scripts import Chapter, chapters
from fangcun.kernel.messages import Argument
from fangcun.sect.companions.circle import find_person
from fangcun.sect.heavens.tale import can_read, chapter_waiting
from fangcun.sect.sect import Sect
from fangcun.text.catalog import Text
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.views.common.portraits import figure
from fangcun.views.companions.scene import SceneActor, SceneLine, SceneView
from fangcun.views.context import ViewContext


class ChapterRow(View):
    number: int
    title: str
    """Until it opens, when it will."""
    open: bool
    waits: bool


class TaleSky(View):
    id: str
    name: str
    """A question mark until the sect has reached it."""
    lore: str
    heavens: str
    reached: bool
    chapters: list[ChapterRow]


class NineHeavensView(View):
    skies: list[TaleSky]
    current: str
    """The sky of the chapter that comes next, or of the last."""
    progress: str


class ChapterParams(Params):
    chapter: int = 0


def draw(context: ViewContext, params: Params) -> NineHeavensView:
    sect, translator, skies = context.game.sect, context.translator, []
    for sky in SKIES.values():
        numbers = [number for number, (its, _) in enumerate(CHAPTERS, start=1) if its is sky]
        reached = sect.state.heaven >= numbers[0]
        skies.append(
            TaleSky(
                id=sky.id,
                name=translator.text(f"sky.{sky.id}" if reached else "tale.unknown"),
                lore=translator.text(f"sky.{sky.id}.lore" if reached else "tale.not_reached"),
                heavens=translator.text("tale.heavens", first=numbers[0], last=numbers[-1]),
                reached=reached,
                chapters=[_row(sect, translator, number) for number in numbers],
            )
        )
    read = len(sect.state.heavens.read)
    current = CHAPTERS[max(1, min(read + 1, sect.state.heaven, len(CHAPTERS))) - 1][0]
    progress = "tale.told" if read == len(CHAPTERS) else "tale.progress"
    return NineHeavensView(skies, current.id, translator.text(progress, done=read, total=len(CHAPTERS)))


def _row(sect: Sect, translator: Translator, number: int) -> ChapterRow:
    due = sect.world.agenda.due("chapter")
    if can_read(sect, number):
        title = _said(translator, chapters()[number - 1].title)
    elif number > sect.state.heaven:
        title = translator.text("tale.in_heaven", number=number)
    elif due is not None and number == len(sect.state.heavens.read) + 1:
        title = translator.text("tale.opens_in", wait=translator.duration(due - sect.now))
    else:
        title = translator.text("tale.after_the_last")
    return ChapterRow(number, title, can_read(sect, number), number == chapter_waiting(sect))


def draw_chapter(context: ViewContext, params: ChapterParams) -> SceneView:
    sect, translator = context.game.sect, context.translator
    if not can_read(sect, params.chapter):
        return SceneView()
    chapter = chapters()[params.chapter - 1]
    return SceneView(_said(translator, chapter.title), False, _lines(sect, translator, chapter))


def _said(translator: Translator, text: Text) -> str:
    return translator.pick(text.zh, text.en)


def _lines(sect: Sect, translator: Translator, chapter: Chapter) -> list[SceneLine]:
    """A founder whom an old save has forgotten is spoken of by their rank, and stays off the stage."""
    people = {
        role: find_person(sect, number) for role, number in zip(FOUNDER_ROLES, FOUNDER_IDS, strict=True)
    }
    cast = {role: figure(translator, each) for role, each in people.items() if each}
    names = {role: cast[role].name if role in cast else translator.text(f"tale.{role}") for role in people}
    speakers = names | {"master": translator.text("scene.master")}
    if chapter.guest:
        speakers["guest"] = _said(translator, chapter.guest)
    poses: dict[str, ScenePose] = dict.fromkeys(people, "stand")
    arguments: dict[str, Argument] = {**names}
    lines = []
    for beat in chapter.beats:
        if beat.pose:
            poses |= dict.fromkeys([beat.by] if beat.by in people else people, beat.pose)
        text = translator.fill(translator.pick(beat.zh, beat.en), arguments)
        stage = [SceneActor(who, poses[role], role == beat.by) for role, who in cast.items()]
        lines.append(SceneLine(speakers.get(beat.by, ""), text, stage))
    return lines
