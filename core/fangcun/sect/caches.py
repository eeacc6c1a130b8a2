"""What the sect derives from its state. It is never saved: sect/settling.py rebuilds whatever is stale."""

from dataclasses import dataclass, field
from decimal import Decimal

from fangcun.content.doctrine.doctrine import Technique
from fangcun.content.halls.mountains import LinkKind
from fangcun.kernel.modifiers import Scopes
from fangcun.kernel.numbers import ZERO
from fangcun.sect.flows.records import Flows, Job, Rating
from fangcun.sect.flows.solver import Solver

Link = tuple[str, str, tuple[LinkKind, ...]]
"""Two neighbouring halls, the lower or the left one first, and every way in which they help each other."""


@dataclass
class Caches:
    stale_disciples: set[int]
    stale_staff: set[str]
    stale_ratings: set[str] = field(default_factory=set)
    stale_items: set[str] = field(default_factory=set)
    stale_qi: set[str] = field(default_factory=set)
    stale_shares: set[str] = field(default_factory=set)
    """Halls that run the same recipes as before, with other shares or quotas."""
    stale_study: bool = True
    stale_bedrock: bool = True
    stale_floors: bool = True
    stale_flows: bool = True
    stale_lesson: bool = True

    settlings: int = 0
    """Rises with every change to the sect, so that a view can tell when what it keeps is out of date."""
    sect_scopes: Scopes | None = None
    hall_scopes: dict[str, Scopes] = field(default_factory=dict)
    recipe_scopes: dict[str, Scopes] = field(default_factory=dict)
    natures: dict[int, object] = field(default_factory=dict)
    """By disciple: what their own bonuses were last worked out from."""
    jobs: list[Job] | None = None
    """None when the layout or a choice of recipes has changed."""
    links: list[Link] = field(default_factory=list)
    ratings: dict[str, Rating] = field(default_factory=dict)
    """By recipe."""
    solver: Solver = field(default_factory=Solver)
    flows: Flows = field(default_factory=Flows)
    floors: dict[str, Decimal] = field(default_factory=dict)
    multipliers: dict[str, Decimal] = field(default_factory=dict)
    """What each hall's levels and nodes come to."""
    tier_bonuses: dict[str, Decimal] = field(default_factory=dict)
    """What each hall's recipes achieve, before any bonus."""
    hall_incomes: dict[str, Decimal] = field(default_factory=dict)
    """In the order of the content."""
    income: Decimal = ZERO
    """Qi a second without passing boosts: the measure of prices and prizes."""
    lesson: Technique | None = None
    """What the learning queue is saving for."""

    def forget_layout(self) -> None:
        self.sect_scopes, self.jobs = None, None
        self.hall_scopes.clear()
        self.recipe_scopes.clear()
