"""What a player can know of a delve. Bots, hints and the page get nothing else."""

from dataclasses import dataclass

from fangcun.sidegames.thunderstone.rules.battle import Battle, battle
from fangcun.sidegames.thunderstone.rules.cards import Card, is_for_sale, promotes_to
from fangcun.sidegames.thunderstone.rules.moves import (
    DelveBuy,
    DelveDestroy,
    DelveEndTurn,
    DelveFight,
    DelveKeep,
    DelveLevel,
    DelveRest,
    Move,
    objection,
)
from fangcun.sidegames.thunderstone.rules.state import Action, Piece
from fangcun.sidegames.thunderstone.rules.table import Table


@dataclass(frozen=True)
class PlayerView:
    cards: dict[str, Card]
    boss: Card
    turn: int
    ahead_of_boss: int
    xp: int
    action: Action | None
    hand: dict[Piece, Card]
    kept: list[Piece]
    hall: list[Card]
    battles: list[Battle]
    """The result that the hand would have against each monster in the hall."""
    owned: list[Card]
    deck: list[Card]
    """Sorted, as is `dungeon`: a player can work out what a pile holds, but not its order."""
    dungeon: list[Card]
    moves: list[Move]
    """Every legal move but undo."""


def player_view(table: Table) -> PlayerView:
    board, hand = table.board, table.hand()
    hall = [table.card(piece) for piece in board.hall]
    return PlayerView(
        cards=table.cards,
        boss=table.boss,
        turn=table.delve.turn,
        ahead_of_boss=table.ahead_of_boss(),
        xp=board.xp,
        action=board.action,
        hand=dict(zip(board.hand, hand, strict=True)),
        kept=list(board.kept),
        hall=hall,
        battles=[battle(hand, foe, rank) for rank, foe in enumerate(hall, 1)],
        owned=table.owned(),
        deck=[table.card(piece) for piece in sorted(board.deck)],
        dungeon=[table.card(piece) for piece in sorted(board.dungeon)],
        moves=[move for move in _candidates(table) if objection(table, move) is None],
    )


def _candidates(table: Table) -> list[Move]:
    board, cards = table.board, table.delve.cards
    moves: list[Move] = [DelveEndTurn()]
    if board.action is None:
        moves += [DelveRest(), *(DelveFight(rank + 1) for rank in range(len(board.hall)))]
    if board.action == "rest":
        moves += [kind(piece) for kind in (DelveKeep, DelveDestroy) for piece in board.hand]
    if table.may_shop():
        gold = table.gold()
        moves += [DelveBuy(card.id) for card in cards if card.cost <= gold and is_for_sale(card)]
    for piece, hero in zip(board.hand, table.hand(), strict=True):
        if hero.type == "hero" and hero.xp_cost <= board.xp:
            moves += [DelveLevel(piece, card.id) for card in cards if promotes_to(hero, card)]
    return moves
