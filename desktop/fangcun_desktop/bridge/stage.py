"""What the pet's page hands the shell to play: clips, and a stage that places them.

Lengths are in CSS pixels, and times are in milliseconds on the page's own clock.
"""

from typing import Annotated

import msgspec
from msgspec import Meta

TICK_MS = 95
"""How long one step of a clip's `order` lasts. The art is timed to the same figure, in web/art/loop.ts."""
MOST_FRAMES = 64
MOST_SPRITES = 128

ClipId = Annotated[int, Meta(ge=0, le=2**53)]
Length = Annotated[float, Meta(ge=-4096, le=4096)]
Time = Annotated[float, Meta(ge=0, le=2**53)]
Frame = Annotated[int, Meta(ge=0, lt=MOST_FRAMES)]
Colour = Annotated[str, Meta(pattern=r"^#[0-9a-f]{6}\Z")]


class _Part(msgspec.Struct, forbid_unknown_fields=True):
    pass


class Sheet(_Part):
    """How a clip's PNG is laid out: the frames side by side and, if `rimmed`, their paper rims below."""

    frames: Annotated[int, Meta(ge=1, le=MOST_FRAMES)]
    order: Annotated[list[Frame], Meta(min_length=1, max_length=1024)]
    """The frame to show at each tick."""
    once: bool
    """Whether it stops at the end of `order`. Otherwise it loops."""
    rimmed: bool
    left: Length
    top: Length
    """Where a frame's corner lies, from the sprite's place."""
    ratio: Annotated[float, Meta(ge=0.1, le=16)]
    """The PNG's pixels to a CSS pixel."""

    def __post_init__(self) -> None:
        if max(self.order) >= self.frames:
            raise ValueError(f"the order names frame {max(self.order)} of {self.frames}")


class Waypoint(_Part):
    x: Length
    y: Length
    at: Time


class StageSprite(_Part):
    clip: ClipId
    x: Length
    y: Length
    since: Time = 0
    """When the clip began, and when the sprite left (x, y) along its path."""
    path: Annotated[list[Waypoint], Meta(max_length=16)] = []
    flip: bool = False
    frame: Frame | None = None
    """A frame to hold, in place of playing the clip."""


class Caption(_Part):
    """A number that ticks: one of `texts` after another, on a patch of paper."""

    texts: Annotated[list[Annotated[str, Meta(max_length=64)]], Meta(min_length=1, max_length=32)]
    since: Time
    every: Annotated[float, Meta(ge=100, le=60_000)]
    box: tuple[Length, Length, Length, Length]
    centred: bool
    """Whether the text is centred in the box. Otherwise it starts at the left."""
    size: Annotated[float, Meta(ge=1, le=100)]
    colour: Colour
    paper: Colour
    paper_box: tuple[Length, Length, Length, Length]
    paper_radius: Annotated[float, Meta(ge=0, le=4096)]


class Stage(_Part):
    """Everything on show, from back to front."""

    now: Time
    sprites: Annotated[list[StageSprite], Meta(max_length=MOST_SPRITES)]
    captions: Annotated[list[Caption], Meta(max_length=8)] = []
    backdrop: Colour | None = None
    """What fills the window's shape where there is no compositor."""
