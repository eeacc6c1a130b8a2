"""The star chart: the whole sky, the echoes that wait, and what each would give on each open star."""

from fangcun.content.halls.halls import Element
from fangcun.content.stars.stars import MANSIONS, MANSIONS_OF, STAR_RULES, SYMBOLS, Mansion, Symbol
from fangcun.game.stars import light, setting
from fangcun.game.stars.state import Keeper
from fangcun.kernel.clock import MINUTE
from fangcun.kernel.messages import Amount, Duration, Message
from fangcun.sect.disciples.names import name_of
from fangcun.sect.disciples.roster import grade_name
from fangcun.sect.income import income_for
from fangcun.viewkit.view import Params, View
from fangcun.views.common.effects import effect_text
from fangcun.views.common.portraits import Figure, figure
from fangcun.views.context import ViewContext


class StarParams(Params):
    echo: int | None = None
    """The echo in hand. None picks the one who has waited longest."""


class StarOffer(View):
    """What the echo in hand would give on a star."""

    light: int
    pays: str
    paid: str
    """The same prize, as it is told once the echo is set."""
    boon: str
    """What the mansion would give for ever, if this finishes or brightens it."""


class StarView(View):
    x: int
    y: int
    likes: Element
    root: Element | None
    grade: int
    keeper: str
    offer: StarOffer | None


class StarLine(View):
    ends: tuple[int, int]
    shines: bool


class MansionView(View):
    id: str
    name: str
    lore: str
    stars: list[StarView]
    lines: list[StarLine]
    is_open: bool
    finished: bool
    light: int
    boon: str
    """What it gives, or would give at the usual light."""


class SymbolView(View):
    id: str
    name: str
    is_open: bool
    finished: int
    boon: str
    mansions: list[MansionView]


class WaitingEcho(View):
    figure: Figure
    grade_name: str


class StarsView(View):
    symbols: list[SymbolView]
    waiting: list[WaitingEcho]
    seats: int
    in_hand: int | None
    next_echo: str
    moon: str | None
    """The mansion in which the moon lodges, once the sky is full."""
    progress: str
    rule: str


def draw(context: ViewContext, params: StarParams) -> StarsView:
    game, translator, state = context.game, context.translator, context.game.state.stars
    in_hand = next(
        (each for each in state.waiting if each.id == params.echo), next(iter(state.waiting), None)
    )
    root, offered = in_hand.element if in_hand else None, light.open_stars(game)
    wait, finished = setting.next_echo_in(game), len(light.finished_mansions(state))
    is_full = finished == len(MANSIONS)
    return StarsView(
        symbols=[_symbol(context, each, offered, root) for each in SYMBOLS.values()],
        waiting=[
            WaitingEcho(figure(translator, each), translator.say(grade_name(each.grade)))
            for each in state.waiting
        ],
        seats=STAR_RULES.waiting,
        in_hand=in_hand.id if in_hand else None,
        next_echo="" if wait is None else translator.text("stars.next_echo", wait=Duration(wait)),
        moon=light.moon_mansion(game).id if is_full else None,
        progress=translator.text("stars.progress", count=finished, all=len(MANSIONS)),
        rule=translator.text("stars.rule", liked=STAR_RULES.liked_light, line=STAR_RULES.line_light),
    )


def _symbol(
    context: ViewContext, symbol: Symbol, offered: dict[str, list[int]], root: Element | None
) -> SymbolView:
    mansions = [_mansion(context, each, offered.get(each.id), root) for each in MANSIONS_OF[symbol.id]]
    return SymbolView(
        symbol.id,
        context.translator.text(f"symbol.{symbol.id}"),
        context.game.sect.has(symbol.opening),
        sum(each.finished for each in mansions),
        effect_text(context.translator, symbol.boon),
        mansions,
    )


def _mansion(
    context: ViewContext, mansion: Mansion, open_stars: list[int] | None, root: Element | None
) -> MansionView:
    translator, state = context.translator, context.game.state.stars
    held, begun = light.roots(state, mansion), state.sky.get(mansion.id)
    best = begun.best if begun else 0
    stars = [
        StarView(
            *star,
            held[number],
            keeper.grade if keeper else 0,
            _keeper(context, keeper) if keeper else "",
            _offer(context, mansion, number, root, best) if root and number in (open_stars or ()) else None,
        )
        for number, (star, keeper) in enumerate(
            zip(mansion.stars, light.keepers(state, mansion), strict=True)
        )
    ]
    return MansionView(
        mansion.id,
        translator.text(f"mansion.{mansion.id}"),
        translator.text(f"mansion.{mansion.id}.lore"),
        stars,
        [StarLine((a, b), light.feeds(held[a], held[b])) for a, b in mansion.lines],
        is_open=open_stars is not None,
        finished=all(held),
        light=best or light.light_of(mansion, held),
        boon=effect_text(translator, light.boon(mansion, best) if best else mansion.boon),
    )


def _keeper(context: ViewContext, keeper: Keeper) -> str:
    root = Message(f"element.{keeper.element}")
    return context.translator.text(
        "stars.keeper", name=name_of(keeper.name), root=root, grade=grade_name(keeper.grade)
    )


def _offer(context: ViewContext, mansion: Mansion, star: int, root: Element, best: int) -> StarOffer:
    game, translator = context.game, context.translator
    held = list(light.roots(game.state.stars, mansion))
    shine = light.light_at(mansion, held, star, root)
    bounty = setting.bounty(game, shine)
    time, qi = Duration(bounty.insight * MINUTE), Amount(income_for(game.sect, bounty.qi))
    held[star] = root
    total = light.light_of(mansion, held) if all(held) else 0
    return StarOffer(
        shine,
        translator.text("stars.pays", time=time, qi=qi),
        translator.text("stars.paid", time=time, qi=qi),
        effect_text(translator, light.boon(mansion, total)) if total > best else "",
    )
