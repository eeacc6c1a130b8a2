"""What a pack can show: a companion's whole look, clothes, decorations and an island.

Each row's `art` goes into views as it is. The game's own keepsakes and islands are read by the same kinds.
"""

from typing import Literal, NamedTuple, get_args

import msgspec

from fangcun.content.packs.fields import Fields, Kind
from fangcun.content.packs.pictures import NO_PICTURE, Picture
from fangcun.content.packs.words import Words

Slot = Literal["head", "robe", "back"]
DecorationKind = Literal["furniture", "plant", "trophy"]
PoseName = Literal[
    "stand",
    "sit",
    "walk",
    "wave",
    "happy",
    "work",
    "meditate",
    "eat",
    "dance",
    "fly",
    "dangle",
    "startled",
    "sleep",
    "blink",
]
"""The first of these that a companion has stands in for those that it lacks."""

SLOTS: tuple[Slot, ...] = get_args(Slot)
POSE_NAMES: tuple[PoseName, ...] = get_args(PoseName)

LONGEST_NAME = 40
LONGEST_STORY = 200
MOST_FRAMES = 16


class PoseSheet(msgspec.Struct, frozen=True):
    pose: PoseName
    picture: Picture
    frames: int
    """They are side by side."""
    speed: int
    """In frames a second."""


class CompanionArt(msgspec.Struct, frozen=True):
    sheets: list[PoseSheet]
    """Never empty, and in the order of `POSE_NAMES`."""
    height: int
    """In the units of the pet, where the game's own figures are about 55 high."""
    eyes: int
    """How far up the figure its eyes are, in percent."""
    faces: Literal["right", "left"]
    portrait: Picture | None


class ThingArt(msgspec.Struct, frozen=True):
    picture: Picture
    size: int = 100
    """In percent of what is usual for its kind."""
    right: int = 0
    up: int = 0


class IslandPictures(msgspec.Struct, frozen=True):
    picture: Picture
    night: Picture | None


class PackCompanion(NamedTuple):
    name: Words
    about: Words
    art: CompanionArt


class Clothing(NamedTuple):
    name: Words
    about: Words
    slot: Slot
    art: ThingArt


class Decoration(NamedTuple):
    name: Words
    about: Words
    kind: DecorationKind
    art: ThingArt


class Island(NamedTuple):
    name: Words
    art: IslandPictures


def _told(fields: Fields) -> tuple[Words, Words]:
    return fields.words("name", LONGEST_NAME), fields.words("about", LONGEST_STORY, required=False)


def _optional(fields: Fields, key: str) -> Picture | None:
    return fields.picture(key) if fields.has(key) else None


def _frames(fields: Fields, pose: PoseName, picture: Picture) -> int:
    """Unless the author counts them, frames are square, and a picture too narrow for two is one frame."""
    key, width, height = f"{pose}.frames", picture.width, picture.height
    counted = fields.number(key, 1, MOST_FRAMES, 0)
    if picture == NO_PICTURE:
        return 1
    if counted and width % counted:
        fields.fault(key, "uneven_frames", width=str(width), count=counted)
    if fields.has(key) or width < 2 * height:
        return counted or 1
    if width % height:
        fields.fault(pose, "uncounted_frames", key=key, size=f"{width}×{height}")
    elif width // height > MOST_FRAMES:
        fields.fault(pose, "many_frames", count=width // height, most=MOST_FRAMES)
    return width // height


def _sheet(fields: Fields, pose: PoseName) -> PoseSheet:
    picture = fields.picture(pose)
    return PoseSheet(pose, picture, _frames(fields, pose, picture), fields.number(f"{pose}.speed", 1, 10, 5))


def _companion(fields: Fields) -> PackCompanion:
    name, about = _told(fields)
    sheets = [_sheet(fields, pose) for pose in POSE_NAMES if fields.has(pose) or fields.keys_under(pose)]
    if not sheets:
        fields.fault("", "no_pose")
    height, eyes = fields.number("height", 24, 68, 55), fields.number("eyes", 10, 90, 60)
    faces: Literal["right", "left"] = fields.choice("faces", ("right", "left"), "right")
    return PackCompanion(
        name, about, CompanionArt(sheets, height, eyes, faces, _optional(fields, "portrait"))
    )


def _clothing(fields: Fields) -> Clothing:
    art = ThingArt(
        fields.picture("picture"),
        fields.number("size", 25, 200, 100),
        fields.number("right", -30, 30, 0),
        fields.number("up", -30, 30, 0),
    )
    return Clothing(*_told(fields), fields.choice("slot", SLOTS), art)


def _decoration(fields: Fields) -> Decoration:
    kind: DecorationKind = fields.choice("kind", get_args(DecorationKind), "furniture")
    art = ThingArt(fields.picture("picture"), fields.number("size", 25, 120, 100))
    return Decoration(*_told(fields), kind, art)


def _island(fields: Fields) -> Island:
    art = IslandPictures(fields.picture("picture"), _optional(fields, "night"))
    return Island(fields.words("name", LONGEST_NAME), art)


COMPANION = Kind("companion", _companion, most=20)
CLOTHING = Kind("clothing", _clothing, most=100)
DECORATION = Kind("decoration", _decoration, most=100)
ISLAND = Kind("island", _island, most=10)
