"""A timed game, and copying a real board to judge a move, by the pointer alone."""

import math
import re

import tap
from driver import WindowTest
from home import Home
from programs import SOURCE

# Two tiles and the swap tile to draw, a stone to drag, and one more to put down.
REAL_BOARD = (
    "U0,.,.,E4,.,.,.,.,.,.,.,.,.,.,.,.,. H "
    "s1,s2,s3,s5/a2,w1,w2,w3,w5/b3,n1,n2,n5/e1,e2,e3,e5 s standard"
)
TILES = re.findall(r"'(\w)', \d, (.*)", (SOURCE / "src/engine/sg-tile.c").read_text("utf-8"))
EDGES = {letter: list(map(int, re.findall(r"\d", paths))) for letter, paths in TILES}


def draw(app, node, face, radius):
    """Joins three pairs of edges in one stroke. The radius is a share of the widget's width."""
    [(x, y, size, _)] = app.locate(node)
    turns = [(edge + int(face[1:] or 0)) * math.pi / 4 for edge in EDGES[face[0]][:6]]
    shares = [(0.5 + radius * math.sin(turn), 0.5 - radius * math.cos(turn)) for turn in turns]
    corners = [(round(x + size * across), round(y + size * down)) for across, down in shares]
    app.point_at(node)
    app.screen.move(app.window, *corners[0])
    app.screen.hold(1)
    for corner in corners[1:]:
        app.screen.move(app.window, *corner)
        # GTK merges motions that no other event divides, and 4.8 may lose their places.
        app.keys("Shift_L")
    app.screen.release(1)
    app.settle()


def copy_board(app, position, players):
    faces, swap_tile, stones = position.split()[:3]
    app.pick("Start Over", players - 2)
    for place, face in enumerate(faces.split(","), 1):
        if face != ".":
            draw(app, app.spot(str(place)), face, 0.45)
    app.tap("swap")
    draw(app, app.button("Top edge").parent, swap_tile, 0.37)

    colours = "Blue", "Yellow", "Red", "Green"
    for side, colour, stops in zip("swne", colours, stones.split("/")):
        wanted = set(stops.split(",")) - {"-"}
        home = {f"{side}{n}" for n in ("1235" if players == 4 else "12345")}
        sources = sorted(home - wanted)
        for target in sorted(wanted - home):
            if sources:
                app.drag(app.spot(sources.pop()), app.spot(target))
            else:
                app.press(f"Put down stones: {colour}")
                app.tap(target)


class Referee(WindowTest):
    def test_copying_a_board(self):
        app = self.launch(home=Home(page="'editor'"))
        copy_board(app, REAL_BOARD, 4)
        app.wait_for(lambda: REAL_BOARD in app.home.settings.read_text("utf-8"), "the position")

        app.press("Is This Move Allowed?")
        app.sees("Lay the swap tile")
        app.tap("a2")
        app.sees("That stone is not yours")
        app.keys("l")
        app.await_dialog()
        app.keys("Return")
        app.await_dialog(open=False)
        app.sees("Yes, that is allowed")
        app.press("Back")
        app.press("Play From Here")
        app.press("West, played by: Person")
        app.act(app.button("Snail, 1 of 12"))
        app.button("West, played by: Snail")
        app.press("Start Game")
        app.home.await_saved(f"start: {REAL_BOARD}")
        app.home.await_saved("west rung: 1")

    def test_timed_game(self):
        app = self.launch(home=Home(page="'setup'", setup="['stones=2']"))
        app.press("More Options")
        app.click(app.sees("A clock, and no hints, marks or undo"))
        app.press("30 minutes")
        app.press("Start Game")
        app.find(r"\d+ minutes left")
        app.home.await_saved(" of 30:00")
        app.kill()

        # One move into a round, when the time has run out.
        text = (SOURCE / "tests/samples/format-1.sekizgen").read_text("utf-8")
        text = text.replace("format 1", "format 2").replace("cursor: 2", "cursor: 3")
        text = text.replace("north level: 2", "match clock: 0:00 of 5:00")
        app.home.write("data/sekizgen/current.sekizgen", text)
        app = self.launch(home=app.home)
        app.sees("1 more move finishes the round")
        app.keys("ctrl+z", "h", "l")
        for action in "undo", "review":
            app.activate("/window/1", action)
        app.settle()
        self.assertEqual(app.windows(), [app.window])
        self.assertNotIn("Hint", app.names())
        app.sees("Square c2, green stone")
        app.sees("The clock is stopped")
        app.tap("9", "5", "c4", "d3", "d3")
        app.sees("Finished stones count first")


tap.main()
