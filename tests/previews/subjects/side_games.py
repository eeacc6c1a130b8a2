"""King of Cheats and Thunderstone. They know nothing of the sect, so each trial plays a game of its own."""

from typing import get_args

from fangcun import Game
from fangcun.content.companions.companions import TemperamentId
from fangcun.kernel.chance import Chance
from fangcun.sidegames.dice.bots.players import PLAYERS
from fangcun.sidegames.dice.rules import moves as dice
from fangcun.sidegames.dice.rules.legal_moves import legal_moves
from fangcun.sidegames.thunderstone.content.storybook import CHAPTERS
from fangcun.sidegames.thunderstone.rules import feature as delving
from fangcun.sidegames.thunderstone.rules import moves as delve
from fangcun.sidegames.thunderstone.rules.advice import advise
from fangcun.sidegames.thunderstone.rules.player_view import player_view
from tests.previews.promises import covers, no_preview
from tests.sidegames.thunderstone.delving import begun_chapter

DEALS = (dice.DiceBuyDie, dice.DiceBuyBlessing, dice.DiceUpgrade, dice.DiceSell)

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
    delving.DelveBegin,
    delving.DelveBeginChapter,
    delving.DelveBeginDaily,
    delving.DelveLeave,
    delving.DelveChooseSet,
    delve.DelveRest,
    delve.DelveDestroy,
    delve.DelveKeep,
    delve.DelveUndo,
)


def dice_run_until(trial, reached):
    """A game whose run has got there, or None if the run was lost first."""
    game, whim = Game.new(trial.random.randrange(10**9)), Chance(0)
    game.apply(dice.DiceStart(trial.view("dice", game).lobby.starters[0].die.id))
    run = game.state.dice.run
    while run.underway and not reached(run):
        game.apply(PLAYERS["honest"](run, whim))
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


@covers(*DEALS)
def dice_shop(trial):
    if game := dice_run_until(trial, lambda run: run.phase == "shop"):
        run = game.state.dice.run
        run.chips += 100
        game.apply(dice.DiceBuyDie(0))  # the only die cannot be sold
        shop = trial.view("dice", game).run.shop
        deals = [move for move in legal_moves(run) if getattr(move, "value", None) is None]
        for move in (each for kind in DEALS for each in trial.some(m for m in deals if type(m) is kind)):
            match move:
                case dice.DiceBuyDie():
                    deal, certain = shop.dice[move.offer].deal, True
                case dice.DiceBuyBlessing():
                    deal, certain = shop.blessings[move.offer].deal, False
                case dice.DiceUpgrade():
                    fitting = shop.upgrades[move.offer].fittings[move.slot]
                    deal, certain = fitting.deal, fitting.after is not None
                case dice.DiceSell():
                    deal, certain = shop.sales[move.slot], True
            after = trial.after(move, game=game)
            trial.same(deal.price, abs(after.state.dice.run.chips - run.chips))
            if certain:
                got = trial.view("dice", after).run
                trial.same((deal.odds.text, deal.average), (got.odds.text, got.average))


@covers(delve.DelveFight, delve.DelveBuy, delve.DelveLevel, delve.DelveEndTurn)
def thunderstone_turns(trial):
    game = Game.new(1)
    seed, chapter = trial.random.randrange(10**6), trial.random.choice([None, *CHAPTERS])
    if chapter:
        begun_chapter(chapter, seed, temperament=trial.random.choice(get_args(TemperamentId)), game=game)
    else:
        game.apply(delving.DelveBegin(seed=seed))
    table, looks_from = game.side_games["thunderstone"].table(), trial.random.randrange(1, 15)
    while not table.delve.outcome and table.delve.turn < looks_from + 3:
        move = advise(player_view(table)).move
        board = trial.view("thunderstone", game).board if table.delve.turn >= looks_from else None
        escaped = len(table.board.escaped)
        game.apply(move)
        if board:
            same_turn(trial, board, move, table, escaped)


def same_turn(trial, board, move, table, escaped):
    match move:
        case delve.DelveFight():
            shown = board.hall[move.rank - 1]
            fight = next(
                each for each in reversed(table.delve.log) if each.deed in ("slew", "failed", "wounded")
            )
            trial.same((shown.wins, shown.final_attack), (fight.deed == "slew", fight.amount))
        case delve.DelveBuy():
            stack = next(each for each in board.village if each.face.id == move.card)
            trial.same((stack.open, stack.stock - 1), (True, table.board.stock[move.card]))
        case delve.DelveLevel():
            card = next(each for each in board.hand if each.piece == move.piece)
            trial.same(card.level_cost, board.xp - table.board.xp)
        case delve.DelveEndTurn():
            trial.same(board.escaping is not None, len(table.board.escaped) > escaped)
            trial.same(board.boss_escaping, table.delve.outcome == "lost")
