"""What the player gets just by waiting: fate tokens, chests and a welcoming gift."""

from fangcun.content.fate.fate import FATE
from fangcun.fate import odds
from fangcun.fate.fate import Fate
from fangcun.kernel.clock import DAY, MINUTE
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, message
from fangcun.kernel.records import Event

feature = Feature[Fate]()


class ChestFormed(Event, tag="chest_formed"):
    tier: int


class Welcomed(Event, tag="welcomed"):
    tokens: int

    def headline(self) -> Message:
        return message("fate.event.welcomed", count=self.tokens)


def token_every(fate: Fate) -> int:
    """The milliseconds between tokens. A change of rate takes effect from the next token."""
    return int(DAY / (FATE.tokens_a_day * fate.sect.stat("token_rate")))


def chest_every(fate: Fate) -> int:
    return int(FATE.chest_minutes * MINUTE / fate.sect.stat("chest_rate"))


def next_token_in(fate: Fate) -> int:
    return fate.time_left("token") or 0


def next_chest_in(fate: Fate) -> int:
    return fate.time_left("chest") or 0


@feature.timer("token")
def _pay_token(fate: Fate, _: str) -> None:
    fate.purse.tokens += 1
    fate.start_timer("token", token_every(fate))


@feature.timer("chest")
def _pay_chest(fate: Fate, _: str) -> None:
    _form_chest(fate)
    fate.start_timer("chest", chest_every(fate))


@feature.timer("welcome")
def _welcome(fate: Fate, _: str) -> None:
    fate.state.welcomed = True
    fate.purse.tokens += FATE.welcome_tokens
    fate.world.report(Welcomed(FATE.welcome_tokens))
    _form_chest(fate)


def _form_chest(fate: Fate) -> None:
    tier = odds.CHEST_TIER.lots.index(odds.CHEST_TIER.draw(fate))
    fate.purse.chests[tier] += 1
    fate.world.report(ChestFormed(tier))


@feature.opener
def _start_missing(fate: Fate) -> None:
    if fate.time_left("token") is None:
        fate.start_timer("token", token_every(fate))
    if fate.time_left("chest") is None:
        fate.start_timer("chest", chest_every(fate))
    if not fate.state.welcomed and fate.time_left("welcome") is None:
        fate.start_timer("welcome", FATE.welcome_minutes * MINUTE)
