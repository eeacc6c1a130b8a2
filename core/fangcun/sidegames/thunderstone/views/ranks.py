"""One monster in the hall, and the sum of the battle that the hand would give it."""

from fangcun.sidegames.thunderstone.rules.moves import wounds
from fangcun.sidegames.thunderstone.rules.player_view import PlayerView
from fangcun.sidegames.thunderstone.rules.table import Table
from fangcun.sidegames.thunderstone.views.faces import CardFace, face_of, name_of
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View

_MOST_LINES = 4


class BattleLine(View):
    label: str
    amount: str


class DelveRank(View):
    piece: str
    rank: int
    face: CardFace
    darkness: int
    lines: list[BattleLine]
    folded: list[BattleLine]
    """The terms that the last line stands for, if there were too many to show."""
    final_attack: int
    wins: bool
    wounds: bool
    verdict: str
    carrying: list[str]
    fought: bool


def rank_view(table: Table, seen: PlayerView, rank: int, translator: Translator) -> DelveRank:
    foe, result, piece = seen.hall[rank - 1], seen.battles[rank - 1], table.board.hall[rank - 1]
    names = [name_of(card, translator.language) for card in seen.hand.values()]
    terms = {
        "attack": result.physical,
        "magic": result.magic,
        "dark": -result.light_penalty,
        "halved": result.attack_after_trait - result.physical - result.magic,
        "curse": -result.curse_penalty,
    }
    for name, amount in result.extras:
        terms[name] = terms.get(name, 0) + amount
    shown = [(term, amount) for term, amount in terms.items() if amount or term == "attack"]
    brief = shown
    if len(shown) > _MOST_LINES:
        brief = [*shown[: _MOST_LINES - 1], ("other", sum(amount for _, amount in shown[_MOST_LINES - 1 :]))]

    def line(term: str, amount: int) -> BattleLine:
        label = translator.text(f"thunderstone.sum.{term}", light=result.light, darkness=result.darkness)
        return BattleLine(label, str(amount) if term == "attack" else f"{amount:+}".replace("-", "−"))

    fought = piece == table.board.fought
    verdict = ("won" if result.win else "lost") if fought else ("wins" if result.win else "short")
    if hurts := wounds(foe, result, seen.setting):
        verdict = "wounds"
    return DelveRank(
        piece=piece,
        rank=rank,
        face=face_of(foe, translator.language),
        darkness=result.darkness,
        lines=[line(*each) for each in brief],
        folded=[line(*each) for each in shown if each not in brief],
        final_attack=result.final_attack,
        wins=result.win,
        wounds=hurts,
        verdict=translator.text(f"thunderstone.verdict.{verdict}", short=foe.health - result.final_attack),
        carrying=[
            translator.text("thunderstone.carries", hero=names[grip.hero], weapon=names[grip.weapon])
            for grip in result.grips
        ],
        fought=fought,
    )
