"""The ascension dialog: who may inherit and succeed, and what the choices made in it would bring."""

from fangcun.game.previews.disciples import AscensionOutcome, preview_ascension
from fangcun.kernel.messages import Message, Refused
from fangcun.sect.disciples.duties import post_name
from fangcun.sect.disciples.held_posts import earning_post, output
from fangcun.sect.disciples.names import name_of
from fangcun.sect.disciples.roster import Ascend, can_succeed, grade_name, legacy_of
from fangcun.sect.disciples.training import stage_name
from fangcun.sect.sect import Sect
from fangcun.sect.state import Disciple
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.viewkit.widgets import joined
from fangcun.views.common.effects import effect_text
from fangcun.views.common.gains import GainLine, gain_lines, share_text
from fangcun.views.context import ViewContext
from fangcun.views.disciples.farewells import farewell
from fangcun.views.disciples.held_posts import post_title, whole_percent


class AscensionParams(Params):
    disciple: int = 0
    heir: int | None = None
    successor: int | None = None


class DiscipleChoice(View):
    value: int
    label: str


class AscensionView(View):
    heirs: list[DiscipleChoice] = []
    successors: list[DiscipleChoice] = []
    """The possible successors, best for the post first."""
    gains: list[GainLine] = []
    """What the ascension would change. If it would be refused, the one line gives the reason."""
    legacy: str = ""
    post: str = ""
    """What becomes of the leaver's post. It is empty for a disciple in seclusion."""
    farewell: str = ""
    stays: bool = False
    """True for a companion, who goes on living on the island."""


def draw(context: ViewContext, params: AscensionParams) -> AscensionView:
    sect, translator = context.game.sect, context.translator
    leaver = sect.roster.get(params.disciple)
    if leaver is None:
        return AscensionView()
    view = AscensionView(_heirs(sect, translator, leaver), _successors(sect, translator, leaver))
    view.farewell = translator.say(farewell(sect, leaver.id, sect.now))
    view.stays = sect.is_companion(leaver.id)
    try:
        outcome = preview_ascension(context.game, Ascend(leaver.id, params.heir, params.successor))
    except Refused as refusal:
        view.gains = [GainLine(translator.say(refusal.reason), True)]
        return view
    cultivation = translator.text(
        "gain.cultivation", share=share_text(translator, outcome.gain.cultivation.share)
    )
    view.gains = gain_lines(translator, outcome.gain)
    view.gains.insert(1, GainLine(cultivation, outcome.gain.cultivation.amount < 0))
    view.legacy = translator.text(
        "ascension.legacy_to_recruit" if params.heir is None else "ascension.legacy",
        node=Message(f"tree_node.{legacy_of(leaver).node}"),
        effect=effect_text(translator, outcome.legacy),
    )
    view.post = _post(translator, leaver, sect.roster.get(params.successor or 0), outcome)
    return view


def _heirs(sect: Sect, translator: Translator, leaver: Disciple) -> list[DiscipleChoice]:
    return [
        _choice(
            translator,
            each,
            joined(
                translator, translator.say(grade_name(each.grade)), translator.say(stage_name(each.stage))
            ),
        )
        for each in sect.state.disciples
        if each is not leaver and not each.legacy
    ]


def _successors(sect: Sect, translator: Translator, leaver: Disciple) -> list[DiscipleChoice]:
    post = earning_post(leaver)
    if post is None:
        return []
    able = [each for each in sect.state.disciples if can_succeed(leaver, each)]
    able.sort(key=lambda each: output(sect, post, [each]), reverse=True)
    return [_choice(translator, each, translator.say(post_name(each))) for each in able]


def _choice(translator: Translator, disciple: Disciple, about: str) -> DiscipleChoice:
    return DiscipleChoice(disciple.id, joined(translator, translator.say(name_of(disciple.name)), about))


def _post(
    translator: Translator, leaver: Disciple, successor: Disciple | None, outcome: AscensionOutcome
) -> str:
    post = earning_post(leaver)
    if post is None:
        return ""
    state = "relieved" if outcome.taken_over == 1 else "shared" if outcome.taken_over else "held"
    text = translator.text(
        f"ascension.{state}", post=post_title(post), share=whole_percent(outcome.taken_over)
    )
    if successor and (left := earning_post(successor)):
        return translator.text("ascension.old_post_held", first=text, post=post_title(left))
    return text
