"""Takes the pictures in docs/images of the real window, on a sect that a bot has played."""

import tempfile
from contextlib import contextmanager
from pathlib import Path

import msgspec
from PIL import Image

from fangcun import Game
from fangcun.bots.simulation import BOTS, simulate
from fangcun.content.realms.realms import LAST_REALM
from fangcun.game.packs.looks import ChoosePackIsland, PlaceFromPack, WearFromPack
from fangcun.kernel.clock import DAY, HOUR
from fangcun.sidegames.dice.rules.moves import DiceStart
from fangcun.sidegames.thunderstone.rules.feature import DelveBeginChapter
from fangcun.sidegames.thunderstone.rules.state import Reader
from fangcun.storage.packs.shelf import Shelf
from fangcun.storage.packs.starting import EXAMPLE
from tests.e2e import moving_picture
from tests.e2e.harness import playing
from tests.e2e.packs import following
from tests.playing import reloaded, unguided
from tests.sidegames.dice.seating import run_of, sensible_move

IMAGES = Path(__file__).resolve().parents[2] / "docs" / "images"
SKY = ("-add", "#dcebf0", "-add", "#7fa8c4", "-gradient", "0")
SETTLE_MS = 3000
LEAVE_OUT = """(line, folder) => {
  for (const text of line.childNodes) text.nodeValue = text.nodeValue.replace(folder, "…");
}"""


@contextmanager
def posing(game, language="en"):
    with playing(game, language=language, size="1366x768", settings={"volume": 0, "theme": "light"}) as app:
        app.desktop.run("hsetroot", *SKY)
        yield app


def settled(app, window=None):
    app.desktop.xdotool("mousemove", 0, 0)
    app.pet.wait_for_timeout(SETTLE_MS)
    return app.picture(window=window)


def pet_and_panel(game, language):
    with posing(game, language) as app:
        app.open_panel("halls").locator("[data-tab=halls]").wait_for()
        screen, (_, top, _, height) = settled(app), app.box("panel")
        return screen.crop((0, top - 15, screen.width, min(screen.height, top + height + 15)))


def islands(game):
    pictures = []
    for realm in range(1, LAST_REALM + 1):
        risen = reloaded(game)
        risen.sect.state.realm = realm
        with posing(reloaded(risen)) as app:
            pictures.append(settled(app, "pet"))
    strip = Image.new("RGB", (sum(each.width for each in pictures), pictures[0].height))
    for place, each in enumerate(pictures):
        strip.paste(each, (place * each.width, 0))
    return strip


def living_pet():
    game = unguided(Game.new(1))
    simulate(game, 6 * HOUR, BOTS["casual"]())
    with playing(game, size="800x600", settings={"volume": 0, "theme": "light"}) as app:
        app.desktop.run("hsetroot", "-solid", "#bdd5e2")
        settled(app)
        return moving_picture.film(app)


def dice():
    game = unguided(Game.new(1))
    game.apply(DiceStart("d6", "7"))
    while run_of(game).level.number < 7 or run_of(game).phase == "shop":
        game.apply(sensible_move(game))
    game.apply(sensible_move(game))
    return side_game(game, "dice")


def thunderstone():
    game = unguided(Game.new(1))
    game.apply(DelveBeginChapter("turnip_market", seed=1, reader=Reader(1, "steady")))
    return side_game(game, "thunderstone")


def side_game(game, name):
    with posing(game) as app:
        page = app.open_panel(name)
        if name == "dice":
            page.get_by_test_id("main").click()
        return settled(app, name)


STEAMER = (
    ChoosePackIsland("dim-sum/steamer"),
    WearFromPack(1, "companion", "dim-sum/bao"),
    WearFromPack(2, "head", "dim-sum/lid"),
    WearFromPack(3, "robe", "dim-sum/cabbage"),
    WearFromPack(3, "back", "dim-sum/chopsticks"),
    PlaceFromPack("dim-sum/vinegar", 300, 186),
    PlaceFromPack("dim-sum/juniors", 100, 190),
    PlaceFromPack("dim-sum/scallions", 120, 166),
)


def packs():
    game = unguided(Game.new(1))
    simulate(game, HOUR, BOTS["casual"]())
    with tempfile.TemporaryDirectory() as scratch, posing(game) as app:
        following.make_the_rabbit(app, Path(scratch))
        pictures = {"pack-dress": settled(app, "panel")}
        Shelf(app.folder).install(EXAMPLE, follow=False)
        following.mistype(Path(scratch))
        panel = app.settings_page("Packs")
        panel.get_by_test_id("pack_faults").wait_for()
        panel.get_by_text(scratch).evaluate(LEAVE_OUT, scratch)
        pictures["pack-settings"] = settled(app, "panel")
        panel.evaluate("window.fangcun.shell({ type: 'close_window' })")
        for command in STEAMER:
            app.send(msgspec.to_builtins(command))
        settled(app)
        return {**pictures, "pack-example": settled(app, "pet")}


def main():
    sect = unguided(Game.new(1))
    simulate(sect, 2 * DAY + 6 * HOUR, BOTS["casual"]())
    pictures = {
        "pet": pet_and_panel(sect, "en"),
        "pet.zh-Hant": pet_and_panel(sect, "zh-Hant"),
        "islands": islands(sect),
        "dice": dice(),
        "thunderstone": thunderstone(),
        **packs(),
    }
    for name, picture in pictures.items():
        picture.save(IMAGES / f"{name}.png", optimize=True)
        print(IMAGES / f"{name}.png")
    moving_picture.save(living_pet(), IMAGES / "pet.gif")
    print(IMAGES / "pet.gif")


if __name__ == "__main__":
    main()
