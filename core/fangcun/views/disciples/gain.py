"""What the whole sect would gain from the disciple's command or the recruit under the pointer."""

from fangcun.game.previews.disciples import DiscipleCommand, OrderOutcome, preview_order, preview_recruit
from fangcun.game.previews.preview import Gain
from fangcun.kernel.messages import Refused
from fangcun.sect.disciples.roster import Recruit
from fangcun.sect.sect import hall_name
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.viewkit.widgets import TENTH_OF_A_PERCENT, signed_percent
from fangcun.views.common.gains import GainLine, gain_lines, share_text
from fangcun.views.context import ViewContext

_MOST_HALLS_NAMED = 2


class DiscipleGainParams(Params):
    command: DiscipleCommand | Recruit | None = None


class DiscipleGainView(View):
    lines: list[GainLine]
    """What would change. If the command would be refused, the one line gives the reason."""


def draw(context: ViewContext, params: DiscipleGainParams) -> DiscipleGainView:
    game, translator, command = context.game, context.translator, params.command
    if command is None:
        return DiscipleGainView([])
    try:
        if isinstance(command, Recruit):
            return DiscipleGainView(_recruit_lines(translator, preview_recruit(game, command)))
        return DiscipleGainView(_order_lines(translator, preview_order(game, command)))
    except Refused as refusal:
        return DiscipleGainView([GainLine(translator.say(refusal.reason), True)])


def _order_lines(translator: Translator, outcome: OrderOutcome) -> list[GainLine]:
    lines = gain_lines(translator, outcome.gain)
    if abs(share := outcome.training.share) >= TENTH_OF_A_PERCENT:
        lines.append(
            GainLine(translator.text("gain.training", share=signed_percent(translator, share)), share < 0)
        )
    crafting = {
        hall: each.share for hall, each in outcome.crafting.items() if abs(each.share) >= TENTH_OF_A_PERCENT
    }
    if len(crafting) <= _MOST_HALLS_NAMED:
        lines += [
            GainLine(
                translator.text(
                    "gain.crafting", hall=hall_name(hall), share=signed_percent(translator, share)
                ),
                share < 0,
            )
            for hall, share in crafting.items()
        ]
    elif slower := sum(share < 0 for share in crafting.values()):
        lines.append(GainLine(translator.text("gain.slower_crafting", count=slower), True))
    return lines


def _recruit_lines(translator: Translator, gains: list[Gain]) -> list[GainLine]:
    """If the recruit's root is still left to chance, give the range from the worst to the best."""
    lines = []
    for name, shares in (
        ("qi", [each.qi.share for each in gains]),
        ("insight", [each.insight.share for each in gains]),
    ):
        least, most = (share_text(translator, each) for each in (min(shares), max(shares)))
        if name == "qi" or max(map(abs, shares)) >= TENTH_OF_A_PERCENT:
            span = least if least == most else translator.text("gain.by_root", least=least, most=most)
            lines.append(GainLine(translator.text(f"gain.{name}", share=span), min(shares) < 0))
    return lines
