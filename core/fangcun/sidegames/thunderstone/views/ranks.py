"""One monster in the hall, and the sum of the battle that the hand would give it."""

from fangcun.sidegames.thunderstone.rules.player_view import PlayerView
from fangcun.sidegames.thunderstone.rules.table import Table
from fangcun.sidegames.thunderstone.views.faces import CardFace, face_of, name_of
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View


class BattleLine(View):
    label: str
    amount: str


class DelveRank(View):
    piece: str
    rank: int
    face: CardFace
    darkness: int
    lines: list[BattleLine]
    final_attack: int
    wins: bool
    verdict: str
    carrying: list[str]
    fought: bool


def rank_view(table: Table, seen: PlayerView, rank: int, translator: Translator) -> DelveRank:
    foe, result, piece = seen.hall[rank - 1], seen.battles[rank - 1], table.board.hall[rank - 1]
    names = [name_of(card, translator.language) for card in seen.hand.values()]
    terms = {
        "attack": result.physical,
        "magic": result.magic,
        "halved": result.attack_after_trait - result.physical - result.magic,
        "curse": -result.curse_penalty,
        "dark": -result.light_penalty,
    }
    fought = piece == table.board.fought
    verdict = ("won" if result.win else "lost") if fought else ("wins" if result.win else "short")
    return DelveRank(
        piece=piece,
        rank=rank,
        face=face_of(foe, translator.language),
        darkness=result.darkness,
        lines=[
            BattleLine(
                translator.text(f"thunderstone.sum.{term}", light=result.light, darkness=result.darkness),
                str(amount) if term == "attack" else f"{amount:+}".replace("-", "−"),
            )
            for term, amount in terms.items()
            if amount or term == "attack"
        ],
        final_attack=result.final_attack,
        wins=result.win,
        verdict=translator.text(f"thunderstone.verdict.{verdict}", short=foe.health - result.final_attack),
        carrying=[
            translator.text("thunderstone.carries", hero=names[grip.hero], weapon=names[grip.weapon])
            for grip in result.grips
        ],
        fought=fought,
    )
