"""The gates, the ceremony that passes one, and the heavens after the last realm. Nothing is ever reset."""

from decimal import Decimal
from typing import ClassVar, NamedTuple

from fangcun.content.realms.realms import HEAVENS, LAST_REALM, ORNAMENTS, REALMS, Ornament
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Amount, Message, Refused, message
from fangcun.kernel.modifiers import ALL, Modifier
from fangcun.kernel.numbers import TEN, ZERO, power
from fangcun.kernel.records import Command, Event
from fangcun.sect.sect import Sect, item_name, realm_name, short_of
from fangcun.sect.state import Good

feature = Feature[Sect]()


class HoldCeremony(Command, tag="hold_ceremony"):
    """Enter the next realm or, in the last, the next heaven. Automation never does this."""


class GateOpened(Event, tag="gate_opened"):
    notice: ClassVar[str | None] = "realm"
    realm: int
    heaven: int

    def headline(self) -> Message:
        return message("event.gate_opened", place=place_name(self.realm, self.heaven))


class CeremonyHeld(Event, tag="ceremony_held"):
    realm: int
    heaven: int

    def headline(self) -> Message:
        return message("event.ceremony", place=place_name(self.realm, self.heaven))


class NextGate(NamedTuple):
    realm: int
    heaven: int
    echoes: int
    cultivation: Decimal
    goods: list[Good]
    """The offering that a heaven asks to have made. Passing a gate spends nothing."""


def place_name(realm: int, heaven: int) -> Message:
    return message("heaven.name", number=heaven) if heaven else realm_name(realm)


def ornament(heaven: int) -> Ornament:
    return list(ORNAMENTS.values())[(heaven - 1) % len(ORNAMENTS)]


def gate_of(sect: Sect) -> NextGate:
    state = sect.state
    realm = min(state.realm + 1, LAST_REALM)
    gate = REALMS[realm].gate
    echoes, cultivation = (gate.echoes, gate.cultivation) if gate else (0, ZERO)
    if state.realm < LAST_REALM:
        return NextGate(realm, 0, echoes, cultivation, [])
    heaven, offering = state.heaven + 1, state.heavens.offering
    goods = offering.goods if offering and offering.heaven == heaven else []
    promised = min(heaven, state.heavens.promised)
    echoes += HEAVENS.promised_echoes * promised + _echoes_up_to(heaven) - _echoes_up_to(promised)
    return NextGate(realm, heaven, echoes, cultivation, goods)


def echoes_added(sect: Sect, heaven: int) -> int:
    """How many more echoes a heaven takes than the gate before it."""
    if heaven <= sect.state.heavens.promised:
        return HEAVENS.promised_echoes
    return _echoes_up_to(heaven) - _echoes_up_to(heaven - 1)


def _echoes_up_to(heaven: int) -> int:
    steps = HEAVENS.echoes
    return sum(steps[:heaven]) + steps[-1] * max(0, heaven - len(steps))


def can_hold_ceremony(sect: Sect) -> bool:
    state, gate = sect.state, gate_of(sect)
    return (
        state.echoes >= gate.echoes
        and sect.cultivation >= gate.cultivation
        and all(good.made.at(sect.now) >= good.count for good in gate.goods)
    )


def echo_factor(echoes: int) -> Decimal:
    return power(TEN, HEAVENS.echo_factor_decades * echoes)


@feature.command(HoldCeremony)
def hold_ceremony(sect: Sect, _: HoldCeremony) -> None:
    state, gate = sect.state, gate_of(sect)
    if state.echoes < gate.echoes:
        raise Refused("refused.few_echoes", need=gate.echoes, have=state.echoes)
    if sect.cultivation < gate.cultivation:
        raise short_of(Message("currency.cultivation"), gate.cultivation, sect.cultivation)
    for good in gate.goods:
        if (made := good.made.at(sect.now)) < good.count:
            need, have = Amount(good.count, price=True), Amount(made.to_integral_value("ROUND_DOWN"))
            raise Refused("refused.offering_short", item=item_name(good.item), need=need, have=have)
    if gate.heaven:
        state.heavens.risen = sect.now
    if gate.realm > state.realm:
        state.entered.append(sect.now)
    state.realm, state.heaven, state.gate_open = gate.realm, gate.heaven, False
    _publish(sect)
    sect.cache.jobs = None
    sect.cache.stale_disciples.update(sect.roster)
    sect.cache.stale_lesson = True
    sect.world.report(CeremonyHeld(gate.realm, gate.heaven))


def schedule_gate(sect: Sect) -> None:
    """Set the timer for the moment when the sect has everything that its gate asks for."""
    state, gate, due = sect.state, gate_of(sect), None
    if not state.gate_open and state.echoes >= gate.echoes:
        times = [state.cultivation.reaches(gate.cultivation)]
        times += [
            good.made.since if good.made.amount >= good.count else good.made.reaches(good.count)
            for good in gate.goods
        ]
        due = None if None in times else max(time or 0 for time in times)
    sect.world.agenda.set("gate", None if due is None else max(sect.now, due + 1))


@feature.timer("gate")
def _open_gate(sect: Sect, _: str) -> None:
    gate = gate_of(sect)
    sect.state.gate_open = True
    sect.world.report(GateOpened(gate.realm, gate.heaven))


def publish_echoes(sect: Sect) -> None:
    echoes = sect.state.echoes
    sect.modifiers.replace(
        "echoes", _on_both(Message("currency.echoes"), echo_factor(echoes)) if echoes else ()
    )


@feature.opener
def _publish(sect: Sect) -> None:
    state, bonuses = sect.state, []
    for number in range(2, state.realm + 1):
        bonuses += _on_both(realm_name(number), REALMS[number].multiplier)
        bonuses += [effect.modifier(realm_name(number)) for effect in REALMS[number].effects]
    if state.heaven:
        bonuses += _on_both(Message("source.heavens"), power(HEAVENS.factor, state.heaven))
    sect.modifiers.replace("realms", bonuses)
    publish_echoes(sect)


def _on_both(source: Message, factor: Decimal) -> list[Modifier]:
    return [Modifier(source, stat, ALL, "multiply", factor) for stat in ("qi", "cultivation")]
