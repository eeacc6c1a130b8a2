"""King of Cheats. It knows nothing of the sect, so each trial plays a game of its own."""

from typing import get_args

from fangcun import Game
from fangcun.kernel.chance import Chance
from fangcun.sidegames.dice.bots.players import PLAYERS
from fangcun.sidegames.dice.rules import moves as dice
from fangcun.sidegames.dice.rules.legal_moves import legal_moves
from tests.previews.promises import covers, no_preview
from tests.sidegames.dice.seating import seated

DEALS = (*get_args(dice.Deal), dice.DiceReroll)

no_preview(
    "only odds are shown, which tests/sidegames/dice/test_odds.py checks",
    dice.DiceChoose,
    dice.DiceThrow,
    dice.DiceBless,
    dice.DiceLeaveShop,
)
no_preview(
    "it starts, leaves or steps through a game, and promises no figure",
    dice.DiceStart,
    dice.DiceGoOn,
    dice.DiceLand,
)


def dice_run_until(trial, reached):
    """A game whose run has got there, or None if the run was lost first."""
    game, whim = Game.new(trial.random.randrange(10**9)), Chance(0)
    game.apply(dice.DiceStart(trial.view("dice", game).lobby.starters[0].die.id))
    run = game.state.dice.run
    while run.underway and not reached(run):
        game.apply(PLAYERS["honest"](run, whim)[0])
    return game if run.underway else None


@covers(dice.DiceScore, dice.DiceNudge)
def dice_throw(trial):
    if game := dice_run_until(trial, lambda run: run.level.throw and run.level.throw.rolling):
        lying, hand = trial.view("dice", game).run.level.lying, game.state.dice.run.level.hand
        scored = trial.after(dice.DiceScore(), game=game)
        trial.same(lying.score, scored.state.dice.run.best_throw)
        for place, choice in trial.some(
            (at, each) for at, choices in enumerate(lying.nudges) for each in choices
        ):
            nudged = trial.after(dice.DiceNudge(hand[place], choice.face), game=game)
            run = nudged.state.dice.run
            if not run.level.caught:
                if run.level.throw:
                    nudged.apply(dice.DiceScore())
                trial.same(choice.score, run.best_throw)


@covers(dice.DicePalm)
def dice_palm(trial):
    game = seated("d6", "d4", "middle", "d8", seed=trial.random.randrange(10**9), call=9, charms=["monkey"])
    game.apply(dice.DiceThrow())
    (spare,) = trial.view("dice", game).run.level.sleeve
    for choice in spare.palms:
        palmed = trial.after(dice.DicePalm(spare.slot, choice.slot), game=game)
        trial.same(choice.score, palmed.state.dice.run.best_throw)


@covers(*DEALS)
def dice_shop(trial):
    if game := dice_run_until(trial, lambda run: run.phase == "shop"):
        run = game.state.dice.run
        run.chips += 100
        game.apply(dice.DiceBuyDie(0))  # the only die cannot be sold
        run.charms = ["dot"]
        for move in (
            each for kind in DEALS for each in trial.some(m for m in legal_moves(run) if type(m) is kind)
        ):
            opened = {"selling": getattr(move, "charm", getattr(move, "slot", None))}
            if isinstance(move, dice.DiceUpgrade):
                opened = {"bench": move.offer, "carving": [move.value] * len(run.dice)}
            shop, certain = trial.view("dice", game, **opened).run.shop, True
            match move:
                case dice.DiceBuyDie():
                    deal = shop.dice[move.offer].deal
                case dice.DiceBuyCharm():
                    deal = shop.charms[move.offer].deal
                case dice.DiceBuyManual():
                    deal = shop.manuals[move.offer].deal
                case dice.DiceBuyBlessing():
                    deal, certain = shop.blessings[move.offer].deal, False
                case dice.DiceUpgrade():
                    fitting = shop.upgrades[move.offer].fittings[move.slot]
                    deal, certain = fitting.deal, fitting.after is not None
                case dice.DiceSell():
                    deal = shop.sales[move.slot]
                case dice.DiceSellCharm():
                    deal = shop.charm_sales[0]
                case dice.DiceReroll():
                    deal, certain = shop.reroll, False
            after = trial.after(move, game=game)
            trial.same(deal.price, abs(after.state.dice.run.chips - run.chips))
            if certain:
                got = trial.view("dice", after).run
                trial.same((deal.odds.text, deal.average), (got.odds.text, got.average))
