from fangcun.content.words import Words
from fangcun.sect.halls import HallOpened, LevelsBought
from fangcun_desktop.notices import for_events

WORDS = Words("en")


def test_an_event_with_a_headline_but_no_kind_of_notice_is_not_notified():
    built = LevelsBought("library", 1, 1)
    assert built.headline()
    assert for_events([built], WORDS) == []


def test_many_events_of_one_kind_are_one_notice():
    latest = HallOpened("portal")
    (notice,) = for_events([HallOpened("library")] * 59 + [latest], WORDS)
    assert notice.body == f"{WORDS.say(latest.headline())} (and 59 more)"
