"""The realm screen: the five realms, the next gate, and the heavens beyond the last."""

from fangcun.content.doctrine import LINES
from fangcun.content.halls import HALLS, RANKS
from fangcun.content.realms import HEAVENS, LAST_REALM, ORNAMENTS, REALMS
from fangcun.content.words import Words
from fangcun.game.game import Game
from fangcun.game.preview import Gain, Price, gain_between, remembered, try_out
from fangcun.game.reviews import review
from fangcun.kernel.clock import DAY
from fangcun.kernel.messages import Amount, Message
from fangcun.kernel.numbers import power
from fangcun.present.effects import effects_text
from fangcun.present.estimates import goal_wait_text
from fangcun.present.parts import ProgressView, goal_progress, joined
from fangcun.present.rate_changes import rate_changes_text
from fangcun.present.screen import Params, Scene, View
from fangcun.sect.goals import Goal, gate_goals
from fangcun.sect.realms import HoldCeremony, can_hold_ceremony, gate_of, ornament, place_name, publish_echoes
from fangcun.sect.sect import hall_name, realm_name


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
    ornament: NamedArt | None
    """What a heaven leaves on the island; None for a realm."""
    open: bool


class OrnamentSlot(NamedArt):
    count: int


class RealmView(View):
    realm: int
    place: str
    factor: str
    """Of the sect's own realm, with its heavens."""
    realms: list[RealmCard]
    gate: GateView
    ornaments: list[str]
    """One for each heaven, or as many as the island can show."""
    shelf: list[OrnamentSlot]


_ROUNDS_SHOWN = 10


def draw(scene: Scene, params: Params) -> RealmView:
    sect, words = scene.game.sect, scene.words
    state = sect.state
    rounds, extra = divmod(state.heaven, len(ORNAMENTS))
    return RealmView(
        realm=state.realm,
        place=words.say(place_name(state.realm, state.heaven)),
        factor=words.factor(REALMS[state.realm].multiplier * power(HEAVENS.factor, state.heaven)),
        realms=[_card(scene, number) for number in REALMS],
        gate=_gate(scene.game, words),
        ornaments=[ornament(n + 1).id for n in range(min(state.heaven, _ROUNDS_SHOWN * len(ORNAMENTS)))],
        shelf=[
            OrnamentSlot(each, words.text(f"ornament.{each}"), rounds + (index < extra))
            for index, each in enumerate(ORNAMENTS)
        ],
    )


def _card(scene: Scene, number: int) -> RealmCard:
    realm, state, words = REALMS[number], scene.game.sect.state, scene.words
    halls = [NamedArt(h.id, words.say(hall_name(h.id))) for h in HALLS.values() if h.realm == number]
    techniques = RANKS * sum(line.realm == number for line in LINES.values())
    opens = words.text("realm_screen.opens", halls=len(halls), techniques=techniques, tier=realm.top_tier)
    entered = [0, *state.entered]
    if number > state.realm and realm.gate:
        cultivation = Amount(realm.gate.cultivation, price=True)
        echoes = words.count(realm.gate.echoes)
        standing = words.text("realm_screen.takes", echoes=echoes, cultivation=cultivation)
    else:
        day = scene.calendar.sect_day(entered[min(number, len(entered)) - 1])
        standing = words.text("realm_screen.entered", day=day)
    return RealmCard(
        number=number,
        name=words.say(realm_name(number)),
        lore=words.text(f"realm.{realm.id}.lore"),
        factor=words.factor(realm.multiplier),
        rule=words.text(f"realm.{realm.id}.rule"),
        rule_text=words.text(f"realm.{realm.id}.rule_text"),
        halls=halls,
        opens=joined(words, opens, effects_text(words, realm.effects)),
        standing=standing,
    )


def _gate(game: Game, words: Words) -> GateView:
    sect = game.sect
    gate, in_heavens = gate_of(sect), sect.state.realm == LAST_REALM
    echoes, *others = gate_goals(sect)
    parts = [_part(words, echoes, "echoes", None)]
    items: list[str | None] = [*gate.items] if in_heavens else [None]
    parts += [_part(words, goal, "cultivation", item) for goal, item in zip(others, items, strict=True)]
    prize = ornament(gate.heaven).id if in_heavens else None
    return GateView(
        realm=gate.realm,
        place=words.say(place_name(gate.realm, gate.heaven)),
        verse=words.text(f"ornament.{prize}.lore" if prize else f"realm.{REALMS[gate.realm].id}.lore"),
        gains=rate_changes_text(words, remembered(game, HoldCeremony, lambda: _ceremony_gain(game))),
        parts=parts,
        estimated=any(goal.estimated and goal.wait for goal in (echoes, *others)),
        ornament=NamedArt(prize, words.say(Message(f"ornament.{prize}"))) if prize else None,
        open=can_hold_ceremony(sect),
    )


def _ceremony_gain(game: Game) -> Gain:
    """A sect that is short of the gate is lent what it lacks, and what the loan brings is not counted."""
    gate, ready = gate_of(game.sect), game
    if game.sect.state.echoes < gate.echoes or game.sect.cultivation < gate.cultivation:
        ready = game.fork()
        ready.sect.state.echoes = max(ready.sect.state.echoes, gate.echoes)
        ready.sect.state.cultivation.add(ready.now, gate.cultivation)
        publish_echoes(ready.sect)
        review(ready)
        ready.perform()
    return gain_between(ready, try_out(ready, HoldCeremony(), price=Price(items=gate.items)))


def _part(words: Words, goal: Goal, icon: str, item: str | None) -> GatePart:
    progress, met = goal_progress(words, goal), goal.done >= goal.total
    if met:
        wait = words.text("realm_screen.met")
    elif goal.wait is not None and goal.wait > 365 * DAY:
        wait = words.text("realm_screen.far")
    else:
        wait = goal_wait_text(words, goal)
    return GatePart(icon, item, words.say(goal.title), progress, wait, met)
