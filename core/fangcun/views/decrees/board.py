"""All five mountains at a glance, with one decree's matches marked on them."""

from collections.abc import Sequence
from itertools import pairwise

from fangcun.content.decrees.decrees import Decree, Trait
from fangcun.content.halls.halls import ELEMENTS, HALLS
from fangcun.content.halls.mountains import NEIGHBOURS, PLOTS
from fangcun.content.production.crafts import ITEMS
from fangcun.content.realms.realms import REALMS
from fangcun.kernel.messages import Message
from fangcun.sect.decrees.laws import Laws, site_of
from fangcun.sect.decrees.patterns import Match, halls_in
from fangcun.sect.decrees.sites import Site
from fangcun.sect.sect import Sect, hall_name, item_name, realm_name
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View
from fangcun.views.decrees.traits import trait_shown


class BoardPlot(View):
    id: str
    mountain: int
    terrace: int
    x: int
    """Across the mountain's picture on the Halls screen."""
    hall: str | None = None
    name: str = ""
    label: str = ""
    """What the decree looks at in this hall, if that is short."""
    icon: str | None = None
    """Shown in place of a label."""
    about: list[str] = []
    matched: bool = False


class BoardPath(View):
    plots: tuple[str, str]
    bridge: bool
    matched: bool


class BoardView(View):
    mountains: list[str]
    plots: list[BoardPlot]
    paths: list[BoardPath]
    legend: str
    """What the labels are."""


def board(
    sect: Sect, translator: Translator, laws: Laws, decree: Decree | None, found: Sequence[Match]
) -> BoardView:
    """`laws` must include `decree`, even if it is only on offer."""
    standing = {state.plot: hall.id for hall, state in sect.built()}
    matched, trait, plots = halls_in(found), trait_shown(decree), []
    for name, place in PLOTS.items():
        plot = BoardPlot(
            name, place.realm, place.terrace, place.x, name=translator.text("decrees.empty_plot")
        )
        if hall := standing.get(name):
            site = site_of(sect, laws, hall)
            plot.hall, plot.name, plot.matched = hall, translator.say(hall_name(hall)), hall in matched
            plot.about = _about(translator, site)
            plot.label, plot.icon = _label(translator, site, trait)
        plots.append(plot)
    ring = bool(decree and decree.pattern and decree.pattern.shape == "ring")
    joined = {
        frozenset(pair)
        for match in found
        for pair in ([(match[0], other) for other in match[1:]] if ring else pairwise(match))
    }
    paths = [
        BoardPath(pair, pair not in NEIGHBOURS, frozenset(map(standing.get, pair)) in joined)
        for pair in laws.neighbours
    ]
    legend = "lent" if any(plot.label.endswith("+") for plot in plots) else trait
    return BoardView(
        mountains=[translator.text(f"mountain.{realm.id}") for realm in REALMS.values()],
        plots=plots,
        paths=paths,
        legend=translator.text(f"decrees.legend.{legend}") if legend else "",
    )


def _label(translator: Translator, site: Site, trait: Trait | None) -> tuple[str, str | None]:
    hall = HALLS[site.hall]
    match trait:
        case None:
            return "", None
        case "school":
            return "", f"school_{hall.school}"
        case "array":
            return "", "array" if 1 in site.traits["array"] else None
        case "element":
            lent = len(site.traits["element"]) > 1
            return translator.text(f"element.{hall.element}") + ("+" if lent else ""), None
        case _:
            return translator.count(max(site.traits[trait])), None


def _about(translator: Translator, site: Site) -> list[str]:
    hall, traits, comma = HALLS[site.hall], site.traits, translator.text("doctrine_screen.comma")

    def items(trait: Trait) -> str:
        return comma.join(translator.say(item_name(item)) for item in ITEMS if item in traits[trait])

    elements = comma.join(
        translator.text(f"element.{each}") for each in ELEMENTS if each in traits["element"]
    )
    school, realm = Message(f"school.{hall.school}"), realm_name(hall.realm)
    lines = [
        translator.text("decrees.hall_is", elements=elements, school=school, realm=realm),
        translator.text("decrees.hall_makes", items=items("product"), tier=max(traits["tier"])),
    ]
    if traits["ingredient"]:
        lines.append(translator.text("decrees.hall_uses", items=items("ingredient")))
    return lines
