"""Every screen, page and main dialog of the game, and the way to each. A new one takes a line in `STOPS`."""

import re
from dataclasses import dataclass

import msgspec

from fangcun import Game, Refused
from fangcun.automation.registry import STEWARDS
from fangcun.content.automation.unlocks import AUTOMATIONS
from fangcun.content.handbook.handbook import CHAPTERS
from fangcun.content.realms.realms import LAST_REALM
from fangcun.sidegames.dice.rules.moves import DiceLeaveShop, DiceScore, DiceStart, DiceThrow
from fangcun.sidegames.thunderstone.rules.feature import DelveBegin, DelveLeave
from fangcun.sidegames.thunderstone.rules.moves import DelveEndTurn
from fangcun.text.catalog import catalog
from fangcun.text.translator import PLACEHOLDER
from tests.playing import reloaded
from tests.sidegames.dice.seating import run_of, sensible_move

DICE_START = DiceStart("d6", "5")
BOSS_ESCAPES = 21
"""The turn on which the boss escapes in Thunderstone, if no monster is slain."""


@dataclass(frozen=True)
class Stop:
    name: str
    """Starts with the screen that `open_panel` is asked for, or with `pet`."""
    steps: tuple
    """Each a selector to click or a function of the app and the page."""
    late: bool
    """True if only a late sect can reach this stop."""
    dialog: bool
    afresh: bool
    """True if it shows the outcome of an action, so its steps are taken again in each language."""

    @property
    def screen(self):
        return self.name.split("/")[0]


def stop(name, *steps, late=False, afresh=False):
    return Stop(name, steps, late, False, afresh)


def dialog(name, *steps, late=False, afresh=False):
    return Stop(name, steps, late, True, afresh)


def button(key):
    """A step that presses the last button whose name starts with the message `key`."""

    def press(app, page):
        start = re.escape(
            PLACEHOLDER.split(catalog(page.evaluate("document.documentElement.lang"))[key])[0].strip()
        )
        page.get_by_role("button", name=re.compile(f"^{start}")).last.dispatch_event("click")

    return press


def radio(value):
    return f'input[value="{value}"]'


def page(name):
    return f'[data-page="{name}"]'


def mechanism(name):
    return f'[data-mechanism="{name}"] button'


def command(*moves):
    def send(app, page):
        for move in moves:
            assert app.send(msgspec.to_builtins(move))["refusal"] is None

    return send


def settings(**changes):
    return lambda app, page: app.change(**changes)


def shows(selector):
    return lambda app, page: page.locator(selector).first.wait_for()


def board(app, page):
    """A step that goes back to the automation screen's first page."""
    if not page.locator("[data-mechanism]").count():
        button("auto_screen.back")(app, page)


def unfold(app, page):
    """A step that reveals all of fate's pages, since a new sect is shown only the first few."""
    page.locator("[data-page=wheel]").wait_for()
    for more in page.get_by_test_id("more-pages").all():
        more.dispatch_event("click")


def open_card(app, page):
    page.get_by_test_id("disciple-1").dispatch_event("contextmenu")


def play_to_the_shop(app, page):
    twin = Game.new(1)
    twin.apply(DICE_START)
    while run_of(twin).phase != "shop":
        twin.apply(move := sensible_move(twin))
        command(move)(app, page)
    page.get_by_test_id("target").wait_for()


def lose_at_dice(app, page):
    """Takes every throw as it falls, and buys nothing."""
    twin = Game.new(1)
    move = DiceStart("d6", "5", abandon=True)
    while move:
        twin.apply(move)
        command(move)(app, page)
        move = next(
            (each for each in (DiceThrow(), DiceScore(), DiceLeaveShop()) if allowed(twin, each)), None
        )


def allowed(game, move):
    try:
        reloaded(game).apply(move)
    except Refused:
        return False
    return True


FATE_PAGES = ("wheel", "talismans", "chests", "thunder", "expeditions", "pill", "artifact", "crits", "luck")
SETTINGS_PAGES = ("general", "island", "desktop", "notices")
MECHANISMS = dict.fromkeys([*STEWARDS, *(each.id for each in AUTOMATIONS), "reserve"])
PRIZE = shows("[data-testid=prize]")
RULES = (board, mechanism("rules"))

STOPS = (
    stop("pet/away", shows("#away"), late=True),
    stop("pet", lambda app, _: app.shell({"type": "dismiss_absence"}), shows("#qi")),
    stop("pet/pointed_at", lambda app, _: app.hover_control("focus-start").wait_for()),
    stop("pet/disciple_card", open_card, shows("[data-testid=their-page]"), afresh=True),
    stop("pet/compact", settings(compact=True)),
    stop("pet/focus", settings(compact=False), "#focus-start"),
    stop("pet/after_focus", "#focus-end"),
    stop("halls"),
    stop("halls/nodes", radio("nodes")),
    stop("halls/craft", radio("craft")),
    dialog("halls/formula", radio("levels"), button("hall_screen.formula")),
    dialog("halls/whole_formula", button("hall_screen.formula"), "dialog [role=switch]", late=True),
    dialog("halls/layout", "[data-testid=layout]", late=True),
    dialog("halls/qi", "header li button"),
    *(stop(f"halls/{n}", f'[data-mountain="{n}"]', late=True) for n in range(1, LAST_REALM + 1)),
    stop("disciples"),
    *(stop(f"disciples/{name}", radio(name)) for name in ("duty", "tree", "nature")),
    dialog("disciples/speed", radio("training"), button("disciple_screen.speed")),
    dialog("disciples/rename", button("disciple_screen.rename")),
    dialog("disciples/recruiting", "main section button"),
    dialog("disciples/honour", button("honour.button")),
    dialog(
        "disciples/ascension",
        "li:last-child [data-disciple]",
        button("disciple_screen.ascend"),
        late=True,
        afresh=True,
    ),
    stop("disciples/orders", button("roster_screen.select")),
    stop("companions"),
    stop("companions/answer", "[data-touch=stroke]", shows("[data-testid=answer]"), afresh=True),
    *(stop(f"companions/{name}", radio(name)) for name in ("scenes", "story")),
    dialog("companions/scene", radio("scenes"), '[data-scene="1"]'),
    dialog("companions/choosing", button("companion_choice.button")),
    stop("doctrine"),
    stop("doctrine/last", f'[data-realm="{LAST_REALM}"]'),
    dialog("doctrine/queue", button("doctrine_screen.queue"), late=True),
    stop("production"),
    stop("production/all", radio("all")),
    stop("storehouse"),
    stop("affairs"),
    stop("visitors", late=True),
    stop("beasts", "[data-beast=nest]", late=True),
    stop("beasts/beast", "[data-beast=ember_fox]", shows("[data-gain]"), late=True),
    dialog("beasts/name", "[data-beast=ember_fox]", button("beast_screen.rename"), late=True),
    stop("village", '[data-site="23"]', late=True),
    stop("stars", shows("[data-mansion]"), late=True),
    stop("commissions", late=True),
    dialog("commissions/swap", "[data-testid=swap]", late=True),
    stop("trials", late=True),
    stop("trials/world", "[data-testid=enter-trial]", shows("[data-testid=harmony]"), late=True),
    dialog("trials/law", "[data-testid=law]", "[data-testid=hint]", late=True),
    dialog("trials/posts", "[data-root=fire]", shows("[data-post]"), late=True),
    stop("automation"),
    *(stop(f"automation/{name}", board, mechanism(name)) for name in MECHANISMS),
    dialog("automation/rule", *RULES, button("rule_page.edit"), late=True),
    dialog("automation/rules_as_text", *RULES, button("rule_page.text"), late=True),
    dialog("automation/presets", *RULES, button("rule_page.presets"), late=True),
    *(stop(f"fate/{name}", unfold, page(name)) for name in FATE_PAGES),
    stop("fate/spun", page("wheel"), button("fate_tab.wheel.spin"), PRIZE, late=True, afresh=True),
    stop("fate/drawn", page("talismans"), button("fate_tab.talismans.ten"), late=True, afresh=True),
    stop("fate/opened", page("chests"), "[data-empty=false]", PRIZE, late=True, afresh=True),
    stop("fate/book", page("talismans"), radio("book")),
    stop("fate/sets", page("talismans"), radio("sets"), shows("[data-set]"), late=True),
    dialog("fate/odds", unfold, page("thunder"), button("fate_tab.odds")),
    dialog("fate/sieve", unfold, page("pill"), button("fate_tab.vault.filter")),
    stop("fate/piece", page("artifact"), "[data-wanted]", late=True),
    dialog("fate/compare", button("fate_tab.vault.compare"), late=True),
    dialog("fate/consecration", button("fate_tab.vault.consecrate"), late=True),
    stop("realm"),
    stop("decrees", late=True),
    dialog("decrees/keeping", "[data-testid=keep]", late=True),
    stop("decrees/map", "[data-testid=look]", late=True),
    stop("tale", late=True),
    dialog("tale/chapter", '[data-chapter="1"]', late=True),
    *(stop(f"island/{name}", page(name)) for name in ("collection", "dress", "decorate")),
    dialog("island/name", button("island_screen.name")),
    dialog("island/portrait", button("portrait.take"), shows("dialog img")),
    stop("record", shows("[data-testid=figures], main [role=status] h3")),
    stop("chronicle"),
    stop("achievements"),
    *(stop(f"discoveries/{name}", f"[data-subject={name}]") for name in ("calendar", "everything")),
    # After the record, whose chart has no room for three ceremonies in one moment.
    dialog("realm/ceremony", button("realm_screen.hold"), shows("dialog h2"), late=True, afresh=True),
    *(stop(f"handbook/{name}", page(name)) for name in CHAPTERS),
    *(stop(f"settings/{name}", radio(f"settings.{name}")) for name in SETTINGS_PAGES),
    stop("settings/packs", radio("packs.title")),
    stop("settings/saves", radio("saves.title")),
    dialog("settings/backups", button("saves.backups_button"), shows("dialog li")),
    dialog("settings/import", button("saves.import_button")),
    stop("settings/about", radio("about.title")),
    dialog("settings/news", button("about.news_button")),
    dialog("settings/licence", "button[lang=en]"),
    stop("dice"),
    dialog("dice/rules", button("dice.rules")),
    dialog("dice/collection", button("dice.collection.title"), shows("dialog")),
    dialog("dice/options", button("dice.options")),
    stop("dice/table", command(DICE_START), "[data-testid=main]"),
    stop("dice/shop", play_to_the_shop),
    dialog("dice/die", "[data-testid=owned]"),
    stop("dice/ending", lose_at_dice, shows("[data-testid=ending]")),
    stop("thunderstone"),
    dialog("thunderstone/rules", button("thunderstone.table.rules")),
    stop("thunderstone/table", command(DelveBegin("normal", 1))),
    dialog("thunderstone/unused_turn", "[data-testid=end]"),
    stop("thunderstone/hint", "[data-testid=hint]"),
    dialog("thunderstone/pile", button("thunderstone.pile.owned")),
    dialog("thunderstone/log", button("thunderstone.table.log")),
    dialog("thunderstone/give_up", button("thunderstone.table.give_up")),
    stop("thunderstone/gate", "[data-testid=gate]", shows("[data-testid=resume]")),
    dialog(
        "thunderstone/ending",
        "[data-testid=resume]",
        command(*[DelveEndTurn()] * BOSS_ESCAPES),
        shows("dialog dl"),
    ),
    stop("thunderstone/book", command(DelveLeave()), "[data-testid=book]", shows("[data-testid=read]")),
    stop("thunderstone/chapter", "[data-testid=read]", shows("[data-testid=voice]")),
    dialog("thunderstone/chapter_page", "[data-testid=chapter]"),
    dialog("thunderstone/chapter_ending", command(*[DelveEndTurn()] * BOSS_ESCAPES), shows("dialog dl")),
)
"""In order: a stop starts from where the last one left its window, with any dialog closed."""
