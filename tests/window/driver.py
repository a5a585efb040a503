"""Drives the real window: finds things by their accessible names, and uses real clicks and keys."""

import gettext
import os
import re
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

import pyatspi
from gi.repository import GLib

from programs import BUILD, GAME, cli

PATIENCE = 30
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
        time.sleep(0.03)
    raise AssertionError(f"gave up waiting for {what}")


def xdotool(*args):
    return subprocess.check_output(["xdotool", *map(str, args)], text=True).strip()


def walk(node):
    if node is not None:
        yield node
        for index in range(node.childCount):
            yield from walk(node.getChildAtIndex(index))


class Home:
    """A user's folders, which several launches can share."""

    def __init__(self, animations=False, **settings):
        self.folder = tempfile.TemporaryDirectory()
        self.path = Path(self.folder.name)
        self.games = self.path / "data/sekizgen"
        self.autosave = self.games / "current.sekizgen"
        keys = "".join(f"{key.replace('_', '-')}={value}\n" for key, value in settings.items())
        self.write("config/glib-2.0/settings/keyfile", f"[{APP_ID.replace('.', '/')}]\n{keys}")
        self.write("config/gtk-4.0/settings.ini", f"[Settings]\ngtk-enable-animations={animations:d}\n"
                   "gtk-font-name=Cantarell 11\ngtk-cursor-blink=0\n")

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
            "G_DEBUG": "fatal-warnings",
            "GDK_DEBUG": "gl-disable",
            "GDK_DISABLE": "gl",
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
        self.process = subprocess.Popen([GAME, *map(str, args)], env=home.environment(**env))
        self.root = wait_for(self._find_root, "the program to appear")
        self.window = wait_for(self._find_window, "its window")
        self.speak("en")

    def _find_root(self):
        assert self.process.poll() is None, "the program ended"
        for app in pyatspi.Registry.getDesktop(0):
            if app is not None and app.get_process_id() == self.process.pid and app.childCount:
                return app

    def _find_window(self):
        search = ["xdotool", "search", "--onlyvisible", "--pid", str(self.process.pid)]
        found = subprocess.run(search, capture_output=True, text=True).stdout.split()
        return found and min(found, key=int)

    def speak(self, language):
        """Sets the language in which `self._` gives the names to look for."""
        self._ = gettext.translation("sekizgen", BUILD / "po", [language], fallback=True).gettext

    def names(self):
        return wait_for(lambda: [node.name for node in walk(self.root)], "the widgets")

    def find(self, pattern, role=""):
        """The first widget whose whole name matches."""
        def probe():
            assert self.process.poll() is None, "the program ended"
            for node in walk(self.root):
                if re.fullmatch(pattern, node.name, re.S) and role in node.getRoleName():
                    return [node]
        return wait_for(probe, f"“{pattern}”")[0]

    def sees(self, text):
        return self.find(f".*{re.escape(text)}.*")

    def button(self, name):
        return self.find(re.escape(self._(name)), "button")

    def is_enabled(self, name):
        return self.button(name).getState().contains(pyatspi.STATE_SENSITIVE)

    def spot(self, name):
        kind = "Octagon %d, face down" if name.isdigit() else (
            "Square %s, %s" if name[0] in "abcd" else "Point %s, %s, %s")
        word = self._("Swap tile") if name == "swap" else self._(kind).split()[0]
        return self.find(f"{word} .*" if name == "swap" else f"{word} {name},.*", "button")

    def focused(self):
        def probe():
            return [n.name for n in walk(self.root) if n.getState().contains(pyatspi.STATE_FOCUSED)]
        return wait_for(probe, "a focus")[-1]

    def _centre(self, node):
        """Waits until the widget has been laid out and stands still."""
        seen = []

        def probe():
            box = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
            seen.append((box.x + box.width // 2, box.y + box.height // 2))
            return box.width > 0 and seen[-2:-1] == seen[-1:]
        wait_for(probe, f"“{node.name}” to be laid out")
        border = 5
        return [value + border for value in seen[-1]]

    def point_at(self, node):
        frame = node
        while frame.parent.parent.parent is not None:
            frame = frame.parent
        centre = self._centre(node)
        window = self.window if frame.getIndexInParent() == 0 else xdotool("getactivewindow")
        xdotool("mousemove", "--window", window, *centre)

    def click(self, node, button=1):
        self.point_at(node)
        xdotool("click", "--delay", 0, button)
        self.settle()

    def settle(self):
        """X events are handled before a later call over D-Bus is answered."""
        time.sleep(0.03)
        self.root.clearCache()
        self.root.getAttributes()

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

    def resize(self, width, height):
        xdotool("windowsize", self.window, width, height)
        time.sleep(0.5)

    def size(self):
        return tuple(map(int, re.search(r"(\d+)x(\d+)", xdotool("getwindowgeometry", self.window)).groups()))

    def screenshot(self, path, window=None):
        time.sleep(0.4)
        subprocess.run(["import", "-window", window or self.window, path], check=True)

    def run_stone(self, start, end):
        """Plays stone first, by whichever placement the game offers, and returns the move."""
        played = len(self.home.moves())
        self.tap(start, end, end)
        wait_for(lambda: len(self.home.moves()) == played + 1, f"{start}-{end} to be saved")
        return self.home.moves()[-1]

    def kill(self):
        self.process.send_signal(signal.SIGKILL)
        self.process.wait()

    def quit(self):
        if self.process.poll() is None:
            subprocess.run(["gapplication", "action", APP_ID, "quit"], check=True)
            self.process.wait(PATIENCE)
        assert self.process.returncode in (0, -signal.SIGKILL), self.process.returncode


class WindowTest(unittest.TestCase):
    def launch(self, *args, home=None, **env):
        app = App(home or Home(), *args, **env)
        self.addCleanup(app.kill)
        self.addCleanup(app.quit)
        return app
