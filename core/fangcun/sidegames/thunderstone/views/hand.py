"""One card in the hand: what it adds, and what can be done with it."""

from fangcun.sidegames.thunderstone.rules.battle import Battle
from fangcun.sidegames.thunderstone.rules.cards import promotes_to
from fangcun.sidegames.thunderstone.rules.moves import DelveDestroy, DelveLevel
from fangcun.sidegames.thunderstone.rules.player_view import PlayerView
from fangcun.sidegames.thunderstone.rules.state import Piece
from fangcun.sidegames.thunderstone.rules.table import Table
from fangcun.sidegames.thunderstone.views.faces import CardFace, face_of, name_of
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View


class DelveHandCard(View):
    piece: str
    face: CardFace
    note: str | None
    """Who carries it, or why it adds nothing."""
    idle: bool
    kept: bool
    leaving: bool
    can_destroy: bool
    levels: list[CardFace]
    """The cards that this hero can be levelled up into now."""
    level_cost: int


def hand_card_view(
    table: Table, seen: PlayerView, piece: Piece, armed: Battle, translator: Translator
) -> DelveHandCard:
    board, card, hand = table.board, seen.hand[piece], list(seen.hand.values())
    place = board.hand.index(piece)
    grip = next((grip for grip in armed.grips if place == grip.weapon or place in grip.food), None)
    note = None
    if grip:
        key = "thunderstone.hand.carried" if card.type == "weapon" else "thunderstone.hand.eaten"
        note = translator.text(key, hero=name_of(hand[grip.hero], translator.language))
    elif card.type == "weapon":
        note = translator.text("thunderstone.hand.uncarried")
    elif card.type == "spell" and all(other.type != "hero" for other in hand):
        note = translator.text("thunderstone.hand.no_hero")
    levels = [
        each
        for each in table.delve.cards
        if promotes_to(card, each) and DelveLevel(piece, each.id) in seen.moves
    ]
    return DelveHandCard(
        piece=piece,
        face=face_of(card, translator.language, owned=True),
        note=note,
        idle=note is not None and grip is None,
        kept=piece in board.kept,
        leaving=piece in board.leaving,
        can_destroy=DelveDestroy(piece) in seen.moves,
        levels=[face_of(each, translator.language) for each in levels],
        level_cost=card.xp_cost,
    )
