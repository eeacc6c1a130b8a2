"""The realm screen: the five realms, the next gate, and the heavens beyond the last."""

from fangcun.content.doctrine.doctrine import LINES
from fangcun.content.halls.halls import HALLS, RANKS
from fangcun.content.realms.realms import HEAVENS, LAST_REALM, ORNAMENTS, REALMS
from fangcun.game.game import Game
from fangcun.game.previews.preview import Gain, free, gain_of, memoized
from fangcun.game.reviews import review
from fangcun.kernel.clock import DAY
from fangcun.kernel.messages import Amount, Duration, Message
from fangcun.kernel.numbers import power
from fangcun.sect.companions.circle import person
from fangcun.sect.goals.next_goal import Goal, gate_goals
from fangcun.sect.realms.gates import (
    HoldCeremony,
    can_hold_ceremony,
    gate_of,
    ornament,
    place_name,
    publish_echoes,
)
from fangcun.sect.sect import hall_name, item_name, realm_name
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.viewkit.widgets import ProgressView, joined
from fangcun.views.common.effects import effects_text
from fangcun.views.common.estimates import goal_wait_text
from fangcun.views.common.portraits import Figure, figure
from fangcun.views.common.rate_changes import rate_changes_text
from fangcun.views.common.widgets import goal_progress
from fangcun.views.context import ViewContext
from fangcun.views.heavens.skies import SkyView, sky_view


class NamedArt(View):
    id: str
    name: str


class RealmCard(View):
    number: int
    name: str
    lore: str
    factor: str
    rule: str
    rule_text: str
    halls: list[NamedArt]
    opens: str
    standing: str
    """When it was entered, or what entering takes."""


class GatePart(View):
    icon: str
    item: str | None
    """For an offering, drawn in place of the icon."""
    title: str
    progress: ProgressView
    wait: str
    met: bool


class GateView(View):
    realm: int
    place: str
    verse: str
    gains: str
    """What the ceremony would do to the whole sect's rates."""
    parts: list[GatePart]
    estimated: bool
    """Whether any part's wait is an estimate."""
    raised: str | None
    """Tells of a good whose amount is raised for now."""
    ornament: NamedArt | None
    """What a heaven leaves on the island; None for a realm."""
    sky: SkyView | None
    open: bool


class OrnamentSlot(NamedArt):
    count: int


class RealmView(View):
    realm: int
    place: str
    factor: str
    """The multiplier of the sect's present realm, including its heavens."""
    sky: SkyView | None
    realms: list[RealmCard]
    gate: GateView
    ornaments: list[str]
    """One for each heaven, or as many as the island can show."""
    shelf: list[OrnamentSlot]
    attendants: list[Figure]
    """Who attends a ceremony: the companions, then the favourites and the longest serving."""


_ROUNDS_SHOWN = 10
_MOST_ATTENDANTS = 8


def draw(context: ViewContext, params: Params) -> RealmView:
    sect, translator = context.game.sect, context.translator
    state = sect.state
    rounds, extra = divmod(state.heaven, len(ORNAMENTS))
    return RealmView(
        realm=state.realm,
        place=translator.say(place_name(state.realm, state.heaven)),
        factor=translator.factor(REALMS[state.realm].multiplier * power(HEAVENS.factor, state.heaven)),
        sky=sky_view(translator, state.heaven),
        realms=[_card(context, number) for number in REALMS],
        gate=_gate(context.game, translator),
        ornaments=[ornament(n + 1).id for n in range(min(state.heaven, _ROUNDS_SHOWN * len(ORNAMENTS)))],
        attendants=_attendants(context),
        shelf=[
            OrnamentSlot(each, translator.text(f"ornament.{each}"), rounds + (index < extra))
            for index, each in enumerate(ORNAMENTS)
        ],
    )


def _attendants(context: ViewContext) -> list[Figure]:
    sect = context.game.sect
    companions = [person(sect, each.id) for each in sect.state.companions]
    others = [each for each in sect.state.disciples if not sect.is_companion(each.id)]
    at_home = sorted(
        (each for each in others if each.duty != "expedition"), key=lambda each: not each.favourite
    )
    return [figure(context.translator, each) for each in (companions + at_home)[:_MOST_ATTENDANTS]]


def _card(context: ViewContext, number: int) -> RealmCard:
    realm, state, translator = REALMS[number], context.game.sect.state, context.translator
    halls = [NamedArt(h.id, translator.say(hall_name(h.id))) for h in HALLS.values() if h.realm == number]
    techniques = RANKS * sum(line.realm == number for line in LINES.values())
    opens = translator.text(
        "realm_screen.opens", halls=len(halls), techniques=techniques, tier=realm.top_tier
    )
    entered = [0, *state.entered]
    if number > state.realm and realm.gate:
        cultivation = Amount(realm.gate.cultivation, price=True)
        echoes = translator.count(realm.gate.echoes)
        standing = translator.text("realm_screen.takes", echoes=echoes, cultivation=cultivation)
    else:
        day = context.calendar.sect_day(entered[min(number, len(entered)) - 1])
        standing = translator.text("realm_screen.entered", day=day)
    return RealmCard(
        number=number,
        name=translator.say(realm_name(number)),
        lore=translator.text(f"realm.{realm.id}.lore"),
        factor=translator.factor(realm.multiplier),
        rule=translator.text(f"realm.{realm.id}.rule"),
        rule_text=translator.text(f"realm.{realm.id}.rule_text"),
        halls=halls,
        opens=joined(translator, opens, effects_text(translator, realm.effects)),
        standing=standing,
    )


def _gate(game: Game, translator: Translator) -> GateView:
    sect = game.sect
    gate, in_heavens = gate_of(sect), sect.state.realm == LAST_REALM
    echoes, *others = gate_goals(sect)
    parts = [_part(translator, echoes, "echoes", None)]
    items: list[str | None] = [good.item for good in gate.goods] if in_heavens else [None]
    parts += [_part(translator, goal, "cultivation", item) for goal, item in zip(others, items, strict=True)]
    prize = ornament(gate.heaven).id if in_heavens else None
    return GateView(
        realm=gate.realm,
        place=translator.say(place_name(gate.realm, gate.heaven)),
        verse=translator.text(f"ornament.{prize}.lore" if prize else f"realm.{REALMS[gate.realm].id}.lore"),
        gains=rate_changes_text(translator, memoized(game, HoldCeremony, lambda: _ceremony_gain(game))),
        parts=parts,
        estimated=any(goal.estimated and goal.wait for goal in (echoes, *others)),
        raised=_raise_text(game, translator),
        ornament=NamedArt(prize, translator.say(Message(f"ornament.{prize}"))) if prize else None,
        sky=sky_view(translator, gate.heaven),
        open=can_hold_ceremony(sect),
    )


def _raise_text(game: Game, translator: Translator) -> str | None:
    lapse = game.world.agenda.due("offering_raise")
    for good in gate_of(game.sect).goods:
        if good.unraised and lapse is not None and good.made.at(game.now) < good.count:
            return translator.text(
                "realm_screen.raised",
                item=item_name(good.item),
                amount=translator.price(good.unraised),
                wait=Duration(lapse - game.now),
            )
    return None


def _ceremony_gain(game: Game) -> Gain:
    """What the ceremony would do to the sect's rates.

    If the sect cannot pass the gate yet, a copy is given what it lacks, and the gain from that gift is not
    counted.
    """
    if can_hold_ceremony(game.sect):
        return gain_of(game, HoldCeremony())
    gate, ready = gate_of(game.sect), game.fork()
    ready.sect.state.echoes = max(ready.sect.state.echoes, gate.echoes)
    ready.sect.state.cultivation.add(ready.now, gate.cultivation)
    for good in gate_of(ready.sect).goods:
        good.made.add(ready.now, good.count)
    publish_echoes(ready.sect)
    review(ready)
    ready.perform()
    gain = gain_of(ready, HoldCeremony())
    free(ready)
    return gain


def _part(translator: Translator, goal: Goal, icon: str, item: str | None) -> GatePart:
    progress, met = goal_progress(translator, goal), goal.done >= goal.total
    if met:
        wait = translator.text("realm_screen.met")
    elif goal.wait is not None and goal.wait > 365 * DAY:
        wait = translator.text("realm_screen.far")
    else:
        wait = goal_wait_text(translator, goal)
    return GatePart(icon, item, translator.say(goal.title), progress, wait, met)
