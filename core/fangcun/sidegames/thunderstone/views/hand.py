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
    destroyed: bool
    """A card that is leaving and was not destroyed was levelled."""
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
    note, idle = None, place not in armed.fighting
    if grip:
        key = "thunderstone.hand.carried" if card.type == "weapon" else "thunderstone.hand.eaten"
        note = translator.text(key, hero=name_of(hand[grip.hero], translator))
    elif card.type == "hero" and seen.setting.rule == "single_combat":
        note = translator.text("thunderstone.hand.cheering" if idle else "thunderstone.hand.champion")
    elif idle:
        leaderless = all(other.type != "hero" for other in hand)
        note = translator.text("thunderstone.hand.no_hero" if leaderless else "thunderstone.hand.uncarried")
    levels = [
        each
        for each in table.delve.cards
        if promotes_to(card, each) and DelveLevel(piece, each.id) in seen.moves
    ]
    return DelveHandCard(
        piece=piece,
        face=face_of(card, translator, owned=True),
        note=note,
        idle=idle,
        kept=piece in board.kept,
        leaving=piece in board.leaving,
        destroyed=piece == table.destroying(),
        can_destroy=DelveDestroy(piece) in seen.moves,
        levels=[face_of(each, translator) for each in levels],
        level_cost=card.xp_cost,
    )
