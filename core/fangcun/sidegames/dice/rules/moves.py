"""The dice game's commands. A `slot` is an index into the dice owned, and an `offer` into a shop shelf."""

from fangcun.kernel.records import Command
from fangcun.sidegames.dice.content.records import BlessingId


class DiceStart(Command, tag="dice_start"):
    """Start a run, with a random seed if none is given. Replacing a run in progress needs `abandon`."""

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
    """Score the throw unchanged, even if the dice are still rolling."""


class DiceBless(Command, tag="dice_bless"):
    blessing: BlessingId


class DiceBuyDie(Command, tag="dice_buy_die"):
    offer: int


class DiceBuyBlessing(Command, tag="dice_buy_blessing"):
    offer: int


class DiceUpgrade(Command, tag="dice_upgrade"):
    """Buy an upgrade for a die. `value` is the number that Recarve carves, by default the die's highest."""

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
