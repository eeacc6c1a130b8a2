"""Puts a decree or a combination into words: its rule, what it rewards, and what it gives now."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from fangcun.content.common.stats import Effect
from fangcun.content.decrees.decrees import COMBINATIONS, DECREE_RULES, DECREES, Combination, Decree
from fangcun.content.disciples.disciples import DUTIES
from fangcun.game.game import Game
from fangcun.game.previews.decrees import decree_gain, matches_of
from fangcun.kernel.messages import Message
from fangcun.sect.decrees.patterns import Match, halls_in_both, qi_factor
from fangcun.sect.sect import Sect
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View
from fangcun.viewkit.widgets import TENTH_OF_A_PERCENT, ProgressView, progress_view
from fangcun.views.common.effects import effect_text
from fangcun.views.common.gains import share_text
from fangcun.views.common.rate_changes import rate_changes_text

_ICONS = {"layout": "halls", "recipes": "production", "duties": "disciples"}
_HUNDREDTH = Decimal("0.01")


class DecreeRow(View):
    id: str
    name: str
    count: str
    """How many matches it has, or how many disciples meet it."""
    progress: ProgressView | None


class DecreeCard(View):
    row: DecreeRow
    icon: str
    concern: str
    rule: str
    lore: str
    reward: str
    now: str
    """What keeping it would do to the sect at once; for one that is kept, what it gives."""
    hint: str
    """Says so if it is half of a combination that has not been found."""


class CombinationRow(View):
    id: str
    name: str
    """A question mark until it is found."""
    about: str
    reward: str
    progress: ProgressView | None


def matches_now(game: Game, name: str) -> Sequence[Match]:
    """The decree may be kept or on offer."""
    kept = name in game.sect.state.decrees.kept
    return matches_of(game.sect, name) if kept else decree_gain(game, name).matches


def row(game: Game, translator: Translator, name: str) -> DecreeRow:
    pattern, count = DECREES[name].pattern, len(matches_now(game, name))
    progress = progress_view(translator, min(count, pattern.most), pattern.most) if pattern else None
    counted = progress.text if progress else translator.text("decrees.disciples", count=count)
    return DecreeRow(name, translator.text(f"decree.{name}"), counted, progress)


def card(game: Game, translator: Translator, name: str) -> DecreeCard:
    decree = DECREES[name]
    return DecreeCard(
        row=row(game, translator, name),
        icon=_ICONS[decree.concern],
        concern=translator.text(f"decrees.concern.{decree.concern}"),
        rule=translator.text(f"decree.{name}.rule"),
        lore=translator.text(f"decree.{name}.lore"),
        reward=_reward(translator, decree),
        now=_now(game, translator, decree),
        hint=_hint(game.sect, translator, name),
    )


def _factor(translator: Translator, factor: Decimal) -> str:
    return translator.factor(factor.quantize(_HUNDREDTH))


def _reward(translator: Translator, decree: Decree) -> str:
    if pattern := decree.pattern:
        return translator.text(
            "decrees.reward",
            each=_factor(translator, qi_factor(pattern, 1)),
            most=pattern.most,
            all=translator.factor(DECREE_RULES.qi),
            boon=effect_text(translator, pattern.boon),
        )
    work = decree.calling and decree.calling.work
    effect = Effect("work", work) if work else Effect("training", DUTIES.seclusion)
    return translator.text("decrees.reward_each", boon=effect_text(translator, effect))


def _now(game: Game, translator: Translator, decree: Decree) -> str:
    if decree.id in game.sect.state.decrees.kept:
        if decree.pattern is None:
            return ""
        factor = qi_factor(decree.pattern, len(matches_of(game.sect, decree.id)))
        return translator.text("decrees.gives", factor=_factor(translator, factor))
    gain = decree_gain(game, decree.id)
    changes = [rate_changes_text(translator, gain.sect)]
    if abs(gain.training.share) >= TENTH_OF_A_PERCENT:
        amount = share_text(translator, gain.training.share)
        changes.append(translator.text("effect.change", stat=Message("stat.training"), amount=amount))
    told = translator.text("doctrine_screen.comma").join(filter(None, changes))
    return (
        translator.text("decrees.at_once", changes=told) if told else translator.text("decrees.nothing_yet")
    )


def _hint(sect: Sect, translator: Translator, name: str) -> str:
    state = sect.state.decrees
    unfound = [each for each in COMBINATIONS.values() if each.id not in state.combinations]
    partners = [other for each in unfound if name in each.decrees for other in each.decrees if other != name]
    if kept := next((each for each in partners if each in state.kept), None):
        return translator.text("decrees.goes_with", other=Message(f"decree.{kept}"))
    return translator.text("decrees.has_a_partner") if partners else ""


def combination_rows(
    sect: Sect, translator: Translator, found: Mapping[str, Sequence[Match]]
) -> list[CombinationRow]:
    """Those whose two decrees are both kept."""
    kept = sect.state.decrees.kept
    return [
        _combination_row(sect, translator, each, len(halls_in_both(each, found)))
        for each in COMBINATIONS.values()
        if all(name in kept for name in each.decrees)
    ]


def _combination_row(
    sect: Sect, translator: Translator, combination: Combination, halls: int
) -> CombinationRow:
    first, second = (Message(f"decree.{name}") for name in combination.decrees)
    if combination.id not in sect.state.decrees.combinations:
        about = translator.text("decrees.to_find", count=combination.halls, first=first, second=second)
        progress = progress_view(translator, halls, combination.halls)
        return CombinationRow(combination.id, translator.text("decrees.unfound"), about, "", progress)
    reward = translator.text(
        "decrees.combined",
        factor=translator.factor(DECREE_RULES.combination_qi),
        first=first,
        second=second,
        boon=effect_text(translator, combination.boon),
    )
    key = f"combination.{combination.id}"
    return CombinationRow(combination.id, translator.text(key), translator.text(f"{key}.lore"), reward, None)
