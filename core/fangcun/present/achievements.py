"""The achievements screen: each with its progress and its prize."""

from fangcun.game import thunderstone
from fangcun.game.achievements import progress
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
    **dict.fromkeys(thunderstone.MEASURES, "thunderstone"),
    "deeds": "automation",
    "stewards_on": "automation",
    "rules_fired": "record",
    "event:reserve_set": "chest",
}
"""By measure. Any other gets the plain medal."""


class AchievementCard(View):
    id: str
    icon: str
    name: str
    task: str
    tokens: int
    earned: bool
    progress: ProgressView


class AchievementsView(View):
    progress: ProgressView
    cards: list[AchievementCard]


def draw(scene: Scene, params: Params) -> AchievementsView:
    words = scene.words
    cards = [
        AchievementCard(
            id=achievement.id,
            icon="dice" if "dice_" in achievement.measure else ICONS.get(achievement.measure, "achievements"),
            name=words.text(f"achievement.{achievement.id}"),
            task=words.text(f"achievement.{achievement.id}.about"),
            tokens=achievement.tokens,
            earned=earned_at is not None,
            progress=progress_view(words, reached, achievement.goal),
        )
        for achievement, reached, earned_at in progress(scene.game)
    ]
    earned = sum(card.earned for card in cards)
    count = words.text("feat_screen.count", done=earned, target=len(cards))
    return AchievementsView(ProgressView(earned / len(cards), count), cards)
