"""From format 1 to format 2."""

from string import ascii_lowercase
from typing import Any

_MOUNTAINS = {"mortal": 12, "immortal": 8, "divine": 8, "true_divine": 8, "dao": 8}
"""How many plots each mountain had when format 1 was written. The map may have changed since."""
_PLOT_IDS = dict(
    enumerate(f"{name}_{letter}" for name, count in _MOUNTAINS.items() for letter in ascii_lowercase[:count])
)


def upgrade(document: dict[str, Any]) -> None:
    _name_plots(document["game"])
    _keep_heavens_in_sight(document["game"]["sect"])


def _name_plots(game: dict[str, Any]) -> None:
    """Format 1 numbers the plots of all five mountains in one run."""
    for hall in game["sect"]["halls"].values():
        hall["plot"] = _PLOT_IDS[hall["plot"]]


def _keep_heavens_in_sight(sect: dict[str, Any]) -> None:
    """In format 1 the last realm took 1,000 echoes, and each heaven 900 more and an item from the stores."""
    earned = max(sect.get("heaven", 0), (sect.get("echoes", 0) - 1000) // 900)
    if sect.get("realm") == 5 or earned > 0:
        sect["heavens"] = {"promised": earned + 1}
