"""The settings screen's one view: each notation, with a sample of it."""

from fangcun.text.notation import NOTATIONS, Notation, format_number
from fangcun.viewkit.view import Params, View
from fangcun.views.context import ViewContext

SAMPLE = 12_340_000_000


class NotationSample(View):
    value: Notation
    label: str


class SettingsView(View):
    notations: list[NotationSample]


def draw(context: ViewContext, params: Params) -> SettingsView:
    translator = context.translator
    return SettingsView(
        [
            NotationSample(
                notation,
                translator.text(
                    f"settings.notations.{notation}",
                    sample=format_number(SAMPLE, notation, translator.language),
                ),
            )
            for notation in NOTATIONS
        ]
    )
