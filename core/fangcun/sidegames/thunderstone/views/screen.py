"""The whole Thunderstone screen: the records and the prize, and the delve if there is one."""

from fangcun.sidegames.side_game import SideViewContext
from fangcun.sidegames.thunderstone.content.difficulties import DIFFICULTIES
from fangcun.sidegames.thunderstone.content.storybook import NUMBERS
from fangcun.sidegames.thunderstone.rules.records import DAILY, OWN, result_of, standing_key
from fangcun.sidegames.thunderstone.rules.state import (
    Difficulty,
    Outcome,
    Reader,
    Records,
    Result,
    Standing,
    ThunderstoneState,
)
from fangcun.sidegames.thunderstone.rules.storybook import seed_of
from fangcun.sidegames.thunderstone.rules.table import Table
from fangcun.sidegames.thunderstone.sheets.pack_sets import CARD_SET
from fangcun.sidegames.thunderstone.views.board import DelveBoard, Pile, draw_board
from fangcun.sidegames.thunderstone.views.reader import DelveReader, DelveVoice, reader_view, voice
from fangcun.sidegames.thunderstone.views.storybook import DelveBook, DelveStory, book_view, story_view
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View


class ThunderstoneParams(Params):
    pile: Pile | None = None
    hint: bool = False
    chapter: str | None = None
    """Where the storybook lies open."""
    difficulty: Difficulty = "normal"
    """For the boss that its page shows."""


class DelveResult(View):
    seed: int
    difficulty: Difficulty
    own_set: bool
    mode: str
    outcome: Outcome
    score: int
    escapes: int
    turns: int
    chapter: str | None
    daily: bool


class DelveStanding(View):
    name: str
    played: int
    won: int
    best: int | None


class DelvePackSet(View):
    ref: str
    name: str


class ThunderstoneView(View):
    board: DelveBoard | None
    result: DelveResult | None
    """How the delve on the table stands. Its outcome counts only once `over` is set."""
    over: bool
    is_best: bool
    newcomer: bool
    own_set: bool
    """Whether the next game uses the player's own cards, if this computer has any."""
    pack_sets: list[DelvePackSet]
    pack_set: str | None
    """The pack's set that the next game uses instead, if it is here."""
    table_set: str | None
    """The pack's set that the game on the table was dealt from."""
    pictures: dict[str, str]
    """The keys of that set's pictures, by the card's id."""
    prize: str
    standings: list[DelveStanding]
    recent: list[DelveResult]
    streak: int
    book: DelveBook
    story: DelveStory | None
    readers: list[DelveReader]
    """The one whose turn it is comes first."""
    seated: Reader | None
    """Whose perk the game on the table has."""
    voice: DelveVoice | None
    daily_seed: int
    daily_best: int | None


def draw(context: SideViewContext[ThunderstoneState], params: ThunderstoneParams) -> ThunderstoneView:
    translator, state = context.translator, context.state
    records = state.records
    table = Table(state.delve) if state.delve else None
    result = result_of(table, table.delve.outcome or "abandoned") if table else None
    rows = {
        key: records.standings.get(key, Standing()) for key in (*DIFFICULTIES, DAILY, OWN) if key != "guided"
    }
    mates, today = (
        sorted(context.companions, key=lambda mate: mate != context.companion),
        seed_of(context.today),
    )
    sets, table_set = context.packs.rows(CARD_SET), state.delve.pack_set if state.delve else None
    pictures = sets[table_set].pictures if table_set and table_set in sets else {}
    return ThunderstoneView(
        board=draw_board(table, translator, params.pile, hint=params.hint) if table else None,
        result=_result(result, translator) if result else None,
        over=bool(table and table.delve.outcome),
        is_best=result is not None and _is_best(records, result),
        newcomer=not records.recent,
        own_set=_prefers_own_set(state),
        pack_sets=[DelvePackSet(ref, each.name.say(translator)) for ref, each in sets.items()],
        pack_set=state.pack_set if state.pack_set in sets else None,
        table_set=table_set,
        pictures={card: picture.key for card, picture in pictures.items()},
        prize=_prize(context),
        standings=[
            DelveStanding(_mode(key, translator), row.played, row.won, row.best.score if row.best else None)
            for key, row in rows.items()
            if key in DIFFICULTIES or row.played
        ],
        recent=[_result(each, translator) for each in records.recent],
        streak=records.streak,
        book=book_view(records, params.chapter, params.difficulty, translator),
        story=story_view(table, records, translator) if table else None,
        readers=[reader_view(mate, translator) for mate in mates],
        seated=state.delve.reader if state.delve else None,
        voice=voice(table, mates, context.companion, translator) if table else None,
        daily_seed=today,
        daily_best=records.daily.score if records.daily and records.daily.seed == today else None,
    )


def _is_best(records: Records, result: Result) -> bool:
    """Whether it is a new record. Neither the guided game nor a first win of a chapter has one to beat."""
    standing = records.standings.get(standing_key(result), Standing())
    is_first = result.chapter is not None and standing.won == 1
    return standing.best == result and result.difficulty != "guided" and not is_first


def _prefers_own_set(state: ThunderstoneState) -> bool:
    """Whether to offer the player's own cards. Until they choose, follow what their last game used."""
    if state.prefers_own_set is not None:
        return state.prefers_own_set
    games = [state.delve] if state.delve else state.records.recent
    return bool(games) and games[0].own_set


def _mode(key: str, translator: Translator) -> str:
    named = {OWN: "thunderstone.own_set", DAILY: "thunderstone.daily.title"}
    return translator.text(named.get(key, f"delve_difficulty.{key}"))


def _result(result: Result, translator: Translator) -> DelveResult:
    if result.chapter:
        mode = translator.text("thunderstone.book.short", number=NUMBERS[result.chapter])
    else:
        mode = _mode(standing_key(result), translator)
    return DelveResult(
        result.seed,
        result.difficulty,
        result.own_set,
        mode,
        result.outcome,
        result.score,
        result.escapes,
        result.turns,
        result.chapter,
        result.daily,
    )


def _prize(context: SideViewContext[ThunderstoneState]) -> str:
    translator = context.translator
    if left := context.paid_wins_left:
        return translator.text("thunderstone.prize.left", left=left, most=context.prize.wins_a_day)
    return translator.text("thunderstone.prize.spent", wait=translator.duration(context.pays_again_in))
