"""What the order or the recruit that the player points at would do for the whole sect."""

from fangcun.content.words import Words
from fangcun.game.disciple_preview import DiscipleCommand, OrderOutcome, preview_order, preview_recruit
from fangcun.game.preview import Gain
from fangcun.kernel.messages import Refused
from fangcun.present.gains import GainLine, gain_lines, share_text
from fangcun.present.parts import TENTH_OF_A_PERCENT, signed_percent
from fangcun.present.screen import Params, Scene, View
from fangcun.sect.roster import Recruit
from fangcun.sect.sect import hall_name

_MOST_HALLS_NAMED = 2


class DiscipleGainParams(Params):
    command: DiscipleCommand | Recruit | None = None


class DiscipleGainView(View):
    lines: list[GainLine]
    """For a command that would be refused, the reason."""


def draw(scene: Scene, params: DiscipleGainParams) -> DiscipleGainView:
    game, words, command = scene.game, scene.words, params.command
    if command is None:
        return DiscipleGainView([])
    try:
        if isinstance(command, Recruit):
            return DiscipleGainView(_recruit_lines(words, preview_recruit(game, command.grade)))
        return DiscipleGainView(_order_lines(words, preview_order(game, command)))
    except Refused as refusal:
        return DiscipleGainView([GainLine(words.say(refusal.reason), True)])


def _order_lines(words: Words, outcome: OrderOutcome) -> list[GainLine]:
    lines = gain_lines(words, outcome.gain)
    if abs(share := outcome.training.share) >= TENTH_OF_A_PERCENT:
        lines.append(GainLine(words.text("gain.training", share=signed_percent(words, share)), share < 0))
    crafting = {
        hall: each.share for hall, each in outcome.crafting.items() if abs(each.share) >= TENTH_OF_A_PERCENT
    }
    if len(crafting) <= _MOST_HALLS_NAMED:
        lines += [
            GainLine(
                words.text("gain.crafting", hall=hall_name(hall), share=signed_percent(words, share)),
                share < 0,
            )
            for hall, share in crafting.items()
        ]
    elif slower := sum(share < 0 for share in crafting.values()):
        lines.append(GainLine(words.text("gain.slower_crafting", count=slower), True))
    return lines


def _recruit_lines(words: Words, gains: list[Gain]) -> list[GainLine]:
    """From the least that their root may bring to the most."""
    lines = []
    for name, shares in (
        ("qi", [each.qi.share for each in gains]),
        ("insight", [each.insight.share for each in gains]),
    ):
        least, most = (share_text(words, each) for each in (min(shares), max(shares)))
        if name == "qi" or max(map(abs, shares)) >= TENTH_OF_A_PERCENT:
            span = least if least == most else words.text("gain.by_root", least=least, most=most)
            lines.append(GainLine(words.text(f"gain.{name}", share=span), min(shares) < 0))
    return lines
