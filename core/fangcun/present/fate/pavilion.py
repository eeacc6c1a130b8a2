"""What every page of the fate tab shows: spins, tokens and chests, and when the next of each comes."""

from fangcun.content.fate import FATE
from fangcun.fate.allowance import next_chest_in, next_token_in
from fangcun.fate.wheel import next_spin_in
from fangcun.kernel.messages import Duration
from fangcun.present.fate.arrivals import later_pages
from fangcun.present.fate.ready import ready_pages
from fangcun.present.screen import Params, Scene, View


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


def draw(scene: Scene, params: Params) -> PavilionView:
    fate, words = scene.game.fate, scene.words

    def holding(icon: str, name: str, amount: str, wait: int | None) -> FateHolding:
        note = words.text("fate_tab.next", wait=Duration(wait)) if wait else words.text("fate_tab.full")
        return FateHolding(icon, words.text(f"fate_tab.held.{name}"), amount, note)

    spins = fate.state.spins
    of_most = words.text("ui.progress", done=spins, target=FATE.most_spins)
    return PavilionView(
        [
            holding("fate", "spins", of_most, next_spin_in(fate) if spins < FATE.most_spins else None),
            holding("token", "tokens", words.number(fate.purse.tokens), next_token_in(fate)),
            holding("chest", "chests", words.number(sum(fate.purse.chests)), next_chest_in(fate)),
        ],
        ready_pages(fate),
        later_pages(scene.game),
    )
