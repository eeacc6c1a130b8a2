"""The page of what has been found, and its calendar."""

import msgspec
import pytest

from fangcun import Game, Pat
from fangcun.content.almanac.almanac import FESTIVALS, SEASONS
from fangcun.content.realms.openings import OPENINGS
from fangcun.game.firsts import firsts
from fangcun.game.openings import next_opening, open_now
from fangcun.kernel.clock import DAY, HOUR, MINUTE
from fangcun.kernel.numbers import in_game_context
from fangcun.sect.decrees.choosing import KeepDecree
from fangcun.sect.heavens.tale import ReadChapter
from fangcun.text.notation import LANGUAGES
from fangcun.text.translator import Translator
from fangcun.views.context import ViewContext
from fangcun.views.discoveries.screen import SUBJECTS, surveys
from fangcun.views.pet.situations import Moment
from fangcun.views.pet.speech import speak
from fangcun.views.screens import SCREENS
from tests.dating import founded
from tests.fate.sets import collector, owning
from tests.playing import digest
from tests.saves.aged import sect_at
from tests.views.contexts import view
from tests.views.test_every_view import UNFINISHED

ENGLISH = Translator("en")


@in_game_context
def survey(game, subject):
    return next(each for each in surveys(ViewContext(game, ENGLISH)) if each.id == subject)


def dated(game, screen, calendar, language="en", **params):
    chosen = SCREENS[screen]
    context = ViewContext(game, Translator(language), calendar=calendar)
    return chosen.draw(context, msgspec.convert(params, chosen.params_type))


@in_game_context
def opened_up(age="day_60"):
    game = sect_at(age)
    while opening := next_opening(game):
        open_now(game, opening)
    return game


@pytest.fixture(scope="module")
def old():
    game = opened_up()
    game.advance(12 * HOUR)
    return game


def test_a_new_sect_is_shown_nothing_of_what_has_not_opened():
    shown = view(Game.new(1), "discoveries")
    assert [each.id for each in shown.subjects] == [
        *("activities", "mechanisms", "scenes", "keepsakes", "achievements", "calendar")
    ]
    assert shown.closed == f"{len(SUBJECTS) - 5} more subjects are still to come."
    assert view(Game.new(1), "discoveries", subject="beasts") == shown
    hint = view(Game.new(1), "discoveries", subject="activities").hints[0].text
    assert hint == f"Something new opens in about {ENGLISH.duration(int(OPENINGS['visitors'].days * DAY))}."


def test_every_first_is_counted_once(old):
    context = ViewContext(old, ENGLISH)
    listed = [key for subject in SUBJECTS for key in subject.things(context)]
    assert len(listed) == len(set(listed))
    counted = sorted(at for each in SUBJECTS for at, _ in survey(old, each.id).finds)
    assert counted == [each.at for each in firsts(old)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_everything_has_a_name_and_every_subject_a_hint(old, language):
    context = ViewContext(old, Translator(language))
    for subject in SUBJECTS:
        names = [context.translator.say(name) for name in subject.things(context).values()]
        (hint,) = view(old, "discoveries", language, subject=subject.id).hints
        assert not UNFINISHED.findall(" ".join([*names, hint.name, hint.text]))


def test_the_latest_finds_come_first_with_their_days():
    game = Game.new(1)
    game.advance(3 * DAY)
    finds = view(game, "discoveries", subject="activities").finds
    opened = sorted(game.state.record.openings.values(), reverse=True)
    assert [each.day for each in finds] == [f"Day {at // DAY + 1}" for at in opened]
    assert finds[0].day != finds[-1].day
    assert finds[-1].name == "Visitors"


@pytest.mark.parametrize("subject", ["activities", "mechanisms"])
def test_what_is_hinted_at_comes_when_the_hint_says(subject):
    game = Game.new(1)
    for _ in range(3):
        before = survey(game, subject)
        game.advance(before.hint.wait - 1)
        assert survey(game, subject).finds == before.finds
        game.advance(1)
        game.apply(Pat())
        assert len(survey(game, subject).finds) > len(before.finds)


def test_an_old_sect_is_told_when_it_meets_the_next_opening_that_it_passed():
    game = sect_at("day_14")
    game.apply(Pat())
    before = survey(game, "activities")
    game.advance(before.hint.wait - MINUTE)
    game.apply(Pat())
    assert survey(game, "activities").finds == before.finds
    game.advance(HOUR)
    assert survey(game, "activities").hint.text.key == "discoveries.hint.opening_now"
    game.apply(Pat())
    met = [name.key for _, name in survey(game, "activities").finds[len(before.finds) :]]
    assert met == ["opening.candidates", "opening.hearth_set"]


def test_the_last_realms_finds_are_counted_and_its_hints_follow_its_timers():
    game = opened_up()
    game.advance(MINUTE)
    assert survey(game, "decrees").hint.wait == survey(game, "chapters").hint.wait == 0
    game.apply(KeepDecree(game.sect.state.decrees.offered[0]))
    game.apply(ReadChapter(1))
    assert [len(survey(game, each).finds) for each in ("trials", "decrees", "chapters")] == [1, 1, 1]
    assert survey(game, "trials").hint.wait == game.world.agenda.due("trial_opens") - game.now
    game.advance(survey(game, "decrees").hint.wait - 1)
    assert not game.sect.state.decrees.offered
    game.advance(1)
    assert game.sect.state.decrees.offered


def test_only_a_new_way_to_play_is_a_rule(old):
    rules = {each.id for each in firsts(old) if each.kind == "rule"}
    assert rules & OPENINGS.keys() == {
        *("visitors", "candidates", "commissions", "destinations", "beasts", "village", "stars", "trials")
    }
    painter = owning(collector("hearth"), "kettle")
    assert [each.kind for each in firsts(painter) if each.id == "knack_kettle"] == ["story"]


def test_a_festival_that_passed_unwatched_can_be_reread_and_one_to_come_only_dated():
    game, calendar = Game.new(1), founded(2026, 2, 14)
    game.advance(9 * DAY)
    past, coming = (dated(game, "almanac", calendar, season=each).picked for each in ("new_year", "qixi"))
    assert past.dates == "Next on 6 Feb 2027 · First seen on day 3"
    assert "I'll just look after everyone's lucky money." in [each.text for each in past.lines]
    assert (coming.dates, coming.about, coming.lines) == ("Next on 19 Aug 2026", None, [])
    assert dated(game, "almanac", calendar, season="monsoon").picked.id == "rain_water"
    (hint,) = dated(game, "discoveries", calendar, subject="calendar").hints
    assert hint.text == "Lantern Festival is 8 days away."


def test_after_a_year_every_season_has_its_lines():
    year = founded(2026, 1, 1)
    game = Game.new(1)
    game.world.state.now = 365 * DAY
    for season in SEASONS:
        assert len(dated(game, "almanac", year, season=season).picked.lines) >= (
            5 if season in FESTIVALS else 3
        )


def test_a_date_beyond_the_calendar_leaves_a_page_that_says_so():
    game, calendar = Game.new(1), founded(2500, 1, 1)
    assert not any(each.met for each in dated(game, "almanac", calendar).seasons)
    (hint,) = dated(game, "discoveries", calendar, subject="calendar").hints
    assert hint.text == "The almanac does not cover this year."


def test_the_date_changes_nothing_in_the_sect(old):
    before = digest(old)
    for calendar in (founded(2026, 2, 17), founded(2026, 9, 25)):
        for screen in ("pet", "almanac", "discoveries"):
            dated(old, screen, calendar)
    assert all(speak(Moment(old, "rest", 1, 12, season=each), ENGLISH, []) for each in FESTIVALS)
    assert digest(old) == before
