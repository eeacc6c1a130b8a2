"""The storybook: its table of contents, and the page of one chapter."""

from fangcun.sidegames.thunderstone.content.storybook import CHAPTERS, NUMBERS, Chapter, DungeonRule
from fangcun.sidegames.thunderstone.rules import setting
from fangcun.sidegames.thunderstone.rules.cards import Card, is_for_sale
from fangcun.sidegames.thunderstone.rules.dealing import boss_of
from fangcun.sidegames.thunderstone.rules.state import Difficulty, Records, Standing
from fangcun.sidegames.thunderstone.rules.storybook import cards_named, is_open
from fangcun.sidegames.thunderstone.rules.table import Table
from fangcun.sidegames.thunderstone.views.faces import CardFace, face_of
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View


class DelveRule(View):
    name: str
    about: str


class DelveContents(View):
    """A line of the table of contents."""

    id: str
    number: int
    name: str
    boss_picture: str
    open: bool
    won_on: str | None
    """The name of the hardest difficulty that it was won on."""


class DelvePage(View):
    id: str
    title: str
    opening: str
    rule: DelveRule
    boss: CardFace
    village: list[CardFace]
    prizes: list[CardFace]
    """The cards that join the free game when it is won. A hero's type shows its first level."""
    won: bool
    record: str | None


class DelveBook(View):
    contents: list[DelveContents]
    page: DelvePage
    chapters_won: int


class DelveStory(View):
    """The chapter that is on the table."""

    page: DelvePage
    closing: str | None
    """What is read once the game is over."""
    next: str | None
    is_first_win: bool


def rule_view(rule: DungeonRule, translator: Translator) -> DelveRule:
    figures = {"gold": setting.GOLD_PER_BRIBE, "step": setting.RELAY_STEP, "most": setting.MOST_RELAY}
    return DelveRule(
        translator.text(f"thunderstone.rule.{rule}.label"),
        translator.text(f"thunderstone.rule.{rule}.about", **figures),
    )


def title_of(chapter: str, translator: Translator) -> str:
    name = translator.text(f"delve_chapter.{chapter}")
    return translator.text("thunderstone.book.chapter", number=NUMBERS[chapter], name=name)


def book_view(
    records: Records, asked: str | None, difficulty: Difficulty, translator: Translator
) -> DelveBook:
    """It lies open at the chapter asked for, or else at the last one that has been reached."""
    reached = [chapter for chapter in CHAPTERS if is_open(chapter, records.chapters)]
    contents = [
        DelveContents(
            each.id,
            NUMBERS[each.id],
            translator.text(f"delve_chapter.{each.id}"),
            each.boss,
            each.id in reached,
            translator.text(f"delve_difficulty.{won}") if (won := records.chapters.get(each.id)) else None,
        )
        for each in CHAPTERS.values()
    ]
    chapter = CHAPTERS[asked if asked and asked in reached else reached[-1]]
    page = _page(chapter, boss_of(chapter, difficulty), records, translator)
    return DelveBook(contents, page, len(records.chapters))


def story_view(table: Table, records: Records, translator: Translator) -> DelveStory | None:
    chapter, outcome = table.delve.chapter, table.delve.outcome
    if chapter is None:
        return None
    following = list(CHAPTERS)[NUMBERS[chapter] :]
    return DelveStory(
        _page(CHAPTERS[chapter], table.boss, records, translator),
        translator.text(f"delve_chapter.{chapter}.{outcome}") if outcome else None,
        following[0] if following and outcome == "won" else None,
        outcome == "won" and _standing(records, chapter).won == 1,
    )


def _standing(records: Records, chapter: str) -> Standing:
    return records.standings.get(f"chapter:{chapter}", Standing())


def _page(chapter: Chapter, boss: Card, records: Records, translator: Translator) -> DelvePage:
    standing = _standing(records, chapter.id)
    wares = cards_named([*chapter.heroes, *chapter.village])
    prizes = [card for card in cards_named(chapter.prizes) if card.type != "hero" or card.level == 1]
    best = standing.best.score if standing.best else "–"
    record = translator.text("thunderstone.book.record", won=standing.won, played=standing.played, best=best)
    return DelvePage(
        id=chapter.id,
        title=title_of(chapter.id, translator),
        opening=translator.text(f"delve_chapter.{chapter.id}.opening"),
        rule=rule_view(chapter.rule, translator),
        boss=face_of(boss, translator),
        village=[face_of(card, translator) for card in wares if is_for_sale(card)],
        prizes=[face_of(card, translator) for card in prizes],
        won=chapter.id in records.chapters,
        record=record if standing.played else None,
    )
