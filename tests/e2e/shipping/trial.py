"""The .deb in a clean system. It needs root and a Debian mirror, so only `build/tasks.py trial` runs it."""

import os
import re
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from fangcun import Game
from shipping import linux
from shipping.identity import VERSION
from tasklib.project import CACHE
from tests.e2e.harness import wait_for
from tests.e2e.shipping.clean_root import AS_PLAYER, Installed, PlayersDesktop, Root

MINUTE = 60_000
WEEK = 7 * 24 * 60 * MINUTE
PICTURES = CACHE / "trial"


@pytest.fixture(scope="module")
def scratch():
    assert os.geteuid() == 0, "debootstrap needs root"
    PICTURES.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)  # pytest's own folders are closed to the player
        yield Path(folder)


@pytest.fixture(scope="module")
def root(scratch):
    made = Root(scratch / "root")
    made.administer("apt-get", "update")
    made.install(linux.deb_file())
    return made


@pytest.fixture(scope="module")
def desktop():
    with PlayersDesktop() as started:
        yield started


@pytest.fixture
def app(desktop, playwright, scratch, root, request):
    with Installed(desktop, playwright, scratch / request.node.name, root) as made:
        yield made
    assert not made.page_errors
    assert "Traceback" not in made.output()


def test_the_package_brings_a_menu_entry_and_neither_python_nor_node(root):
    entry = (root.path / "usr/share/applications/fangcun.desktop").read_text("utf-8")
    assert "Name[zh_TW]=方寸仙門\n" in entry
    assert (root.path / "usr/share/icons/hicolor/256x256/apps/fangcun.png").exists()
    assert "LESSER GENERAL PUBLIC" in (root.path / "usr/share/doc/fangcun/copyright").read_text("utf-8")
    assert not [file for name in ("python*", "node*") for file in (root.path / "usr/bin").glob(name)]
    assert root.administer("fangcun", "--version").split() == ["fangcun", VERSION]


def test_an_ordinary_user_plays_in_the_sandbox_and_resumes(app):
    game = Game.new(1)
    game.advance(WEEK - MINUTE // 2)  # it gains an achievement as it loads
    app.prepare(game, away_ms=MINUTE)
    app.launch("zh-Hant")
    app.wait_for(
        lambda: [told for told in app.desktop.notifications() if re.search("[一-鿿]", told[1])],
        "a notification in Chinese",
    )
    app.picture(PICTURES / "pet.png")
    assert_sandboxed(app)

    panel = app.settings_page("關於")
    expect(panel.get_by_test_id("version")).to_have_text(f"版本 {VERSION}")
    expect(panel.get_by_role("button", name=re.compile("^Python 3"))).to_be_attached()
    assert fonts_drawing(panel, "[data-testid=version]") == {"LXGW WenKai"}
    app.picture(PICTURES / "about.png")
    for side_game, start, in_play in (("dice", "main", "chance"), ("thunderstone", "begin", "turn")):
        page = app.open_panel(side_game)
        app.click(page.get_by_test_id(start))
        expect(page.get_by_test_id(in_play)).to_be_visible()
        app.picture(PICTURES / f"{side_game}.png")

    app.send({"type": "rename", "disciple": game.sect.state.disciples[0].id, "name": "小明"})
    app.quit()
    left = app.saved()
    assert left.now > game.now

    expect(app.launch("zh-Hant").open_panel("disciples").get_by_text("小明").first).to_be_visible()
    app.quit()
    assert app.saved().now > left.now


def assert_sandboxed(app):
    renderers = [pid for pid, command in app.processes().items() if "--type=renderer" in command]
    assert renderers
    for pid in renderers:
        status = Path(f"/proc/{pid}/status").read_text()
        assert not re.search(r"^Uid:\s0\s", status, re.MULTILINE)
        assert filters(pid) > filters(app.pid())
        for space in ("user", "pid", "net"):
            assert (
                Path(f"/proc/{pid}/ns/{space}").readlink() != Path(f"/proc/{app.pid()}/ns/{space}").readlink()
            )


def filters(pid):
    return int(re.search(r"Seccomp_filters:\s(\d+)", Path(f"/proc/{pid}/status").read_text())[1])


def fonts_drawing(page, selector):
    tools = page.context.new_cdp_session(page)
    document = tools.send("DOM.getDocument")["root"]["nodeId"]
    tools.send("CSS.enable")
    node = tools.send("DOM.querySelector", {"nodeId": document, "selector": selector})
    return {font["familyName"] for font in tools.send("CSS.getPlatformFontsForNode", node)["fonts"]}


@contextmanager
def cangjie(app):
    """A real IBus daemon. It runs outside the root, because its package would bring Python in."""
    session = Path(app.desktop.env["XDG_RUNTIME_DIR"])
    shared = {"IBUS_ADDRESS_FILE": str(session / "ibus-address"), "QT_IM_MODULE": "ibus"}
    env = {**app.desktop.env, **shared, "HOME": str(session), "GSETTINGS_BACKEND": "memory"}
    daemon = ["ibus-daemon", "--single", "--config=disable", f"--address=unix:path={session}/ibus"]
    # Qt's plugin starts only where it finds a program of this name.
    app.mounts += [
        "--tmpfs",
        "/usr/local/bin",
        "--ro-bind",
        "/usr/bin/ibus-daemon",
        "/usr/local/bin/ibus-daemon",
    ]

    def choose():
        ibus = [*AS_PLAYER, "ibus", "engine"]
        subprocess.run([*ibus, "table:cangjie5"], env=env, capture_output=True)
        return b"cangjie5" in subprocess.run(ibus, env=env, capture_output=True).stdout

    with subprocess.Popen([*AS_PLAYER, *daemon], env=env, cwd="/") as process:
        try:
            wait_for(choose, "IBus to offer Cangjie")
            yield shared
        finally:
            process.terminate()


def test_chinese_is_typed_through_ibus(app):
    app.prepare(Game.new(1))
    with cangjie(app) as env:
        field = app.launch("zh-Hant", **env).open_panel("dice").get_by_role("textbox")
        app.click(field)
        expect(field).to_be_focused()
        assert "libibusplatforminputcontextplugin" in Path(f"/proc/{app.pid()}/maps").read_text()

        def composes():
            field.fill("")
            app.desktop.xdotool("key", "--delay", 200, "u", "space", "a", "n", "space")
            field.page.wait_for_timeout(1000)
            return field.input_value() == "山門"

        app.wait_for(composes, "the keys to become 山門")  # the engine attaches some time after the focus
        app.quit()


def test_upgrading_and_removing_keep_the_save(app, root):
    app.prepare(Game.new(7))
    saved = app.folder.save.read_bytes()
    home = root.path / "home" / "player"
    subprocess.run(["cp", "-aT", app.home, home], check=True)  # where dpkg could reach it
    kept = home / app.folder.save.relative_to(app.home)

    # Make what is installed an older release, which had a file that this one lacks.
    status = root.path / "var/lib/dpkg/status"
    status.write_text(re.sub(r"(?s)(Package: fangcun\n.*?\nVersion: )\S+", r"\g<1>0.0.1", status.read_text()))
    (root.path / "opt/fangcun/old").touch()
    with (root.path / "var/lib/dpkg/info/fangcun.list").open("a") as listing:
        listing.write("/opt/fangcun/old\n")
    root.install(linux.deb_file())
    assert root.administer("dpkg-query", "-Wf", "${Version}", "fangcun") == VERSION
    assert not (root.path / "opt/fangcun/old").exists()
    assert '"seed": 7' in root.administer("env", "HOME=/home/player", "fangcun", "status", "--json")

    root.administer("apt-get", "purge", "--yes", "fangcun")
    assert not (root.path / "opt/fangcun").exists()
    assert not (root.path / "usr/share/applications/fangcun.desktop").exists()
    assert kept.read_bytes() == saved
