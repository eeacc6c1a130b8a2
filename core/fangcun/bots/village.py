"""How bots answer the village's prayers. Each function returns how many decisions it made."""

from fangcun.bots.bot import attempt
from fangcun.content.village.village import BUILDINGS, QUARTERS
from fangcun.game.game import Game
from fangcun.game.village.lanterns import free_sites, lanterns_gained, plan_of
from fangcun.game.village.prayers import AnswerPrayer, can_answer


def take_the_first(game: Game) -> int:
    if not can_answer(game):
        return 0
    return attempt(game, AnswerPrayer(game.state.village.prayers[0], free_sites(game)[0]))


def build_well(game: Game) -> int:
    """The most lanterns, and among equals a quarter that speeds the gates."""
    if not can_answer(game):
        return 0
    plan = plan_of(game)

    def merit(answer: AnswerPrayer) -> tuple[int, bool]:
        stat = QUARTERS[BUILDINGS[answer.building].quarter].effect.stat
        return lanterns_gained(plan, answer.building, answer.site), stat in ("insight", "training")

    answers = (AnswerPrayer(each, site) for each in game.state.village.prayers for site in free_sites(game))
    return attempt(game, max(answers, key=merit))
