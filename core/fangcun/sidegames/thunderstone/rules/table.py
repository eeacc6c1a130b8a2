"""Wraps a game in progress (a delve) with the queries and small steps that the moves are made of."""

from collections.abc import Iterable
from functools import cached_property

import msgspec

from fangcun.sidegames.thunderstone.rules.battle import gold_of
from fangcun.sidegames.thunderstone.rules.cards import Card, is_foe, is_for_sale, promotes_to
from fangcun.sidegames.thunderstone.rules.setting import DREAMY_EVERY, STEADY_KEEPS, Setting
from fangcun.sidegames.thunderstone.rules.state import Board, Delve, Entry, LogKind, Piece, card_id

HAND_SIZE = 6
HAND_LIMIT = 12
MOST_KEPT = 3


def brings_spoils(foe: Card, hand: Iterable[Card], setting: Setting) -> bool:
    """Whether a card may be bought after this hand slays this monster."""
    return foe.spoils or setting.rule == "night_market" or any(card.plunder for card in hand)


class Table:
    def __init__(self, delve: Delve) -> None:
        self.delve = delve
        self.cards = {card.id: card for card in delve.cards}
        self.boss = next(card for card in delve.cards if card.type == "boss")
        self.boss_piece: Piece = f"{self.boss.id}/1"
        self.perk = delve.reader.temperament if delve.reader else None

    @cached_property
    def wares(self) -> list[Card]:
        """The cards that gold can buy."""
        by_merit = self.delve.rule == "examination"
        return [c for c in self.delve.cards if is_for_sale(c) and not (by_merit and c.type == "hero")]

    @cached_property
    def promotions(self) -> dict[str, list[Card]]:
        """What each hero can be levelled into."""
        heroes = [card for card in self.delve.cards if card.type == "hero"]
        return {hero.id: [other for other in heroes if promotes_to(hero, other)] for hero in heroes}

    @property
    def board(self) -> Board:
        return self.delve.board

    def card(self, piece: Piece) -> Card:
        return self.cards[card_id(piece)]

    def cards_of(self, pieces: Iterable[Piece]) -> list[Card]:
        return list(map(self.cards.__getitem__, map(card_id, pieces)))

    def hand(self) -> list[Card]:
        return self.cards_of(self.board.hand)

    def setting(self) -> Setting:
        return Setting(self.delve.rule, self.perk, self.board.streak)

    def foe(self, piece: Piece) -> Card:
        """A monster or the boss, with the health that it has now."""
        card, board, change = self.card(piece), self.board, 0
        if card.type == "boss":
            change = len(board.escaped) * (self.delve.rule == "grudge") - board.wounds
        elif card.swarm:
            change = card.swarm * sum(p != piece and self.card(p).family == card.family for p in board.hall)
        return msgspec.structs.replace(card, health=card.health + change) if change else card

    def gold(self) -> int:
        return gold_of(self.hand(), self.setting())

    def just_slain(self) -> Card | None:
        board = self.board
        return self.card(board.fought) if board.action == "won" and board.fought else None

    def may_shop(self) -> bool:
        if self.board.has_bought:
            return False
        if foe := self.just_slain():
            return brings_spoils(foe, self.hand(), self.setting())
        return self.board.action in (None, "village")

    def may_level(self) -> bool:
        action = self.board.action
        return action in (None, "village") or (action == "won" and self.delve.rule == "examination")

    def may_keep(self) -> bool:
        action = self.board.action
        return action == "rest" or (action == "won" and self.delve.rule == "dream")

    def may_destroy(self) -> bool:
        foe = self.just_slain()
        return foe.purging if foe else self.board.action == "rest"

    def destroying(self) -> Piece | None:
        """The card that has been destroyed this turn. Any others that are leaving were levelled."""
        board = self.board
        return board.leaving[0] if board.action == "rest" and board.leaving else board.purged

    def most_kept(self) -> int:
        return MOST_KEPT + STEADY_KEEPS * (self.perk == "steady")

    def owned(self) -> list[Card]:
        board = self.board
        pieces = [
            piece for piece in (*board.deck, *board.hand, *board.discards) if piece not in board.leaving
        ]
        return self.cards_of(sorted(pieces))

    def slain(self) -> list[Card]:
        return [self.cards[entry.card] for entry in self.delve.log if entry.deed == "slew"]

    def score(self) -> int:
        """The victory points so far. A slain monster counts even if its card was destroyed later."""
        return sum(card.vp for card in self.slain()) + sum(
            card.vp for card in self.owned() if not is_foe(card)
        )

    def ahead_of_boss(self) -> int:
        """How many monsters leave before the boss does. Set-up fixes this, so a player can count it."""
        line = self.board.hall + self.board.dungeon[::-1]
        return line.index(self.boss_piece) if self.boss_piece in line else 0

    def take(self, card: str) -> None:
        """Move one copy of a card from the village to the discards."""
        board = self.board
        board.discards.append(f"{card}/{board.stock[card]}")
        board.stock[card] -= 1

    def note(self, deed: LogKind, card: str = "", into: str = "", amount: int = 0) -> None:
        self.delve.log.append(Entry(self.delve.turn, deed, card, into, amount))
        self.board.log_length = len(self.delve.log)

    def fill_hand(self, turn: int) -> None:
        board = self.board
        due = HAND_SIZE - len(board.hand) + (self.perk == "dreamy" and turn % DREAMY_EVERY == 0)
        while due > 0 and len(board.hand) < HAND_LIMIT and (board.deck or board.discards):
            if not board.deck:
                board.deck, board.discards = board.discards, []
                self.delve.chance.shuffle("deck", board.deck)
                self.note("shuffled")
            board.hand.append(board.deck.pop())
            due += self.card(board.hand[-1]).draw - 1
