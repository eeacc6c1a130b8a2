"""The settings screen's one view: each notation with a sample of it, and the packs' languages."""

from fangcun.content.packs.translations import TRANSLATION
from fangcun.text.notation import NOTATIONS, Notation, format_number
from fangcun.viewkit.view import Params, View
from fangcun.views.context import ViewContext

SAMPLE = 12_340_000_000


class NotationSample(View):
    value: Notation
    label: str


class LanguageOption(View):
    value: str
    label: str


class SettingsView(View):
    notations: list[NotationSample]
    translations: list[LanguageOption]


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
        ],
        [LanguageOption(ref, each.name) for ref, each in context.packs.rows(TRANSLATION).items()],
    )
