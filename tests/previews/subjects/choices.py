"""The candidates at the gate, and the destinations of expeditions."""

from decimal import Decimal

import msgspec

from fangcun.automation.stewards.dispatch import SetDispatchDestination
from fangcun.automation.stewards.recruiting import PreferRecruits
from fangcun.content.disciples.quirks import RARE_QUIRKS
from fangcun.content.fate.fate import ENCOUNTERS
from fangcun.content.realms.openings import OPENINGS
from fangcun.fate import odds
from fangcun.fate.destinations import open_destinations
from fangcun.fate.expeditions import SendOnExpedition, SendParty, feature, returns_in
from fangcun.sect.disciples.candidates import PromiseSeat
from fangcun.sect.disciples.duties import post_name
from fangcun.sect.disciples.roster import Ascend, Recruit, free_seats, recruit_price
from fangcun.sect.state import Candidate
from tests.ascending import perfected, without_stewards
from tests.playing import opened
from tests.previews.promises import covers, no_preview
from tests.previews.subjects.disciples import at_home, lines_for, same_rates
from tests.previews.subjects.fate import forced, same_prize, same_time

no_preview(
    "it says who or where, and the steward acts later", PromiseSeat, PreferRecruits, SetDispatchDestination
)


def with_a_seat(trial):
    game = opened(without_stewards(trial.copy()), "candidates")
    for leaver in [] if free_seats(game.sect) else trial.some(at_home(game)):
        game = perfected(game, leaver.id)
        game.apply(Ascend(leaver.id))
    return game


@covers(Recruit)
def candidate(trial):
    game, grade = with_a_seat(trial), trial.random.randrange(5)
    for card in trial.view("recruiting", game).candidates if free_seats(game.sect) else []:
        command = Recruit(grade, card.id)
        after = trial.after(command, game=game, qi=recruit_price(game.sect, grade))
        same_rates(trial, lines_for(trial, command, game), game, after)
        joined = trial.view("disciples", after, disciple=after.sect.state.last_disciple)
        trial.same((card.name, card.quirk.name), (joined.picked.name, joined.detail.talents.quirk.name))
        trial.same(msgspec.structs.replace(card.look, grade=grade, who=joined.picked.id), joined.picked.look)
        trial.same(
            card.starts, f"Starts at {trial.translator.say(post_name(after.sect.state.disciples[-1]))}:"
        )


@covers(Recruit)
def gift(trial):
    game = with_a_seat(trial)
    if free_seats(game.sect):
        last = game.sect.state.candidates.pop()
        quirk = trial.random.choice(RARE_QUIRKS)
        game.sect.state.candidates.append(Candidate(last.id, last.name, last.look, last.element, quirk))
        game.sect.state.peak_income = Decimal(0)  # So that the recruit is free.
        promise = trial.view("recruiting", game).candidates[-1].gift.partition(": ")[2]
        same_prize(trial, promise, game, lambda: game.apply(Recruit(0, last.id)))


@covers(SendParty, SendOnExpedition)
def party(trial):
    roads = [each for each in OPENINGS if each.startswith("road_to_")]
    game = opened(without_stewards(trial.copy()), "destinations", *roads)
    place = trial.random.choice(open_destinations(game.sect))
    numbers = [each.id for each in trial.some(at_home(game), 3)]
    if not numbers:
        return

    def shown():
        travellers = trial.view("fate_expeditions", game, destination=place.id).travellers
        return {each.who.id: each for each in travellers}

    lines = trial.view("fate_party", game, disciples=numbers, destination=place.id).lines
    after = trial.after(SendParty(numbers, place.id), game=game)
    same_rates(trial, lines, game, after)
    for number in numbers:
        same_time(trial, shown()[number].note.rpartition("·")[2], returns_in(after.fate, number))

    own = trial.view("fate_party", game, disciples=numbers[:1], destination=place.id).lines
    same_rates(trial, own, game, trial.after(SendOnExpedition(numbers[0], place.id), game=game))

    everyone = [each.id for each in at_home(game)]
    all_gone = trial.after(SendParty(everyone, place.id), game=game)
    cards = trial.view("fate_expeditions", game, destination=place.id).map.cards
    (card,) = (each for each in cards if each.id == place.id)
    same_time(trial, card.takes, min(returns_in(all_gone.fate, number) for number in everyone))

    promise = shown()[numbers[0]].prize
    game.apply(SendParty(numbers, place.id))
    dilemma = ENCOUNTERS["swaying_bridge"]  # It pays nothing until it is decided.
    game.fate.state.tales.clear()
    with forced(odds.DESTINATION.get(place.id, odds.ENCOUNTER), dilemma):
        same_prize(trial, promise, game, lambda: feature.timers["trip"](game.fate, str(numbers[0])))
