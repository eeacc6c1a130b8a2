"""The fate screens. Each draw is forced, so that its promise can be held against what the sect then holds."""

import re
from decimal import Decimal
from unittest.mock import patch

from fangcun.content.achievements.achievements import ACHIEVEMENTS
from fangcun.content.common.stats import Effect
from fangcun.content.fate.fate import CHEST_GRADES, GAMBLES, TALISMANS
from fangcun.content.fate.pieces import PIECE_KINDS
from fangcun.fate import artifacts, chests, expeditions, furnaces, odds, pills, talismans, tribulation, vault
from fangcun.fate.pieces import roll_affixes
from fangcun.fate.prizes import surge_left
from fangcun.fate.state import OwnedTalisman, Piece, Sieve
from fangcun.fate.wheel import SpinWheel
from fangcun.kernel.clock import DAY, HOUR, MINUTE, SECOND
from fangcun.sect.disciples.names import name_of
from fangcun.sect.doctrine.techniques import learnable, technique_name
from fangcun.views.common.effects import effect_text
from tests.fate.luck import stake
from tests.previews.promises import covers, figures, no_preview

no_preview(
    "it shows no figure of what it will do",
    tribulation.SetUnattendedRolls,
    expeditions.RecallExpedition,
    furnaces.OpenFurnace,
    vault.LockPiece,
    vault.SetSieve,
)
no_preview("its odds are fitted to real draws in tests/fate/test_odds.py", talismans.DrawTalismans)

_UNITS = {"d": DAY, "h": HOUR, "m": MINUTE, "s": SECOND}


def forced(table, lot):
    return patch.object(table, "roll", lambda _: lot)


def same_time(trial, text, ms):
    """A duration is shown in its two largest units."""
    parts = re.findall(r"(\d+)([dhms])\b", text)
    shown = sum(int(count) * _UNITS[unit] for count, unit in parts)
    largest = list(_UNITS).index(parts[0][1])
    trial.same(Decimal(shown), Decimal(ms), within=list(_UNITS.values())[min(largest + 1, 3)])


def holdings(game):
    fate, sect = game.fate, game.sect
    parts = fate.state.fractions
    for_achievements = sum(ACHIEVEMENTS[each].tokens for each in game.state.record.achievements)
    return {
        "qi": sect.qi,
        "insight": sect.state.insight.at(game.now),
        "surge": surge_left(fate),
        "tokens": fate.purse.tokens + parts.get("tokens", 0) - for_achievements,
        "chests": sum(fate.purse.chests) + sum(parts.get(chest, 0) for chest in CHEST_GRADES),
        "blessings": sum(fate.state.blessings.values()),
        "endless": sum(sect.state.endless.values()),
    }


def same_prize(trial, promise, game, act, times=1, spent_chests=0):
    """Everything that `promise` names arrives, `times` over, and nothing else does."""
    sect, now = game.sect, game.now
    for stock in (sect.state.qi, sect.state.insight):
        stock.put(now, Decimal(0))
    before, items = holdings(game), {item: sect.held(item) for item in sect.state.items}
    people = {
        each.id: (each.mood, each.training.at(now), each.training.rate) for each in sect.roster.values()
    }
    known = {trial.translator.say(technique_name(each)) for each in learnable(sect)}
    act()
    got = {name: Decimal(amount - before[name]) for name, amount in holdings(game).items()}
    got["chests"] += spent_chests
    for part in [] if promise == "Nothing" else promise.split("; "):
        if part.startswith("Qi ×"):
            same_time(trial, part, got.pop("surge") / times)
        elif part.endswith("random item"):
            won = sum(sect.held(item) - items.get(item, 0) for item in sect.state.items) / times
            trial.same(min(max(won, figures(part)[0]), figures(part)[-1]), won)
        elif part.startswith("State of mind"):
            trial.same(figures(part)[0], max(sect.roster[n].mood - was[0] for n, was in people.items()))
        elif part.endswith("of training"):
            gains = [
                (sect.roster[n].training.at(now) - was) / rate for n, (_, was, rate) in people.items() if rate
            ]
            if any(gains):
                same_time(trial, part, max(gains) * SECOND / times)
        elif part.startswith("Technique: "):
            left = {trial.translator.say(technique_name(each)) for each in learnable(sect)}
            trial.same({part.removeprefix("Technique: ")}, known - left)
        else:
            name = next(name for name in before if name.removesuffix("s") in part.lower())
            trial.same(figures(part)[0], got.pop(name) / times)
    trial.same({}, {name: amount for name, amount in got.items() if amount})


def promised(trial, game, table, lot, case=None):
    lines = next(row.pays for row in trial.view("fate_odds", game, table=table.name).rows if row.id == lot.id)
    if len(lines) == 1:
        return lines[0]
    return next(line.removeprefix(f"{case}: ") for line in lines if line.startswith(f"{case}: "))


@covers(SpinWheel)
def wheel_slots(trial):
    game = trial.copy()
    for slot in trial.some(odds.WHEEL.lots, 6):
        game.fate.state.spins = 1
        with forced(odds.WHEEL, slot):
            same_prize(trial, promised(trial, game, odds.WHEEL, slot), game, lambda: game.apply(SpinWheel()))


@covers(chests.OpenChests)
def chest_prizes(trial):
    game = trial.copy()
    for prize in trial.some(odds.CHEST_PRIZE.lots, 3):
        (tier,) = trial.some(range(len(CHEST_GRADES)))
        game.fate.purse.chests[tier] += 1
        pile = trial.view("fate_chests", game).piles[tier]
        promise = promised(trial, game, odds.CHEST_PRIZE, prize, pile.name)
        with forced(odds.CHEST_PRIZE, prize):
            command = chests.OpenChests(tier)
            same_prize(trial, promise, game, lambda c=command: game.apply(c), figures(pile.note)[0], 1)


@covers(expeditions.SendOnExpedition, expeditions.DecideTale)
def expedition_prizes(trial):
    game = trial.copy()
    fate = game.fate
    at_home = [each for each in trial.view("fate_expeditions", game).travellers if each.share is None]
    for traveller in trial.some(at_home):
        number = traveller.who.id
        for event in trial.some((each for each in odds.ENCOUNTER.lots if each.choice), 3):
            (shown,) = (t for t in trial.view("fate_expeditions", game).travellers if t.who.id == number)
            game.apply(expeditions.SendOnExpedition(number))
            same_time(trial, shown.note.rpartition("·")[2], expeditions.returns_in(fate, number))
            fate.start_timer(f"trip:{number}", 1)
            with forced(odds.ENCOUNTER, event):
                game.advance(1)
            tale, (ending,) = fate.state.tales[-1], trial.some(("safe", "won", "lost"))
            choice = trial.view("fate_expeditions", game, tale=tale.id).tale.choice
            promise = getattr(choice, f"if_{ending}").partition(": ")[2]
            if ending == "safe":
                _compare_with_the_table(trial, game, tale, event, promise)
            with forced(odds.GAMBLE, GAMBLES.get(ending)):
                command = expeditions.DecideTale(tale.id, ending != "safe")
                same_prize(trial, promise, game, lambda c=command: game.apply(c))
            trial.same(trial.view("fate_expeditions", game, tale=tale.id).tale.entry.ending, ending)


def _compare_with_the_table(trial, game, tale, event, promise):
    """The table names only the best and the worst traveller."""
    (lines,) = (
        row.pays for row in trial.view("fate_odds", game, table="expeditions").rows if row.id == event.id
    )
    label = f"{trial.translator.say(name_of(tale.name))}: "
    for line in lines:
        if len(lines) == 1 or line.startswith(label):
            trial.same(line.removeprefix(label), promise)


@covers(tribulation.RollTribulation, tribulation.BankStake)
def stakes(trial):
    game = trial.copy()
    if not game.sect.state.disciples:
        return
    number = stake(game, 1234, game.sect.state.disciples[0].id).id
    shown = trial.view("fate_thunder", game).stakes[0]
    with forced(odds.DIE, odds.DIE.lots[-1]):
        game.apply(tribulation.RollTribulation(number))
    banking = trial.view("fate_thunder", game).stakes[0].worth
    game.sect.state.qi.put(game.now, Decimal(0))
    game.apply(tribulation.BankStake(number))
    for text in (shown.if_won, banking):
        trial.same(figures(text)[0], game.sect.qi)


def in_force(trial, game, group):
    """The effects of a group of modifiers, in the screens' words."""
    return [
        effect_text(trial.translator, Effect(each.stat, each.value, each.scope))
        for each in game.world.modifiers._groups.get(group, ())
    ]


def stock_up(game, cost):
    for each in cost:
        game.sect.add_items({each.id: 2 * figures(each.amount)[-1]})


def same_cost(trial, game, cost, command):
    stock_up(game, cost)
    before = {each.id: game.sect.held(each.id) for each in cost}
    game.apply(command)
    for each in cost:
        paid = before[each.id] - game.sect.held(each.id)
        trial.same(figures(each.amount)[-1], paid, within=before[each.id] / 10**17)


@covers(talismans.EquipTalismans, talismans.StrengthenTalisman)
def talisman_effects(trial):
    game = trial.copy()
    (talisman,) = trial.some(TALISMANS)
    game.fate.state.talismans.setdefault(talisman, OwnedTalisman())
    shown = trial.view("fate_talismans", game, talisman=talisman).picked
    game.apply(talismans.EquipTalismans([talisman]))
    trial.same([shown.effect], in_force(trial, game, "fate/talismans"))
    if shown.price:
        same_cost(trial, game, shown.price, talismans.StrengthenTalisman(talisman))
        promise = shown.effect if "limit" in shown.strengthened else shown.strengthened.partition(": ")[2]
        trial.same([promise], in_force(trial, game, "fate/talismans"))


def shelved(trial, game, kind):
    """A new piece of this kind, and the vault's view of it. None if the sect cannot make one."""
    fate = game.fate
    for form in trial.some(furnaces.open_forms(fate, kind)):
        piece = Piece(fate.next_id(), form.id, roll_affixes(fate, kind), furnaces.form_price(fate, form))
        fate.state.pieces.append(piece)
        game.apply(furnaces.OpenFurnace(kind))
        return piece, trial.view("fate_vault", game, kind=kind, piece=piece.id)
    return None


@covers(vault.SalvageUnwanted)
def salvage_by_filter(trial):
    game = trial.copy()
    (kind,) = trial.some(PIECE_KINDS)
    game.apply(vault.SetSieve(kind, Sieve(least_affixes=4)))
    if not (made := shelved(trial, game, kind)) or not made[1].unwanted:
        return
    view, pieces = made[1], list(game.fate.state.pieces)
    before = {item: game.sect.held(item) for piece in pieces for item in piece.materials}
    game.apply(vault.SalvageUnwanted(kind))
    gone = [piece for piece in pieces if piece not in game.fate.state.pieces]
    trial.same(view.unwanted, len(gone))
    for item, held in before.items():
        spent = sum(piece.materials.get(item, 0) for piece in gone)
        trial.same(figures(view.salvage)[0] * spent, game.sect.held(item) - held, within=held / 10**17)


@covers(furnaces.StartFiring, vault.SalvagePieces)
def firing_and_salvage(trial):
    game = trial.copy()
    (kind,) = trial.some(PIECE_KINDS)
    if not (made := shelved(trial, game, kind)):
        return
    piece, view = made
    before = {item: game.sect.held(item) for item in piece.materials}
    game.apply(vault.SalvagePieces([piece.id]))
    for item, spent in piece.materials.items():
        returned = game.sect.held(item) - before[item]
        trial.same(figures(view.salvage)[0] * spent, returned, within=before[item] / 10**17)
    if not view.firing and not vault.is_locked_full(game.fate, kind):
        (form,) = trial.some(view.forms)
        same_cost(trial, game, form.price, furnaces.StartFiring(form.id))
        same_time(trial, form.note, furnaces.done_in(game.fate, kind))


def limits_hold(trial, notes, effects):
    for note in notes:
        if "limit" in note:
            trial.same(note.partition(": ")[2] in effects, True)


@covers(pills.TakePill)
def pills_taken(trial):
    game = trial.copy()
    while pills.can_take_more(game.fate) and (made := shelved(trial, game, "pill")):
        piece, view = made
        game.apply(pills.TakePill(piece.id))
        same_time(trial, view.picked.now.notes[0], pills.wears_off_in(game.fate, piece))
        effects = in_force(trial, game, "fate/pills")
        limits_hold(trial, view.picked.now.notes, effects)
        trial.same(trial.view("fate_vault", game, kind="pill").effects, effects)


@covers(artifacts.Consecrate, artifacts.ChooseAffixes, artifacts.WearArtifact)
def artifacts_consecrated_and_worn(trial):
    game = trial.copy()
    if not (game.sect.state.disciples and (made := shelved(trial, game, "artifact"))):
        return
    piece, view = made
    (hold,) = trial.some((None, 0))
    price = view.picked.price if hold is None else view.picked.price_holding
    same_cost(trial, game, price, artifacts.Consecrate(piece.id, hold))
    offer = trial.view("fate_vault", game, kind="artifact", piece=piece.id).picked.offer
    game.apply(artifacts.ChooseAffixes(piece.id, True))
    wearer = game.sect.state.disciples[0].id
    game.apply(artifacts.WearArtifact(piece.id, wearer))
    given = [effect_text(trial.translator, each) for each in game.fate.shared_effects[piece.id]]
    lines = [offer.base, *(each.effect for each in offer.affixes)]
    trial.same([line for line in lines if not line.endswith("(wearer)")], given)
