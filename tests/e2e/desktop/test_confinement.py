"""The game keeps to itself: no port, no network, no file outside its folder."""

import contextlib
import socket
import sys
from pathlib import Path

import pytest

from tests.e2e.harness import wait_for

LISTENING = "0A"

TRY_EVERY_WAY_OUT = """async (address) => {
  const loads = (tag) => new Promise((resolve) => {
    const element = Object.assign(document.createElement(tag), { src: `http://${address}/${tag}` });
    element.onload = () => resolve(true);
    element.onerror = () => resolve(false);
    document.body.append(element);
  });
  const inline = Object.assign(document.createElement("script"), { text: "window.ranInline = true" });
  document.body.append(inline);
  const fetched = await fetch(`http://${address}/`, { mode: "no-cors" }).then(() => true, () => false);
  const worked = [fetched, await loads("img"), await loads("script"), window.ranInline === true];
  window.stayed = true;
  location.href = `http://${address}/`;
  return worked;
}"""


def open_ports(app):
    """TCP ports that any of the program's processes listens on, and UDP ports that it has bound."""
    held = set()
    for pid in app.processes():
        with contextlib.suppress(OSError):
            for descriptor in Path(f"/proc/{pid}/fd").iterdir():
                with contextlib.suppress(OSError):
                    held.add(str(descriptor.readlink()))
    return [
        fields[1]
        for table in Path("/proc/net").glob("[tu][cd]p*")
        for fields in map(str.split, table.read_text().splitlines()[1:])
        if f"socket:[{fields[9]}]" in held and (fields[3] == LISTENING or table.name.startswith("udp"))
    ]


def test_nothing_listens_on_a_port_and_nothing_is_written_outside_the_data_folder(app):
    app.spawn()
    app.wait_for(lambda: len(app.picture(window="pet").getcolors(1 << 24)) > 1000, "the pet")
    assert open_ports(app) == []
    assert app.stop() == 0
    # The system's font library keeps a cache of its own for every program.
    written = [path for path in app.home.rglob("*") if path.is_file() and "fontconfig" not in path.parts]
    assert written == []

    assert len(open_ports(app.launch())) == 1, "the check must see the debugging port of a test launch"


def test_a_page_can_neither_reach_a_server_nor_run_foreign_script(app):
    app.launch()
    with socket.create_server(("127.0.0.1", 0)) as server:
        assert app.pet.evaluate(TRY_EVERY_WAY_OUT, "{}:{}".format(*server.getsockname())) == [False] * 4
        assert app.send({"type": "pat"})["refusal"] is None
        assert app.pet.evaluate("window.stayed")
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.mark.wine
def test_a_page_reads_only_the_files_that_ship_with_it(app, tmp_path):
    private = tmp_path / "private.txt"
    private.write_text("not the game's")
    read = """url => new Promise((resolve) => {
      const request = new XMLHttpRequest();
      request.onloadend = () => resolve(request.responseText);
      request.open("GET", url);
      request.send();
    })"""
    app.launch()
    assert "<html" in app.pet.evaluate(read, app.pet.url)
    assert app.pet.evaluate(read, private.as_uri()) == ""


def test_markup_in_a_notification_stays_text(desktop):
    """It is sent from a new process, because the connection to the session bus is never closed."""
    script = (
        "from fangcun_desktop.system.linux import Linux;"
        "print(Linux().notifications.show('Fangcun', '方寸', '<b>Li & Wang</b>', print))"
    )
    assert desktop.run(sys.executable, "-c", script) == "True"
    wait_for(
        lambda: ("方寸", "&lt;b&gt;Li &amp; Wang&lt;/b&gt;") in desktop.notifications(), "the escaped text"
    )
