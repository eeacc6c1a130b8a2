"""Everything that the save holds of a game."""

from typing import TYPE_CHECKING

from msgspec import defstruct, field

from fangcun.automation.registry import AutomationState
from fangcun.fate.purse import Purse
from fangcun.fate.state import FateState
from fangcun.game.beasts.state import BeastState
from fangcun.game.commissions.state import CommissionState
from fangcun.game.keepsakes.state import KeepsakeState
from fangcun.game.packs.names import PackNames
from fangcun.game.packs.state import PackLooks
from fangcun.game.stars.state import StarState
from fangcun.game.trials.state import TrialsState
from fangcun.game.village.state import VillageState
from fangcun.game.visitors.state import VisitorState
from fangcun.kernel.records import Count, State
from fangcun.kernel.world import WorldState
from fangcun.sect.state import SectState
from fangcun.sidegames.registry import SIDE_GAMES


class Record(State):
    tally: dict[str, Count] = {}
    """How often each kind of event has happened, by its tag."""
    achievements: dict[str, Count] = {}
    """The game time at which each achievement was earned."""
    unlocks: dict[str, Count] = {}
    """The game time at which each unlock opened."""
    openings: dict[str, Count] = {}
    """The game time at which each of the realms' activities opened."""


class PaidWins(State):
    day: Count = 0
    wins: dict[str, Count] = {}
    """How many wins each side game has been paid for on `day`, which is a day of game time."""


class Lesson(State):
    """The step of the guide that is being shown."""

    step: str
    deeds: Count = 0
    """How often the step's task had been done when the step began. It ends when the count rises."""
    heard: bool = False
    commands: Count = 0
    """How many commands the player has given since the step was shown to them."""


class GuideState(State):
    """The guide's progress. The defaults mean that it is over, which suits a save from before the guide."""

    left: list[str] = []
    veiled: list[str] = []
    lesson: Lesson | None = None
    since: Count = 0
    """When a step last began, was heard or ended."""
    again: bool = False
    """The player has started it again."""


if TYPE_CHECKING:
    # mypy cannot see fields that are made from a list. `SideGame.state_in` reads one with its real type.
    _SideGameFields = State
else:
    _SideGameFields = defstruct(
        "_SideGameFields",
        [(each.id, each.state_type, field(default_factory=each.state_type)) for each in SIDE_GAMES],
        bases=(State,),
        kw_only=True,
    )


class GameState(_SideGameFields):
    """Besides the fields below it has one for each side game, named by the game's id, such as `dice`."""

    content: str
    """The fingerprint of the tables that gave the saved rates."""
    world: WorldState
    sect: SectState = field(default_factory=SectState)
    purse: Purse = field(default_factory=Purse)
    fate: FateState = field(default_factory=FateState)
    automation: AutomationState = field(default_factory=AutomationState)
    record: Record = field(default_factory=Record)
    keepsakes: KeepsakeState = field(default_factory=KeepsakeState)
    beasts: BeastState = field(default_factory=BeastState)
    village: VillageState = field(default_factory=VillageState)
    stars: StarState = field(default_factory=StarState)
    commissions: CommissionState = field(default_factory=CommissionState)
    visitors: VisitorState = field(default_factory=VisitorState)
    trials: TrialsState = field(default_factory=TrialsState)
    guide: GuideState = field(default_factory=GuideState)
    paid_wins: PaidWins = field(default_factory=PaidWins)
    pack_looks: PackLooks = field(default_factory=PackLooks)
    packs: PackNames = {}
    """No rule reads it, and it is no part of the digest."""
