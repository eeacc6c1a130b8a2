"""What can be learned: the ranks of one line, a school's endless technique, and the learning queue."""

from decimal import Decimal

from fangcun.automation.learning import AutoLearn
from fangcun.automation.steps import Deed
from fangcun.content.doctrine import DOCTRINE, ENDLESS, LINE_TECHNIQUES, TECHNIQUES, Line, rank_effect
from fangcun.content.halls import RANKS, SchoolId
from fangcun.content.realms import LAST_REALM
from fangcun.content.words import Words
from fangcun.game.game import Game
from fangcun.game.lesson_plan import PlannedLesson, lesson_plan
from fangcun.game.preview import Price, preview
from fangcun.kernel.records import Command
from fangcun.present.effects import amount_text, effect_text
from fangcun.present.parts import OfferView, joined, wait_text
from fangcun.present.rate_changes import rate_changes_text
from fangcun.present.screen import View
from fangcun.sect.doctrine import Learn, LearnEndless, line_effect
from fangcun.sect.sect import realm_name
from fangcun.sect.techniques import endless_price, obstacle, technique_name


class RankRow(View):
    technique: str
    name: str
    gives: str
    price: str
    wait: str
    """Until the queue would learn it."""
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
    """Of the next rank, or of all five once they are known."""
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


class LessonRow(View):
    technique: str
    school: SchoolId
    name: str
    effect: str
    wait: str
    first: str
    """What it needs that is not queued."""


class LessonsView(View):
    rows: list[LessonRow]
    count: str
    saving: str
    share: float


def plan_through(game: Game, line: Line | None) -> list[PlannedLesson]:
    """The queue's lessons, followed by those that the rest of this line would take."""
    last_rank = [LINE_TECHNIQUES[line.id][-1].id] if line else []
    return lesson_plan(game, [*game.sect.state.lessons, *last_rank])


def line_detail(game: Game, words: Words, line: Line, plan: list[PlannedLesson]) -> LineDetail:
    sect = game.sect
    ranks, techniques = sect.state.doctrine.get(line.id, 0), LINE_TECHNIQUES[line.id]
    rows = _rank_rows(game, words, line, plan)
    upcoming = None
    if ranks < RANKS:
        technique = techniques[ranks]
        refusal = obstacle(sect, technique)
        upcoming = NextRank(
            technique.id,
            words.text("doctrine_screen.learn", rank=rows[ranks].name),
            _offer(game, words, Learn(technique.id), technique.price, closed=refusal is not None),
            "" if refusal else _gain_text(game, words, Learn(technique.id), technique.price, line.stat),
            words.say(refusal.reason) if refusal else "",
        )
    so_far = amount_text(words, line_effect(line.id, ranks)) if 0 < ranks < RANKS else ""
    return LineDetail(
        id=line.id,
        school=line.school,
        name=words.text(f"line.{line.id}"),
        caption=joined(words, words.text(f"school.{line.school}"), words.say(realm_name(line.realm))),
        effect=effect_text(
            words, rank_effect(techniques[ranks]) if upcoming else line_effect(line.id, ranks)
        ),
        so_far=so_far and words.text("doctrine_screen.so_far", amount=so_far),
        ranks=rows,
        next=upcoming,
        can_queue=line.realm <= sect.state.realm,
    )


def _rank_rows(game: Game, words: Words, line: Line, plan: list[PlannedLesson]) -> list[RankRow]:
    """A rank that is not queued is timed as if it were put last in the queue."""
    state, techniques = game.sect.state, LINE_TECHNIQUES[line.id]
    ranks = state.doctrine.get(line.id, 0)
    places = {lesson.technique.id: place for place, lesson in enumerate(plan)}
    rows, start = [], 0
    for technique in techniques:
        wait = first = ""
        if (place := places.get(technique.id)) is not None:
            wait, first = _wait_text(game, words, plan[place]), _first_text(words, plan[start:place], most=1)
            start = place + 1
        rows.append(
            RankRow(
                technique=technique.id,
                name=words.text(f"rank.{technique.rank}"),
                gives=amount_text(words, rank_effect(technique)),
                price=words.price(technique.price),
                wait=wait,
                first=first,
                known=technique.rank <= ranks,
                queued=technique.id in state.lessons,
            )
        )
    return rows


def endless_view(game: Game, words: Words, school: str, realm: int) -> EndlessView | None:
    if realm < LAST_REALM:
        return None
    sect = game.sect
    endless = next(each for each in ENDLESS.values() if each.school == school)
    command, price = LearnEndless(endless.id), endless_price(sect, endless.id)
    closed = sect.state.realm < LAST_REALM
    return EndlessView(
        id=endless.id,
        name=words.text(f"endless.{endless.id}"),
        effect=effect_text(words, endless.effect),
        gain="" if closed else _gain_text(game, words, command, price, endless.effect.stat),
        times=words.text("doctrine_screen.endless_times", count=sect.state.endless.get(endless.id, 0)),
        offer=_offer(game, words, command, price, closed=closed),
    )


def lessons_view(game: Game, words: Words, plan: list[PlannedLesson]) -> LessonsView:
    queue = game.sect.state.lessons
    planned = {lesson.technique.id: lesson for lesson in plan}
    rows = [
        LessonRow(
            technique=each.id,
            school=each.line.school,
            name=words.say(technique_name(each)),
            effect=effect_text(words, rank_effect(each)),
            wait=_wait_text(game, words, planned[each.id]) if each.id in planned else "",
            first=_first_text(words, [step for step in plan if step.goal == each.id][:-1], most=8),
        )
        for each in map(TECHNIQUES.__getitem__, queue)
    ]
    count = words.text("ui.progress", done=len(rows), target=DOCTRINE.longest_queue)
    if not queue or not plan:
        return LessonsView(rows, count, words.text("doctrine_screen.queue_empty"), 0)
    lesson = plan[0]
    saving = words.text("doctrine_screen.saving", technique=technique_name(lesson.technique))
    wait = wait_text(words, None if lesson.due is None else lesson.due - game.now)
    return LessonsView(rows, count, joined(words, saving, wait), _share_held(game, lesson.technique.price))


def _wait_text(game: Game, words: Words, lesson: PlannedLesson) -> str:
    return words.duration(None if lesson.due is None else lesson.due - game.now)


def _first_text(words: Words, lessons: list[PlannedLesson], most: int) -> str:
    """Names the first `most` of the lessons that come before another, and counts the rest."""
    if not lessons:
        return ""
    named = [words.say(technique_name(each.technique)) for each in lessons[:most]]
    names, others = words.text("doctrine_screen.comma").join(named), len(lessons) - len(named)
    return words.text(
        "doctrine_screen.first_many" if others else "doctrine_screen.first", names=names, count=others
    )


def _gain_text(game: Game, words: Words, command: Command, price: Decimal, stat: str) -> str:
    """What it does for the whole sect's rates, which a bonus to a few halls says little about."""
    changes = rate_changes_text(words, preview(game, command, price=Price(insight=price)), always=stat)
    return changes and words.text("doctrine_screen.whole_sect", changes=changes)


def _offer(game: Game, words: Words, command: Command, price: Decimal, *, closed: bool) -> OfferView:
    """`closed` if no insight would be enough."""
    affordable = price <= game.sect.insight and not closed
    note = "" if affordable or closed else _saving_text(game, words, command, price)
    return OfferView(
        icon="insight",
        currency=words.text("currency.insight"),
        price=words.price(price),
        note=words.text("doctrine_screen.not_open") if closed else note,
        share=0 if closed else _share_held(game, price),
        affordable=affordable,
    )


def _saving_text(game: Game, words: Words, command: Command, price: Decimal) -> str:
    """The wait for a price, unless the queue or Auto-learn will spend the insight before then."""
    lesson, steward = game.sect.cache.lesson, game.office.steward(AutoLearn)
    if lesson and lesson.price <= price and Learn(lesson.id) != command:
        return words.text("doctrine_screen.queue_spends")
    step = steward.next_step(game.office) if steward.on else None
    if isinstance(step, Deed) and step.bill.insight <= price and command not in step.commands:
        return words.text("doctrine_screen.steward_spends")
    return wait_text(words, game.sect.state.insight.wait_for(game.now, price))


def _share_held(game: Game, price: Decimal) -> float:
    return min(1.0, float(game.sect.insight / price))
