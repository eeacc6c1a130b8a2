"""The guide's current step, as shown in the panel and on the pet."""

from fangcun.content.doctrine.doctrine import LINES
from fangcun.content.guide.guide import Step
from fangcun.game.game import Game
from fangcun.game.guide.steps import is_running, speaking
from fangcun.kernel.messages import Message
from fangcun.sect.disciples.names import name_of
from fangcun.sect.sect import Sect, hall_name
from fangcun.sect.state import Disciple, Honoured
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.views.common.portraits import Figure, figure
from fangcun.views.context import ViewContext


class GuideStep(View):
    id: str
    title: str
    line: str
    speaker: Figure
    screen: str | None
    """The screen that has the step's control, or None if the control is on the pet."""
    subject: str
    """What must be picked on that screen, if anything."""
    pick: str
    """The text that asks the player to pick `subject`."""
    school: str
    """The school under which `subject` is found, if it is a technique."""
    pick_school: str
    target: str
    only_tells: bool
    heard: bool


class GuideView(View):
    running: bool
    step: GuideStep | None


class PetGuide(View):
    step: str
    line: str
    speaker: int
    target: str


def draw(context: ViewContext, params: Params) -> GuideView:
    game, translator = context.game, context.translator
    spoken = speaking(game)
    return GuideView(is_running(game), _step(game, translator, *spoken) if spoken else None)


def pet_guide(game: Game, translator: Translator) -> PetGuide | None:
    """What the pet says: a step of its own, or an invitation to the panel until it has shown the step."""
    spoken = speaking(game)
    if spoken is None:
        return None
    step, _ = spoken
    if step.screen is None:
        return PetGuide(step.id, translator.text(f"guide_step.{step.id}.line"), step.speaker, step.target)
    if step.call is None or _is_heard(game):
        return None
    return PetGuide(step.id, translator.text(f"guide_step.{step.id}.call"), step.speaker, "panel")


def _step(game: Game, translator: Translator, step: Step, subject: str) -> GuideStep | None:
    speaker = _speaker(game.sect, step.speaker)
    if speaker is None:
        return None
    name = _name_of_subject(game.sect, step, subject)
    school = LINES[subject].school if step.screen == "doctrine" and subject else ""
    return GuideStep(
        id=step.id,
        title=translator.text(f"guide_step.{step.id}"),
        line=translator.text(f"guide_step.{step.id}.line", hall=name),
        speaker=figure(translator, speaker),
        screen=step.screen,
        subject=subject,
        pick=translator.text("guide.pick", subject=name) if subject else "",
        school=school,
        pick_school=translator.text("guide.pick", subject=Message(f"school.{school}")) if school else "",
        target=step.target,
        only_tells=not step.done,
        heard=_is_heard(game),
    )


def _is_heard(game: Game) -> bool:
    lesson = game.state.guide.lesson
    return lesson is not None and lesson.heard


def _speaker(sect: Sect, founder: int) -> Disciple | Honoured | None:
    """A founder who has ascended speaks as an echo. If an edited save lacks them, anyone stands in."""
    everyone: list[Disciple | Honoured] = [*sect.state.disciples, *sect.state.honour_roll]
    return min(everyone, key=lambda each: each.id != founder, default=None)


def _name_of_subject(sect: Sect, step: Step, subject: str) -> Message | str:
    match step.screen if subject else None:
        case "halls":
            return hall_name(subject)
        case "disciples":
            return name_of(sect.disciple(int(subject)).name)
        case "doctrine":
            return Message(f"line.{subject}")
        case "fate":
            return Message(f"fate_tab.page.{subject}")
        case _:
            return ""
