"""Time away gives exactly what time watched gives."""

import decimal
import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fangcun import Game, Refused
from fangcun.content.halls.halls import HALLS
from fangcun.content.production.crafts import ITEMS
from fangcun.kernel.clock import DAY, HOUR
from fangcun.text.translator import Translator
from fangcun.views.context import ViewContext
from fangcun.views.screens import SCREENS
from tests.monkey import any_command
from tests.playing import digest, reloaded, sect_with


def busy_sect(seed):
    """Uneven halls and thin stocks, so that marks come and go."""
    dice = random.Random(seed)
    realm = dice.choice((1, 1, 2, 5))
    levels = {
        hall.id: dice.choice((1, 5, 9, 19, 26, 29, 40)) for hall in HALLS.values() if hall.realm <= realm
    }
    items = {item: dice.choice((0, 50, 900)) for item in ITEMS}
    unlocks = dice.choice(((), "all", "all"))
    return sect_with(seed, realm=realm, qi=10**40, insight=10**4, levels=levels, items=items, unlocks=unlocks)


def look_at_everything(game):
    context = ViewContext(game, Translator("en"))
    for screen in SCREENS.values():
        screen.draw(context, screen.params_type())
    game.readings()


def play(game, dice, commands):
    for _ in range(commands):
        before = digest(game)
        try:
            game.apply(any_command(dice, game))
        except Refused:
            assert digest(game) == before, "a refused command changed the game"


pieces = st.tuples(
    st.integers(0, 3 * HOUR) | st.integers(0, 2000), st.sampled_from(["save", "view", "nothing"])
)


def check_any_cutting(seed, spans):
    whole, cut = busy_sect(seed), busy_sect(seed)
    for index, span in enumerate(spans):
        for game in (whole, cut):
            play(game, random.Random(seed + index), 60)
        whole.advance(sum(ms for ms, _ in span))
        for ms, between in span:
            cut.advance(ms)
            if between == "save":
                cut = reloaded(cut)
            elif between == "view":
                look_at_everything(cut)
        assert digest(cut) == digest(whole)


any_cutting = given(
    st.integers(0, 10**6), st.lists(st.lists(pieces, min_size=1, max_size=8), min_size=1, max_size=3)
)


@pytest.mark.slow
@settings(max_examples=25)
@any_cutting
def test_any_cutting_of_time_with_saves_and_views_gives_the_same_digest(seed, spans):
    check_any_cutting(seed, spans)


@pytest.mark.verify
@settings(max_examples=300)
@any_cutting
def test_many_more_cuttings_give_the_same_digest(seed, spans):
    check_any_cutting(seed, spans)


def test_the_digest_tells_games_apart():
    early, late = Game.new(1), Game.new(1)
    late.advance(1)
    assert len({digest(early), digest(late), digest(Game.new(2))}) == 3


def test_the_callers_precision_and_thread_make_no_difference():
    def run(precision):
        with decimal.localcontext(prec=precision):
            game = busy_sect(5)
            play(game, random.Random(5), 30)
            game.advance(DAY)
            return digest(game)

    with ThreadPoolExecutor() as pool:
        assert pool.submit(run, 5).result() == run(50)


@pytest.mark.parametrize("ms", [-1, 1.5, "1", None])
def test_time_only_goes_forward_in_whole_milliseconds(ms):
    with pytest.raises(ValueError, match="whole number of milliseconds"):
        Game.new(1).advance(ms)
