"""What a commission's card promises: its pay, and the wait after a swap."""

from fangcun.game.commissions.board import HandInCommission, SeeCommissions, SwapCommission, due_at
from fangcun.game.commissions.chaining import ChainCommission
from fangcun.kernel.clock import HOUR, MINUTE
from tests.game.commissions.boards import finish, post
from tests.playing import opened
from tests.previews.promises import covers, figures, no_preview

no_preview("it changes no figure", SeeCommissions)
no_preview("the card shows the time once the goal chain has set to work", ChainCommission)


@covers(HandInCommission)
def a_commission_pays_what_its_card_says(trial):
    game = opened(trial.copy(), "commissions")
    if post(game, "view"):
        finish(game)
        pay = {each.kind: figures(each.text) for each in trial.view("commissions", game).places[0].card.pay}
        before, after = game.sect, trial.after(HandInCommission(0), game=game).sect
        trial.same(pay["insight"][0], after.insight - before.insight, within=1)
        for number, disciple in before.roster.items():
            gained = after.roster[number].training.at(after.now) - disciple.training.at(before.now)
            trial.same(pay["training"][0] * disciple.training.rate * MINUTE / 1000, gained)


@covers(SwapCommission)
def a_swap_costs_the_wait_that_it_names(trial):
    game = opened(trial.copy(), "commissions")
    if post(game, "view"):
        (hours,) = figures(trial.view("commissions", game).swap)
        trial.same(hours * HOUR, due_at(trial.after(SwapCommission(0), game=game), 0) - game.now)
