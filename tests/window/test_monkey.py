"""Thousands of seeded random taps, keys and actions over every page, with warnings fatal."""

import os
import random

import tap
from driver import Home, WindowTest, xdotool
from programs import MIDDLE, cli

WIDTH, HEIGHT = 720, 480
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
    "lesson",
)
KEYS = [
    *"nnnnrrammphd",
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


def random_input(rand):
    # Below the header bar, whose buttons close the window.
    where = [
        "mousemove",
        "--window",
        "%WINDOW",
        rand.randrange(12, WIDTH - 12),
        rand.randrange(60, HEIGHT - 12),
    ]
    return rand.choice(
        [
            ["key", "--delay", 0, rand.choice(KEYS)],
            ["key", "--delay", 0, rand.choice(KEYS)],
            [*where, "click", "--delay", 0, rand.choice([1, 1, 1, 1, 1, 3, 4, 5])],
            ["mousedown", 1, *where, "mouseup", 1],
        ]
    )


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
        for round_number in range(120):
            app.close_dialogs()
            app.activate("/window/1", "page", PAGES[round_number // 3 % len(PAGES)])
            if rand.random() < 0.5:
                app.activate(*rand.choice(ACTIONS))
            words = ["mousemove", "--window", app.window, 100, 200]
            for _ in range(25):
                words += [*random_input(rand), "sleep", 0.004]
            xdotool(*[app.window if word == "%WINDOW" else word for word in words])
            app.settle()
            self.assertIsNone(app.process.poll(), f"the program ended in round {round_number}")
            most_moves = max(most_moves, len(home.moves()))

        # The input got somewhere, and what it left is sound.
        self.assertGreater(most_moves, 0)
        cli("replay", home.autosave)


tap.main()
