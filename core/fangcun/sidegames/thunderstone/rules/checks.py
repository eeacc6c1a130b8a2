"""Refuses a loaded delve that the rules could not have made."""

from fangcun.kernel.checks import require, require_known
from fangcun.kernel.messages import Refused
from fangcun.sidegames.thunderstone.content.storybook import CHAPTERS
from fangcun.sidegames.thunderstone.rules.battle import RANKS
from fangcun.sidegames.thunderstone.rules.card_set import check_set
from fangcun.sidegames.thunderstone.rules.cards import is_foe, is_stocked
from fangcun.sidegames.thunderstone.rules.dealing import pieces_of
from fangcun.sidegames.thunderstone.rules.state import MOST_SEED, Board, Delve, Records
from fangcun.sidegames.thunderstone.rules.table import HAND_LIMIT, Table

_WHERE = "thunderstone.delve"
_MOST_ATTACK = 10**6


def check_delve(delve: Delve) -> None:
    try:
        check_set(delve.cards)
    except Refused:
        require(False, f"{_WHERE}.cards")
    require(sum(card.type == "boss" for card in delve.cards) == 1, f"{_WHERE}.cards")
    require(0 <= delve.chance.seed <= MOST_SEED and delve.turn >= 1, _WHERE)
    require_known(filter(None, [delve.chapter]), CHAPTERS, f"{_WHERE}.chapter")
    table = Table(delve)
    for entry in delve.log:
        named = [] if entry.deed in ("rested", "shuffled") else [entry.card]
        require_known([*named, *filter(None, (entry.card, entry.into))], table.cards, f"{_WHERE}.log")
        require(abs(entry.amount) < _MOST_ATTACK, f"{_WHERE}.log")
    for board in (delve.board, *delve.earlier):
        _check_places(table, board)
        _check_turn(table, board)


def check_records(records: Records) -> None:
    played = [result.chapter for result in records.recent if result.chapter]
    require_known([*records.chapters, *played], CHAPTERS, "thunderstone.records")


def _check_places(table: Table, board: Board) -> None:
    """Every card is in exactly one place."""
    where = f"{_WHERE}.board"
    require(board.stock.keys() == {card.id for card in table.delve.cards if is_stocked(card)}, where)
    require(all(count <= table.cards[card].copies for card, count in board.stock.items()), where)
    in_dungeon = [*board.dungeon, *board.hall, *board.escaped]
    placed = [*in_dungeon, *board.deck, *board.hand, *board.discards, *board.destroyed]
    dealt = [piece for card in table.delve.cards for piece in pieces_of(card)[board.stock.get(card.id, 0) :]]
    require(sorted(placed) == sorted(dealt), where)
    require(all(is_foe(table.card(piece)) for piece in in_dungeon), where)
    require(len(board.hall) == RANKS or (len(board.hall) < RANKS and not board.dungeon), where)
    boss_is_in = board.escaped if table.delve.outcome == "lost" else [*board.dungeon, *board.hall]
    require(pieces_of(table.boss)[0] in boss_is_in, where)


def _check_turn(table: Table, board: Board) -> None:
    where, marked = f"{_WHERE}.board", [*board.kept, *board.leaving]
    require(len(board.hand) <= HAND_LIMIT and len(board.kept) <= table.most_kept(), where)
    require(len(set(marked)) == len(marked) and set(marked) <= set(board.hand), where)
    require(board.fought in board.hall if board.action in ("won", "lost") else board.fought is None, where)
    slew_boss = board.action == "won" and board.fought == pieces_of(table.boss)[0]
    require(slew_boss == (table.delve.outcome == "won"), where)
    require(board.purged is None or board.purged in board.leaving, where)
    require(board.wounds < table.boss.health, where)
    require(board.log_length <= len(table.delve.log), where)
