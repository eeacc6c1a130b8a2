"""Who could be called to work in a hall, and what each would add."""

from fangcun.content.halls import HALLS
from fangcun.present.figures import Figure, figure
from fangcun.present.parts import signed_percent
from fangcun.present.screen import Params, Scene, View
from fangcun.sect.duties import suits, work
from fangcun.sect.sect import hall_name


class CallParams(Params):
    hall: str | None = None


class CallChoice(View):
    who: Figure
    duty: str
    gain: str
    suits: bool


class CallView(View):
    disciples: list[CallChoice]
    """The best first."""


def draw(scene: Scene, params: CallParams) -> CallView:
    sect, words = scene.game.sect, scene.words
    hall = params.hall if params.hall in HALLS else next(iter(HALLS))
    free = [each for each in sect.state.disciples if each.hall != hall and each.duty != "expedition"]
    gains = {each.id: work(sect, each, hall) for each in free}
    return CallView(
        [
            CallChoice(
                figure(words, each),
                words.say(hall_name(each.hall)) if each.hall else words.text(f"hall_call.{each.duty}"),
                words.text("mountain.qi", gain=signed_percent(words, gains[each.id])),
                suits(each, hall),
            )
            for each in sorted(free, key=lambda each: -gains[each.id])
        ]
    )
