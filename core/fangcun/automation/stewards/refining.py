"""Auto-refine and auto-consecrate: keeps the furnaces lit, takes pills, and rerolls artifacts."""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Annotated

from msgspec import Meta, field
from msgspec.structs import replace

from fangcun.automation.context import AutomationContext
from fangcun.automation.steps import Action, Cost, Share, Step, Wait, any_of, together
from fangcun.automation.steward import Steward
from fangcun.content.fate.pieces import AFFIXES, FORMS, PIECE_KINDS, PieceKind
from fangcun.fate import vault
from fangcun.fate.artifacts import ArtifactWorn, ChooseAffixes, Consecrate, consecration_price
from fangcun.fate.fate import Fate
from fangcun.fate.furnaces import ArtifactForged, PillRefined, StartFiring, form_price, open_forms
from fangcun.fate.pieces import checked_sieve, form_name, kind_of, matches, score, sieve_of
from fangcun.fate.pills import PillTaken, TakePill, can_take_more, room_for_one_in
from fangcun.fate.state import Piece, Sieve
from fangcun.kernel.checks import require, require_known
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused, message
from fangcun.kernel.records import Command, Count, State

MOST_KEPT, MOST_REROLLS = 12, 50
Rerolls = Annotated[int, Meta(ge=0, le=MOST_REROLLS)]


class FurnaceOrder(State):
    """Keep firing until the vault holds `keep` pieces that its filter wants. With 0, never fire."""

    form: str | None = None
    """The form to fire. None means the strongest that can be paid for."""
    keep: Annotated[int, Meta(ge=0, le=MOST_KEPT)] = 2


class SetFurnaceOrder(Command, tag="set_furnace_order"):
    kind: PieceKind
    order: FurnaceOrder


class SetAutoRefine(Command, tag="set_auto_refine"):
    """A batch or a reroll may take at most `share` percent of each material in hand."""

    share: Share = 50
    take_pills: bool = True


class SetAutoConsecrate(Command, tag="set_auto_consecrate"):
    """Each unlocked artifact is rerolled until it meets `aim`, `rerolls` times at most."""

    aim: Sieve
    rerolls: Rerolls


class AutoRefine(Steward):
    unlock = "auto_refine"
    feature = Feature[AutomationContext]()
    wakes_on = (PillRefined, ArtifactForged, PillTaken, ArtifactWorn, vault.PiecesSalvaged)

    pill: FurnaceOrder = field(default_factory=FurnaceOrder)
    artifact: FurnaceOrder = field(default_factory=FurnaceOrder)
    share: Share = 50
    take_pills: bool = True
    aim: Sieve = field(default_factory=lambda: Sieve(least_grade=1))
    rerolls: Rerolls = 2
    spent: Annotated[dict[str, Count], Meta(max_length=1000)] = {}
    """How often it has rerolled each artifact, by the artifact's number as text."""
    offered: int | None = None
    """The artifact that the steward last rerolled. It never decides on a reroll that the player made."""

    def order(self, kind: PieceKind) -> FurnaceOrder:
        return self.pill if kind == "pill" else self.artifact

    def next_step(self, automation: AutomationContext) -> Step:
        fate, step = automation.fate, automation.first_affordable(self._candidate_actions(automation))
        if isinstance(step, Action):
            return step
        waits = [step] if step else []
        waits += [Wait(why) for kind in PIECE_KINDS if (why := self._why_not_fire(fate, kind))]
        wait = any_of(together([each.why for each in waits]), waits)
        if self.take_pills and not can_take_more(fate):
            return wait._replace(until=fate.now + room_for_one_in(fate))
        return wait

    def to_reroll(self, fate: Fate) -> list[Piece]:
        return [
            piece
            for piece in fate.state.pieces
            if kind_of(piece) == "artifact"
            and not (piece.locked or piece.offer or matches(self.aim, piece.affixes))
            and self.spent.get(str(piece.id), 0) < self.rerolls
        ]

    def _candidate_actions(self, automation: AutomationContext) -> Iterator[Action]:
        """Everything that it would like to do, most pressing first. It does the first that it can pay for."""
        fate = automation.fate
        yield from (
            self._judge_offer(each) for each in fate.state.pieces if each.id == self.offered and each.offer
        )
        if self.take_pills and can_take_more(fate) and (pills := in_stock(fate, "pill")):
            pill = max(pills, key=score)
            what = message("deed.take_pill", form=form_name(pill.form))
            yield Action([TakePill(pill.id)], what, Message("why.room_for_pill"))
        for kind in PIECE_KINDS:
            yield from self._firings(automation, kind)
        # Artifacts of one form cost the same, so one of each is enough to ask about.
        for piece in {each.form: each for each in self.to_reroll(fate)}.values():
            yield self._reroll(automation, piece)

    def _why_not_fire(self, fate: Fate, kind: PieceKind) -> Message | None:
        """The reason not to fire this furnace, or None if only the price could stand in the way."""
        order, name = self.order(kind), Message(f"refine_page.{kind}")
        if kind in fate.state.firings:
            return message("rest.furnace_lit", kind=name)
        if not order.keep:
            return message("rest.never_fire", kind=name)
        if (count := len(in_stock(fate, kind))) >= order.keep:
            return message("rest.enough_in_vault", kind=name, count=count)
        if vault.is_locked_full(fate, kind):
            return message("rest.vault_locked", kind=name)
        if not any(order.form in (None, form.id) for form in open_forms(fate, kind)):
            return message("rest.no_furnace", kind=name)
        return None

    def _firings(self, automation: AutomationContext, kind: PieceKind) -> Iterator[Action]:
        fate, order = automation.fate, self.order(kind)
        if self._why_not_fire(fate, kind):
            return
        why = message("why.few_in_vault", count=len(in_stock(fate, kind)), keep=order.keep)
        for form in reversed(open_forms(fate, kind)):
            if order.form in (None, form.id):
                what = message("deed.fire", form=form_name(form.id))
                yield Action(
                    [StartFiring(form.id)], what, why, self._cost(automation, form_price(fate, form))
                )

    def _reroll(self, automation: AutomationContext, piece: Piece) -> Action:
        number = self.spent.get(str(piece.id), 0) + 1

        def note() -> None:
            owned = {str(each.id) for each in automation.fate.state.pieces}
            self.spent = {key: count for key, count in self.spent.items() if key in owned}
            self.spent[str(piece.id)], self.offered = number, piece.id

        return Action(
            [Consecrate(piece.id)],
            message("deed.consecrate", form=form_name(piece.form)),
            message("why.below_aim", number=number, budget=self.rerolls),
            self._cost(automation, consecration_price(automation.fate, piece)),
            note,
        )

    def _judge_offer(self, piece: Piece) -> Action:
        met = matches(self.aim, piece.offer or [])
        new = met or score(piece, piece.offer) > score(piece)

        def note() -> None:
            self.offered = None

        what = message("deed.keep_new" if new else "deed.keep_old", form=form_name(piece.form))
        why = Message("why.aim_met" if met else "why.stronger")
        return Action([ChooseAffixes(piece.id, new)], what, why, on_done=note)

    def _cost(self, automation: AutomationContext, price: Mapping[str, Decimal]) -> Cost:
        return automation.cost_of_items({item: count * 100 / self.share for item, count in price.items()})


def in_stock(fate: Fate, kind: PieceKind) -> list[Piece]:
    """The pieces in the vault that its filter wants. Locked ones are the player's, and do not count."""
    sieve = sieve_of(fate, kind)
    return [each for each in vault.stored(fate, kind) if not each.locked and matches(sieve, each.affixes)]


@AutoRefine.feature.command(SetFurnaceOrder)
def _order(automation: AutomationContext, command: SetFurnaceOrder) -> None:
    if command.order.form is not None:
        form = FORMS.get(command.order.form)
        if form is None or form.kind != command.kind:
            raise Refused("fate.refused.no_form", id=command.order.form[:80])
        automation.sect.built_hall(form.hall)
    setattr(automation.adjust(AutoRefine), command.kind, replace(command.order))


@AutoRefine.feature.command(SetAutoRefine)
def _set(automation: AutomationContext, command: SetAutoRefine) -> None:
    steward = automation.adjust(AutoRefine)
    steward.share, steward.take_pills = command.share, command.take_pills


@AutoRefine.feature.command(SetAutoConsecrate)
def _aim(automation: AutomationContext, command: SetAutoConsecrate) -> None:
    aim = checked_sieve("artifact", command.aim)
    steward = automation.adjust(AutoRefine)
    steward.aim, steward.rerolls = aim, command.rerolls


@AutoRefine.feature.check
def _check(automation: AutomationContext) -> None:
    steward, where = automation.steward(AutoRefine), "automation.stewards.auto_refine"
    require_known(steward.aim.wanted, AFFIXES["artifact"], where)
    for kind in PIECE_KINDS:
        if (form := steward.order(kind).form) is not None:
            require_known([form], FORMS, where)
            require(FORMS[form].kind == kind, where)
