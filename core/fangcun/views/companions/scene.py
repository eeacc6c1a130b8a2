"""One scene of a companion's story, line by line."""

from fangcun.content.companions.scripts import FOUNDER_ROLES, ScenePose, Script, scripts
from fangcun.content.disciples.disciples import FOUNDER_IDS
from fangcun.kernel.messages import Argument
from fangcun.sect.companions.circle import find_companion, find_person, temperament_of
from fangcun.sect.companions.scenes import can_see
from fangcun.sect.sect import Sect
from fangcun.sect.state import Companion
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.views.common.portraits import Figure, figure
from fangcun.views.context import ViewContext

_FOUNDERS = dict(zip(FOUNDER_ROLES, FOUNDER_IDS, strict=True))


class SceneParams(Params):
    disciple: int = 0
    scene: int = 0


class SceneActor(View):
    who: Figure
    pose: ScenePose
    speaking: bool


class SceneLine(View):
    speaker: str
    """Empty for the narrator."""
    text: str
    stage: list[SceneActor]
    """The companion, and whoever else has spoken so far."""


class SceneView(View):
    title: str = ""
    night: bool = False
    lines: list[SceneLine] = []
    """Empty if the scene is not open."""


def story_of(companion: Companion) -> list[Script]:
    founder = companion.id in FOUNDER_IDS
    return scripts()[FOUNDER_ROLES[companion.id - 1] if founder else temperament_of(companion.id).id]


def title_of(script: Script, translator: Translator) -> str:
    return translator.pick(script.title.zh, script.title.en)


def draw(context: ViewContext, params: SceneParams) -> SceneView:
    sect, translator = context.game.sect, context.translator
    companion = find_companion(sect, params.disciple)
    if companion is None or not can_see(companion, params.scene):
        return SceneView()
    script = story_of(companion)[params.scene - 1]
    return SceneView(title_of(script, translator), script.night, _lines(sect, translator, companion, script))


def _lines(sect: Sect, translator: Translator, companion: Companion, script: Script) -> list[SceneLine]:
    people = {role: find_person(sect, number) for role, number in {"lead": companion.id, **_FOUNDERS}.items()}
    cast = {role: figure(translator, each) for role, each in people.items() if each}
    names: dict[str, Argument] = {role: each.name for role, each in cast.items()}
    poses: dict[str, ScenePose] = {"lead": "stand"}
    lines = []
    for beat in script.beats:
        actor = beat.by if beat.by in cast else "lead"
        poses[actor] = beat.pose or poses.get(actor, "stand")
        speaker = translator.text("scene.master") if beat.by == "master" else str(names.get(beat.by, ""))
        text = translator.fill(translator.pick(beat.zh, beat.en), names)
        stage = [SceneActor(cast[role], pose, role == beat.by) for role, pose in poses.items()]
        lines.append(SceneLine(speaker, text, stage))
    return lines
