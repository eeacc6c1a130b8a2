"""The halls' screens and the pet's tag."""

import re
from decimal import Decimal

import msgspec

from fangcun import Assign, BuyLevels
from fangcun.content.halls.halls import HALLS
from fangcun.sect.halls.layout import MoveHall, feng_shui
from fangcun.sect.halls.nodes import BuyNode, BuyNodes
from fangcun.sect.prices import level_items
from fangcun.sect.production.recipes import SetArray, SetRecipes
from tests.previews.promises import covers, figures, no_preview, share

SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86_400, " years": 365 * 86_400}
TENTH_OF_A_PERCENT = Decimal("0.001")

no_preview("the page says what an array does, with no figure", SetArray)


def a_hall(trial):
    """Often the richest or a starved one, where a wrong figure would show."""
    sect = trial.game.sect
    starved = [run.recipe.hall for run in sect.flows.every_run() if run.short_of]
    richest = max(sect.cache.hall_incomes, key=sect.cache.hall_incomes.get)
    return trial.random.choice([richest, *trial.some(starved), *trial.some(sorted(sect.state.halls))])


def buy(trial, command, shown_price):
    """The sect after a purchase, for which it first waits if it must. Checks what was paid."""
    items = {}
    if isinstance(command, BuyLevels):
        items = level_items(command.hall, trial.game.sect.level(command.hall), command.count)
    copy = trial.copy(qi=shown_price, items=items)
    held = copy.sect.qi
    copy.apply(command)
    trial.same(shown_price, held - copy.sect.qi, within=held / 10**17)
    return copy.sect


def same_share(trial, text, after):
    """The first percentage in the text."""
    got = share(trial.game.sect.state.qi.rate, after.state.qi.rate)
    shown = re.search(r"down a trace|\S+%", text)[0]
    if shown in ("down a trace", "<0.001%"):
        trial.same((shown == "<0.001%", True), (got > 0, abs(got) < Decimal("1e-5")))
    else:
        trial.same(
            figures(shown)[0], got, within=TENTH_OF_A_PERCENT if abs(got) >= TENTH_OF_A_PERCENT else "1e-5"
        )


def same_payback(trial, text, price, after):
    added = after.cache.income - trial.game.sect.cache.income
    found = re.search(r" in (\S+?)(s|m|h|d| years)$", text)
    trial.same(found is not None, added > 0)
    if found:
        got = max(1, price / added / SECONDS[found[2]])
        trial.same(figures(found[1])[0], Decimal(got), within=Decimal("0.5") + got / Decimal(400))


def same_returns(trial, text, price, after):
    trial.same(figures(text)[0], after.state.qi.rate - trial.game.sect.state.qi.rate)
    same_payback(trial, text, price, after)


def same_lines(trial, lines, gains):
    """Each gain of a tenth of a percent has a line that begins with its name, and nothing else has."""
    for name, got in gains.items():
        shown = [figures(line)[0] for line in lines if line.startswith(name)]
        trial.same(shown[0] if shown else 0, got, within=TENTH_OF_A_PERCENT)


def same_rates(trial, lines, after):
    same_share(trial, lines[0].text, after.sect)
    insight = share(trial.game.sect.state.insight.rate, after.sect.state.insight.rate)
    same_lines(trial, [line.text for line in lines], {"Insight": insight})


def gain_view(trial, command):
    return trial.view("hall_gain", command=msgspec.to_builtins(command))


@covers(BuyLevels)
def levels(trial):
    unbuilt = [hall for hall in HALLS if not trial.game.sect.level(hall)]
    hall = trial.random.choice([a_hall(trial), a_hall(trial), *unbuilt[:1]])
    detail = trial.view("halls", hall=hall, count=trial.random.choice([1, 1, 10, "max"])).detail
    if not detail.lock:
        price = figures(detail.offer.price)[0]
        after = buy(trial, BuyLevels(detail.id, detail.count), price)
        same_share(trial, detail.offer.note, after)
        same_returns(trial, detail.returns, price, after)


@covers(BuyLevels, BuyNode)
def pet_tag(trial):
    offer = trial.view("pet").offer
    if "qi" in offer.price:
        price = figures(offer.price)[0]
        after = buy(trial, offer.command, price)
        same_share(trial, offer.gain, after)
        same_payback(trial, offer.gain, price, after)


@covers(BuyNode)
def node(trial):
    halls = trial.game.sect.state.halls
    for hall in trial.some(sorted(hall for hall in halls if sum(halls[hall].nodes.values()) < 60)):
        lines = trial.view("halls", hall=hall, page="nodes").detail.nodes.lines
        for line in trial.some(each for each in lines if each.price and not each.locked):
            command, price = BuyNode(hall, line.id), figures(line.price)[0]
            shown, after = gain_view(trial, command), buy(trial, command, price)
            same_share(trial, shown.lines[0].text, after)
            same_returns(trial, shown.note, price, after)


@covers(BuyNodes)
def all_nodes(trial):
    ready = (trial.view("halls", hall=hall, page="nodes").detail for hall in trial.some(HALLS, 12))
    for detail in trial.some(each for each in ready if each.node_ready):
        count, price = figures(detail.nodes.buy_all)
        shown, after = gain_view(trial, BuyNodes(detail.id)), trial.after(BuyNodes(detail.id)).sect
        before = trial.game.sect
        owned = [sum(sect.state.halls[detail.id].nodes.values()) for sect in (before, after)]
        trial.same(count, owned[1] - owned[0])
        trial.same(price, before.qi - after.qi, within=before.qi / 10**17)
        same_share(trial, shown.lines[0].text, after)
        same_returns(trial, shown.note, price, after)


@covers(SetRecipes)
def recipes(trial):
    hall = a_hall(trial)
    craft = trial.view("halls", hall=hall, page="craft").detail.craft
    for change in trial.some(change for recipe in craft.recipes for change in recipe.changes):
        command = SetRecipes(hall, change.recipes)
        same_rates(trial, gain_view(trial, command).lines, trial.after(command))


@covers(Assign)
def workers(trial):
    hall = a_hall(trial)
    for choice in trial.some(trial.view("hall_call", hall=hall, sheet=trial.random.randrange(3)).disciples):
        same_rates(trial, choice.gains, trial.after(Assign(choice.who.id, hall)))


@covers(MoveHall)
def move(trial):
    hall, before = a_hall(trial), trial.game.sect
    mountain = trial.random.randint(1, before.state.realm)
    markers = trial.view("halls", hall=hall, moving=True, mountain=mountain).halls
    for marker in trial.some(each for each in markers if each.move):
        after = trial.after(MoveHall(hall, marker.plot)).sect
        qi = share(before.state.qi.rate, after.state.qi.rate)
        same_lines(trial, marker.move.lines, {"Qi": qi, "Feng shui": feng_shui(after) - feng_shui(before)})
