"""The moves of a turn. Nothing hidden shows until the turn ends, so each move before that can be undone."""

import copy
from typing import Annotated, assert_never

import msgspec

from fangcun.kernel.messages import Refused
from fangcun.kernel.records import Command
from fangcun.sidegames.thunderstone.rules.battle import RANKS, Battle, battle
from fangcun.sidegames.thunderstone.rules.cards import CURSE, Card, is_for_sale, promotes_to
from fangcun.sidegames.thunderstone.rules.setting import Setting
from fangcun.sidegames.thunderstone.rules.state import LogKind, Piece, card_id
from fangcun.sidegames.thunderstone.rules.table import Table

MOST_UNDO_STEPS = 30
"""Undo needs a limit: a card can be kept and released without end, and each step saves a whole board."""


class DelveBuy(Command, tag="delve_buy"):
    card: str


class DelveLevel(Command, tag="delve_level"):
    piece: Piece
    into: str


class DelveRest(Command, tag="delve_rest"):
    pass


class DelveDestroy(Command, tag="delve_destroy"):
    piece: Piece


class DelveKeep(Command, tag="delve_keep"):
    """Keeps a card for the next hand, or lets a kept one go."""

    piece: Piece


class DelveFight(Command, tag="delve_fight"):
    rank: Annotated[int, msgspec.Meta(ge=1, le=RANKS)]


class DelveUndo(Command, tag="delve_undo"):
    pass


class DelveEndTurn(Command, tag="delve_end_turn"):
    pass


Move = DelveBuy | DelveLevel | DelveRest | DelveDestroy | DelveKeep | DelveFight | DelveUndo | DelveEndTurn


def objection(table: Table, move: Move) -> Refused | None:
    """Why the move cannot be made now, if it cannot."""
    board = table.board
    if table.delve.outcome:
        return Refused("thunderstone.refused.over")
    if isinstance(move, DelveLevel | DelveDestroy | DelveKeep) and (
        move.piece not in board.hand or move.piece in board.leaving
    ):
        return Refused("thunderstone.refused.not_in_hand")
    match move:
        case DelveBuy():
            return _against_buying(table, move)
        case DelveLevel():
            return _against_levelling(table, move)
        case DelveRest() | DelveFight() if board.action:
            return Refused("thunderstone.refused.acted")
        case DelveFight() if move.rank > len(board.hall):
            return Refused("thunderstone.refused.no_monster")
        case DelveDestroy() if not table.may_destroy():
            return Refused("thunderstone.refused.not_resting")
        case DelveKeep() if not table.may_keep():
            return Refused("thunderstone.refused.not_resting")
        case DelveDestroy() if table.destroying():
            return Refused("thunderstone.refused.destroyed_one")
        case DelveKeep() if move.piece not in board.kept and len(board.kept) >= table.most_kept():
            return Refused("thunderstone.refused.kept_enough", most=table.most_kept())
        case DelveUndo() if not table.delve.earlier:
            return Refused("thunderstone.refused.nothing_to_undo")
    return None


def _against_buying(table: Table, move: DelveBuy) -> Refused | None:
    card = table.cards.get(move.card)
    if card is None or not is_for_sale(card):
        return Refused("thunderstone.refused.not_for_sale")
    if card.type == "hero" and card not in table.wares:
        return Refused("thunderstone.refused.by_merit")
    if table.board.has_bought:
        return Refused("thunderstone.refused.bought_one")
    if not table.may_shop():
        return Refused("thunderstone.refused.acted")
    if not table.board.stock[card.id]:
        return Refused("thunderstone.refused.sold_out")
    if card.cost > table.gold():
        return Refused("thunderstone.refused.gold", need=card.cost, have=table.gold())
    return None


def _against_levelling(table: Table, move: DelveLevel) -> Refused | None:
    board, hero, into = table.board, table.card(move.piece), table.cards.get(move.into)
    if into is None or not promotes_to(hero, into):
        return Refused("thunderstone.refused.no_such_level")
    if not table.may_level():
        return Refused("thunderstone.refused.acted")
    if not board.stock[into.id]:
        return Refused("thunderstone.refused.sold_out")
    if hero.xp_cost > board.xp:
        return Refused("thunderstone.refused.xp", need=hero.xp_cost, have=board.xp)
    return None


def make(table: Table, move: Move) -> None:
    """Raises `Refused`, having changed nothing, if the move is against the rules."""
    if refusal := objection(table, move):
        raise refusal
    delve, board = table.delve, table.board
    if not isinstance(move, DelveUndo | DelveEndTurn):
        delve.earlier.append(type(board)(*map(copy.copy, msgspec.structs.astuple(board))))
        if len(delve.earlier) > MOST_UNDO_STEPS:
            del delve.earlier[1]  # the first stays, so that the whole turn can still be taken back
    match move:
        case DelveBuy():
            board.action, board.has_bought = board.action or "village", True
            table.take(move.card)
            table.note("bought", move.card)
        case DelveLevel():
            board.action = board.action or "village"
            board.xp -= table.card(move.piece).xp_cost
            board.leaving.append(move.piece)
            table.take(move.into)
            table.note("levelled", card_id(move.piece), move.into)
        case DelveRest():
            board.action = "rest"
            table.note("rested")
        case DelveDestroy():
            board.leaving.append(move.piece)
            board.purged = move.piece if board.action == "won" else None
            board.kept = [piece for piece in board.kept if piece != move.piece]
            table.note("destroyed", card_id(move.piece))
        case DelveKeep():
            (board.kept.remove if move.piece in board.kept else board.kept.append)(move.piece)
        case DelveFight():
            _fight(table, move.rank)
        case DelveUndo():
            delve.board = delve.earlier.pop()
            del delve.log[delve.board.log_length :]
        case DelveEndTurn():
            _end_turn(table)
        case _:
            assert_never(move)


def wounds(foe: Card, result: Battle, setting: Setting) -> bool:
    """Whether this is a blow that does not slay the boss, but that it will not recover from."""
    return setting.rule == "siege" and foe.type == "boss" and result.final_attack > 0 and not result.win


def _fight(table: Table, rank: int) -> None:
    board, hand = table.board, table.hand()
    board.fought = board.hall[rank - 1]
    foe = table.foe(board.fought)
    result = battle(hand, foe, rank, table.setting())
    board.action = "won" if result.win else "lost"
    deed: LogKind = "wounded" if wounds(foe, result, table.setting()) else "slew" if result.win else "failed"
    table.note(deed, foe.id, amount=result.final_attack)
    if result.win and foe.type == "boss":
        table.delve.outcome, table.delve.earlier = "won", []
        return
    if result.win:
        board.xp += foe.xp + sum(card.learn for card in hand)
    if foe.cursing and board.stock[CURSE]:
        table.take(CURSE)
        table.note("cursed", CURSE)


def _end_turn(table: Table) -> None:
    delve, board = table.delve, table.board
    delve.earlier = []
    if board.action == "won" and board.fought:
        board.hall.remove(board.fought)
        board.discards.append(board.fought)
    else:
        _escape(table)
    board.streak = board.streak + 1 if board.action == "won" else 0
    if delve.rule == "siege":
        board.wounds = sum(entry.amount for entry in delve.log if entry.deed == "wounded")
    if board.dungeon:
        board.hall.append(board.dungeon.pop())
    board.destroyed += board.leaving
    board.discards += [piece for piece in board.hand if piece not in (*board.kept, *board.leaving)]
    board.hand, board.kept, board.leaving = board.kept, [], []
    board.action, board.fought, board.purged, board.has_bought = None, None, None, False
    if board.escaped and card_id(board.escaped[-1]) == table.boss.id:
        delve.outcome = "lost"
    else:
        table.fill_hand(delve.turn + 1)
        delve.turn += 1


def _escape(table: Table) -> None:
    board = table.board
    board.escaped.append(board.hall.pop(0))
    runaway = table.card(board.escaped[-1])
    table.note("escaped", runaway.id)
    if runaway.thieving and board.xp:
        board.xp -= 1
        table.note("robbed", runaway.id)
