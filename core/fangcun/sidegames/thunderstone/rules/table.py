"""Wraps a game in progress (a delve) with the queries and small steps that the moves are made of."""

from fangcun.sidegames.thunderstone.rules.cards import Card, is_foe
from fangcun.sidegames.thunderstone.rules.state import Board, Delve, Entry, LogKind, Piece, card_id

HAND_SIZE = 6
HAND_LIMIT = 12
MOST_KEPT = 3


class Table:
    def __init__(self, delve: Delve) -> None:
        self.delve = delve
        self.cards = {card.id: card for card in delve.cards}
        self.boss = next(card for card in delve.cards if card.type == "boss")

    @property
    def board(self) -> Board:
        return self.delve.board

    def card(self, piece: Piece) -> Card:
        return self.cards[card_id(piece)]

    def hand(self) -> list[Card]:
        return [self.card(piece) for piece in self.board.hand]

    def gold(self) -> int:
        return sum(card.gold for card in self.hand())

    def may_shop(self) -> bool:
        board = self.board
        has_spoils = board.action == "won" and board.fought is not None and self.card(board.fought).spoils
        return not board.has_bought and (has_spoils or board.action in (None, "village"))

    def owned(self) -> list[Card]:
        board = self.board
        pieces = [
            piece for piece in (*board.deck, *board.hand, *board.discards) if piece not in board.leaving
        ]
        return [self.card(piece) for piece in sorted(pieces)]

    def slain(self) -> list[Card]:
        return [self.cards[entry.card] for entry in self.delve.log if entry.deed == "slew"]

    def score(self) -> int:
        """The victory points so far. A slain monster counts even if its card was destroyed later."""
        return sum(card.vp for card in self.slain()) + sum(
            card.vp for card in self.owned() if not is_foe(card)
        )

    def ahead_of_boss(self) -> int:
        """How many monsters leave before the boss does. Set-up fixes this, so a player can count it."""
        line = [*self.board.hall, *reversed(self.board.dungeon)]
        return next((place for place, piece in enumerate(line) if card_id(piece) == self.boss.id), 0)

    def take(self, card: str) -> None:
        """Move one copy of a card from the village to the discards."""
        board = self.board
        board.discards.append(f"{card}/{board.stock[card]}")
        board.stock[card] -= 1

    def note(self, deed: LogKind, card: str = "", into: str = "", amount: int = 0) -> None:
        self.delve.log.append(Entry(self.delve.turn, deed, card, into, amount))
        self.board.log_length = len(self.delve.log)

    def fill_hand(self) -> None:
        board = self.board
        due = HAND_SIZE - len(board.hand)
        while due > 0 and len(board.hand) < HAND_LIMIT and (board.deck or board.discards):
            if not board.deck:
                board.deck, board.discards = board.discards, []
                self.delve.chance.shuffle("deck", board.deck)
                self.note("shuffled")
            board.hand.append(board.deck.pop())
            due += self.card(board.hand[-1]).draw - 1
