"""What the save holds of the things that the player has chosen from packs.

The rules never see a pack, so a choice outlasts its pack's absence. Each lies over the sect's own choice,
which shows again while the pack is away.
"""

from typing import Literal

from fangcun.content.packs.looks import Slot
from fangcun.content.packs.refs import Ref
from fangcun.game.keepsakes.state import Placed
from fangcun.kernel.records import State

WornSlot = Slot | Literal["companion"]


class PackLooks(State):
    worn: dict[str, dict[WornSlot, Ref]] = {}
    """By the wearer's id."""
    placed: dict[Ref, Placed] = {}
    island: Ref | None = None

    def wear(self, disciple: int, slot: WornSlot, ref: str | None) -> None:
        """With None, take off what is in that slot."""
        wanted = {**self.worn.pop(str(disciple), {}), slot: ref}
        if kept := {each: worn for each, worn in wanted.items() if worn}:
            self.worn[str(disciple)] = kept
