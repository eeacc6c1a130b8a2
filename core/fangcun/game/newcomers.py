"""Brings the first candidates to the gate, and pays the gift with which a rare one joins."""

from fangcun.content.disciples.quirks import CANDIDATES, QUIRKS
from fangcun.fate import prizes
from fangcun.fate.prize_worth import Prize, Terms, with_clocks_scaled
from fangcun.fate.state import Winning
from fangcun.game.openings import Opened
from fangcun.game.subsystems import Subsystems
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, message
from fangcun.kernel.records import Event
from fangcun.sect.disciples.candidates import call_candidates
from fangcun.sect.disciples.names import name_of
from fangcun.sect.disciples.quirks import quirk_name
from fangcun.sect.disciples.roster import Recruited
from fangcun.sect.sect import Sect
from fangcun.sect.state import Name

feature = Feature[Subsystems]()


class RareRecruitJoined(Event, tag="rare_recruit_joined"):
    name: Name
    quirk: str
    winnings: list[Winning]

    def headline(self) -> Message:
        return message("event.rare_recruit", name=name_of(self.name), quirk=quirk_name(self.quirk))


def gift_of(sect: Sect, quirk: str) -> Prize:
    """What a candidate with this quirk gives the sect on joining. Most bring nothing."""
    bounty = QUIRKS[quirk].brings
    percent = CANDIDATES.clock_percent[sect.state.realm - 1]
    return with_clocks_scaled(bounty, Terms(), percent) if bounty else []


@feature.reaction(Opened)
def _open_the_gate(game: Subsystems, event: Opened) -> None:
    if event.opening == "candidates":
        call_candidates(game.sect)


@feature.reaction(Recruited)
def _unpack(game: Subsystems, event: Recruited) -> None:
    quirk = game.sect.roster[event.disciple].quirk
    if quirk and (gift := gift_of(game.sect, quirk)):
        game.world.report(RareRecruitJoined(event.name, quirk, prizes.pay_all(game.fate, gift)))
