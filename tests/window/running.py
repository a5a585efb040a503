"""One run of the program, as the buses show it on any desktop: its widgets, and its actions."""

import gettext
import re
import signal
import subprocess

from gi.repository import Gio, GLib

from accessible import (
    FOCUSED,
    LEAVES,
    SENSITIVE,
    find_application,
    listen_for_announcements,
    texts_of,
    with_state,
)
from home import APP_ID
from programs import BUILD, GAME
from waiting import PATIENCE, wait_for


def translator(language):
    return gettext.translation("sekizgen", BUILD / "po", [language], fallback=True).gettext


def in_any_language(name):
    """A pattern."""
    return "|".join(re.escape(translator(language)(name)) for language in ("en", "tr"))


class Program:
    def __init__(self, home, args, env, **streams):
        self.home = home
        self.spots = {}
        self.recent = []
        self.speak("en")
        self.announcements = listen_for_announcements()
        # A later --seed overrides this one, so no test depends on chance.
        self.process = subprocess.Popen(
            [GAME, *map(str, ("--seed", 1, *args))],
            env=home.environment(**env),
            cwd=home.path,
            **streams,
        )
        try:
            self.await_start()
        except BaseException:
            # It would take over every later launch.
            self.kill()
            raise

    def await_start(self):
        self.root = self.wait_for(lambda: find_application(self.process.pid), "its widgets")

    def wait_for(self, probe, what):
        def probe_while_running():
            assert self.process.poll() is None, f"the program ended with {self.process.returncode}"
            return probe()

        return wait_for(probe_while_running, what)

    # Finding

    def speak(self, language):
        """Sets the language in which `self._` gives the names to look for."""
        self._ = translator(language)

    def names(self):
        return texts_of(self.root.descendants(), "Name")

    def search(self, pick, what, likely=()):
        """The first node that `pick` yields. Walking the tree is slow, so it comes last."""

        def probe():
            shown = (node for node in pick([*self.recent, *likely]) if node.is_shown())
            return next(shown, None) or next(pick(self.root.descendants()), None)

        found = self.wait_for(probe, what)
        self.recent = [found, *(node for node in self.recent[:15] if node.path != found.path)]
        return found

    def note_spots(self, nodes):
        """Remembers those that are the board's, and returns every node with its name."""
        named = list(zip(nodes, texts_of(nodes, "Name")))
        for node, name in named:
            if spot := re.match(r"(?:Octagon|Square|Point|Sekizgen|Kare|Nokta) (\w+),", name):
                self.spots[spot[1]] = node
                # The editor's pad is named after a spot, and has buttons.
                if not node.has_children:
                    LEAVES.add(node.path)
        return named

    def find(self, pattern, role=""):
        """A widget whose whole name matches."""

        def pick(nodes):
            named = self.note_spots(nodes)
            return (n for n, name in named if re.fullmatch(pattern, name, re.S) and role in n.role)

        return self.search(pick, f"“{pattern}”")

    def sees(self, text):
        return self.find(f".*{re.escape(text)}.*")

    def button(self, name):
        return self.find(re.escape(self._(name)), "button")

    def await_enabled(self, name, enabled=True):
        self.wait_for(
            lambda: bool(with_state([self.button(name)], SENSITIVE)) == enabled,
            f"“{name}” to be {'enabled' if enabled else 'disabled'}",
        )

    def spot(self, name):
        if name == "swap":
            return self.find(f"{self._('Swap tile')} .,.*", "button")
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

    def await_focus(self, pattern):
        self.wait_for(lambda: re.fullmatch(pattern, self.focused()), f"the focus on “{pattern}”")

    def hears(self, text):
        """Old GTK announces through descriptions, and new GTK with a signal."""

        def probe():
            said = texts_of(self.root.descendants(), "Description") + self.announcements
            return any(text in each for each in said)

        self.wait_for(probe, f"“{text}” to be announced")

    # Actions

    def activate(self, path, action, *parameter):
        """Activates an action of the application ("") or of its window ("/window/1")."""
        values = [GLib.Variant("u" if isinstance(p, int) else "s", p) for p in parameter]
        arguments = GLib.Variant("(sava{sv})", (action, values, {}))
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

    # Ending

    def kill(self):
        self.process.send_signal(signal.SIGKILL)
        self.process.wait()

    def quit(self):
        if self.process.poll() is None:
            self.activate("", "quit")
            self.process.wait(PATIENCE)
        assert self.process.returncode in (0, -signal.SIGKILL), self.process.returncode
