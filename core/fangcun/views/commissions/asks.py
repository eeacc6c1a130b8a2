"""One condition of a commission in words: how it stands, what is in the way, and where it is solved."""

from decimal import Decimal
from typing import Literal

from fangcun.content.halls.halls import HALLS
from fangcun.content.halls.mountains import PLOTS
from fangcun.content.production.crafts import RECIPES
from fangcun.game.commissions.conditions import MEASURES, read
from fangcun.game.commissions.measures import layout, recipes
from fangcun.game.commissions.measures.measure import Ask, Reading
from fangcun.game.commissions.setups import Setup
from fangcun.game.commissions.state import Subject
from fangcun.kernel.messages import Argument, Message, message
from fangcun.sect.disciples.duties import Assign
from fangcun.sect.sect import hall_name, item_name, realm_name
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View
from fangcun.viewkit.widgets import joined
from fangcun.views.production.item_status import unsigned_per_minute

_MOST_NAMED = 3
_ROSTER_WIDE = ("suited", "hermits", "roots_at_study", "day_off")


class Lead(View):
    """A hall's page, or the disciples if `hall` is None."""

    hall: str | None
    page: Literal["levels", "craft"]


class AskView(View):
    text: str
    note: str
    met: bool
    lead: Lead


def names_in(subject: Subject) -> dict[str, Argument]:
    """The arguments that a kind's lines and its conditions' texts may use."""
    names: dict[str, Argument] = {}
    if subject.hall:
        hall = HALLS[subject.hall]
        names["hall"] = hall_name(hall.id)
        names["element"] = Message(f"element.{hall.element}")
        names["school"] = Message(f"school.{hall.school}")
    if subject.other_hall:
        names["other_hall"] = hall_name(subject.other_hall)
    if subject.item:
        names["item"] = item_name(subject.item)
    if subject.plot:
        plot = PLOTS[subject.plot]
        names["realm"] = realm_name(plot.realm)
        names["terrace"] = message(f"commissions.terrace.{plot.terrace}", realm=names["realm"])
    return names


def ask_view(setup: Setup, translator: Translator, ask: Ask) -> AskView:
    measure, reading, names = ask.condition.measure, read(setup, ask), names_in(ask.subject)
    if ask.hall:
        names["hall"] = hall_name(ask.hall)
    if ask.recipe:
        names["recipe"] = Message(f"recipe.{ask.recipe}")
    if ask.condition.element:
        names["element"] = Message(f"element.{ask.condition.element}")
    need = (
        unsigned_per_minute(translator, Decimal(reading.need)) if measure == "output" else int(reading.need)
    )
    text = translator.text(
        f"commissions.ask.{measure}", count=need, tier=layout.FINE_TIER, gap=layout.TIER_GAP, **names
    )
    note = _note(setup, translator, ask, reading) if reading.lack else ""
    return AskView(text, note, not reading.lack, _lead(setup, ask, reading))


def _note(setup: Setup, translator: Translator, ask: Ask, reading: Reading) -> str:
    def listed(key: str, names: list[Message]) -> str:
        said = [translator.say(each) for each in names[:_MOST_NAMED]] + ["…"] * (len(names) > _MOST_NAMED)
        return translator.text(key, names=translator.text("handbook.comma").join(said)) if names else ""

    match ask.condition.measure:
        case "making" | "supplied":
            runs = (run for run in setup.flows.runs.get(ask.hall, ()) if run.recipe.id == ask.recipe)
            return listed("commissions.note.short", [item_name(r.short_of) for r in runs if r.short_of])
        case "output":
            now = unsigned_per_minute(translator, Decimal(reading.have))
            return translator.text("commissions.note.now", count=now)
        case "balanced":
            return listed("commissions.note.drained", [item_name(i) for i in recipes.drained(setup, ask)])
        case "no_porter":
            carried = [item for item in RECIPES[ask.recipe].inputs if item not in setup.goods_near(ask.hall)]
            return listed("commissions.note.carried", [item_name(item) for item in carried])
        case "unused" | "no_scrap" | "basics":
            return listed("commissions.note.left", [hall_name(hall) for hall in _halls_to_change(setup, ask)])
    now = "" if reading.need == 1 else translator.text("commissions.note.now", count=int(reading.have))
    return joined(translator, now, listed("commissions.note.try", [hall_name(h) for h in _kin(setup, ask)]))


def _kin(setup: Setup, ask: Ask) -> list[str]:
    """The halls of the element or school that is asked for, since the map shows neither."""
    others = [HALLS[hall] for hall in setup.plots if hall != ask.hall]
    match ask.condition.measure:
        case "school_together":
            return [each.id for each in others if each.school == HALLS[ask.hall].school]
        case "cluster" | "ringed":
            element, near = ask.condition.element or HALLS[ask.hall].element, setup.neighbours(ask.hall)
            return [each.id for each in others if each.element == element and each.id not in near]
    return []


def _halls_to_change(setup: Setup, ask: Ask) -> list[str]:
    moves = MEASURES[ask.condition.measure].moves(setup, ask)
    return [last.hall for move in moves if move and not isinstance(last := move[-1], Assign)]


def _lead(setup: Setup, ask: Ask, reading: Reading) -> Lead:
    measure = ask.condition.measure
    if measure in _ROSTER_WIDE:
        return Lead(None, "levels")
    if ask.subject.plot:
        realm = PLOTS[ask.subject.plot].realm
        halls = setup.halls_on([*ask.terrace, *(plot for plot in PLOTS if PLOTS[plot].realm == realm)])
        return Lead(next(iter([*halls, *setup.plots])), "levels")
    if measure not in recipes.MEASURES:
        return Lead(ask.hall, "levels")
    elsewhere = reading.lack and measure in (
        "unused",
        "no_scrap",
        "basics",
        "scrap_left",
        "balanced",
        "variety",
    )
    halls = _halls_to_change(setup, ask) if elsewhere else []
    return Lead(next(filter(None, [*halls, ask.hall, *setup.plots])), "craft")
