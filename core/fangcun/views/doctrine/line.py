"""What can be learned: the ranks of one line, and a school's endless technique."""

from decimal import Decimal

from fangcun.automation.steps import Action
from fangcun.automation.stewards.learning import AutoLearn
from fangcun.content.doctrine.doctrine import (
    ENDLESS,
    LINE_TECHNIQUES,
    Line,
    rank_effect,
)
from fangcun.content.halls.halls import RANKS, SchoolId
from fangcun.content.realms.realms import LAST_REALM
from fangcun.game.game import Game
from fangcun.game.previews.learning_queue import PlannedLesson, lesson_plan
from fangcun.game.previews.preview import Price, preview
from fangcun.kernel.records import Command
from fangcun.sect.doctrine.learning import Learn, LearnEndless, line_effect
from fangcun.sect.doctrine.techniques import endless_price, lacks_its_halls, obstacle
from fangcun.sect.sect import realm_name
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View
from fangcun.viewkit.widgets import joined, wait_text
from fangcun.views.common.effects import amount_text, effect_text
from fangcun.views.common.rate_changes import rate_changes_text, rates_of
from fangcun.views.common.widgets import OfferView
from fangcun.views.doctrine.learning_queue import lesson_wait_text, prerequisites_text, share_held


class RankRow(View):
    technique: str
    name: str
    gives: str
    price: str
    wait: str
    """How long until the queue would learn it."""
    first: str
    """What the queue would learn between the rank above and this one."""
    known: bool
    queued: bool


class NextRank(View):
    technique: str
    label: str
    offer: OfferView
    gain: str
    obstacle: str


class LineDetail(View):
    id: str
    school: SchoolId
    name: str
    caption: str
    effect: str
    """The effect of the next rank, or of all five once they are known."""
    so_far: str
    ranks: list[RankRow]
    next: NextRank | None
    can_queue: bool


class EndlessView(View):
    id: str
    name: str
    effect: str
    gain: str
    times: str
    offer: OfferView


def plan_through(game: Game, line: Line | None) -> list[PlannedLesson]:
    """The queue's lessons, followed by those that the rest of this line would take."""
    last_rank = [LINE_TECHNIQUES[line.id][-1].id] if line else []
    return lesson_plan(game, [*game.sect.state.lessons, *last_rank])


def line_detail(game: Game, translator: Translator, line: Line, plan: list[PlannedLesson]) -> LineDetail:
    sect = game.sect
    ranks, techniques = sect.state.doctrine.get(line.id, 0), LINE_TECHNIQUES[line.id]
    rows = _rank_rows(game, translator, line, plan)
    upcoming = None
    if ranks < RANKS:
        technique = techniques[ranks]
        refusal = obstacle(sect, technique)
        upcoming = NextRank(
            technique.id,
            translator.text("doctrine_screen.learn", rank=rows[ranks].name),
            _offer(game, translator, Learn(technique.id), technique.price, closed=refusal is not None),
            ""
            if refusal
            else _gain_text(
                game, translator, Learn(technique.id), technique.price, line.stat, lacks_its_halls(sect, line)
            ),
            translator.say(refusal.reason) if refusal else "",
        )
    so_far = amount_text(translator, line_effect(line.id, ranks)) if 0 < ranks < RANKS else ""
    return LineDetail(
        id=line.id,
        school=line.school,
        name=translator.text(f"line.{line.id}"),
        caption=joined(
            translator, translator.text(f"school.{line.school}"), translator.say(realm_name(line.realm))
        ),
        effect=effect_text(
            translator, rank_effect(techniques[ranks]) if upcoming else line_effect(line.id, ranks)
        ),
        so_far=so_far and translator.text("doctrine_screen.so_far", amount=so_far),
        ranks=rows,
        next=upcoming,
        can_queue=line.realm <= sect.state.realm,
    )


def _rank_rows(game: Game, translator: Translator, line: Line, plan: list[PlannedLesson]) -> list[RankRow]:
    """A rank that is not queued is timed as if it were put last in the queue."""
    state, techniques = game.sect.state, LINE_TECHNIQUES[line.id]
    ranks = state.doctrine.get(line.id, 0)
    places = {lesson.technique.id: place for place, lesson in enumerate(plan)}
    rows, start = [], 0
    for technique in techniques:
        wait = first = ""
        if (place := places.get(technique.id)) is not None:
            wait, first = (
                lesson_wait_text(game, translator, plan[place]),
                prerequisites_text(translator, plan[start:place], most=1),
            )
            start = place + 1
        rows.append(
            RankRow(
                technique=technique.id,
                name=translator.text(f"rank.{technique.rank}"),
                gives=amount_text(translator, rank_effect(technique)),
                price=translator.price(technique.price),
                wait=wait,
                first=first,
                known=technique.rank <= ranks,
                queued=technique.id in state.lessons,
            )
        )
    return rows


def endless_view(game: Game, translator: Translator, school: str, realm: int) -> EndlessView | None:
    if realm < LAST_REALM:
        return None
    sect = game.sect
    endless = next(each for each in ENDLESS.values() if each.school == school)
    command, price = LearnEndless(endless.id), endless_price(sect, endless.id)
    closed = sect.state.realm < LAST_REALM
    return EndlessView(
        id=endless.id,
        name=translator.text(f"endless.{endless.id}"),
        effect=effect_text(translator, endless.effect),
        gain="" if closed else _gain_text(game, translator, command, price, endless.effect.stat),
        times=translator.text("doctrine_screen.endless_times", count=sect.state.endless.get(endless.id, 0)),
        offer=_offer(game, translator, command, price, closed=closed),
    )


def _gain_text(
    game: Game, translator: Translator, command: Command, price: Decimal, stat: str, unbuilt: bool = False
) -> str:
    """What a technique does for the whole sect's rates.

    Its own bonus, to a few halls, says little of that. `unbuilt` means that none of those halls is built.
    """
    gain = preview(game, command, price=Price(insight=price))
    own = rates_of(gain).get(stat)
    changes = rate_changes_text(translator, gain, always=stat if own and own.amount else "")
    if own and not changes:
        return translator.text("doctrine_screen.no_hall_yet" if unbuilt else "doctrine_screen.no_gain_yet")
    return changes and translator.text("doctrine_screen.whole_sect", changes=changes)


def _offer(
    game: Game, translator: Translator, command: Command, price: Decimal, *, closed: bool
) -> OfferView:
    """The button that buys a technique. `closed` means that it is locked, whatever insight the sect has."""
    affordable = price <= game.sect.insight and not closed
    note = "" if affordable or closed else _saving_text(game, translator, command, price)
    return OfferView(
        icon="insight",
        currency=translator.text("currency.insight"),
        price=translator.price(price),
        note=translator.text("doctrine_screen.not_open") if closed else note,
        share=0 if closed else share_held(game, price),
        affordable=affordable,
    )


def _saving_text(game: Game, translator: Translator, command: Command, price: Decimal) -> str:
    """The wait for a price, unless the queue or Auto-learn will spend the insight before then."""
    lesson, steward = game.sect.cache.lesson, game.automation.steward(AutoLearn)
    if lesson and Learn(lesson.id) == command and (due := game.world.agenda.due("lesson")) is not None:
        # The queue acts on the grid of time, up to ten seconds after the insight is there.
        return translator.text("doctrine_screen.queue_learns", wait=translator.duration(due - game.now))
    if lesson and lesson.price <= price and Learn(lesson.id) != command:
        return translator.text("doctrine_screen.queue_spends")
    step = steward.next_step(game.automation) if steward.on else None
    if isinstance(step, Action) and step.cost.insight <= price and command not in step.commands:
        return translator.text("doctrine_screen.steward_spends")
    return wait_text(translator, game.sect.state.insight.wait_for(game.now, price))
