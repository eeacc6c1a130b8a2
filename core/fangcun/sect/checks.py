"""What must hold of a loaded sect before any rule runs on it."""

from decimal import Decimal

from fangcun.content.disciples.disciples import TREE
from fangcun.content.doctrine.doctrine import ENDLESS, LINES, TECHNIQUES
from fangcun.content.halls.halls import HALL_LINES, HALLS
from fangcun.content.halls.mountains import PLOTS
from fangcun.content.production.crafts import ITEMS, RECIPES
from fangcun.content.realms.realms import LAST_REALM
from fangcun.kernel.checks import require, require_known, require_stocks
from fangcun.kernel.feature import Feature
from fangcun.sect.disciples.names import check_full_name
from fangcun.sect.disciples.training import LAST_STAGE
from fangcun.sect.sect import Sect
from fangcun.sect.state import Disciple, Legacy

_LEAST_SHARE = Decimal("1e-9")

feature = Feature[Sect]()


@feature.check
def _check_stocks(sect: Sect) -> None:
    state = sect.state
    require_known([*state.items, *state.marks, *state.kept, *state.earmarks], ITEMS, "sect.items")
    require_known(state.quotas, RECIPES, "sect.quotas")
    require(all(_LEAST_SHARE <= share <= 1 for share in state.quotas.values()), "sect.quotas")
    require(all(min(each.floor, each.claim) >= 0 for each in state.earmarks.values()), "sect.earmarks")
    require_stocks(state.items.values(), sect.now, "sect.items")
    require(all(count >= 0 for count in state.kept.values()), "sect.kept")
    for name, stock in (("qi", state.qi), ("cultivation", state.cultivation), ("insight", state.insight)):
        require_stocks([stock], sect.now, f"sect.{name}")
    require(state.peak_income >= 0, "sect.peak_income")
    require(state.realm == LAST_REALM or not state.heaven, "sect.heaven")


@feature.check
def _check_halls(sect: Sect) -> None:
    halls = sect.state.halls
    require_known(halls, HALLS, "sect.halls")
    plots = {hall.plot for hall in halls.values()}
    require_known(sorted(plots), PLOTS, "sect.halls")
    require(halls and len(plots) == len(halls), "sect.halls")
    for hall_id, hall in halls.items():
        where = f"sect.halls.{hall_id}"
        require_known([*hall.recipes, *hall.orders], RECIPES, where)
        require(hall.recipes, where)
        require(all(RECIPES[recipe].hall == hall_id for recipe in (*hall.recipes, *hall.orders)), where)
        require(all(_LEAST_SHARE <= share <= 1 for share in hall.orders.values()), where)
        require_known(hall.nodes, {line.id for line in HALL_LINES[hall_id]}, where)
    require_known(sect.state.practice, RECIPES, "sect.practice")
    require(all(RECIPES[recipe].hall in halls for recipe in sect.state.practice), "sect.practice")
    require_stocks([practice.batches for practice in sect.state.practice.values()], sect.now, "sect.practice")


@feature.check
def _check_doctrine(sect: Sect) -> None:
    require_known(sect.state.doctrine, LINES, "sect.doctrine")
    require_known(sect.state.endless, ENDLESS, "sect.endless")
    require_known(sect.state.lessons, TECHNIQUES, "sect.lessons")


@feature.check
def _check_roster(sect: Sect) -> None:
    state = sect.state
    require(len(sect.roster) == len(state.disciples), "sect.disciples")
    require(all(1 <= number <= state.last_disciple for number in sect.roster), "sect.last_disciple")
    for index, disciple in enumerate(state.disciples):
        _check_disciple(sect, disciple, f"sect.disciples[{index}]")
    for legacy in state.legacies:
        _check_legacy(legacy, "sect.legacies")
    for honoured in state.honour_roll:
        check_full_name(honoured.name, "sect.honour_roll")


def _check_disciple(sect: Sect, disciple: Disciple, where: str) -> None:
    check_full_name(disciple.name, where)
    require(disciple.hall in sect.state.halls if disciple.duty == "work" else disciple.hall is None, where)
    require_known(disciple.nodes, TREE, where)
    require(len(set(disciple.nodes)) == len(disciple.nodes), where)
    require_stocks([disciple.training], sect.now, where)
    require(disciple.talent > 0 and not (disciple.ready and disciple.stage == LAST_STAGE), where)
    if disciple.partner is not None:
        partner = sect.roster.get(disciple.partner)
        require(partner and partner is not disciple and partner.partner == disciple.id, where)
    if disciple.legacy:
        _check_legacy(disciple.legacy, where)


def _check_legacy(legacy: Legacy, where: str) -> None:
    check_full_name(legacy.giver, where)
    require_known([legacy.node], TREE, where)
