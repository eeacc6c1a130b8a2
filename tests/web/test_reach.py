"""Whatever the bridge accepts, some page sends. `sent.mjs` has the compiler list what the pages send."""

import json
import shutil
import subprocess
from pathlib import Path
from typing import get_args

import pytest

from fangcun.game.features import PAGE_COMMANDS
from fangcun_desktop.bridge.protocol import ShellAction
from fangcun_desktop.bridge.requests.registry import REQUESTS

WEB = Path(__file__).parents[2] / "web"
ACCEPTED = {
    door: {kind.__struct_config__.tag for kind in kinds}
    for door, kinds in {"send": PAGE_COMMANDS, "shell": get_args(ShellAction), "ask": REQUESTS}.items()
}


def trace(web):
    script = Path(__file__).with_name("sent.mjs")
    ran = subprocess.run(["node", script, web], capture_output=True, text=True, check=False)
    assert ran.returncode == 0, ran.stderr
    return json.loads(ran.stdout)


def differences(traced, door):
    """A value that might be anything proves nothing, so it is a finding and counts for no tag."""
    accepted = ACCEPTED[door]
    vague = [each for each in traced[door] if set(each["tags"]) == accepted]
    sent = {tag for each in traced[door] if each not in vague for tag in each["tags"]}
    return [
        *(f"no page sends {tag}" for tag in sorted(accepted - sent)),
        *(f"the bridge does not accept {tag}" for tag in sorted(map(str, sent - accepted))),
        *(f"{each['where'].partition(':')[0]} sends a value whose type could be anything" for each in vague),
    ]


@pytest.fixture(scope="module")
def traced():
    return trace(WEB)


@pytest.mark.parametrize("door", ACCEPTED, ids=["commands", "shell actions", "requests"])
def test_the_pages_send_all_that_the_bridge_accepts_and_nothing_else(traced, door):
    assert differences(traced, door) == []


def test_a_command_that_a_page_passes_on_from_a_view_counts(traced):
    from_the_pet = [set(each["tags"]) for each in traced["send"] if each["where"].startswith("pet/")]
    assert {"buy_levels", "buy_node"} in from_the_pet


@pytest.mark.verify
def test_a_lost_control_is_named_whatever_still_mentions_its_command(tmp_path):
    web = shutil.copytree(
        WEB, tmp_path / "web", ignore=shutil.ignore_patterns("node_modules", "public", "*.svg")
    )
    shutil.copytree(WEB / "node_modules" / "@types", web / "node_modules" / "@types")
    for package in ("csstype", "zustand"):
        shutil.copytree(WEB / "node_modules" / package, web / "node_modules" / package)

    def change(file, old, new):
        source = (web / file).read_text("utf-8")
        assert old in source
        (web / file).write_text(source.replace(old, new), "utf-8")

    # Written but never sent; sent only by a file that no page imports; a prop that is then dropped.
    change("realms/Realm.tsx", 'runCommand({ type: "hold_ceremony" })', 'String({ type: "hold_ceremony" })')
    change("doctrine/Doctrine.tsx", 'from "./Endless"', 'from "./Gone"')
    change(
        "fate/Sieve.tsx",
        "runCommand(command)",
        'Promise.all([runCommand({ type: "no_such_order" }), runCommand({} as Command)])',
    )
    change("settings/LoginSection.tsx", 'shell({ type: "start_at_login", on })', '"start_at_login"')
    change("settings/BackupsDialog.tsx", 'ask({ type: "list_backups" })', 'Promise.resolve("list_backups")')

    broken = trace(web)
    assert differences(broken, "send") == [
        "no page sends hold_ceremony",
        "no page sends learn_endless",
        "no page sends salvage_pieces",
        "no page sends salvage_unwanted",
        "the bridge does not accept no_such_order",
        "fate/Sieve.tsx sends a value whose type could be anything",
    ]
    assert differences(broken, "shell") == ["no page sends start_at_login"]
    assert differences(broken, "ask") == ["no page sends list_backups"]
