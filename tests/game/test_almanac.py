"""The solar terms and festivals of a date, and those that a sect has lived through."""

import subprocess
import sys
from datetime import date, datetime, timedelta

import pytest

from fangcun.content.almanac.almanac import FESTIVALS, SEASONS, TERMS
from fangcun.game.almanac import season_at, season_on, seasons_met, spells_of
from fangcun.game.calendar import Anchor, Calendar
from fangcun.kernel.clock import DAY, HOUR
from tests.dating import founded, wall

KNOWN = {
    "new_year": "2020-01-25 2021-02-12 2023-01-22 2024-02-10 2025-01-29 2026-02-17 2027-02-06 2034-02-19",
    "lantern_festival": "2023-02-05 2024-02-24 2025-02-12 2026-03-03",
    "qingming": "2023-04-05 2024-04-04 2025-04-04 2026-04-05",
    # There was a leap fifth month in 2009, a fourth in 2020, a second in 2023 and a sixth in 2025.
    "dragon_boat": "2009-05-28 2020-06-25 2023-06-22 2024-06-10 2025-05-31 2026-06-19",
    # A leap seventh month in 2006, and a ninth in 2014.
    "qixi": "2006-07-31 2020-08-25 2023-08-22 2024-08-10 2025-08-29",
    "mid_autumn": "2006-10-06 2020-10-01 2023-09-29 2024-09-17 2025-10-06 2026-09-25",
    "double_ninth": "2014-10-02 2020-10-25 2023-10-23 2024-10-11 2025-10-29",
    "solstice_feast": "2020-12-21 2021-12-21 2023-12-22 2024-12-21 2026-12-22",
    "minor_cold": "2024-01-06 2025-01-05",
    "spring_begins": "2021-02-03 2024-02-04 2025-02-03 2026-02-04",
    "spring_equinox": "2023-03-21 2024-03-20",
    "summer_solstice": "2024-06-21 2025-06-21",
    "autumn_equinox": "2024-09-22 2025-09-23",
    "winter_begins": "2023-11-08 2024-11-07",
}


@pytest.mark.parametrize("season", KNOWN)
def test_a_season_falls_on_its_known_dates_and_only_once_a_year(season):
    for day in map(date.fromisoformat, KNOWN[season].split()):
        assert [each.falls_on for each in spells_of(day.year) if each.season == season] == [day]


def test_a_festival_takes_the_terms_place_from_its_eve_and_gives_it_back():
    week = [season_on(date(2026, 9, day)) for day in range(22, 28)]
    assert week == ["white_dew", "autumn_equinox", *["mid_autumn"] * 3, "autumn_equinox"]
    assert season_on(date(2027, 1, 4)) == "winter_solstice"


@pytest.mark.parametrize("year", [2026, 2028, 2033, 2100])
def test_every_season_dresses_the_island_in_every_year(year):
    assert (len(TERMS), len(FESTIVALS)) == (24, 8)
    assert {season_on(date(year, 1, 1) + timedelta(day)) for day in range(365)} == set(SEASONS)


def test_the_season_changes_at_the_players_own_midnight():
    east = Calendar((Anchor(-1, wall(datetime(2026, 2, 3, 15)), 8 * HOUR),))
    assert [season_at(east, now) for now in (HOUR - 1, HOUR)] == ["major_cold", "spring_begins"]


def test_a_date_beyond_the_tables_has_no_season():
    assert [season_on(day) for day in (date.min, date(1899, 6, 1), date(2101, 2, 1), date.max)] == [None] * 4
    assert seasons_met(founded(2500, 1, 1), 400 * DAY) == {}


def test_every_season_since_the_founding_is_met_on_its_first_day():
    calendar = founded(2026, 2, 1)
    days = {season: calendar.sect_day(at) for season, at in seasons_met(calendar, 17 * DAY).items()}
    assert days == {"major_cold": 1, "spring_begins": 4, "new_year": 16, "rain_water": 18}
    assert seasons_met(calendar, 365 * DAY).keys() == SEASONS.keys()


def test_setting_the_clock_back_takes_no_season_away():
    before = founded(2026, 2, 1)
    after = Calendar((*before.anchors, Anchor(5 * DAY, wall(datetime(2025, 7, 10)) - 5 * DAY, 0)))
    assert seasons_met(after, 6 * DAY) == {**seasons_met(before, 5 * DAY), "minor_heat": 5 * DAY + 1}


def test_the_library_is_off_the_path_to_the_pets_first_view():
    modules = "fangcun_desktop.bridge.bridge, fangcun.views.pet.screens"
    probe = f"import sys, {modules}; sys.exit('borax' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", probe], check=False).returncode == 0
