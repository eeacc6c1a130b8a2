"""The achievements screen: each with its progress and its prize."""

from decimal import Decimal

from fangcun.content.achievements.achievements import Achievement
from fangcun.game.achievements.awards import Progress, progress
from fangcun.kernel.messages import Duration
from fangcun.sidegames.registry import SIDE_GAMES
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.viewkit.widgets import ProgressView, magnitude_share, progress_view
from fangcun.views.context import ViewContext

ICONS = {
    "event:patted": "pat",
    "event:assigned": "disciples",
    "event:renamed": "record",
    "event:levels_bought": "halls",
    "halls": "halls",
    "total_levels": "halls",
    "highest_level": "realm",
    "highest_tier": "production",
    "qi_rate": "qi",
    "cultivation": "cultivation",
    "days": "elder",
    "echoes": "echoes",
    "best_mastery": "production",
    **dict.fromkeys(("realm", "heaven", "chapters"), "realm"),
    **dict.fromkeys(("decrees", "decrees_filled", "combinations"), "decrees"),
    **dict.fromkeys(("disciples", "best_grade", "best_root", "most_talents", "event:recruited"), "disciples"),
    **dict.fromkeys(("event:broke_through", "event:breakthrough_failed"), "seclusion"),
    **dict.fromkeys(("techniques", "endless_learned"), "doctrine"),
    **dict.fromkeys(("event:nodes_bought", "event:hall_moved"), "halls"),
    **dict.fromkeys(
        ("event:scene_seen", "longest_story", "event:favourite_found", "event:companion_chosen"), "companions"
    ),
    "deeds": "automation",
    "stewards_on": "automation",
    "rules_fired": "record",
    **dict.fromkeys(("event:reserve_set", "event:chests_opened", "event:huge_prize"), "chest"),
    **dict.fromkeys(("event:wheel_spun", "event:crit_struck"), "fate"),
    **dict.fromkeys(("event:pill_refined", "event:pill_taken"), "school_alchemy"),
    **dict.fromkeys(
        ("event:artifact_forged", "event:consecrated", "event:pieces_salvaged"), "school_artifact"
    ),
    **dict.fromkeys(
        ("event:talismans_drawn", "event:talisman_found", "event:talisman_strengthened"), "school_talisman"
    ),
    **dict.fromkeys(("event:tribulation_rolled", "event:tribulation_mastered"), "school_body"),
    "event:set_completed": "school_talisman",
    **dict.fromkeys(("event:mansion_finished", "event:symbol_finished"), "stars"),
    "event:expedition_returned": "expedition",
}
"""The icon for each measure. An achievement of any other measure gets the plain medal."""


_BY_MAGNITUDE = ("qi_rate", "cultivation")
"""These measures grow by powers of ten, so a linear bar would stay empty until the last moment."""

_RANKS = ("realm", "best_grade", "best_root")
"""These are not counts: “3/4” beside “Have a Dao Ancestor” would read as three of them."""

_SIDE_GAME_OF = {achievement: game.id for game in SIDE_GAMES for achievement in game.achievement_ids()}
_FIELDS = ("sect", *dict.fromkeys(_SIDE_GAME_OF.values()))
"""The groups that the page can filter by: the sect, and each side game that has achievements."""


class AchievementCard(View):
    id: str
    field: str
    icon: str
    name: str
    task: str
    tokens: int
    earned: str | None
    """When it was earned, or None if it has not been."""
    progress: ProgressView


class AchievementField(View):
    id: str
    progress: ProgressView


class AchievementsView(View):
    progress: ProgressView
    fields: list[AchievementField]
    cards: list[AchievementCard]


def draw(context: ViewContext, params: Params) -> AchievementsView:
    translator = context.translator
    cards = _in_order(translator, progress(context.game))
    earned = [card.field for card in cards if card.earned]
    fields = [
        AchievementField(
            field, progress_view(translator, earned.count(field), sum(c.field == field for c in cards))
        )
        for field in _FIELDS
    ]
    count = translator.text("feat_screen.count", done=len(earned), target=len(cards))
    return AchievementsView(ProgressView(len(earned) / len(cards), count), fields, cards)


def _in_order(translator: Translator, readings: list[Progress]) -> list[AchievementCard]:
    """Sort the cards: each measure's next goal, nearest first; then later goals; then the earned, latest
    first.
    """
    ahead = [each for each in readings if each.earned_at is None]
    next_goals: dict[str, Decimal] = {}
    for achievement, _, _ in ahead:
        next_goals[achievement.measure] = min(
            achievement.goal, next_goals.get(achievement.measure, achievement.goal)
        )

    def place(reading: Progress) -> tuple[int, int]:
        if reading.earned_at is not None:
            return 2, -reading.earned_at
        beyond = reading.achievement.goal > next_goals[reading.achievement.measure]
        # Compare progress in tenths, so that cards seldom change places while the player reads.
        return beyond, -int(_share(reading) * 10)

    return [_card(translator, each) for each in sorted(readings, key=place)]


def _count(reading: Progress) -> tuple[Decimal, Decimal]:
    achievement, reached, _ = reading
    if achievement.measure in _RANKS:
        return Decimal(reached >= achievement.goal), Decimal(1)
    return reached, achievement.goal


def _share(reading: Progress) -> float:
    reached, goal = _count(reading)
    if reading.achievement.measure in _BY_MAGNITUDE:
        return magnitude_share(reached, goal)
    return float(reached / goal)


def icon_of(achievement: Achievement) -> str:
    return _SIDE_GAME_OF.get(achievement.id) or ICONS.get(achievement.measure, "achievements")


def _card(translator: Translator, reading: Progress) -> AchievementCard:
    achievement, _, earned_at = reading
    return AchievementCard(
        id=achievement.id,
        field=_SIDE_GAME_OF.get(achievement.id, "sect"),
        icon=icon_of(achievement),
        name=translator.text(f"achievement.{achievement.id}"),
        task=translator.text(f"achievement.{achievement.id}.about"),
        tokens=achievement.tokens,
        earned=None
        if earned_at is None
        else translator.text("feat_screen.earned_on", age=Duration(earned_at)),
        progress=ProgressView(_share(reading), progress_view(translator, *_count(reading)).text),
    )
