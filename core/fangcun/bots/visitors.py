"""How bots answer visitors. Each way returns how many it answered."""

from collections.abc import Callable

from fangcun.game.game import Game
from fangcun.game.visitors.calls import AnswerVisitor, visit_of
from fangcun.game.visitors.offers import appraise
from fangcun.kernel.chance import Chance
from fangcun.sect.realms.gates import gate_of


def answer_well(game: Game) -> int:
    """Take the offer that pays longer. Of two that are level, take insight once the gate has its echoes."""
    sect = game.sect

    def prefers_second(visitor: str) -> bool:
        clock = "insight" if sect.state.echoes >= gate_of(sect).echoes else "training"
        first, second = appraise(sect, visit_of(game, visitor))
        return (second.ms, second.offer.pays == clock) > (first.ms, first.offer.pays == clock)

    return _answer(game, prefers_second)


def answer_with_the_first(game: Game) -> int:
    return _answer(game, lambda _: False)


def answer_at_random(game: Game) -> int:
    """Toss a coin of the bot's own, which leaves the game's chance alone."""
    coin = Chance(game.world.chance.seed)
    return _answer(game, lambda visitor: coin.below(f"bot/{visitor}/{game.now}", 2) == 1)


def _answer(game: Game, prefers_second: Callable[[str], bool]) -> int:
    """Answer until the bench is empty, friends included."""
    answered = 0
    while waiting := game.state.visitors.in_order():
        game.apply(AnswerVisitor(waiting[0], 1 if prefers_second(waiting[0]) else 0))
        answered += 1
    return answered
