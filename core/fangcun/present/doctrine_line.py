"""What can be learned: the ranks of one line, a school's endless technique, and the learning queue."""

from decimal import Decimal

from fangcun.content.doctrine import DOCTRINE, ENDLESS, LINE_TECHNIQUES, TECHNIQUES, Line, rank_effect
from fangcun.content.halls import RANKS, SchoolId
from fangcun.content.realms import LAST_REALM
from fangcun.content.words import Words
from fangcun.present.effects import amount_text, effect_text
from fangcun.present.parts import OfferView, joined, wait_text
from fangcun.present.screen import View
from fangcun.sect.doctrine import line_effect
from fangcun.sect.sect import Sect, realm_name
from fangcun.sect.techniques import endless_price, obstacle, technique_name


class RankRow(View):
    technique: str
    name: str
    gives: str
    price: str
    wait: str
    known: bool
    queued: bool


class NextRank(View):
    technique: str
    label: str
    offer: OfferView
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
    times: str
    offer: OfferView


class LessonRow(View):
    technique: str
    school: SchoolId
    name: str
    effect: str


class LessonsView(View):
    rows: list[LessonRow]
    count: str
    saving: str
    share: float


def line_detail(sect: Sect, words: Words, line: Line) -> LineDetail:
    ranks, techniques = sect.state.doctrine.get(line.id, 0), LINE_TECHNIQUES[line.id]
    rows, owed = [], Decimal(0)
    for technique in techniques:
        known = technique.rank <= ranks
        owed += 0 if known else technique.price
        timed = not known and line.realm <= sect.state.realm
        rows.append(
            RankRow(
                technique=technique.id,
                name=words.text(f"rank.{technique.rank}"),
                gives=amount_text(words, rank_effect(technique)),
                price=words.price(technique.price),
                wait=words.duration(wait) if timed and (wait := _wait(sect, owed)) else "",
                known=known,
                queued=technique.id in sect.state.lessons,
            )
        )
    upcoming = None
    if ranks < RANKS:
        technique = techniques[ranks]
        refusal = obstacle(sect, technique)
        upcoming = NextRank(
            technique.id,
            words.text("doctrine_screen.learn", rank=rows[ranks].name),
            _offer(sect, words, technique.price, "doctrine_screen.not_open" if refusal else None),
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


def endless_view(sect: Sect, words: Words, school: str, realm: int) -> EndlessView | None:
    if realm < LAST_REALM:
        return None
    endless = next(each for each in ENDLESS.values() if each.school == school)
    closed = "doctrine_screen.not_open" if sect.state.realm < LAST_REALM else None
    return EndlessView(
        id=endless.id,
        name=words.text(f"endless.{endless.id}"),
        effect=effect_text(words, endless.effect),
        times=words.text("doctrine_screen.endless_times", count=sect.state.endless.get(endless.id, 0)),
        offer=_offer(sect, words, endless_price(sect, endless.id), closed),
    )


def lessons_view(sect: Sect, words: Words) -> LessonsView:
    rows = [
        LessonRow(
            each.id, each.line.school, words.say(technique_name(each)), effect_text(words, rank_effect(each))
        )
        for each in map(TECHNIQUES.__getitem__, sect.state.lessons)
    ]
    count = words.text("ui.progress", done=len(rows), target=DOCTRINE.longest_queue)
    lesson = sect.cache.lesson
    if lesson is None:
        return LessonsView(rows, count, words.text("doctrine_screen.queue_empty"), 0)
    saving = words.text("doctrine_screen.saving", technique=technique_name(lesson))
    offer = _offer(sect, words, lesson.price, None)
    return LessonsView(rows, count, joined(words, saving, offer.note), offer.share)


def _wait(sect: Sect, price: Decimal) -> int | None:
    return sect.state.insight.wait_for(sect.now, price)


def _offer(sect: Sect, words: Words, price: Decimal, closed: str | None) -> OfferView:
    """`closed` is the key of what to say when no insight would be enough."""
    wait = _wait(sect, price)
    return OfferView(
        icon="insight",
        currency=words.text("currency.insight"),
        price=words.price(price),
        note=words.text(closed) if closed else "" if wait == 0 else wait_text(words, wait),
        share=0 if closed else min(1.0, float(sect.insight / price)),
        affordable=wait == 0 and not closed,
    )
