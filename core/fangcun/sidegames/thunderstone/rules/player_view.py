"""What a player can know of a delve. Bots, hints and the page get nothing else."""

from dataclasses import dataclass
from functools import cached_property

from fangcun.sidegames.thunderstone.rules.battle import Battle, battle
from fangcun.sidegames.thunderstone.rules.cards import Card
from fangcun.sidegames.thunderstone.rules.moves import (
    DelveBuy,
    DelveDestroy,
    DelveEndTurn,
    DelveFight,
    DelveKeep,
    DelveLevel,
    DelveRest,
    Move,
)
from fangcun.sidegames.thunderstone.rules.setting import Setting
from fangcun.sidegames.thunderstone.rules.state import Action, Piece
from fangcun.sidegames.thunderstone.rules.table import Table


@dataclass
class PlayerView:
    cards: dict[str, Card]
    setting: Setting
    boss: Card
    """As it was dealt. In `hall`, each monster has the health that it has now."""
    turn: int
    ahead_of_boss: int
    xp: int
    action: Action | None
    hand: dict[Piece, Card]
    kept: list[Piece]
    most_kept: int
    hall: list[Card]
    owned: list[Card]
    deck: list[Card]
    """Sorted, as is `dungeon`: a player can work out what a pile holds, but not its order."""
    dungeon: list[Card]
    moves: list[Move]
    """Every legal move but undo."""

    @cached_property
    def battles(self) -> list[Battle]:
        """The result that the hand would have against each monster in the hall."""
        hand = list(self.hand.values())
        return [battle(hand, foe, rank, self.setting) for rank, foe in enumerate(self.hall, 1)]


def player_view(table: Table) -> PlayerView:
    board = table.board
    return PlayerView(
        cards=table.cards,
        setting=table.setting(),
        boss=table.boss,
        turn=table.delve.turn,
        ahead_of_boss=table.ahead_of_boss(),
        xp=board.xp,
        action=board.action,
        hand=dict(zip(board.hand, table.hand(), strict=True)),
        kept=list(board.kept),
        most_kept=table.most_kept(),
        hall=[table.foe(piece) for piece in board.hall],
        owned=table.owned(),
        deck=table.cards_of(sorted(board.deck)),
        dungeon=table.cards_of(sorted(board.dungeon)),
        moves=_legal_moves(table),
    )


def _legal_moves(table: Table) -> list[Move]:
    """The moves to which `objection` has none. Asking it about each would take most of a bot's time."""
    if table.delve.outcome:
        return []
    board = table.board
    held = [piece for piece in board.hand if piece not in board.leaving]
    moves: list[Move] = [DelveEndTurn()]
    if board.action is None:
        moves += [DelveRest(), *(DelveFight(rank + 1) for rank in range(len(board.hall)))]
    if table.may_keep():
        moves += map(DelveKeep, held if len(board.kept) < table.most_kept() else board.kept)
    if table.may_destroy() and not table.destroying():
        moves += map(DelveDestroy, held)
    if table.may_shop():
        gold = table.gold()
        moves += [DelveBuy(card.id) for card in table.wares if card.cost <= gold and board.stock[card.id]]
    if table.may_level():
        for piece, hero in zip(held, table.cards_of(held), strict=True):
            if hero.type == "hero" and hero.xp_cost <= board.xp:
                moves += [
                    DelveLevel(piece, card.id) for card in table.promotions[hero.id] if board.stock[card.id]
                ]
    return moves
