"""What every page of the fate tab shows: spins, tokens and chests, and when the next of each comes."""

from fangcun.content.fate.fate import FATE
from fangcun.fate.allowance import next_chest_in, next_token_in
from fangcun.fate.wheel import next_spin_in
from fangcun.kernel.messages import Duration
from fangcun.viewkit.view import Params, View
from fangcun.views.context import ViewContext
from fangcun.views.fate.hidden_pages import later_pages
from fangcun.views.fate.ready import ready_pages


class FateHolding(View):
    icon: str
    name: str
    amount: str
    next: str


class PavilionView(View):
    holdings: list[FateHolding]
    ready: list[str]
    later: list[str]
    """The pages that are folded away for now."""


def draw(context: ViewContext, params: Params) -> PavilionView:
    fate, translator = context.game.fate, context.translator

    def holding(icon: str, name: str, amount: str, wait: int | None) -> FateHolding:
        note = (
            translator.text("fate_tab.next", wait=Duration(wait))
            if wait
            else translator.text("fate_tab.full")
        )
        return FateHolding(icon, translator.text(f"fate_tab.held.{name}"), amount, note)

    spins = fate.state.spins
    of_most = translator.text("ui.progress", done=spins, target=FATE.most_spins)
    return PavilionView(
        [
            holding("fate", "spins", of_most, next_spin_in(fate) if spins < FATE.most_spins else None),
            holding("token", "tokens", translator.number(fate.purse.tokens), next_token_in(fate)),
            holding("chest", "chests", translator.number(sum(fate.purse.chests)), next_chest_in(fate)),
        ],
        ready_pages(fate),
        later_pages(context.game),
    )
