"""Each of the tour's checks passes a sound page, and fails once its fault is planted there."""

from fangcun import Game
from tests.e2e.tour.inspection import Inspector, off_screen
from tests.e2e.tour.stops import stop
from tests.e2e.tour.tourist import Tourist

LONG = "A line that is far too long for its box"
NARROW = "width: 40px; white-space: nowrap"
OVER = "position: absolute; top: 0; left: 20px; width: 40px; height: 20px; pointer-events: none"
SQUARE = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 1'><path d='M0 0H2V1H0Z'/></svg>"


def under(cover):
    return f'<p style="position: relative">{LONG}{cover}</p>'


CHECKS = {
    "words": lambda inspector: inspector.words("en"),
    "fit": Inspector.fit,
    "covered": Inspector.covered,
    "axe": Inspector.axe,
    "keyboard": Inspector.keyboard,
    "motion": Inspector.motion,
    "errors": Inspector.errors,
}
FAULTS = [
    ("words", "<p>settings.volume</p>", "a bare key"),
    ("words", "<p>Level {level}</p>", "a hole"),
    ("words", '<button aria-label="關閉"></button>', "Chinese"),
    ("fit", f'<p style="{NARROW}; overflow: hidden; text-overflow: ellipsis">{LONG}</p>', "is cut off"),
    ("fit", f'<p style="width: 60px; height: 20px; overflow: clip">{LONG}</p>', "is cut off"),
    ("fit", f'<p style="{NARROW}; border: 1px solid">{LONG}</p>', "spills out"),
    ("fit", f'<p style="position: fixed; left: 900px; white-space: nowrap">{LONG}</p>', "outside the window"),
    ("covered", under(f'<i style="{OVER}; background: red"></i>'), "is covered by <i"),
    ("covered", under(f'<b style="{OVER}">Words</b>'), "is covered by <b"),
    ("covered", under(SQUARE.replace("<svg", f'<svg style="{OVER}"')), "is covered by <svg"),
    (
        "covered",
        under(f'<img alt="" style="{OVER}" src="data:image/svg+xml,{SQUARE}">'),
        "is covered by <img",
    ),
    ("axe", "<button></button>", "button-name"),
    ("axe", '<p style="color: var(--paper-edge)">Too faint to read</p>', "color-contrast"),
    ("keyboard", "<p data-clicks>For the mouse alone</p>", "no key reaches"),
    ("keyboard", '<button tabindex="-1">Passed over</button>', "no key reaches"),
    ("keyboard", '<button style="outline: none">No ring</button>', "does not show"),
    ("motion", "<p data-moves>Fading in</p>", "moves"),
    ("errors", '<img alt="" src="none">', "no picture"),
    ("errors", "<p data-fails>Oh dear</p>", "planted"),
]
PLANT = """async (markup) => {
  const holder = Object.assign(document.createElement("div"), { id: "planted", innerHTML: markup });
  document.querySelector("main h2").closest("section > div").prepend(holder);
  const planted = holder.firstChild;
  if ("clicks" in planted.dataset) planted.onclick = () => {};
  if ("moves" in planted.dataset) planted.animate({ opacity: [0, 1] }, 50);
  if ("fails" in planted.dataset) console.error("planted");
  await Promise.allSettled([...holder.querySelectorAll("img")].map((image) => image.decode()));
}"""


def test_every_check_finds_its_fault(app):
    app.prepare(Game.new(1))
    tourist = Tourist(app.launch())
    tourist.go(stop("settings"))
    assert 'input[value="about.title"]' in tourist.missed
    inspector = tourist.inspector
    inspector.patience_s = 0
    assert [fault for check in CHECKS.values() for fault in check(inspector)] == []
    for check, markup, expected in FAULTS:
        inspector.page.evaluate(PLANT, markup)
        inspector.settle()
        assert expected in " ".join(CHECKS[check](inspector)), markup
        inspector.page.evaluate("document.getElementById('planted').remove()")


def test_a_window_over_the_edge_is_found():
    assert off_screen((83, 68, 1200, 700), (1366, 768)) == []
    assert off_screen((83, 69, 1200, 700), (1366, 768))
