"""Which settings travel with an exported sect."""

from collections.abc import Mapping
from typing import Any

import msgspec

from fangcun_desktop.settings import local_state
from fangcun_desktop.settings.settings import Settings

PORTABLE = (
    "language",
    "translation",
    "notation",
    "theme",
    "reduce_motion",
    "notifications",
    "muted_notices",
    "notices_per_day",
    "quiet_hours",
    "quiet_from",
    "quiet_until",
    "always_on_top",
    "volume",
    "opacity",
    "compact",
    "quiet",
    "chatter",
    "focus_minutes",
    "snap",
    "hide_in_fullscreen",
    "dice_speed",
    "dice_nudging",
)
MACHINE_BOUND = (
    "positions",
    "sizes",
    "maximised",
    "size",
    "panel_zoom",
    "locked",
    "click_through",
    "hotkey",
    "roaming",
)
"""Settings that are not exported.

They suit one screen or keyboard, and elsewhere could leave the pet out of reach.
"""

_MOST_VALUE_BYTES = 2000


def to_export(settings: Settings) -> dict[str, Any]:
    return {name: getattr(settings, name) for name in PORTABLE}


def from_export(stored: Mapping[str, Any]) -> dict[str, Any]:
    """The changes to make. A setting that is unknown, invalid or bound to a machine is left out."""
    portable = {name: stored[name] for name in PORTABLE if name in stored}
    values, _ = local_state.valid_values(portable, Settings)
    return {
        name: each for name, each in values.items() if len(msgspec.json.encode(each)) <= _MOST_VALUE_BYTES
    }
