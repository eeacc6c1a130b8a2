"""The settings screen's one view: each notation, with a sample of it."""

from fangcun.kernel.notation import NOTATIONS, Notation, format_number
from fangcun.present.screen import Params, Scene, View

SAMPLE = 12_340_000_000


class NotationSample(View):
    value: Notation
    label: str


class SettingsView(View):
    notations: list[NotationSample]


def draw(scene: Scene, params: Params) -> SettingsView:
    words = scene.words
    return SettingsView(
        [
            NotationSample(
                notation,
                words.text(
                    f"settings.notations.{notation}", sample=format_number(SAMPLE, notation, words.language)
                ),
            )
            for notation in NOTATIONS
        ]
    )
