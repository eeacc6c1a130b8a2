"""The words around the table: the log, the hint, the prompt and the boss's clock."""

from itertools import groupby

from fangcun.sidegames.thunderstone.rules.advice import advise
from fangcun.sidegames.thunderstone.rules.battle import RANKS
from fangcun.sidegames.thunderstone.rules.moves import (
    DelveBuy,
    DelveDestroy,
    DelveFight,
    DelveKeep,
    DelveLevel,
    DelveRest,
)
from fangcun.sidegames.thunderstone.rules.player_view import PlayerView, player_view
from fangcun.sidegames.thunderstone.rules.table import Table
from fangcun.sidegames.thunderstone.views.faces import name_of
from fangcun.sidegames.thunderstone.views.storybook import rule_view
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View


class DelveLogTurn(View):
    turn: str
    lines: list[str]


class DelveHint(View):
    target: str
    """`end` or `rest`; or `buy:`, `fight:`, `level:`, `keep:` or `destroy:` with its subject."""
    into: str | None
    text: str
    lesson: str | None


def log(table: Table, translator: Translator) -> list[DelveLogTurn]:
    """The latest turn first."""
    names = {"": "", **{card.id: name_of(card, translator) for card in table.delve.cards}}
    return [
        DelveLogTurn(
            translator.text("thunderstone.turn", turn=turn),
            [
                translator.text(
                    f"thunderstone.log.{e.deed}", card=names[e.card], into=names[e.into], attack=e.amount
                )
                for e in entries
            ],
        )
        for turn, entries in groupby(table.delve.log, lambda entry: entry.turn)
    ][::-1]


def hint(seen: PlayerView, translator: Translator, *, guided: bool) -> DelveHint:
    move, reason = advise(seen)
    card = into = None
    match move:
        case DelveBuy():
            target, card = f"buy:{move.card}", seen.cards[move.card]
        case DelveFight():
            target, card = f"fight:{move.rank}", seen.hall[move.rank - 1]
        case DelveLevel():
            target, card, into = f"level:{move.piece}", seen.hand[move.piece], seen.cards[move.into]
        case DelveKeep():
            target, card = f"keep:{move.piece}", seen.hand[move.piece]
        case DelveDestroy():
            target, card = f"destroy:{move.piece}", seen.hand[move.piece]
        case _:
            target = "rest" if isinstance(move, DelveRest) else "end"
    names = {key: name_of(each, translator) for key, each in (("card", card), ("into", into)) if each}
    lesson: str = "end_won" if reason == "end" and seen.action == "won" else reason
    if seen.action == "lost":
        lesson = "lost"
    if seen.turn == 1 and seen.action is None:
        lesson = "first"
    return DelveHint(
        target,
        into.id if into else None,
        translator.text(f"thunderstone.hint.{reason}", **names),
        translator.text(f"thunderstone.lesson.{lesson}") if guided else None,
    )


def prompt(table: Table, translator: Translator) -> str:
    board = table.board
    if board.action == "rest":
        return translator.text("thunderstone.prompt.rest", kept=len(board.kept), most=table.most_kept())
    if board.action == "won" and (offers := _after_a_win(table, translator)):
        return translator.text(
            "thunderstone.prompt.more", offers=translator.text("thunderstone.prompt.comma").join(offers)
        )
    if board.action == "lost" and any(entry.deed == "wounded" for entry in table.delve.log[-1:]):
        return translator.text("thunderstone.prompt.wounded")
    if board.action is None and table.delve.rule:
        rule = rule_view(table.delve.rule, translator)
        return translator.text("thunderstone.book.named", name=rule.name, text=rule.about)
    return translator.text(f"thunderstone.prompt.{board.action or 'choose'}")


def _after_a_win(table: Table, translator: Translator) -> list[str]:
    """What the player may still do with the turn."""
    offers = {
        "buy": table.may_shop(),
        "level": any(isinstance(move, DelveLevel) for move in player_view(table).moves),
        "destroy": table.may_destroy() and not table.destroying(),
        "keep": table.may_keep(),
    }
    kept, most = len(table.board.kept), table.most_kept()
    return [
        translator.text(f"thunderstone.offer.{name}", kept=kept, most=most)
        for name, open_ in offers.items()
        if open_
    ]


def clock(seen: PlayerView, translator: Translator) -> str:
    ahead = seen.ahead_of_boss
    if ahead >= RANKS:
        return translator.text("thunderstone.clock.coming", turns=ahead - RANKS + 1)
    if ahead:
        return translator.text("thunderstone.clock.leaving", turns=ahead + 1)
    return translator.text("thunderstone.clock.last")
