"""Opening chests. A higher tier draws more prizes, and richer ones."""

from typing import Annotated

from msgspec import Meta

from fangcun.content.fate.fate import FATE, ChestTier
from fangcun.fate import odds, prizes
from fangcun.fate.allowance import next_chest_in
from fangcun.fate.fate import Fate
from fangcun.fate.prize_worth import Terms
from fangcun.fate.purse import CHEST_TIERS
from fangcun.fate.state import Winning
from fangcun.fate.winnings import announce, merged
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Duration, Refused
from fangcun.kernel.records import Command, Event

feature = Feature[Fate]()


class OpenChests(Command, tag="open_chests"):
    """Open one chest of `tier`. With no tier, open every chest."""

    tier: Annotated[int, Meta(ge=0, lt=CHEST_TIERS)] | None = None


class ChestsOpened(Event, tag="chests_opened"):
    counts: list[int]
    """How many chests of each tier were opened."""
    tier: int
    """The highest tier that was opened."""
    rarity: int
    """The rarity of the best prize."""
    prizes: dict[str, int]
    """How often each prize was drawn."""
    winnings: list[Winning]

    def weight(self) -> int:
        return sum(self.counts)


def prize_terms(fate: Fate, chest: ChestTier) -> Terms:
    return Terms(fate.sect.stat("chest_prize") * chest.strength)


@feature.command(OpenChests)
def open_chests(fate: Fate, command: OpenChests) -> None:
    counts = _chosen(fate.purse.chests, command.tier)
    if not any(counts):
        raise Refused("fate.refused.no_chest", wait=Duration(next_chest_in(fate)))
    rarity, terms = 0, [prize_terms(fate, chest) for chest in odds.CHEST_TIER.lots]
    drawn: dict[str, int] = {}
    winnings: list[Winning] = []
    for tier, (chest, count) in enumerate(zip(odds.CHEST_TIER.lots, counts, strict=True)):
        fate.purse.chests[tier] -= count
        for _ in range(count * chest.draws):
            prize = odds.CHEST_PRIZE.draw(fate)
            drawn[prize.id], rarity = drawn.get(prize.id, 0) + 1, max(rarity, prize.rarity)
            winnings += prizes.pay(fate, prize.pays, terms[tier])
    winnings = merged(winnings)
    highest = max(tier for tier, count in enumerate(counts) if count)
    fate.report_draw(ChestsOpened(counts, highest, rarity, drawn, winnings))
    announce(fate, winnings)


def _chosen(held: list[int], tier: int | None) -> list[int]:
    counts = [0] * CHEST_TIERS
    if tier is not None:
        counts[tier] = min(1, held[tier])
        return counts
    for each in reversed(range(CHEST_TIERS)):
        counts[each] = min(held[each], FATE.most_chests_at_once - sum(counts))
    return counts
