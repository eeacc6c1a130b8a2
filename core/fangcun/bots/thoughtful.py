"""The thoughtful player, who weighs each choice. It can ignore one concern, to measure what that is worth."""

from collections.abc import Callable
from decimal import Decimal
from typing import Literal

from fangcun.automation.rules.actions import RuleAction
from fangcun.automation.rules.book import SetRules
from fangcun.automation.rules.rule import Rule
from fangcun.automation.stewards.learning import SetAutoLearn, next_for
from fangcun.automation.stewards.recruiting import SetAutoRecruit
from fangcun.automation.stewards.templates import SetTemplates
from fangcun.bots import (
    arranging,
    beasts,
    buying,
    choices,
    crafting,
    heavens,
    luck,
    staffing,
    stars,
    talisman_sets,
    trials,
    village,
    visitors,
)
from fangcun.bots.careless import Careless
from fangcun.bots.commissions import Contractor
from fangcun.content.disciples.disciples import GRADES
from fangcun.content.doctrine.doctrine import Technique
from fangcun.content.halls.halls import RANKS
from fangcun.game.game import Game
from fangcun.kernel.clock import DAY, HOUR
from fangcun.sect.disciples.duties import seats
from fangcun.sect.disciples.growth import open_nodes
from fangcun.sect.disciples.roster import recruit_price
from fangcun.sect.state import Disciple

Concern = Literal["items", "layout", "duties", "visitors"]

_AIMS = ["seats", "insight", "cultivation", "training", "qi"]
_BRANCHES = ["practice", "wisdom", "diligence", "skill", "fortune"]
_PURCHASE_PERCENT = 25
"""The most of the qi in hand that one purchase may cost, so that some is always left for a good recruit."""
_PURCHASE_PERCENT_IN_HEAVEN, _RECRUIT_PERCENT_IN_HEAVEN = 2, 50
"""A heaven waits only on echoes, so qi goes to the best recruits first. Halls would eat it on every visit."""


class Thoughtful(Careless):
    def __init__(self, timetable: Callable[[int], int], *, ignores: Concern | None = None) -> None:
        super().__init__(timetable)
        self._ignores = ignores
        self._planned_for: tuple[int, ...] = ()
        self._arranged_for: tuple[int, ...] = ()
        self._contractor = Contractor()

    def hand_in_commissions(self, game: Game) -> None:
        self._contractor.hand_in(game)

    def answer_visitors(self, game: Game) -> int:
        return visitors.answer_at_random(game) if self._ignores == "visitors" else visitors.answer_well(game)

    def buy(self, game: Game) -> int:
        return buying.buy(game, buying.by_payback, Decimal(_purchase_percent(game)) / 100)

    def technique(self, game: Game) -> Technique | None:
        return next(filter(None, (next_for(game.sect, aim) for aim in _AIMS)), None) or super().technique(
            game
        )

    def choose_decree(self, game: Game) -> int:
        return heavens.choose_well(game)

    def grade(self, game: Game) -> int:
        budget = game.sect.qi * _recruit_percent(game) / 100
        return max((n for n in range(len(GRADES)) if recruit_price(game.sect, n) <= budget), default=0)

    def candidate(self, game: Game) -> int | None:
        return choices.candidate(game.sect)

    def tree_node(self, disciple: Disciple) -> str:
        return min(open_nodes(disciple.nodes), key=lambda node: _BRANCHES.index(node.branch)).id

    def set_echoes(self, game: Game) -> int:
        return stars.set_brightest(game)

    def set_up(self, game: Game, steward: str) -> None:
        if steward == "auto_learn":
            game.apply(SetAutoLearn(_AIMS))

    def raise_beasts_and_village(self, game: Game) -> int:
        return beasts.raise_well(game) + village.build_well(game)

    def play_trials(self, game: Game) -> int:
        return trials.play_to_the_law(game)

    def plan(self, game: Game) -> None:
        """Do the chores on every visit. Rethink the rest on a new hall, unlock or decree, and twice a day."""
        sect = game.sect
        luck.stake_bonuses(game)
        if self._ignores != "items":
            staffing.temper_roots(game)
        if self._ignores != "duties":
            staffing.place_by_hand(game)
        self.decisions += choices.mind_the_gate(game) + choices.travel(
            game, self.next_visit(game.now) - game.now
        )
        news = len(sect.state.halls), len(game.state.record.unlocks), len(sect.state.decrees.kept)
        occasion = (*news, game.now // (12 * HOUR))
        if occasion != self._planned_for:
            self._planned_for = occasion
            self._contractor.put_everything_back(game)
            self._rethink(game)
        self.decisions += self._contractor.set_about(game)

    def _rethink(self, game: Game) -> None:
        sect = game.sect
        if self._ignores != "items":
            crafting.choose_recipes(game)
            crafting.place_arrays(game)
        if self._ignores != "layout":
            self._arrange(game)
        if self._ignores != "duties":
            staffing.set_quotas(game)
        self.decisions += talisman_sets.wear_best(game)
        if sect.has("rules"):
            game.apply(SetRules([Rule(RuleAction("buy_best", share=_purchase_percent(game)))]))
        if sect.has("auto_recruit"):
            game.apply(SetAutoRecruit(len(GRADES) - 1, _recruit_percent(game)))
        if sect.has("templates"):
            game.apply(SetTemplates(_BRANCHES, 0 if self._ignores == "items" else RANKS))

    def _arrange(self, game: Game) -> None:
        """Planning for decrees takes more thought, so it is done for each new one and every few days."""
        if not game.sect.state.decrees.kept:
            arranging.arrange(game)
        elif (occasion := (len(game.sect.state.decrees.kept), game.now // (5 * DAY))) != self._arranged_for:
            self._arranged_for = occasion
            heavens.arrange(game)


def _purchase_percent(game: Game) -> int:
    if game.sect.state.heaven:
        return _PURCHASE_PERCENT_IN_HEAVEN
    return 100 if game.now < DAY else _PURCHASE_PERCENT


def _recruit_percent(game: Game) -> int:
    """The percentage of the qi in hand that a recruit may cost. It falls as there are more seats to fill."""
    return _RECRUIT_PERCENT_IN_HEAVEN if game.sect.state.heaven else min(100, 600 // seats(game.sect))
