"""Every table of odds. The same object draws results, shows its odds and keeps the player's record."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from fangcun.content.fate import fate as content
from fangcun.content.fate.fate import LARGE, Lot
from fangcun.content.fate.pieces import AFFIX_COUNTS, AFFIX_GRADES, AFFIXES, PIECE_KINDS
from fangcun.content.fate.sets import SET_RULES
from fangcun.content.keepsakes.keepsakes import KEEPSAKE_LOTS
from fangcun.fate.fate import Fate
from fangcun.kernel.chance import Chance, Odds
from fangcun.kernel.messages import Message

L = TypeVar("L", bound=Lot, covariant=True)


class LuckRow(NamedTuple):
    id: str
    name: Message
    rarity: int
    p: Fraction
    drawn: int
    expected: Fraction


class Fortune(NamedTuple):
    """How many large or huge results came in so many draws, and how many the odds would predict."""

    draws: int
    rare: int
    expected: Fraction


class LuckTable(Generic[L]):
    def __init__(self, name: str, source: str, lots: Iterable[L]) -> None:
        self.name = name
        self.title = Message(f"luck_table.{name}")
        self.lots: tuple[L, ...] = tuple(lots)
        self._source = source
        self._stream = f"fate/{name}"
        self._odds = Odds((index, lot.weight) for index, lot in enumerate(self.lots))

    def roll(self, chance: Chance) -> L:
        return self.lots[self._odds.draw(chance, self._stream)]

    def draw(self, fate: Fate) -> L:
        """Roll, and add it to the player's record."""
        lot = self.roll(fate.world.chance)
        drawn = fate.state.drawn.setdefault(self.name, {})
        drawn[lot.id] = drawn.get(lot.id, 0) + 1
        return lot

    def name_of(self, lot: str) -> Message:
        return Message(f"{self._source}.{lot}")

    def rows(self, drawn: dict[str, int]) -> list[LuckRow]:
        draws = sum(drawn.values())
        return [
            LuckRow(lot.id, self.name_of(lot.id), lot.rarity, p, drawn.get(lot.id, 0), p * draws)
            for lot, (_, p) in zip(self.lots, self._odds.probabilities(), strict=True)
        ]


class DestinationTable(LuckTable[Lot]):
    """A destination's own tales, and the chance of meeting a tale of the road instead."""

    def __init__(self, destination: str, tales: Iterable[Lot]) -> None:
        super().__init__(f"tales_of_{destination}", "expedition_event", [*tales, content.EXPEDITIONS.road])
        self.title = Message(f"destination.{destination}")

    def name_of(self, lot: str) -> Message:
        is_road = lot == content.EXPEDITIONS.road.id
        return Message("expedition_rules.road.name") if is_road else super().name_of(lot)


def _tales_of(destination: str | None) -> list[content.Encounter]:
    return [each for each in content.ENCOUNTERS.values() if each.destination == destination]


_GRADES = list(content.TALISMAN_GRADES.values())

WHEEL = LuckTable("wheel", "wheel_slot", content.WHEEL_SLOTS.values())
TALISMAN = LuckTable("talismans", "talisman_grade", _GRADES)
PITY = {
    grade: LuckTable(f"talisman_pity_{_GRADES[grade].id}", "talisman_grade", _GRADES[grade:])
    for grade, _ in content.TALISMAN_RULES.pity
}
"""A guaranteed draw has the usual weights, without the grades that are too low."""
PAINTING = LuckTable(
    "paintings",
    "talisman_grade",
    (replace(grade, weight=weight) for grade, weight in zip(_GRADES, SET_RULES.weights, strict=True)),
)
"""Which talisman of a set cinnabar paints. A set has one of each grade."""
CRIT = LuckTable("crits", "crit_grade", content.CRIT_GRADES.values())
DIE = LuckTable("tribulation_die", "thunder_face", content.DIE_FACES.values())
CHEST_TIER = LuckTable("chest_tiers", "chest_tier", content.CHEST_GRADES.values())
CHEST_PRIZE = LuckTable("chest_prizes", "chest_prize", content.CHEST_PRIZES.values())
ENCOUNTER = LuckTable("expeditions", "expedition_event", _tales_of(None))
"""The tales of the road."""
DESTINATION = {
    each: DestinationTable(each, tales) for each in content.DESTINATIONS if (tales := _tales_of(each))
}
GAMBLE = LuckTable("bold_choices", "gamble", content.GAMBLES.values())
AFFIX_COUNT = {
    kind: LuckTable(f"{kind}_affix_counts", f"{kind}_count", AFFIX_COUNTS[kind].values())
    for kind in PIECE_KINDS
}
AFFIX = {kind: LuckTable(f"{kind}_affixes", f"{kind}_affix", AFFIXES[kind].values()) for kind in PIECE_KINDS}
AFFIX_GRADE = LuckTable("affix_grades", "affix_grade", AFFIX_GRADES.values())
KEEPSAKE = {
    source: LuckTable(f"keepsake_{source}", "keepsake_luck", lots) for source, lots in KEEPSAKE_LOTS.items()
}
"""Whether a keepsake comes as well: see game/keepsakes/finding.py."""

_ALL: tuple[LuckTable[Lot], ...] = (
    *(WHEEL, TALISMAN, *PITY.values(), PAINTING, CRIT, DIE, CHEST_TIER, CHEST_PRIZE, ENCOUNTER, GAMBLE),
    *(*AFFIX_COUNT.values(), *AFFIX.values(), AFFIX_GRADE, *KEEPSAKE.values(), *DESTINATION.values()),
)
TABLES = {table.name: table for table in _ALL}


UnseenDraws = Sequence[tuple[str, str]]
"""Draws that the player has yet to see, each as a table and a lot."""


def luck(fate: Fate, table: str, unseen: UnseenDraws = ()) -> list[LuckRow]:
    """The odds of a table, beside what the player drew from it."""
    hidden = Counter(lot for name, lot in unseen if name == table)
    return TABLES[table].rows(Counter(fate.state.drawn.get(table, {})) - hidden)


def fortune(fate: Fate, tables: Iterable[str] = TABLES, unseen: UnseenDraws = ()) -> Fortune:
    rows = [row for table in tables for row in luck(fate, table, unseen)]
    rare = [row for row in rows if row.rarity >= LARGE]
    expected = sum((row.expected for row in rare), Fraction(0))
    return Fortune(sum(row.drawn for row in rows), sum(row.drawn for row in rare), expected)


def sample(table: LuckTable[Lot], draws: int, seed: int) -> list[LuckRow]:
    """Make `draws` draws from a table, exactly as a game with this seed would."""
    chance = Chance(seed)
    return table.rows(Counter(table.roll(chance).id for _ in range(draws)))
