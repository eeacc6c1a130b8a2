"""The side games' screens. Each is shown only its own state, its prize and who sits at the table."""

from functools import partial
from typing import Any

from fangcun.game.rewards import paid_wins_left, wins_pay_again_in
from fangcun.kernel.clock import DAY
from fangcun.sidegames.registry import SIDE_GAMES
from fangcun.sidegames.side_game import SideGame, SideViewContext, TableMate
from fangcun.viewkit.screen import Screen
from fangcun.views.companions.pieces import companion_figures
from fangcun.views.context import ViewContext


def _side_context(side_game: SideGame[Any, Any], context: ViewContext) -> SideViewContext[Any]:
    mates = [
        TableMate(each.id, each.name, each.look, each.temperament)
        for each in companion_figures(context.game.sect, context.translator)
    ]
    return SideViewContext(
        state=side_game.state_in(context.game.state),
        translator=context.translator,
        prize=side_game.prize,
        paid_wins_left=paid_wins_left(context.game, side_game.id),
        pays_again_in=wins_pay_again_in(context.game),
        today=context.calendar.local(context.game.now).date(),
        companions=mates,
        companion=mates[context.game.now // DAY % len(mates)] if mates else None,
        packs=context.packs,
    )


SIDE_GAME_SCREENS: dict[str, Screen[ViewContext]] = {
    each.id: each.load_screen().adapted(partial(_side_context, each)) for each in SIDE_GAMES
}
