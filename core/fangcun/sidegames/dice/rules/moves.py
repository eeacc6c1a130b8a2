"""The commands of the dice game. A `slot` is a place among the dice owned, an `offer` one on a shelf."""

from fangcun.kernel.records import Command
from fangcun.sidegames.dice.content.records import BlessingId


class DiceStart(Command, tag="dice_start"):
    """With no `seed`, one is drawn. A run that is underway is given up only with `abandon`."""

    die: str
    seed: str = ""
    abandon: bool = False


class DiceChoose(Command, tag="dice_choose"):
    slots: list[int]


class DiceThrow(Command, tag="dice_throw"):
    pass


class DiceNudge(Command, tag="dice_nudge"):
    slot: int
    face: int


class DiceLand(Command, tag="dice_land"):
    """Let the chance to nudge pass. The throw scores unless a blessing could still change it."""


class DiceScore(Command, tag="dice_score"):
    """Take the throw as it lies, or as it is about to."""


class DiceBless(Command, tag="dice_bless"):
    blessing: BlessingId


class DiceBuyDie(Command, tag="dice_buy_die"):
    offer: int


class DiceBuyBlessing(Command, tag="dice_buy_blessing"):
    offer: int


class DiceUpgrade(Command, tag="dice_upgrade"):
    """`value` is what Recarve carves; with none, the die's highest."""

    offer: int
    slot: int
    value: int | None = None


class DiceSell(Command, tag="dice_sell"):
    slot: int


class DiceLeaveShop(Command, tag="dice_leave_shop"):
    pass


class DiceGoOn(Command, tag="dice_go_on"):
    """After a win, play on through the endless levels."""


LevelMove = DiceChoose | DiceThrow | DiceNudge | DiceLand | DiceScore | DiceBless
ShopMove = DiceBuyDie | DiceBuyBlessing | DiceUpgrade | DiceSell | DiceLeaveShop
Move = LevelMove | ShopMove | DiceGoOn
"""Whatever can be done within a run."""
