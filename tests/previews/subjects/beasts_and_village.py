"""What the pages of the beasts and of the village promise."""

from fangcun.content.beasts.beasts import BEAST_RULES
from fangcun.game.beasts.hearts import all_hearts
from fangcun.game.beasts.nest import BeastHatched, WarmEgg
from fangcun.game.beasts.state import Beast
from fangcun.game.beasts.tending import ChooseHabit, NameBeast, SendBeast
from fangcun.game.village.growth import PrayerAnswered
from fangcun.game.village.lanterns import all_lanterns, plan_of
from fangcun.game.village.prayers import AnswerPrayer
from fangcun.kernel.clock import HOUR, MINUTE
from tests.game.village.building import finish
from tests.playing import opened
from tests.previews.promises import covers, figures, no_preview, share

no_preview("it changes no figure", NameBeast)


def _with_grown_beasts(trial):
    game = trial.copy()
    if game.now < BEAST_RULES.grow_hours * HOUR:
        return None
    game.state.beasts.nest, halls = [], trial.some(sorted(game.sect.state.halls), 3)
    beasts = ("ember_fox", "dappled_deer", "little_kun")
    game.state.beasts.hatched = {
        beast: Beast(0, hall=hall) for beast, hall in zip(beasts, halls, strict=True)
    }
    return opened(trial.copy(game), "beasts", "beast_habits")


@covers(SendBeast, ChooseHabit)
def a_hall_and_a_habit_give_the_hearts_shown(trial):
    if game := _with_grown_beasts(trial):
        view = trial.view("beasts", game, beast="ember_fox")
        for hall in trial.some((each for each in view.halls if each.gain is not None), 3):
            trial.same(
                view.hearts + hall.gain, all_hearts(trial.after(SendBeast("ember_fox", hall.id), game=game))
            )
        for habit in view.picked.habits:
            after = trial.after(ChooseHabit("ember_fox", habit.id), game=game)
            trial.same(view.hearts + habit.met, all_hearts(after))


@covers(WarmEgg)
def an_egg_takes_the_time_and_gives_the_gift_shown(trial):
    game = opened(trial.copy(), "beasts")
    if game.sect.state.realm > 1 and not game.state.beasts.warming:
        nest = trial.view("beasts", game).nest
        (minutes,), (gift,) = figures(nest.note), figures(nest.gift)
        after = trial.after(WarmEgg(nest.eggs[0].id), game=game)
        trial.same(minutes * MINUTE, after.world.agenda.due("hatch") - after.now)
        events = after.advance(int(minutes) * MINUTE)
        trial.same([gift], [each.minutes for each in events if isinstance(each, BeastHatched)])


@covers(AnswerPrayer)
def a_prayer_takes_and_gives_what_is_shown(trial):
    game = opened(trial.copy(), "village")
    if game.sect.state.realm < 3 or game.state.village.works:
        return
    (prayer,) = trial.some(game.state.village.prayers)
    (site,) = trial.some(each for each in trial.view("village", game, building=prayer).sites if each.gain)
    terms = trial.view("village", game, building=prayer, site=site.number).terms
    after = trial.after(AnswerPrayer(prayer, site.number), game=game)
    trial.same(figures(terms.asks)[0], after.state.village.works.asked, within=1)
    qi, insight = figures(terms.meanwhile) or (0, 0)
    trial.same(qi, share(game.sect.cache.income, after.sect.cache.income), within="0.0005")
    trial.same(insight, share(game.sect.state.insight.rate, after.sect.state.insight.rate), within="0.0005")
    (minutes,) = [each.minutes for each in finish(after) if isinstance(each, PrayerAnswered)]
    trial.same([site.gain, minutes], figures(terms.gift))
    trial.same(site.gain, all_lanterns(plan_of(after)))
