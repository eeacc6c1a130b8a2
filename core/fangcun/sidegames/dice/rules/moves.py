"""The dice game's commands. A `slot` is an index into the dice owned, and an `offer` into a shop shelf."""

from fangcun.content.companions.companions import TemperamentId
from fangcun.kernel.records import Command, Count
from fangcun.sidegames.dice.content.records import BlessingId


class DiceStart(Command, tag="dice_start"):
    """Start a run, with a random seed if none is given. Replacing a run in progress needs `abandon`."""

    die: str
    seed: str = ""
    abandon: bool = False
    stake: int = 1
    daily: bool = False
    """The seed is today's date. The run is the same for all: stake 1, every charm, and no perk."""
    companion: Count | None = None
    temperament: TemperamentId | None = None
    """With `companion`, who sits at the table. The perk follows from the temperament."""


class DiceChoose(Command, tag="dice_choose"):
    slots: list[int]


class DiceThrow(Command, tag="dice_throw"):
    pass


class DiceNudge(Command, tag="dice_nudge"):
    slot: int
    face: int


class DicePalm(Command, tag="dice_palm"):
    """Score the throw with the face of the spare die `spare` in place of the face of `slot`."""

    spare: int
    slot: int


class DiceLand(Command, tag="dice_land"):
    """Let the chance to nudge pass. The throw scores unless a blessing or a palm could still change it."""


class DiceScore(Command, tag="dice_score"):
    """Score the throw unchanged, even if the dice are still rolling."""


class DiceBless(Command, tag="dice_bless"):
    blessing: BlessingId


class DiceBuyDie(Command, tag="dice_buy_die"):
    offer: int


class DiceBuyBlessing(Command, tag="dice_buy_blessing"):
    offer: int


class DiceBuyCharm(Command, tag="dice_buy_charm"):
    offer: int


class DiceBuyManual(Command, tag="dice_buy_manual"):
    offer: int


class DiceUpgrade(Command, tag="dice_upgrade"):
    """Buy an upgrade for a die. `value` is the number that it works on, by default the die's highest."""

    offer: int
    slot: int
    value: int | None = None


class DiceSell(Command, tag="dice_sell"):
    slot: int


class DiceSellCharm(Command, tag="dice_sell_charm"):
    charm: str


class DiceReroll(Command, tag="dice_reroll"):
    pass


class DiceLeaveShop(Command, tag="dice_leave_shop"):
    pass


class DiceGoOn(Command, tag="dice_go_on"):
    """After a win, play on through the endless levels."""


LevelMove = DiceChoose | DiceThrow | DiceNudge | DicePalm | DiceLand | DiceScore | DiceBless
Deal = DiceBuyDie | DiceBuyBlessing | DiceBuyCharm | DiceBuyManual | DiceUpgrade | DiceSell | DiceSellCharm
ShopMove = Deal | DiceReroll | DiceLeaveShop
Move = LevelMove | ShopMove | DiceGoOn
"""Whatever can be done within a run."""
