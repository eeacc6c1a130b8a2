"""What the save holds of talisman sets."""

from typing import Annotated

from msgspec import Meta

from fangcun.kernel.records import Count, State


class OwnedSetTalisman(State, omit_defaults=True):
    found: Count
    copies: Annotated[int, Meta(ge=1, le=2**53)] = 1
    deeds: Count = 0
    """How often its knack has acted."""
    rests_until: Count = 0


class SetsState(State):
    owned: dict[str, OwnedSetTalisman] = {}
    worn: str | None = None
    wish: str | None = None
    cinnabar: Count = 0
    dry: Count = 0
    """The paintings since one was new, or the one wished for."""
