"""Puts a quirk into words: what it does, and how much use this sect has for it."""

from fangcun.content.disciples.quirks import CANDIDATES, QUIRKS
from fangcun.sect.disciples import quirks
from fangcun.sect.disciples.mood_and_bonds import friend_at_post
from fangcun.sect.disciples.roster import grade_name
from fangcun.sect.disciples.training import stage_name
from fangcun.sect.sect import Sect
from fangcun.sect.state import Candidate, Disciple
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View
from fangcun.viewkit.widgets import joined
from fangcun.views.common.effects import effects_text
from fangcun.views.common.gains import whole_percent


class QuirkView(View):
    name: str
    about: str
    effect: str
    note: str
    """For a disciple, whether it is in force. For a candidate, how well it fits the sect."""


def of_disciple(sect: Sect, translator: Translator, disciple: Disciple) -> QuirkView | None:
    if disciple.quirk is None:
        return None
    holds = quirks.holds(disciple, friend_at_post(sect, disciple))
    return _view(
        translator, disciple.quirk, translator.text("quirk_text.holds" if holds else "quirk_text.sleeps")
    )


def of_candidate(sect: Sect, translator: Translator, candidate: Candidate) -> QuirkView:
    return _view(translator, candidate.quirk, _fit(sect, translator, candidate))


def _view(translator: Translator, name: str, note: str) -> QuirkView:
    quirk = QUIRKS[name]
    effects = effects_text(translator, quirk.effects)
    if quirk.for_friend:
        theirs = translator.text("quirk_text.for_friend", effects=effects_text(translator, quirk.for_friend))
        effects = joined(translator, effects, theirs)
    effect = translator.text(
        f"quirk_when.{quirk.when}",
        effects=effects,
        grade=grade_name(CANDIDATES.humble_grade),
        stage=stage_name(CANDIDATES.late_stage),
    )
    return QuirkView(translator.text(f"quirk.{name}"), translator.text(f"quirk.{name}.about"), effect, note)


def _fit(sect: Sect, translator: Translator, candidate: Candidate) -> str:
    quirk, roster = QUIRKS[candidate.quirk], sect.state.disciples
    match quirk.when:
        case "work" | "study" | "seclusion" | "expedition":
            key, count = "quirk_text.on_duty", sum(each.duty == quirk.when for each in roster)
        case "like_friend" | "unlike_friend":
            key, count = "quirk_text.same_root", sum(each.element == candidate.element for each in roster)
        case "friend" | "alone":
            key, count = "quirk_text.bonded", sum(bool(friend_at_post(sect, each)) for each in roster)
        case "heir" | "humble" | "late":
            return ""
        case _:
            halls = [
                hall.id for hall, _ in sect.built() if quirks.fits_post(quirk, candidate.element, hall.id)
            ]
            share = sum(sect.cache.hall_incomes[hall] for hall in halls) / sect.cache.income
            return translator.text(
                "quirk_text.halls", count=len(halls), share=whole_percent(translator, share)
            )
    return translator.text(key, count=count, total=len(roster))
