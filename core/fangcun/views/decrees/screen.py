"""The page of decrees: those on offer, those kept, their combinations, and the map of one's matches."""

from fangcun.content.decrees.decrees import COMBINATIONS, DECREES
from fangcun.content.halls.mountains import PLOTS
from fangcun.game.game import Game
from fangcun.game.previews.decrees import move_gain
from fangcun.sect.decrees.choosing import owed
from fangcun.sect.decrees.laws import in_force, laws_of
from fangcun.sect.decrees.patterns import favour, matches
from fangcun.sect.halls.layout import MoveHall, open_plots
from fangcun.sect.sect import Sect, hall_name
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.viewkit.widgets import signed_percent
from fangcun.views.common.rate_changes import rate_changes_text
from fangcun.views.context import ViewContext
from fangcun.views.decrees.board import BoardView, board
from fangcun.views.decrees.cards import (
    CombinationRow,
    DecreeCard,
    DecreeRow,
    card,
    combination_rows,
    matches_now,
    row,
)


class DecreesParams(Params):
    decree: str | None = None
    moving: str | None = None
    """The hall that the player has lifted."""
    onto: str | None = None
    """The plot that they are pointing at with it."""


class DecreesView(View):
    offer: list[DecreeCard]
    picked: DecreeCard | None
    """The one asked for, if it is kept or on offer; or else the newest that is kept."""
    kept: list[DecreeRow]
    """The newest first."""
    combinations: list[CombinationRow]
    combinations_found: str
    favour: str
    next: str
    """When more will be offered."""
    board: BoardView
    move: str
    """What moving the lifted hall would do."""
    move_matches: str
    """What it would do to the picked decree's matches."""


def draw(context: ViewContext, params: DecreesParams) -> DecreesView:
    game, translator = context.game, context.translator
    sect, state = game.sect, game.sect.state.decrees
    laws, kept = in_force(sect), sorted(state.kept, key=lambda name: (state.kept[name], name), reverse=True)
    found = matches(sect, laws)
    picked = params.decree if params.decree in (*kept, *state.offered) else next(iter(kept), None)
    shown = laws_of((*state.kept, picked)) if picked else laws
    move, move_matches = _move(game, translator, params, picked)
    return DecreesView(
        offer=[card(game, translator, name) for name in state.offered],
        picked=card(game, translator, picked) if picked else None,
        kept=[row(game, translator, name) for name in kept],
        combinations=combination_rows(sect, translator, found),
        combinations_found=translator.text(
            "decrees.combinations", done=len(state.combinations), total=len(COMBINATIONS)
        ),
        favour=translator.text("decrees.favour", share=signed_percent(translator, favour(laws, found))),
        next=_next(sect, translator),
        board=board(
            sect, translator, shown, DECREES.get(picked or ""), matches_now(game, picked) if picked else ()
        ),
        move=move,
        move_matches=move_matches,
    )


def _next(sect: Sect, translator: Translator) -> str:
    state, due = sect.state.decrees, sect.world.agenda.due("decrees")
    if due is not None:
        return translator.text("decrees.next_in", count=owed(sect), wait=translator.duration(due - sect.now))
    if state.offered:
        return ""
    return translator.text("decrees.all_kept" if len(state.kept) == len(DECREES) else "decrees.next_heaven")


def _move(game: Game, translator: Translator, params: DecreesParams, decree: str | None) -> tuple[str, str]:
    hall, plot = params.moving, params.onto
    if hall is None or hall not in game.sect.state.halls:
        return translator.text("decrees.lift"), ""
    if plot not in PLOTS or plot not in open_plots(game.sect) or plot == game.sect.state.halls[hall].plot:
        return translator.text("decrees.set_down", hall=hall_name(hall)), ""
    gain = move_gain(game, MoveHall(hall, plot), decree)
    changes = rate_changes_text(translator, gain.sect, always="qi")
    moved = translator.text("decrees.moved", hall=hall_name(hall), changes=changes)
    if decree is None:
        return moved, ""
    before = len(matches_now(game, decree))
    return moved, translator.text("decrees.moved_matches", before=before, after=gain.matches)
