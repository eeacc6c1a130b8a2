"""The careless player: the cheapest of everything, default placement, and automation as it comes."""

from collections.abc import Callable

from fangcun.automation.switches import SetSteward
from fangcun.bots import beasts, buying, commissions, heavens, luck, stars, trials, village, visitors
from fangcun.bots.bot import Bot, attempt
from fangcun.bots.timetables import three_a_day
from fangcun.content.doctrine.doctrine import Technique
from fangcun.game.game import Game
from fangcun.kernel.numbers import in_game_context
from fangcun.sect.disciples.growth import LearnNodes, open_nodes, tree_points
from fangcun.sect.disciples.pats import Pat
from fangcun.sect.disciples.roster import Ascend, Recruit, free_seats
from fangcun.sect.disciples.training import LAST_STAGE, BreakThrough
from fangcun.sect.doctrine.learning import Learn
from fangcun.sect.doctrine.techniques import learnable
from fangcun.sect.realms.gates import HoldCeremony
from fangcun.sect.state import Disciple


class Careless(Bot):
    """Every visit does the same chores. The thoughtful player overrides the choices made in them."""

    def __init__(self, timetable: Callable[[int], int] = three_a_day) -> None:
        self._timetable = timetable
        self.decisions = 0
        """How many choices it has made between things that differ, such as a visitor's two offers."""

    def next_visit(self, after: int) -> int:
        return self._timetable(after)

    @in_game_context
    def visit(self, game: Game) -> int:
        game.apply(Pat())
        if game.sect.state.gate_open:
            attempt(game, HoldCeremony())
        self.decisions += self.choose_decree(game) + self.answer_visitors(game)
        heavens.read_on(game)
        luck.collect(game)
        self.hand_in_commissions(game)
        self.decisions += self.set_echoes(game)
        purchases = self._learn(game) + self._tend_disciples(game) + self.buy(game)
        self._switch_on(game)
        self.plan(game)
        self.decisions += self.raise_beasts_and_village(game)
        self.decisions += self.play_trials(game)
        return purchases

    def hand_in_commissions(self, game: Game) -> None:
        commissions.hand_in(game)

    def answer_visitors(self, game: Game) -> int:
        return visitors.answer_with_the_first(game)

    def buy(self, game: Game) -> int:
        return buying.buy(game, buying.by_price)

    def technique(self, game: Game) -> Technique | None:
        return next(iter(learnable(game.sect)), None)

    def choose_decree(self, game: Game) -> int:
        return heavens.take_the_first(game)

    def grade(self, game: Game) -> int:
        return 0

    def candidate(self, game: Game) -> int | None:
        """Whom to recruit. None takes the first."""
        return None

    def tree_node(self, disciple: Disciple) -> str:
        return open_nodes(disciple.nodes)[0].id

    def set_echoes(self, game: Game) -> int:
        return stars.set_first(game)

    def set_up(self, game: Game, steward: str) -> None:
        """Choose a steward's settings just before it is switched on. This bot keeps the defaults."""

    def plan(self, game: Game) -> None:
        """Choose the layout, recipes and duties. This bot leaves them as they are."""

    def raise_beasts_and_village(self, game: Game) -> int:
        return beasts.take_the_first(game) + village.take_the_first(game)

    def play_trials(self, game: Game) -> int:
        return trials.play_as_usual(game)

    def _learn(self, game: Game) -> int:
        sect, learned = game.sect, 0
        if game.automation.stewards["auto_learn"].on:
            return 0
        while (technique := self.technique(game)) and technique.price <= sect.insight:
            game.apply(Learn(technique.id))
            learned += 1
        return learned

    def _tend_disciples(self, game: Game) -> int:
        sect, recruited = game.sect, 0
        for disciple in list(sect.state.disciples):
            while disciple.ready and attempt(game, BreakThrough(disciple.id)):
                pass
            while (
                not game.automation.stewards["templates"].on
                and tree_points(sect, disciple)
                and open_nodes(disciple.nodes)
            ):
                game.apply(LearnNodes(disciple.id, [self.tree_node(disciple)]))
            if disciple.stage == LAST_STAGE:
                attempt(game, Ascend(disciple.id))
        while free_seats(sect) > 0 and attempt(game, Recruit(self.grade(game), self.candidate(game))):
            self.decisions += bool(sect.state.candidates)
            recruited += 1
        return recruited

    def _switch_on(self, game: Game) -> None:
        for name, steward in game.automation.stewards.items():
            if not steward.on and game.sect.has(name):
                self.set_up(game, name)
                game.apply(SetSteward(name))
