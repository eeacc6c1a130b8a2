"""A minimal Debian system with no Python and no Node.js, and an ordinary user who plays in it."""

import os
import shutil
import subprocess
from pathlib import Path

from tasklib.project import CACHE
from tasklib.stamps import refresh
from tests.e2e.harness import PATIENCE_S, VIRTUAL_DESKTOP, App, Desktop

SUITE = "bookworm"
KEPT = CACHE / "clean-root"
"""The bare system, and the packages that apt has fetched for it."""
PLAYER = 65534
"""`nobody`, whom every Debian system knows."""
AS_PLAYER = ("setpriv", f"--reuid={PLAYER}", f"--regid={PLAYER}", "--clear-groups")
HOME = "/home/player"
PATH = "/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"


class Root:
    """The system's root folder. It is entered with bubblewrap: the web sandbox cannot start in a chroot."""

    def __init__(self, path):
        base, self.path = KEPT / "base", path

        def bootstrap():
            shutil.rmtree(base, ignore_errors=True)
            subprocess.run(["debootstrap", "--variant=minbase", SUITE, base], check=True)

        (KEPT / "archives").mkdir(parents=True, exist_ok=True)
        refresh(KEPT / "base.stamp", [SUITE], [base], bootstrap)
        subprocess.run(["cp", "-a", base, path], check=True)

    def entrance(self, *mounts):
        system = ("--bind", self.path, "/", "--dev", "/dev", "--proc", "/proc", "--ro-bind", "/sys", "/sys")
        return ["bwrap", *map(str, (*system, "--die-with-parent", *mounts))]

    def administer(self, *command, given=None):
        """What a command prints when run as root. The file `given` is in /mnt."""
        mounts = ["--bind", KEPT / "archives", "/var/cache/apt/archives"]
        for file in ("/etc/resolv.conf", "/etc/hosts"):
            mounts += ["--ro-bind", file, file]
        if given:
            mounts += ["--tmpfs", "/mnt", "--ro-bind", given, f"/mnt/{given.name}"]
        proxies = {name: value for name, value in os.environ.items() if name.lower().endswith("_proxy")}
        env = {"PATH": PATH, "DEBIAN_FRONTEND": "noninteractive", **proxies}
        done = subprocess.run([*self.entrance(*mounts), *command], env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def install(self, deb):
        apt = (
            "apt-get",
            "install",
            "--yes",
            "--no-install-recommends",
            "-oDpkg::Options::=--force-unsafe-io",
        )
        self.administer(*apt, f"/mnt/{deb.name}", given=deb)


class PlayersDesktop(Desktop):
    """A virtual desktop run as the player, since a session bus admits only its own user."""

    def __init__(self):
        hold_open = ("sh", "-c", "env; echo; read -r _")
        # The player may have no right to read the checkout.
        script = ("bash", "-c", VIRTUAL_DESKTOP.read_text(), "virtual-desktop")
        self._process = subprocess.Popen(
            [*AS_PLAYER, *script, *hold_open],
            env={"PATH": PATH, "LANG": "C.UTF-8", "VD_SIZE": "1440x900"},
            cwd="/",
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        lines = iter(lambda: self._process.stdout.readline().strip(), "")
        self.env = dict(line.split("=", 1) for line in lines)
        assert self.env, "the virtual desktop did not start"
        self.size = (1440, 900)


class Installed(App):
    """The game as its menu entry starts it, with the player's usual folders."""

    def __init__(self, desktop, playwright, scratch, root):
        super().__init__(desktop, playwright, scratch)
        self.root = root
        self.folder = type(self.folder)(
            root=self.home / ".local/share/fangcun",
            settings=self.home / ".config/fangcun/settings.json",
            logs=self.home / ".local/state/fangcun/log",
            cache=self.home / ".cache/fangcun",
        )
        self.mounts = []
        (root.path / HOME[1:]).mkdir(exist_ok=True)

    def prepare(self, *arguments, **options):
        for folder in (self.folder.root, self.folder.settings.parent):
            folder.mkdir(parents=True, exist_ok=True)
        super().prepare(*arguments, **options)
        subprocess.run(["chown", "-R", f"{PLAYER}:{PLAYER}", self.home], check=True)

    def command(self, language="en"):
        session = self.desktop.env["XDG_RUNTIME_DIR"]
        entrance = self.root.entrance(
            *("--tmpfs", "/tmp", "--bind", "/tmp/.X11-unix", "/tmp/.X11-unix", "--bind", session, session),
            *("--bind", self.home, HOME, "--setenv", "HOME", HOME, "--chdir", HOME, *self.mounts),
        )
        return [*AS_PLAYER, *entrance, "fangcun", "--language", language]

    def pid(self):
        """The game's process id. `self.process` is bubblewrap, its parent."""
        return int(Path(f"/proc/{self.process.pid}/task/{self.process.pid}/children").read_text())

    def window(self, name="pet"):
        for window in self.desktop.windows_of(self.pid()):
            if self.desktop.run("xprop", "-id", window, "WM_WINDOW_ROLE").endswith(f'"{name}"'):
                return window
        return None

    def quit(self):
        self.pet.evaluate("void setTimeout(() => window.fangcun.shell({ type: 'quit' }), 200)")
        self.process.wait(PATIENCE_S)
        assert self.stop(None) == 0, self.output()
