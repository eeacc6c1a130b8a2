"""The table of a delve. Piles show what they hold, and never their order."""

from collections import Counter
from typing import Literal

from msgspec.structs import replace

from fangcun.sidegames.thunderstone.rules.battle import RANKS, battle, darkness_at
from fangcun.sidegames.thunderstone.rules.cards import Card, is_for_sale
from fangcun.sidegames.thunderstone.rules.moves import DelveBuy, objection
from fangcun.sidegames.thunderstone.rules.player_view import PlayerView, player_view
from fangcun.sidegames.thunderstone.rules.setting import Setting
from fangcun.sidegames.thunderstone.rules.state import Action
from fangcun.sidegames.thunderstone.rules.table import Table
from fangcun.sidegames.thunderstone.views import wording
from fangcun.sidegames.thunderstone.views.faces import CardFace, face_of, name_of
from fangcun.sidegames.thunderstone.views.hand import DelveHandCard, hand_card_view
from fangcun.sidegames.thunderstone.views.ranks import DelveRank, rank_view
from fangcun.sidegames.thunderstone.views.wording import DelveHint, DelveLogTurn
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View

Pile = Literal["deck", "discards", "owned", "dungeon", "escaped", "destroyed"]

_ORDER = ("hero", "weapon", "spell", "item", "curse", "monster", "boss")


class DelveStack(View):
    face: CardFace
    stock: int
    open: bool
    """Whether it can be bought now."""
    for_gold: bool
    """False for a hero who can only be levelled into."""
    higher: list[CardFace]


class DelvePileCard(View):
    face: CardFace
    count: int


class DelveBoard(View):
    turn: int
    xp: int
    score: int
    gold: int
    light: int
    attack: int
    """What the hand brings to every rank, before darkness and the monster's traits."""
    action: Action | None
    can_keep: bool
    boss: CardFace
    boss_is_here: bool
    clock: str
    prompt: str
    hall: list[DelveRank]
    dark_at_the_exit: bool
    village: list[DelveStack]
    hand: list[DelveHandCard]
    sizes: dict[Pile, int]
    pile: list[DelvePileCard] | None
    """The cards of the pile that the page asked to see, if any."""
    can_undo: bool
    escaping: str | None
    """The name of the monster that gets away if the turn ends now."""
    boss_escaping: bool
    log: list[DelveLogTurn]
    hint: DelveHint | None


def draw_board(table: Table, translator: Translator, pile: Pile | None, *, hint: bool) -> DelveBoard:
    seen, board = player_view(table), table.board
    piles = _piles(table, seen)
    guided, over = table.delve.difficulty == "guided", table.delve.outcome is not None
    unopposed = battle(table.hand(), Card("", "monster"), 1, seen.setting)
    in_order = sorted(board.hand, key=lambda piece: _place(seen.hand[piece]))
    escapes = board.action != "won" and not over
    return DelveBoard(
        turn=seen.turn,
        xp=seen.xp,
        score=table.score(),
        gold=table.gold(),
        light=unopposed.light,
        attack=_attack_at_any_rank(table.hand(), seen.setting),
        action=board.action,
        can_keep=table.may_keep(),
        boss=face_of(table.foe(table.boss_piece), translator),
        boss_is_here=seen.ahead_of_boss < RANKS,
        clock=translator.text(f"thunderstone.outcome.{table.delve.outcome}")
        if over
        else wording.clock(seen, translator),
        prompt=wording.prompt(table, translator),
        hall=[rank_view(table, seen, rank, translator) for rank in range(1, len(board.hall) + 1)],
        dark_at_the_exit=darkness_at(1, seen.setting) > darkness_at(RANKS, seen.setting),
        village=[_stack(table, card, translator) for card in table.delve.cards if is_for_sale(card)],
        hand=[hand_card_view(table, seen, piece, unopposed, translator) for piece in in_order],
        sizes={name: len(cards) for name, cards in piles.items()},
        pile=_counted(piles[pile], translator, owned=pile not in ("dungeon", "escaped")) if pile else None,
        can_undo=bool(table.delve.earlier),
        escaping=name_of(seen.hall[0], translator) if escapes else None,
        boss_escaping=escapes and seen.ahead_of_boss == 0,
        log=wording.log(table, translator),
        hint=wording.hint(seen, translator, guided=guided) if (hint or guided) and not over else None,
    )


def _attack_at_any_rank(hand: list[Card], setting: Setting) -> int:
    """Rank 2 leaves out all that counts only at rank 1, and reach is all that counts only beyond it."""
    result = battle([replace(card, reach=0) for card in hand], Card("", "monster"), 2, setting)
    return result.final_attack + result.light_penalty


def _piles(table: Table, seen: PlayerView) -> dict[Pile, list[Card]]:
    board = table.board
    return {
        "deck": seen.deck,
        "discards": list(map(table.card, board.discards)),
        "owned": seen.owned,
        "dungeon": seen.dungeon,
        "escaped": list(map(table.card, board.escaped)),
        "destroyed": list(map(table.card, board.destroyed)),
    }


def _place(card: Card) -> tuple[int, int, int, str]:
    return _ORDER.index(card.type), card.health, -card.level, card.id


def _counted(cards: list[Card], translator: Translator, *, owned: bool) -> list[DelvePileCard]:
    ranked = sorted(cards, key=_place)
    return [
        DelvePileCard(face_of(card, translator, owned=owned), count)
        for card, count in Counter(ranked).items()
    ]


def _stack(table: Table, card: Card, translator: Translator) -> DelveStack:
    higher = [each for each in table.delve.cards if card.family and each.family == card.family]
    return DelveStack(
        face_of(card, translator),
        table.board.stock[card.id],
        objection(table, DelveBuy(card.id)) is None,
        card in table.wares,
        [face_of(each, translator) for each in higher if each.type == "hero" and each.level > 1],
    )
