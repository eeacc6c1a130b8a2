"""What the pet's page hands the shell so that a companion can roam. Lengths are in CSS pixels."""

from typing import Annotated

import msgspec
from msgspec import Meta

from fangcun_desktop.bridge.stage import ClipId

Extent = Annotated[float, Meta(ge=1, le=512)]


class Costume(msgspec.Struct, forbid_unknown_fields=True):
    """A clip for each thing that a roamer does. Each faces right, with the feet at its origin."""

    stand: ClipId
    sit: ClipId
    walk: ClipId
    fly: ClipId
    dangle: ClipId
    land: ClipId
    startled: ClipId
    wave: ClipId
    pastimes: Annotated[list[ClipId], Meta(min_length=1, max_length=16)]
    step: Extent
    """How far the walk goes in a tick."""
    grip: Extent
    """How far above the feet one who dangles is held."""
    reach: tuple[Extent, Extent, Extent]
    """How far any clip reaches from the feet: to either side, up, and down."""
    still: bool
    """Whether to hold one frame, and keep to one place."""

    @property
    def clips(self) -> list[int]:
        acts = self.stand, self.sit, self.walk, self.fly, self.dangle, self.land, self.startled, self.wave
        return [*acts, *self.pastimes]
