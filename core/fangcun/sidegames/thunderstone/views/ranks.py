"""One monster in the hall, and the sum of the battle that the hand would give it."""

from fangcun.sidegames.thunderstone.rules.battle import Battle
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
    names = [name_of(card, translator) for card in seen.hand.values()]
    lines, folded = _sum(result, translator)
    fought = piece == table.board.fought
    verdict = ("won" if result.win else "lost") if fought else ("wins" if result.win else "short")
    if hurts := wounds(foe, result, seen.setting):
        verdict = "wounds"
    return DelveRank(
        piece=piece,
        rank=rank,
        face=face_of(foe, translator),
        darkness=result.darkness,
        lines=lines,
        folded=folded,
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


def _sum(result: Battle, translator: Translator) -> tuple[list[BattleLine], list[BattleLine]]:
    """The lines of a battle's sum, and those for which there is no room."""

    def line(term: str, amount: int) -> BattleLine:
        label = translator.text(f"thunderstone.sum.{term}", light=result.light, darkness=result.darkness)
        return BattleLine(label, str(amount) if term == "attack" else f"{amount:+}".replace("-", "−"))

    changes = [
        ("dark", -result.light_penalty),
        ("halved", result.attack_after_trait - result.physical - result.magic),
        ("curse", -result.curse_penalty),
        *result.extras,
    ]
    changes = [(term, amount) for term, amount in changes if amount]
    attacks = [line("attack", result.physical), *[line("magic", result.magic)] * bool(result.magic)]
    if len(attacks) + len(changes) > _MOST_LINES and result.magic:
        attacks = [
            BattleLine(translator.text("thunderstone.table.attack"), f"{result.physical}+{result.magic}")
        ]
    room = _MOST_LINES - len(attacks)
    folded = changes[room - 1 :] if len(changes) > room else []
    if folded:
        changes[room - 1 :] = [("other", sum(amount for _, amount in folded))]
    return [*attacks, *(line(*each) for each in changes)], [line(*each) for each in folded]
