"""The stakes that wait for the tribulation die, its five rolls, and the player's last one."""

from decimal import Decimal

from msgspec.structs import replace

from fangcun.content.fate.fate import TRIBULATION
from fangcun.fate.fate import Fate
from fangcun.fate.state import Stake
from fangcun.fate.tribulation import TribulationRolled, banks_in, win_chance, worth
from fangcun.kernel.messages import Amount, Duration
from fangcun.sect.disciples.names import name_of
from fangcun.sect.state import Disciple
from fangcun.viewkit.figure_look import FigureLook
from fangcun.viewkit.view import Params, View
from fangcun.views.common.portraits import figure
from fangcun.views.context import ViewContext
from fangcun.views.fate.prizes import latest


class ThunderStep(View):
    needs: str
    chance: str
    pays: str


class StakeView(View):
    id: int
    name: str
    look: FigureLook | None
    """The disciple's appearance, or None if they have ascended."""
    wins: int
    worth: str
    if_won: str
    wait: str


class ThunderRoll(View):
    stake: int
    roll: int
    face: int
    won: bool
    text: str


class ThunderView(View):
    steps: list[ThunderStep]
    stakes: list[StakeView]
    """The newest first."""
    last: ThunderRoll | None
    unattended: int


def draw(context: ViewContext, params: Params) -> ThunderView:
    fate, translator = context.game.fate, context.translator
    steps = [
        ThunderStep(
            translator.text("fate_tab.thunder.needs", face=needs),
            translator.percent(round(win_chance(wins), 2)),
            translator.factor(Decimal(TRIBULATION.factor ** (wins + 1))),
        )
        for wins, needs in enumerate(TRIBULATION.needs)
    ]
    stakes = []
    for stake in reversed(fate.state.stakes):
        who = _owner(fate, stake)
        stakes.append(
            StakeView(
                stake.id,
                translator.say(name_of(who.name if who else stake.name)),
                figure(translator, who).look if who else None,
                stake.wins,
                translator.number(worth(stake)),
                translator.number(worth(replace(stake, wins=stake.wins + 1))),
                translator.text("fate_tab.thunder.settles", wait=Duration(banks_in(fate, stake))),
            )
        )
    last = None
    if rolled := latest(fate, TribulationRolled):
        ending = "lost" if not rolled.won else "mastered" if rolled.roll == len(steps) else "won"
        text = translator.text(f"fate_tab.thunder.{ending}", face=rolled.face, qi=Amount(rolled.worth))
        last = ThunderRoll(rolled.stake, rolled.roll, rolled.face, rolled.won, text)
    return ThunderView(steps, stakes, last, fate.state.unattended_rolls)


def _owner(fate: Fate, stake: Stake) -> Disciple | None:
    """Find a stake's disciple by their birth name, since the player may have renamed them since."""
    born = stake.name.family, stake.name.given
    return next(
        (each for each in fate.sect.state.disciples if (each.name.family, each.name.given) == born), None
    )
