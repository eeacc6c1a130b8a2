"""The roll of honour: the founders and the latest others who ascended."""

from fangcun.content.disciples import FOUNDER_IDS
from fangcun.kernel.messages import Amount, Duration
from fangcun.present.figures import Figure, figure
from fangcun.present.screen import Params, Scene, View
from fangcun.sect.realms import echo_factor
from fangcun.sect.roster import grade_name


class HonourEntry(View):
    who: Figure
    grade: str
    founder: bool
    story: str


class HonourView(View):
    summary: str
    entries: list[HonourEntry]


def draw(scene: Scene, params: Params) -> HonourView:
    state, words = scene.game.sect.state, scene.words
    entries = [
        HonourEntry(
            who=figure(words, each),
            grade=words.say(grade_name(each.grade)),
            founder=each.id in FOUNDER_IDS,
            story=words.text(
                "honour.story", day=scene.calendar.sect_day(each.left), stay=Duration(each.left - each.joined)
            ),
        )
        for each in sorted(state.honour_roll, key=lambda each: (each.id not in FOUNDER_IDS, -each.left))
    ]
    summary = words.text("honour.summary", count=state.echoes, factor=Amount(echo_factor(state.echoes)))
    return HonourView(summary if state.echoes else words.text("honour.empty"), entries)
