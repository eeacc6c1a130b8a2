"""Republishes talismans, pills and artifacts when a stat that scales them has changed."""

from fangcun.fate import artifacts, pills, talismans
from fangcun.fate.fate import Fate
from fangcun.fate.state import Powers
from fangcun.kernel.feature import Feature
from fangcun.sect.disciples.duties import seat_share
from fangcun.sect.settling import settle

feature = Feature[Fate]()


@feature.settler
def _follow(fate: Fate) -> None:
    """Rescale fate's bonuses. They never change the stats that scale them, so one pass is enough."""
    sect = fate.sect
    if not sect.cache.stale_gear:
        return
    sect.cache.stale_gear, stat = False, sect.stat
    powers = Powers(stat("talisman_power"), stat("pill_power"), stat("artifact_power"), seat_share(sect))
    if powers != fate.state.powers:
        fate.state.powers = powers
        talismans.publish(fate)
        pills.publish(fate)
        artifacts.publish(fate)
        settle(sect)
