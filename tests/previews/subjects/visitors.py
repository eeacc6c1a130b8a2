"""What a visitor's card says that each offer pays."""

from fangcun.content.visitors.visitors import VISITING
from fangcun.game.visitors.calls import AnswerVisitor
from fangcun.kernel.messages import Duration
from tests.playing import opened
from tests.previews.promises import covers, figures


@covers(AnswerVisitor)
def an_offer_pays_the_time_and_the_gift_that_it_shows(trial):
    game = opened(trial.copy(), "visitors")
    game.advance(3_600_000)
    game.state.visitors.pleased = VISITING.friend_every - 1
    for card in trial.view("visitors", game).waiting:
        for offer in card.offers:
            after = trial.after(offer.command, game=game)
            came = set(after.state.visitors.waiting) - set(game.state.visitors.waiting)
            trial.same(offer.friend is not None, bool(came))
            if offer.clock == "insight":
                stocks = [(game.sect.state.insight, after.sect.state.insight)]
            else:
                stocks = [
                    (each.training, after.sect.disciple(each.id).training)
                    for each in game.sect.state.disciples
                ]
            for before, paid in stocks:
                if before.rate:
                    ms = round((paid.at(game.now) - before.at(game.now)) / before.rate) * 1000
                    said = trial.translator.text(f"visitors.card.{offer.clock}", time=Duration(ms))
                    trial.same(offer.pays == said, True)
            if " qi" in offer.gift and after.sect.qi < 10**9 * game.sect.state.qi.rate:
                trial.same(figures(offer.gift)[0], after.sect.qi - game.sect.qi)
