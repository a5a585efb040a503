"""Drives the real window: finds things by their accessible names, and uses real clicks and keys."""

import gettext
import json
import os
import re
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from gi.repository import Gio, GLib

from accessible import (
    FOCUSED,
    SENSITIVE,
    boxes_of,
    find_application,
    listen_for_announcements,
    texts_of,
    with_state,
)
from programs import BUILD, GAME, cli

PATIENCE = int(os.environ.get("PATIENCE", 60))
# GTK 4.8's own file chooser sometimes logs a critical as its list of completions pops up.
CHOOSER = {"G_DEBUG": ""}
SCREEN_WIDTH = int(os.environ.get("SCREEN", "1280x").split("x")[0])
GTK_VERSION = next(
    tuple(map(int, each["version"].split(".")))
    for each in json.loads((BUILD / "meson-info/intro-dependencies.json").read_text())
    if each["name"] == "gtk4"
)
NO_GL = {"GDK_DISABLE": "gl"} if GTK_VERSION >= (4, 16) else {"GDK_DEBUG": "gl-disable"}
PAGES = "welcome setup learn lesson practice puzzles puzzle editor play review".split()
APP_ID = re.search(r'SG_APP_ID "(.*)"', (BUILD / "sg-config.h").read_text())[1]


def wait_for(probe, what):
    """Polls until `probe` gives something true. Widgets may vanish while it looks."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        try:
            if found := probe():
                return found
        except GLib.Error:
            pass
        time.sleep(0.02)
    picture = BUILD / f"meson-logs/failure-{time.monotonic_ns()}.png"
    subprocess.run(["import", "-window", "root", picture])
    raise TimeoutError(f"gave up waiting for {what}; the screen is in {picture}")


def xdotool(*args):
    return subprocess.check_output(["xdotool", *map(str, args)], text=True).strip()


def active_window():
    """Empty while the focus is between two."""
    done = subprocess.run(["xdotool", "getactivewindow"], capture_output=True, text=True)
    return done.stdout.strip()


class Home:
    """A user's folders, which several launches can share."""

    def __init__(self, animations=False, **settings):
        self.folder = tempfile.TemporaryDirectory()
        self.path = Path(self.folder.name)
        self.games = self.path / "data/sekizgen"
        self.autosave = self.games / "current.sekizgen"
        keys = "".join(f"{key.replace('_', '-')}={value}\n" for key, value in settings.items())
        self.write("config/glib-2.0/settings/keyfile", f"[{APP_ID.replace('.', '/')}]\n{keys}")
        self.write(
            "config/gtk-4.0/settings.ini",
            f"[Settings]\ngtk-enable-animations={animations:d}\n"
            "gtk-font-name=Cantarell 11\ngtk-cursor-blink=0\ngtk-print-backends=file\n",
        )

    def write(self, name, text):
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def environment(self, **more):
        return {
            **os.environ,
            "XDG_CONFIG_HOME": str(self.path / "config"),
            "XDG_DATA_HOME": str(self.path / "data"),
            "LANGUAGE": "en",
            "GTK_USE_PORTAL": "0",
            # Freed memory is spoiled, so that a late use crashes even inside a library.
            "G_SLICE": "always-malloc",
            "MALLOC_PERTURB_": "165",
            "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0",
            "G_DEBUG": "fatal-warnings",
            **NO_GL,
            # GTK and fontconfig keep memory until exit; the other suites check for leaks.
            "ASAN_OPTIONS": "detect_leaks=0",
            **more,
        }

    def position(self):
        return cli("replay", self.autosave).splitlines()[0]

    def moves(self):
        return re.findall(r"^\d+\. (.*)$", self.autosave.read_text(encoding="utf-8"), re.M)


class App:
    def __init__(self, home, *args, **env):
        self.home = home
        # A later --seed overrides this one, so no test depends on chance.
        args = ("--seed", 1, *args)

        self.process = subprocess.Popen(
            [GAME, *map(str, args)], env=home.environment(**env), cwd=home.path
        )
        self.announcements = listen_for_announcements()
        self.root = wait_for(self._find_root, "the program to appear")
        self.window = wait_for(self._find_window, "its window")
        # A click can be lost while the window manager is still taking the window in.
        wait_for(active_window, "its window to have the focus")
        self.scale = int(env.get("GDK_SCALE", 1))
        self.spots = {}
        self.recent = []
        self.speak("en")

    def _find_root(self):
        assert self.process.poll() is None, "the program ended"
        return find_application(self.process.pid)

    def _find_window(self):
        search = ["xdotool", "search", "--onlyvisible", "--pid", str(self.process.pid)]
        found = subprocess.run(search, capture_output=True, text=True).stdout.split()
        return found and min(found, key=int)

    def speak(self, language):
        """Sets the language in which `self._` gives the names to look for."""
        self._ = gettext.translation("sekizgen", BUILD / "po", [language], fallback=True).gettext

    def names(self):
        return texts_of(self.root.descendants(), "Name")

    def search(self, pick, what, likely=()):
        """The first node that `pick` yields. Walking the tree is slow, so it comes last."""

        def probe():
            assert self.process.poll() is None, "the program ended"
            shown = (node for node in pick([*self.recent, *likely]) if node.is_shown())
            return next(shown, None) or next(pick(self.root.descendants()), None)

        found = wait_for(probe, what)
        self.recent = [found, *(node for node in self.recent[:15] if node.path != found.path)]
        return found

    def find(self, pattern, role=""):
        """A widget whose whole name matches."""

        def pick(nodes):
            named = list(zip(nodes, texts_of(nodes, "Name")))
            for node, name in named:
                if spot := re.match(r"(?:Octagon|Square|Point|Sekizgen|Kare|Nokta) (\w+),", name):
                    self.spots[spot[1]] = node
            return (n for n, name in named if re.fullmatch(pattern, name, re.S) and role in n.role)

        return self.search(pick, f"“{pattern}”")

    def sees(self, text):
        return self.find(f".*{re.escape(text)}.*")

    def button(self, name):
        return self.find(re.escape(self._(name)), "button")

    def is_enabled(self, name):
        return bool(with_state([self.button(name)], SENSITIVE))

    def spot(self, name):
        if name == "swap":
            return self.find(f"{self._('Swap tile')} .", "button")
        if name in self.spots and self.spots[name].name.split()[1:2] == [f"{name},"]:
            return self.spots[name]
        return self.find(f"\\w+ {name},.*", "button")

    def focused(self):
        return self.find_focus().name

    def find_focus(self):
        def pick(nodes):
            # A window counts as focused too.
            return (n for n in reversed(with_state(nodes, FOCUSED)) if n.parent is not self.root)

        return self.search(pick, "a focus", self.spots.values())

    def locate(self, *nodes):
        """Each widget's x, y, width and height, in the window's pixels."""
        (left, top, window_width, _), *boxes = boxes_of([self.root.children()[0], *nodes])
        # Without a compositor, a window that does not fill the screen has a border.
        border = (window_width * self.scale < SCREEN_WIDTH) * 5
        return [
            [self.scale * value for value in (x - left + border, y - top + border, width, height)]
            for x, y, width, height in boxes
        ]

    def centre(self, node):
        """Waits until the widget has been laid out and stands still."""
        seen = []

        def probe():
            [(x, y, width, height)] = self.locate(node)
            seen.append((x + width // 2, y + height // 2))
            return width > 0 and seen[-2:-1] == seen[-1:]

        wait_for(probe, "a widget to be laid out")
        return seen[-1]

    def point_at(self, node):
        xdotool("mousemove", "--window", self.window, *self.centre(node))

    def click(self, node, button=1):
        self.point_at(node)
        self.root.children()
        xdotool("click", "--delay", 0, button)
        self.settle()

    def settle(self):
        """X events are handled before a later call over D-Bus is answered."""
        time.sleep(0.02)
        self.root.children()

    def press(self, name):
        self.click(self.button(name))

    def tap(self, *spots):
        for spot in spots:
            self.click(self.spot(spot))

    def drag(self, source, target):
        self.point_at(source)
        xdotool("mousedown", 1, "mousemove_relative", "--", -3, -3)
        self.point_at(target)
        xdotool("mousemove_relative", 1, 1, "mouseup", 1)
        self.settle()

    def keys(self, *keys):
        for key in keys:
            xdotool("key", "--delay", 0, key)
            self.settle()

    def type(self, text):
        xdotool("type", "--delay", 25, text)
        self.settle()

    def screenshot(self, path, window=None):
        time.sleep(0.4)
        subprocess.run(["import", "-window", window or self.window, path], check=True)

    def act(self, node):
        """Activates a widget through the accessibility interface."""
        node.activate()
        self.settle()

    def hears(self, text):
        """Old GTK announces through descriptions, and new GTK with a signal."""

        def probe():
            said = texts_of(self.root.descendants(), "Description") + self.announcements
            return any(text in each for each in said)

        wait_for(probe, f"“{text}” to be announced")

    def activate(self, path, action, *parameter):
        """Activates an action of the application ("") or of its window ("/window/1")."""
        arguments = GLib.Variant(
            "(sava{sv})", (action, [GLib.Variant("s", p) for p in parameter], {})
        )
        Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
            APP_ID,
            "/" + APP_ID.replace(".", "/") + path,
            "org.gtk.Actions",
            "Activate",
            arguments,
            None,
            0,
            PATIENCE * 1000,
        )

    def show(self, page):
        self.activate("/window/1", "page", page)
        settings = self.home.path / "config/glib-2.0/settings/keyfile"
        wait_for(lambda: f"page='{page}'" in settings.read_text("utf-8"), f"the page {page}")
        time.sleep(0.15)

    def await_dialog(self, open=True):
        def probe():
            return (active := active_window()) and (active != self.window) == open

        wait_for(probe, "a dialog to open or close")
        time.sleep(0.3)

    def choose_file(self, path):
        """Enters a path in the file chooser, all at once: typing would race with its completion."""
        self.await_dialog()
        dialog = xdotool("getactivewindow")
        wait_for(lambda: "text" in self.find_focus().role or self.keys("ctrl+l"), "a name field")
        self.find_focus().call("org.a11y.atspi.EditableText", "SetTextContents", "s", str(path))

        def probe():
            time.sleep(0.3)
            return active_window() != dialog or self.keys("Return")

        wait_for(probe, "the file to be chosen")
        self.await_dialog(open=False)

    def close_dialogs(self):
        wait_for(lambda: len(self.root.children()) == 1 or self.keys("Escape"), "dialogs to close")

    def kill(self):
        self.process.send_signal(signal.SIGKILL)
        self.process.wait()

    def quit(self):
        if self.process.poll() is None:
            self.activate("", "quit")
            self.process.wait(PATIENCE)
        assert self.process.returncode in (0, -signal.SIGKILL), self.process.returncode


def play_to_the_end(app, run_stone, make_pass=None):
    """Lets the computer choose each stone and its end, and `run_stone` enter them."""
    while cli("replay", app.home.autosave).endswith("playing"):
        played = len(app.home.moves())
        assert played < 200, "the game does not end"
        move = cli("best", app.home.position(), "--level", 2, "--seed", played)
        if move != "pass":
            run_stone(*re.split("[:-]", move)[1:])
        elif make_pass:
            make_pass()
        else:
            app.press("Pass")
        wait_for(lambda: len(app.home.moves()) > played, f"{move} to be played")


class WindowTest(unittest.TestCase):
    def launch(self, *args, home=None, **env):
        app = App(home or Home(), *args, **env)
        self.addCleanup(app.kill)
        self.addCleanup(app.quit)
        return app
