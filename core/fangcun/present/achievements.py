"""The achievements screen: each with its progress and its prize."""

from typing import Literal, get_args

from fangcun.content.words import Words
from fangcun.game import thunderstone
from fangcun.game.achievements import Progress, progress
from fangcun.kernel.messages import Duration
from fangcun.kernel.numbers import log10
from fangcun.present.parts import ProgressView, progress_view
from fangcun.present.screen import Params, Scene, View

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
    **dict.fromkeys(("realm", "heaven"), "realm"),
    **dict.fromkeys(("disciples", "best_grade", "best_root", "most_talents", "event:recruited"), "disciples"),
    **dict.fromkeys(("event:broke_through", "event:breakthrough_failed"), "seclusion"),
    **dict.fromkeys(("techniques", "endless_learned"), "doctrine"),
    **dict.fromkeys(("event:nodes_bought", "event:hall_moved"), "halls"),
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
    "event:expedition_returned": "expedition",
}
"""By measure. Any other gets the plain medal."""


_BY_MAGNITUDE = ("qi_rate", "cultivation")
"""These grow by powers of ten, so a plain bar would stay empty until the last moment."""

Field = Literal["sect", "dice", "thunderstone"]


class AchievementCard(View):
    id: str
    field: Field
    icon: str
    name: str
    task: str
    tokens: int
    earned: str | None
    """When."""
    progress: ProgressView


class AchievementField(View):
    id: Field
    progress: ProgressView


class AchievementsView(View):
    progress: ProgressView
    fields: list[AchievementField]
    cards: list[AchievementCard]
    """Those ahead, nearest first; then those earned, latest first."""


def draw(scene: Scene, params: Params) -> AchievementsView:
    words = scene.words
    latest_first = sorted(progress(scene.game), key=lambda each: -(each.earned_at or 0))
    cards = [_card(words, each) for each in latest_first]
    # By tenths, so that cards seldom change places under the reader's eye.
    cards.sort(key=lambda card: 1 if card.earned else -int(card.progress.share * 10))
    earned = [card.field for card in cards if card.earned]
    fields = [
        AchievementField(
            field, progress_view(words, earned.count(field), sum(c.field == field for c in cards))
        )
        for field in get_args(Field)
    ]
    count = words.text("feat_screen.count", done=len(earned), target=len(cards))
    return AchievementsView(ProgressView(len(earned) / len(cards), count), fields, cards)


def _card(words: Words, standing: Progress) -> AchievementCard:
    achievement, reached, earned_at = standing
    measure = achievement.measure
    field: Field = (
        "dice" if "dice_" in measure else "thunderstone" if measure in thunderstone.MEASURES else "sect"
    )
    shown = progress_view(words, reached, achievement.goal)
    if measure in _BY_MAGNITUDE:
        shown.share = max(0.0, log10(reached)) / log10(achievement.goal)
    return AchievementCard(
        id=achievement.id,
        field=field,
        icon=ICONS.get(measure, "achievements") if field == "sect" else field,
        name=words.text(f"achievement.{achievement.id}"),
        task=words.text(f"achievement.{achievement.id}.about"),
        tokens=achievement.tokens,
        earned=None if earned_at is None else words.text("feat_screen.earned_on", age=Duration(earned_at)),
        progress=shown,
    )
