"""The page of Auto-refine: its settings, and what they lead to."""

from fangcun.automation.stewards.refining import MOST_KEPT, AutoRefine, FurnaceOrder, in_stock
from fangcun.content.fate.pieces import PIECE_KINDS, PieceKind, most_affixes
from fangcun.fate.furnaces import done_in, open_forms
from fangcun.fate.pieces import form_name
from fangcun.fate.state import Sieve
from fangcun.kernel.messages import Duration
from fangcun.viewkit.view import Params, View
from fangcun.viewkit.widgets import MenuEntry, joined
from fangcun.views.context import ViewContext
from fangcun.views.fate.pieces import affix_grade_names, affix_labels


class FurnaceRow(View):
    kind: PieceKind
    order: FurnaceOrder
    forms: list[MenuEntry]
    status: str


class AutoRefineView(View):
    furnaces: list[FurnaceRow]
    most_kept: int
    share: int
    take_pills: bool
    aim: Sieve
    most_affixes: int
    rerolls: int
    grades: list[str]
    affixes: list[MenuEntry]
    to_reroll: int


def draw(context: ViewContext, params: Params) -> AutoRefineView:
    fate, translator = context.game.fate, context.translator
    steward = context.game.automation.steward(AutoRefine)
    return AutoRefineView(
        furnaces=[_furnace(context, steward, kind) for kind in PIECE_KINDS],
        most_kept=MOST_KEPT,
        share=steward.share,
        take_pills=steward.take_pills,
        aim=steward.aim,
        most_affixes=most_affixes("artifact"),
        rerolls=steward.rerolls,
        grades=affix_grade_names(translator),
        affixes=[MenuEntry(*each) for each in affix_labels(translator, "artifact").items()],
        to_reroll=len(steward.to_reroll(fate)),
    )


def _furnace(context: ViewContext, steward: AutoRefine, kind: PieceKind) -> FurnaceRow:
    fate, translator = context.game.fate, context.translator
    status = translator.text("refine_page.stocked", count=len(in_stock(fate, kind)))
    if firing := fate.state.firings.get(kind):
        wait = Duration(done_in(fate, kind) or 0)
        status = joined(
            translator, status, translator.text("refine_page.firing", form=form_name(firing.form), wait=wait)
        )
    forms = [MenuEntry(form.id, translator.say(form_name(form.id))) for form in open_forms(fate, kind)]
    return FurnaceRow(kind, steward.order(kind), forms, status)
