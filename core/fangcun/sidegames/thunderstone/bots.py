"""Bots that play Thunderstone from what a player can see."""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from fangcun.kernel.records import Command
from fangcun.sidegames.side_game import Bot
from fangcun.sidegames.thunderstone.content.storybook import Chapter
from fangcun.sidegames.thunderstone.rules.advice import advise
from fangcun.sidegames.thunderstone.rules.cards import TOP_LEVEL, Card
from fangcun.sidegames.thunderstone.rules.dealing import deal, deal_chapter
from fangcun.sidegames.thunderstone.rules.feature import DelveBegin
from fangcun.sidegames.thunderstone.rules.moves import Move, make
from fangcun.sidegames.thunderstone.rules.player_view import PlayerView, player_view
from fangcun.sidegames.thunderstone.rules.state import MOST_SEED, Difficulty, ThunderstoneState
from fangcun.sidegames.thunderstone.rules.table import Table

Player = Callable[[PlayerView, random.Random], Move]

BOTS: dict[str, Player] = {
    "random": lambda seen, chance: chance.choice(seen.moves),
    "sensible": lambda seen, chance: advise(seen).move,
}


def as_bot(player: Player) -> Bot[ThunderstoneState]:
    """A bot that plays one game at normal difficulty, with the built-in cards."""

    def commands(state: ThunderstoneState, seed: int) -> Iterator[Command]:
        chance = random.Random(seed)
        yield DelveBegin(seed=seed)
        while state.delve and not state.delve.outcome:
            yield player(player_view(Table(state.delve)), chance)

    return commands


@dataclass
class Tally:
    games: int = 0
    wins: int = 0
    wins_with_level_3: int = 0
    turns: int = 0
    fights_won: int = 0
    offered: Counter[str] = field(default_factory=Counter)
    bought: Counter[str] = field(default_factory=Counter)
    """In how many games each card was bought at least once."""

    def add(self, table: Table) -> None:
        won = table.delve.outcome == "won"
        self.games += 1
        self.wins += won
        self.turns += table.delve.turn
        self.fights_won += len(table.slain())
        self.wins_with_level_3 += won and any(
            c.type == "hero" and c.level == TOP_LEVEL for c in table.owned()
        )
        self.offered.update(card.id for card in table.wares)
        self.bought.update({entry.card for entry in table.delve.log if entry.deed == "bought"})

    def buy_rates(self) -> dict[str, float]:
        return {card: self.bought[card] / games for card, games in sorted(self.offered.items())}


def play(bot: Player, game: Sequence[Card] | Chapter, seed: int, difficulty: Difficulty = "normal") -> Table:
    """Play a chapter, or a free game from a set of cards. No companion helps."""
    delve = (
        deal_chapter(game, seed, difficulty) if isinstance(game, Chapter) else deal(game, seed, difficulty)
    )
    table, chance = Table(delve), random.Random(seed)
    while not table.delve.outcome:
        make(table, bot(player_view(table), chance))
    return table


def simulate(
    bot: Player,
    game: Sequence[Card] | Chapter,
    runs: int,
    seed: int,
    difficulty: Difficulty = "normal",
    on_progress: Callable[[int], None] = lambda done: None,
) -> Tally:
    tally, seeds = Tally(), random.Random(str(seed))
    for _ in range(runs):
        tally.add(play(bot, game, seeds.randint(0, MOST_SEED), difficulty))
        on_progress(tally.games)
    return tally
