"""Drives the real window: finds things by their accessible names, and uses real clicks and keys."""

import re
import shutil
import subprocess
import unittest
from functools import cache

from accessible import SENSITIVE, boxes_of, roles_of, with_state
from home import Home
from programs import GAME, MIDDLE, SOURCE
from running import Program, in_any_language
from screen import Screen

# The role of an alert, in one version of GTK or another.
ALERTS = {"dialog", "alert", "alert dialog"}
# GTK 4.8's own file chooser sometimes logs a critical as its list of completions pops up.
CHOOSER = {"G_DEBUG": ""}
SAMPLES = SOURCE / "tests/samples"
PUPILS = "Uzun Adlı Üçüncü Öğrencinin Soyadı\n<b>&Dördüncü\nBeşinci\n"
EMPTY_BIN = "The bin is empty. What you delete waits here for 30 days."


def read_pages():
    """The names in the table of activities, in its order."""
    table = (SOURCE / "src/app/sg-activities.h").read_text("utf-8")
    names = re.findall(r'\bROW\s*\(\s*"([^"]+)"', table)
    assert 0 < len(names) == len(re.findall(r"\bROW\s*\(", table)), "a row cannot be read"
    return names


PAGES = read_pages()


@cache
def shared_screen():
    return Screen()


class App(Program):
    """The program on X. Each input is sent once, and has been handled when its call ends."""

    def __init__(self, home, *args, output=None, **env):
        self.screen = shared_screen()
        self.scale = int(env.get("GDK_SCALE", 1))
        super().__init__(home, args, env, stdout=output)

    def await_start(self):
        self.window = self.wait_for(self.windows, "its window")[0]
        super().await_start()
        self.wait_for(lambda: self.screen.active_window() in self.windows(), "the focus")
        self.move_away()

    def windows(self):
        return self.screen.windows_of(self.process.pid)

    def settle(self):
        """Waits until the program has handled all input, and has laid out and drawn the result."""
        self.screen.await_events_read(self.window)
        self.screen.await_manager()
        for window in self.windows():
            self.screen.await_frame(window)

    # Places

    def locate(self, *nodes):
        """Each widget's x, y, width and height, in the main window's pixels."""
        (left, top, inner_width, _), *boxes = boxes_of([self.root.children()[0], *nodes])
        # Without a compositor, GTK draws a border in place of a shadow. Old GTK leaves it out of
        # the window's width, and new GTK puts the window's corner that far before the origin.
        border = (self.screen.size(self.window)[0] // self.scale - inner_width) // 2 - left
        return [
            [self.scale * value for value in (x - left + border, y - top + border, width, height)]
            for x, y, width, height in boxes
        ]

    def centre(self, node):
        """Waits until the widget has been laid out, and stands still from one frame to the next."""

        def probe():
            before = self.locate(node)
            self.settle()
            [(x, y, width, height)] = after = self.locate(node)
            return width > 0 and before == after and (x + width // 2, y + height // 2)

        return self.wait_for(probe, "a widget to be laid out")

    def screenshot(self, path):
        self.settle()
        subprocess.run(["import", "-window", str(self.window.id), path], check=True)

    # Input

    def point_at(self, node):
        # After the next real motion, GTK 4.8 may make one up for a popup that has closed. If the
        # pointer is then where the popup was, the popup gets the click. None covers this corner.
        self.screen.move(self.window, 0, 0)
        self.screen.move(self.window, *self.centre(node))

    def move_away(self):
        """Parks the pointer where it lights nothing up."""
        self.screen.move(self.screen.root, 0, 0)
        self.settle()

    def click(self, node, button=1):
        self.point_at(node)
        self.screen.click(button)
        self.settle()

    def press(self, name):
        self.click(self.button(name))

    def tap(self, *spots):
        for spot in spots:
            self.click(self.spot(spot))

    def drag(self, source, target):
        self.point_at(source)
        self.screen.hold(1)
        self.screen.move(self.window, *self.centre(target))
        self.settle()
        self.screen.release(1)
        self.settle()

    def keys(self, *keys):
        for key in keys:
            self.screen.key(key)
            self.settle()

    def type(self, text):
        self.keys(*text)

    def choose(self, drop_down, *keys):
        """Opens a drop-down, moves through its list with `keys`, and takes that item."""
        self.click(drop_down)
        self.wait_for(lambda: self.find_focus().role == "list item", "the list to drop down")
        item = self.find_focus()
        self.keys(*keys, "Return")
        self.wait_for(lambda: not item.is_shown(), "the list to close")

    def pick(self, button, index):
        """Opens a button's menu, and activates an item. The newest GTK gives those no names."""
        self.press(button)
        self.wait_for(lambda: self.find_focus().role == "menu item", "the menu to open")
        self.keys(*["Down"] * index, "Return")
        self.wait_for(lambda: self.find_focus().role != "menu item", "the menu to close")

    def move_focus(self, key, pattern):
        """Presses a key that moves the focus until it is on a widget whose whole name matches."""
        for _ in range(100):
            if re.fullmatch(pattern, self.focused()):
                return
            self.keys(key)
        raise AssertionError(f"{key} does not bring the focus to “{pattern}”")

    def act(self, node):
        """Activates a widget through the accessibility interface. A button responds only later."""
        node.activate()
        self.settle()

    # Pages

    def await_page(self, page):
        def is_shown():
            self.screen.answer_requests()
            return self.home.recall("page") == page

        self.wait_for(is_shown, f"the page {page}")

    def show(self, page):
        self.activate("/window/1", "page", page)
        self.await_page(page)
        self.settle()

    def open_sample(self, name, page):
        """Opens a copy, which Save may overwrite. Another page than `page` must be shown."""
        self.launch_again(shutil.copy(SAMPLES / name, self.home.path))
        self.await_page(page)

    def reach(self, page):
        """Shows any page of the table, whatever has happened before and in either language."""

        def go(*names):
            for name in names:
                self.activate("/window/1", "page", name)

        def begin_game():
            self.launch_again("--position", MIDDLE)

        if page == "play":
            begin_game()
        elif page in ("review", "pupil-game"):
            self.show("welcome")
            self.open_sample("six-moves.sekizgen", "play")
            go(page)
        elif page == "moment":
            self.show("welcome")
            self.open_sample("lost-to-frog.sekizgen", "play")
            self.find(in_any_language("Try One Move Again"), "button")
            go(page)
        elif page in ("trial", "seats"):
            begin_game()
            go("editor", page)
        elif page == "maker":
            begin_game()
            self.activate("/window/1", "make-exercise")
        elif page == "exercise":
            self.show("welcome")
            self.open_sample("four-goals.sekizgen-set", "exercises")
            self.settle()
            self.act(self.find(r"(Exercise|Soru) \d.*", "button"))
        elif page == "replay":
            self.show("welcome")
            self.open_sample("four-goals.sekizgen-set", "exercises")
            self.settle()
            self.act(self.find(r"(Exercise|Soru) 2.*", "button"))
            self.await_page("exercise")
            self.tap("9")
            go(page)
        elif page in ("wall", "standings"):
            self.show("tournaments")
            self.home.add_tournament(f"<b>&{page}")

            # The program reads the store again when it next writes, and the list when it is shown.
            def is_listed():
                go("teaching", "tournaments")
                self.settle()
                return any(f"<b>&{page}" in name for name in self.names())

            self.wait_for(is_listed, "the tournament")
            self.click(self.find(f".?<b>&{page}.?", "button"))
            go(page)
        elif page == "class-list":
            self.screen.copy(PUPILS)
            self.show("classes")
            self.act(self.find(in_any_language("Paste a List"), "button"))
        else:
            go(page)
        self.await_page(page)
        self.settle()

    def show_every_page(self):
        """Yields the name of each page in the table, and of some further states.

        The launch must have begun a game. The home's bin must have been filled, and is left empty.
        """
        self.show("play")
        yield "first game"
        self.show("review")
        yield "review without moves"
        for page in PAGES:
            self.reach(page)
            yield page
            assert self.home.recall("page") == page, f"the check has left the page {page}"
        self.show("exercises")
        yield "exercises with a set"
        self.show("bin")
        for left in reversed(range(len(self.home.query("SELECT id FROM bin")))):
            self.act(self.button("Bring Back"))
            self.wait_for(lambda: len(self.home.query("SELECT id FROM bin")) == left, "its return")
        self.show("backups")
        self.button("Back Up One Class…")
        yield "backups with classes"
        self.show("bin")
        self.sees(self._(EMPTY_BIN))
        yield "empty bin"

    def launch_again(self, *args):
        """Starts a second process, which hands its arguments to this one."""
        done = subprocess.run(
            [GAME, *args], env=self.home.environment(), capture_output=True, encoding="utf-8"
        )
        self.settle()
        return done

    # Dialogs

    def await_dialog(self, open=True):
        """Waits until another window has the focus, or until the main one has it back."""

        def probe():
            return (active := self.screen.active_window()) and (active != self.window) == open

        self.wait_for(probe, "a dialog to open" if open else "a dialog to close")
        self.settle()

    def await_alert(self):
        """Until an alert takes the keys. From libadwaita 1.5 on, it has no window of its own."""
        self.await_focus(".*Close")
        if len(self.root.children()) > 1:
            self.await_dialog()

    def answer(self, name):
        """Activates one of an alert's responses."""
        self.act(self.find(f"(_?{name} ?)+", "button"))
        self.await_no_alert()

    def await_no_alert(self):
        def is_gone():
            roles = roles_of(self.root.descendants())
            return len(self.windows()) == 1 and not ALERTS & set(roles)

        self.wait_for(is_gone, "an alert to close")
        self.await_dialog(open=False)

    def choose_file(self, path, closes=True):
        """Enters a path in the file chooser, all at once: typing would race with its completion."""
        self.await_dialog()
        if "text" not in self.find_focus().role:
            self.keys("ctrl+l")
        self.wait_for(lambda: "text" in self.find_focus().role, "a name field")
        self.find_focus().call("org.a11y.atspi.EditableText", "SetTextContents", "s", str(path))
        # Return would go to the list of completions, whenever that happens to be up.
        self.accept_dialog("Save|Open", closes)

    def print_to_file(self, name):
        """The only printer is Print to File, which writes into the working folder."""
        target = self.home.path / f"{name}.pdf"
        self.find("(?i)Print to File")
        self.await_dialog()
        self.keys("Tab", "space")
        self.accept_dialog("Print", closes=False)
        self.wait_for(lambda: target.exists() and b"%%EOF" in target.read_bytes(), target.name)
        return subprocess.check_output(["pdftotext", target, "-"], encoding="utf-8")

    def accept_dialog(self, pattern, closes=True):
        """Activates the button of one of GTK's own dialogs, once it is enabled."""
        button = self.find(f"(_?({pattern}) ?)+", "button")
        self.wait_for(lambda: with_state([button], SENSITIVE), f"“{pattern}” to be enabled")
        self.act(button)
        if closes:
            self.await_dialog(open=False)


class WindowTest(unittest.TestCase):
    driver = App

    def launch(self, *args, home=None, **env):
        app = self.driver(home or Home(), *args, **env)
        self.addCleanup(app.kill)
        self.addCleanup(app.quit)
        return app
