"""The luck systems as features, in the order in which they react."""

from fangcun.fate import (
    allowance,
    artifacts,
    checks,
    chests,
    crits,
    echoed_artifacts,
    expeditions,
    furnaces,
    pills,
    powers,
    prizes,
    talismans,
    tribulation,
    vault,
    wheel,
)
from fangcun.fate.sets import knacks, painting, wearing

FATE_FEATURES = (
    checks.feature,
    prizes.feature,
    allowance.feature,
    wheel.feature,
    talismans.feature,
    painting.feature,
    wearing.feature,
    knacks.feature,
    crits.feature,
    tribulation.feature,
    chests.feature,
    expeditions.feature,
    vault.feature,
    furnaces.feature,
    pills.feature,
    artifacts.feature,
    echoed_artifacts.feature,
    powers.feature,
)
