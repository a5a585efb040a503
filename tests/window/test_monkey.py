"""Seeded random taps, keys and actions over every page, with warnings fatal."""

import os
import random
from unittest import mock

import tap
from accessible import FOCUSED, with_state
from driver import PAGES, WindowTest
from home import Home
from programs import MIDDLE, cli

WIDTH, HEIGHT = 720, 480
ROUNDS_PER_PAGE = int(os.environ.get("MONKEY_ROUNDS", "3"))
INPUTS_PER_ROUND = 25
# GTK clicks a button 250 ms after Return, unless that button sees the key's release.
BUTTON_DELAY_MS = 260
KEYS = [
    *"nnnnrrammphdgts",
    *["Return"] * 5,
    "shift+n",
    "shift+r",
    "Escape",
    "Up",
    "Down",
    "Left",
    "Right",
    "ctrl+z",
    "ctrl+y",
    "ctrl+t",
]
# Single keys and clicks hardly ever add up to a move. These mostly do, on a board that takes one.
MOVE = "Escape", "n", "Return", "n", "Return", "m"
ACTIONS = [
    ("", "language", "tr"),
    ("", "language", "en"),
    ("", "show-possible-moves"),
    ("", "show-coordinates"),
    ("", "both-languages"),
    ("/window/1", "start"),
    ("/window/1", "play-again"),
    ("/window/1", "back"),
    ("/window/1", "undo"),
]


def keep_out_of_gtk_dialogs(app):
    """Closes GTK's file chooser and print dialog, in which input could save or print anywhere.

    It must follow every input. Only alerts stay open, and they are known by their fixed size.
    """
    # Not waiting for a frame lets input meet widgets that have yet to be laid out.
    app.screen.await_events_read(app.window)
    if len(app.root.children()) > 1:
        app.settle()
        others = [window for window in app.windows() if window != app.window]
        is_alert = len(others) == 1 and app.screen.has_fixed_size(others[0])
        if not is_alert or len(app.root.children()) > 2:
            close_dialogs(app)


def send_key(app, key):
    may_click = key == "Return" and not with_state(list(app.spots.values()), FOCUSED)
    app.screen.key(key)
    if may_click:
        # The first ping shows that the button's timer runs, and the second that it is due.
        app.screen.await_events_read(app.window)
        app.screen.pause(BUTTON_DELAY_MS)
        app.screen.await_events_read(app.window)
    keep_out_of_gtk_dialogs(app)


def send_random_input(app, rand):
    # Below the header bar, whose buttons close the window.
    where = app.window, rand.randrange(12, WIDTH - 12), rand.randrange(60, HEIGHT - 12)
    kind = rand.choice(["key", "key", "click", "drag"])
    if kind == "key":
        send_key(app, rand.choice(KEYS))
        return
    if kind == "click":
        app.screen.move(*where)
        app.screen.click(rand.choice([1, 1, 1, 1, 1, 3, 4, 5]))
    else:
        app.screen.hold(1)
        app.screen.move(*where)
        app.screen.release(1)
    keep_out_of_gtk_dialogs(app)


def close_dialogs(app):
    """Each Escape closes one thing: a dialog, or a menu that is open in one."""

    def is_alone():
        return len(app.root.children()) == 1

    for _ in range(10):
        app.settle()
        app.wait_for(lambda: is_alone() or app.screen.active_window() != app.window, "a dialog")
        if is_alone():
            return
        app.keys("Escape")
    raise AssertionError("Escape does not close a dialog")


def begin_round(app, page):
    """The last round may have left the page. If that cannot be opened again, another gets this."""
    app.activate("/window/1", "page", page)
    app.screen.move(app.window, 100, 200)
    app.settle()
    app.spots.clear()
    app.note_spots(app.root.descendants())
    if app.spots:
        for key in MOVE:
            send_key(app, key)
        close_dialogs(app)


def play_round(app, rand):
    for _ in range(INPUTS_PER_ROUND):
        send_random_input(app, rand)
    close_dialogs(app)
    if rand.random() < 0.5:
        app.activate(*rand.choice(ACTIONS))


class Monkey(WindowTest):
    def test_random_input(self):
        rand = random.Random(os.environ.get("MONKEY_SEED", "1"))
        home = Home(
            animations=True,
            window_width=WIDTH,
            window_height=HEIGHT,
            setup="['stones=3', 'north-level=1']",
        )
        home.fill_bin()
        app = self.launch("--position", MIDDLE, "--seed", 1, home=home)
        # The keys get somewhere. After random input, whether they make a move depends on chance.
        begin_round(app, "play")
        home.await_moves(bool)

        for page in PAGES:
            # A drag beside an alert moves the window, perhaps off the screen, where no click gets.
            app.window.configure(x=100, y=100)
            app.settle()
            # A player's note is written only if it changes, so the latest may be another player's.
            if len(home.query("SELECT player FROM notes WHERE key = 'page'")) > 1:
                for detour in "teaching", "welcome":
                    app.activate("/window/1", "page", detour)
            app.reach(page)
            for _ in range(ROUNDS_PER_PAGE):
                begin_round(app, page)
                play_round(app, rand)
                self.assertIsNone(app.process.poll(), f"the program ended on the page {page}")

        app.quit()
        self.check_store(home)

    def test_the_bin(self):
        rand = random.Random(os.environ.get("MONKEY_SEED", "1"))
        home = Home(animations=True, window_width=WIDTH, window_height=HEIGHT)
        home.fill_bin()
        app = self.launch(home=home)
        for _ in range(2):
            app.show("bin")
            app.screen.move(app.window, 100, 200)
            for _ in range(50):
                send_random_input(app, rand)
            close_dialogs(app)
            app.activate(*rand.choice(ACTIONS[:2]))

        self.assertLess(len(home.query("SELECT id FROM bin")), 3)
        app.quit()
        self.check_store(home)

    def test_no_key_reaches_gtk_dialogs(self):
        app = self.launch(home=Home(window_width=WIDTH, window_height=HEIGHT))
        for page, button in ("backups", "Back Up Everything…"), ("paper", "Print…"):
            app.show(page)
            app.move_focus("Tab", button)
            with mock.patch(f"{__name__}.close_dialogs", wraps=close_dialogs) as closing:
                send_key(app, "Return")
            closing.assert_called_once()
            self.assertEqual(app.windows(), [app.window])

    def check_store(self, home):
        self.assertEqual(home.query("PRAGMA integrity_check"), ["ok"])
        for text in home.query("SELECT text FROM games"):
            cli("replay", home.write("game.sekizgen", text))


tap.main()
