"""What settings.json holds: the player's choices on this machine."""

from typing import Annotated, Literal

import msgspec

from fangcun_desktop.settings.hotkey import HOTKEY_PATTERN

LanguageChoice = Literal["system", "zh-Hant", "zh-Hans", "en"]
NotationChoice = Literal["auto", "myriad", "plain", "scientific", "engineering", "short"]
Coordinate = Annotated[int, msgspec.Meta(ge=-(10**6), le=10**6)]
DiscipleId = Annotated[int, msgspec.Meta(ge=0, le=2**53)]
Hour = Annotated[int, msgspec.Meta(ge=0, le=23)]
Length = Annotated[int, msgspec.Meta(ge=1, le=10**5)]
PanelZoom = Literal["auto"] | Annotated[int, msgspec.Meta(ge=80, le=300)]
FocusMinutes = Annotated[int, msgspec.Meta(ge=1, le=240)]


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The choices of this machine, kept apart from the save."""

    language: LanguageChoice = "system"
    translation: Annotated[str, msgspec.Meta(max_length=100)] = ""
    """The ref of a pack's language. While that pack is here and on, it is used in place of `language`."""
    notation: NotationChoice = "auto"
    theme: Literal["system", "light", "dark"] = "system"
    panel_zoom: PanelZoom = "auto"
    """In percent. With "auto" it follows the size of each panel."""
    reduce_motion: bool = False
    notifications: bool = True
    muted_notices: list[str] = []
    """Kinds of notification that are turned off."""
    notices_per_day: Annotated[int, msgspec.Meta(ge=1, le=100)] = 5
    quiet_hours: bool = True
    quiet_from: Hour = 22
    quiet_until: Hour = 8
    always_on_top: bool = True
    volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 60
    size: Annotated[int, msgspec.Meta(ge=50, le=200)] = 100
    """The pet's size, in percent. The shell zooms its page, which keeps its size in CSS pixels."""
    opacity: Annotated[int, msgspec.Meta(ge=30, le=100)] = 100
    compact: bool = False
    quiet: bool = False
    """The pet is still, and its numbers change every fifteen seconds."""
    chatter: bool = True
    """The disciples speak now and then without being patted."""
    focus_minutes: FocusMinutes = 25
    """The length of the timer that the pet's focus button starts."""
    snap: bool = True
    locked: bool = False
    click_through: bool = False
    hide_in_fullscreen: bool = True
    hotkey: Annotated[str, msgspec.Meta(pattern=HOTKEY_PATTERN)] = "Ctrl+Alt+Shift+H"
    """The key combination that hides the game, or empty for none."""
    dice_speed: Literal[1, 2, 4] = 1
    dice_nudging: Literal["calm", "live"] = "calm"
    roaming: Annotated[list[DiscipleId], msgspec.Meta(max_length=16)] = []
    """The companions who are out on the desktop."""
    positions: dict[str, tuple[Coordinate, Coordinate]] = {}
    """Where the player left each window, by its name."""
    sizes: dict[str, tuple[Length, Length]] = {}
    """The size that the player gave each panel, by its name."""
    maximised: list[str] = []
    """The names of the panels that fill their screen."""
