"""The star chart: a star's light, what it pays, and the boon of the mansion that it finishes."""

from decimal import Decimal

from fangcun.content.halls.halls import ELEMENTS
from fangcun.game.stars.setting import EchoSet, SetEcho
from fangcun.kernel.clock import SECOND
from tests.game.stars.sky import QUARTERS, fill, honour
from tests.playing import opened
from tests.previews.promises import covers, figures
from tests.previews.subjects.fate import in_force, same_time


@covers(SetEcho)
def star_offers(trial):
    if not trial.game.sect.roster:
        return
    game = fill(opened(trial.copy(), *QUARTERS), trial.random.choice((3, 4)))
    echo = honour(game, trial.random.choice(ELEMENTS))
    game.state.stars.waiting[:] = [echo]
    offers = [
        (mansion.id, number, star.offer)
        for symbol in trial.view("stars", game).symbols
        for mansion in symbol.mansions
        for number, star in enumerate(mansion.stars)
        if star.offer
    ]
    for mansion, star, offer in [offers[0], *trial.some(offers)]:
        after = trial.copy(game)
        sect = after.sect
        for stock in (sect.state.qi, sect.state.insight):
            stock.put(after.now, Decimal(0))
        rate, events = sect.state.insight.rate, after.apply(SetEcho(echo.id, mansion, star))
        trial.same([offer.light], [each.light for each in events if isinstance(each, EchoSet)])
        for text in (offer.pays, offer.paid):
            trial.same(figures(text)[-1], sect.qi)
            same_time(trial, text, sect.insight / rate * SECOND)
        gained = set(in_force(trial, after, "stars")) - set(in_force(trial, game, "stars"))
        trial.same({offer.boon} - {""}, gained)
