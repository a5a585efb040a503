"""Seeded random taps, keys and actions over every page, with warnings fatal."""

import os
import random

import tap
from driver import WindowTest
from home import Home
from programs import MIDDLE, cli

WIDTH, HEIGHT = 720, 480
ROUNDS_PER_PAGE = 3
PAGES = (
    "play",
    "setup",
    "lesson",
    "practice",
    "learn",
    "welcome",
    "play",
    "review",
    "puzzles",
    "puzzle",
    "editor",
    "games",
    "drill",
)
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
POINTER = "click", "drag"
ANY = "key", "key", *POINTER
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


def send_random_input(app, rand, kinds=ANY):
    # Below the header bar, whose buttons close the window.
    where = app.window, rand.randrange(12, WIDTH - 12), rand.randrange(60, HEIGHT - 12)
    kind = rand.choice(kinds)
    if kind == "key":
        app.screen.key(rand.choice(KEYS))
    elif kind == "click":
        app.screen.move(*where)
        app.screen.click(rand.choice([1, 1, 1, 1, 1, 3, 4, 5]))
    else:
        app.screen.hold(1)
        app.screen.move(*where)
        app.screen.release(1)
    # Not waiting for a frame lets input meet widgets that have yet to be laid out.
    app.screen.await_events_read(app.window)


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


class Monkey(WindowTest):
    def test_random_input(self):
        rand = random.Random(os.environ.get("MONKEY_SEED", "1"))
        home = Home(
            animations=True,
            window_width=WIDTH,
            window_height=HEIGHT,
            setup="['stones=3', 'north-level=1']",
        )
        app = self.launch("--position", MIDDLE, "--seed", 1, home=home)
        most_moves = 0
        for round_number in range(2 * ROUNDS_PER_PAGE * len(PAGES)):
            close_dialogs(app)
            page = PAGES[round_number // ROUNDS_PER_PAGE % len(PAGES)]
            app.activate("/window/1", "page", page)
            if rand.random() < 0.5:
                app.activate(*rand.choice(ACTIONS))
            app.screen.move(app.window, 100, 200)
            app.settle()
            for _ in range(25):
                send_random_input(app, rand)
            close_dialogs(app)
            for key in MOVE:
                app.screen.key(key)
            app.settle()
            self.assertIsNone(app.process.poll(), f"the program ended in round {round_number}")
            most_moves = max(most_moves, len(home.moves()))

        # The input got somewhere, and what it left is sound.
        self.assertGreater(most_moves, 0)
        app.quit()
        self.check_store(home)

    def test_backups_and_the_bin(self):
        rand = random.Random(os.environ.get("MONKEY_SEED", "1"))
        home = Home(animations=True, window_width=WIDTH, window_height=HEIGHT)
        home.fill_bin()
        app = self.launch(home=home)
        for page in "bin", "backups", "bin":
            app.show(page)
            app.screen.move(app.window, 100, 200)
            for _ in range(10 if page == "backups" else 50):
                # No key may reach GTK's file chooser, where it could save anywhere.
                send_random_input(app, rand, POINTER if page == "backups" else ANY)
                if page == "backups":
                    close_dialogs(app)
            close_dialogs(app)
            app.activate(*rand.choice(ACTIONS[:2]))

        self.assertLess(len(home.query("SELECT id FROM bin")), 3)
        app.quit()
        self.check_store(home)

    def check_store(self, home):
        self.assertEqual(home.query("PRAGMA integrity_check"), ["ok"])
        for text in home.query("SELECT text FROM games"):
            cli("replay", home.write("game.sekizgen", text))


tap.main()
