"""The disciples' screens: orders, recruits and the ascension dialog."""

from decimal import Decimal

import msgspec

from fangcun import Assign, Refused
from fangcun.content.disciples.disciples import GRADES, TREE
from fangcun.sect.bulk_orders import OrderMany
from fangcun.sect.disciples.growth import LearnNodes, TemperRoot, open_nodes, root_price, tree_points
from fangcun.sect.disciples.names import Rename
from fangcun.sect.disciples.roster import Ascend, Recruit, SetFavourite, free_seats, legacy_of, recruit_price
from fangcun.sect.disciples.training import BreakThrough
from tests.ascending import perfected
from tests.previews.promises import covers, figures, no_preview, share

ROUNDED = Decimal("0.001")
RATES = {"Sect qi": "qi", "Cultivation": "cultivation", "Insight": "insight"}

no_preview("it changes no figure", Rename, SetFavourite)


def at_home(game):
    return [each for each in game.sect.state.disciples if each.duty != "expedition"]


def lines_for(trial, command, game=None):
    return trial.view("disciple_gain", game=game, command=msgspec.to_builtins(command)).lines


def shown_share(lines, start):
    """A change too small to have a line, or a figure, counts as none."""
    return next(
        (figures(line.text)[-1] for line in lines if line.text.startswith(start) and figures(line.text)), 0
    )


def same_rates(trial, lines, before, after, names=("Sect qi", "Insight")):
    for name in names:
        rates = (getattr(each.sect.state, RATES[name]).rate for each in (before, after))
        trial.same(shown_share(lines, name), share(*rates), within=ROUNDED)


def same_outcome(trial, command, numbers, before=None, **holdings):
    before = before or trial.game
    lines = lines_for(trial, command, before)
    try:
        after = trial.after(command, game=before, **holdings)
    except Refused as refusal:
        trial.same([line.text for line in lines], [trial.translator.say(refusal.reason)])
        return
    same_rates(trial, lines, before, after)
    if stayed := [number for number in numbers if number in after.sect.roster]:
        training = (sum(each.sect.roster[n].training.rate for n in stayed) for each in (before, after))
        trial.same(
            shown_share(lines, "Training +") or shown_share(lines, "Training -"),
            share(*training),
            within=ROUNDED,
        )
    for hall in before.sect.state.halls:
        if shown := shown_share(lines, trial.translator.text(f"hall.{hall}") + " crafting"):
            speeds = (
                each.sect.modifiers.value("craft_speed", each.sect.hall_scopes(hall))
                for each in (before, after)
            )
            trial.same(shown, share(*speeds), within=ROUNDED)


@covers(Assign)
def duty(trial):
    for disciple in trial.some(at_home(trial.game)):
        hall = trial.random.choice(sorted(trial.game.sect.state.halls))
        choices = [
            Assign(disciple.id, hall),
            Assign(disciple.id, duty=trial.random.choice(["study", "seclusion"])),
        ]
        same_outcome(trial, trial.random.choice(choices), [disciple.id])


@covers(LearnNodes)
def talent(trial):
    sect = trial.game.sect
    for disciple in trial.some(each for each in sect.state.disciples if tree_points(sect, each)):
        for node in trial.some(open_nodes(disciple.nodes)):
            same_outcome(trial, LearnNodes(disciple.id, [node.id]), [disciple.id])


@covers(TemperRoot)
def tempering(trial):
    for disciple in trial.some(trial.game.sect.state.disciples):
        same_outcome(
            trial, TemperRoot(disciple.id), [disciple.id], items=root_price(trial.game.sect, disciple)
        )


@covers(BreakThrough)
def breakthrough(trial):
    for disciple in trial.some(each for each in at_home(trial.game) if each.ready):
        lines, after = lines_for(trial, BreakThrough(disciple.id)), trial.after(BreakThrough(disciple.id))
        if after.sect.disciple(disciple.id).stage > disciple.stage:
            same_rates(trial, lines, trial.game, after)


@covers(OrderMany)
def order(trial):
    numbers = [each.id for each in trial.some(at_home(trial.game), 3)]
    given = trial.random.choice(["work", "study", "seclusion", "temper_root", "ascend"])
    before = perfected(trial.game, *numbers) if given == "ascend" else None
    same_outcome(trial, OrderMany(numbers, given), numbers, before)


@covers(Recruit)
def recruit(trial):
    game, grade = trial.game, trial.random.randrange(len(GRADES))
    if free_seats(game.sect) <= 0:
        for leaver in trial.some(at_home(game)):
            game = perfected(game, leaver.id)
            game.apply(Ascend(leaver.id))
    if free_seats(game.sect) > 0:
        span = figures(lines_for(trial, Recruit(grade), game)[0].text) or [Decimal(0)]
        after = trial.after(Recruit(grade), game=game, qi=recruit_price(game.sect, grade))
        got = share(game.sect.state.qi.rate, after.sect.state.qi.rate)
        trial.same(min(max(got, span[0]), span[-1]), got, within=ROUNDED)


@covers(Ascend)
def ascension(trial):
    for leaver in trial.some(at_home(trial.game)):
        game = perfected(trial.game, leaver.id)
        offered = trial.view("ascension", game=game, disciple=leaver.id)
        heir, successor = (
            trial.random.choice([None, *(each.value for each in trial.some(choices, 2))])
            for choices in (offered.heirs, offered.successors)
        )
        shown = trial.view("ascension", game=game, disciple=leaver.id, heir=heir, successor=successor)
        after = trial.after(Ascend(leaver.id, heir, successor), game=game)
        same_rates(trial, shown.gains, game, after, RATES)
        if heir:
            steps = after.world.modifiers.explain(
                TREE[legacy_of(leaver).node].effect.stat, (f"disciple:{heir}",)
            ).steps
            legacy = next(step for step in steps if step.source.key == "source.legacy")
            neutral = 1 if legacy.operation == "multiply" and "×" not in shown.legacy else 0
            trial.same(figures(shown.legacy)[-1], legacy.value - neutral, within=ROUNDED)
