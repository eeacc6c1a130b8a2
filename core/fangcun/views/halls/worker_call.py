"""Who could be called to work in a hall, and what each call would do for the whole sect."""

from contextlib import suppress
from decimal import Decimal
from math import ceil
from typing import Annotated

from msgspec import Meta

from fangcun.content.halls.halls import HALLS
from fangcun.game.previews.preview import Playable, preview
from fangcun.kernel.messages import Refused
from fangcun.sect.disciples.duties import Assign, suits
from fangcun.sect.goals.shortlist import likeliest_workers
from fangcun.sect.sect import hall_name
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.views.common.gains import GainLine, gain_lines
from fangcun.views.common.portraits import Figure, figure
from fangcun.views.context import ViewContext

ON_A_SHEET = 8
"""How many disciples one page of the list shows. It is small because each one costs a preview."""


class CallParams(Params):
    hall: str | None = None
    sheet: Annotated[int, Meta(ge=0)] = 0


class CallChoice(View):
    who: Figure
    duty: str
    gains: list[GainLine]
    suits: bool


class CallView(View):
    disciples: list[CallChoice]
    """The best for the sect's income first."""
    sheet: int
    sheets: int


def draw(context: ViewContext, params: CallParams) -> CallView:
    return call_view(context.game, context.translator, params)


def call_view(game: Playable, translator: Translator, params: CallParams) -> CallView:
    sect = game.sect
    hall = params.hall if params.hall in HALLS else next(iter(HALLS))
    free = likeliest_workers(sect, hall) if sect.level(hall) else []
    sheets = max(1, ceil(len(free) / ON_A_SHEET))
    sheet = min(params.sheet, sheets - 1)
    choices: list[tuple[Decimal, CallChoice]] = []
    for each in free[sheet * ON_A_SHEET : (sheet + 1) * ON_A_SHEET]:
        with suppress(Refused):  # a steward may have filled the hall
            gain = preview(game, Assign(each.id, hall))
            duty = (
                translator.say(hall_name(each.hall))
                if each.hall
                else translator.text(f"hall_call.{each.duty}")
            )
            choice = CallChoice(
                figure(translator, each), duty, gain_lines(translator, gain), suits(each, hall)
            )
            choices.append((gain.qi.amount, choice))
    return CallView([choice for _, choice in sorted(choices, key=lambda pair: -pair[0])], sheet, sheets)
