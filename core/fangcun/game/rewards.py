"""Pays the sect for a win in a side game, up to a limit for each day of game time."""

from functools import partial
from typing import Any

from fangcun.game.state import PaidWins
from fangcun.game.subsystems import Subsystems
from fangcun.kernel.clock import DAY, MINUTE
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, message
from fangcun.kernel.records import Event
from fangcun.sidegames.registry import SIDE_GAMES
from fangcun.sidegames.side_game import SideGame

PRIZES = {each.id: each.prize for each in SIDE_GAMES}

feature = Feature[Subsystems]()


class WinPaid(Event, tag="win_paid"):
    side_game: str
    tokens: int
    chest: int | None

    def headline(self) -> Message:
        return (
            message("event.prize_tokens", count=self.tokens) if self.tokens else message("event.prize_chest")
        )


def paid_wins_left(game: Subsystems, side_game: str) -> int:
    paid = game.state.paid_wins
    today = paid.wins.get(side_game, 0) if paid.day == game.now // DAY else 0
    return max(0, PRIZES[side_game].wins_a_day - today)


def wins_pay_again_in(game: Subsystems) -> int:
    """Milliseconds, rounded up to a minute so that a view of it does not change every second."""
    return DAY - game.now % DAY // MINUTE * MINUTE


def pay_win(game: Subsystems, side_game: str) -> None:
    if not paid_wins_left(game, side_game):
        return
    if game.state.paid_wins.day != game.now // DAY:
        game.state.paid_wins = PaidWins(game.now // DAY)
    wins, purse, prize = game.state.paid_wins.wins, game.state.purse, PRIZES[side_game]
    wins[side_game] = wins.get(side_game, 0) + 1
    purse.tokens += prize.tokens
    if prize.chest is not None:
        purse.chests[prize.chest] += 1
    game.world.report(WinPaid(side_game, prize.tokens, prize.chest))


def _pay_if_won(side_game: SideGame[Any, Any], game: Subsystems, event: Event) -> None:
    if side_game.is_win(event):
        pay_win(game, side_game.id)


for _side_game in SIDE_GAMES:
    feature.reaction(_side_game.win_event)(partial(_pay_if_won, _side_game))
