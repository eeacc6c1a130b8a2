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
"""Two neighbouring halls (the lower or left one first), and the kinds of link between them."""


@dataclass
class Caches:
    stale_disciples: set[int]
    stale_staff: set[str]
    stale_ratings: set[str] = field(default_factory=set)
    stale_items: set[str] = field(default_factory=set)
    stale_qi: set[str] = field(default_factory=set)
    stale_shares: set[str] = field(default_factory=set)
    """Halls that run the same recipes as before, but with changed shares of time or quotas."""
    stale_study: bool = True
    stale_bedrock: bool = True
    stale_floors: bool = True
    stale_flows: bool = True
    stale_artisanry: bool = True
    stale_lesson: bool = True
    stale_gear: bool = True
    """A stat that scales talismans, pills or artifacts may have changed. fate/powers.py clears this."""

    revision: int = 0
    """Rises with every change to the sect, so that a view can tell when what it keeps is out of date."""
    postings: int = 0
    """Rises whenever a disciple leaves a post."""
    sect_scopes: Scopes | None = None
    hall_scopes: dict[str, Scopes] = field(default_factory=dict)
    recipe_scopes: dict[str, Scopes] = field(default_factory=dict)
    worker_speeds: dict[str, Decimal] = field(default_factory=dict)
    """For each hall, the factor by which its living workers speed its recipes."""
    jobs: list[Job] | None = None
    """Every recipe being run, suppliers first. None after the layout or a choice of recipes changes."""
    links: list[Link] = field(default_factory=list)
    ratings: dict[str, Rating] = field(default_factory=dict)
    """What each running recipe could do if nothing were short, by recipe id."""
    solver: Solver = field(default_factory=Solver)
    flows: Flows = field(default_factory=Flows)
    floors: dict[str, Decimal] = field(default_factory=dict)
    multipliers: dict[str, Decimal] = field(default_factory=dict)
    """For each hall, the product of its levels, leaps and nodes."""
    tier_bonuses: dict[str, Decimal] = field(default_factory=dict)
    """For each hall, the tier bonus that its recipes earn at their present supply, before any modifier."""
    fully_supplied: dict[str, list[str]] = field(default_factory=dict)
    """For each hall, the items that it makes at full supply."""
    hall_incomes: dict[str, Decimal] = field(default_factory=dict)
    """Each hall's qi per second without boosts, in the order of the halls' table."""
    income: Decimal = ZERO
    """The sect's qi per second without temporary boosts. Prices and prizes are measured by it."""
    offering_followed: tuple[object, object] = (None, None)
    """The offering, and the flows from which the rates of its goods were last set."""
    lesson: Technique | None = None
    """What the learning queue is saving for."""

    def has_stale_rates(self) -> bool:
        """Whether settling has more to do than to update some stocks and the learning queue."""
        return bool(
            self.stale_disciples
            or self.stale_staff
            or self.stale_ratings
            or self.stale_shares
            or self.stale_study
            or self.stale_bedrock
            or self.stale_floors
            or self.stale_flows
            or self.jobs is None
        )

    def forget_layout(self) -> None:
        self.sect_scopes, self.jobs = None, None
        self.hall_scopes.clear()
        self.recipe_scopes.clear()
