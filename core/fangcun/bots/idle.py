"""The idle player, who leaves everything to the stewards and comes only for the ceremonies."""

from fangcun.bots import heavens
from fangcun.bots.bot import Bot, attempt
from fangcun.bots.timetables import once_a_day
from fangcun.game.game import Game
from fangcun.sect.realms.gates import HoldCeremony


class Idle(Bot):
    def next_visit(self, after: int) -> int:
        return once_a_day(after)

    def visit(self, game: Game) -> int:
        if game.sect.state.gate_open:
            attempt(game, HoldCeremony())
        heavens.take_the_first(game)
        return 0
