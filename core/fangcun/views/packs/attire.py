"""What the companions wear from packs. A page lays it over their own looks, wherever they are drawn."""

from fangcun.content.packs.looks import CLOTHING, COMPANION, CompanionArt, Slot, ThingArt
from fangcun.content.packs.pack import Packs
from fangcun.game.game import Game
from fangcun.game.packs.looks import worn_by_companions
from fangcun.game.packs.state import WornSlot
from fangcun.viewkit.view import Params, View
from fangcun.views.context import ViewContext


class Attire(View):
    who: int
    companion: CompanionArt | None
    head: ThingArt | None
    robe: ThingArt | None
    back: ThingArt | None


class AttireView(View):
    attire: list[Attire]


def draw(context: ViewContext, params: Params) -> AttireView:
    return AttireView(attire_of(context.game, context.packs))


def attire_of(game: Game, packs: Packs) -> list[Attire]:
    """Leaves out whatever is missing."""
    everyone = (_attire(packs, who, worn) for who, worn in worn_by_companions(game.state).items())
    return [each for each in everyone if each.companion or each.head or each.robe or each.back]


def _attire(packs: Packs, who: int, worn: dict[WornSlot, str]) -> Attire:
    def piece(slot: Slot) -> ThingArt | None:
        row = packs.rows(CLOTHING).get(worn.get(slot, ""))
        return row.art if row and row.slot == slot else None

    whole = packs.rows(COMPANION).get(worn.get("companion", ""))
    return Attire(who, whole.art if whole else None, piece("head"), piece("robe"), piece("back"))
