"""What the board and its surroundings show, pixel by pixel, and dragging with the pointer."""

import unittest

import tap
from driver import WindowTest
from home import GTK_VERSION, Home
from positions import TWO_STONES, WIN_IN_ONE
from programs import MIDDLE, SOURCE

TRACE = 0x3FE0D0
RED_FINISHED = ".,.,.,L1,.,.,.,.,N6,R0,.,.,.,J3,.,T0,. H c3,b2/-/s2,c1/- s standard"


def board_box(app):
    app.settle()
    return app.locate(app.find("Board"))[0]


def board_pixels(app):
    return app.screen.pixels(app.window, *board_box(app))


def count_tinted(pixels, channel):
    """How many are clearly red (2) or blue (0)."""

    def is_tinted(pixel):
        values = list(pixel.to_bytes(4, "little")[:3])
        return values.pop(channel) > max(values) + 60

    return sum(map(is_tinted, pixels))


def overlap(first, second):
    return all(
        one[axis] < other[axis] + other[axis + 2]
        for axis in (0, 1)
        for one, other in ((first, second), (second, first))
    )


class Board(WindowTest):
    def test_painting_in_parts_gives_the_whole(self):
        app = self.launch("--position", MIDDLE)
        app.tap("10", "swap")
        app.move_away()
        before = board_pixels(app)
        app.tap("c1", "c4", "c4")
        app.sees("Square c4, blue stone")
        self.assertNotEqual(board_pixels(app), before)
        app.press("Undo")
        app.tap("10", "10", "w1", "swap")
        app.move_away()
        self.assertEqual(board_pixels(app), before)
        # Turning the board paints it afresh.
        for _ in range(4):
            app.activate("/window/1", "turn-board")
            app.settle()
        self.assertEqual(board_pixels(app), before)

    def test_tracing(self):
        app = self.launch("--position", MIDDLE)
        x, y, width, height = app.locate(app.spot("9"))[0]
        self.assertNotIn(TRACE, board_pixels(app))
        app.screen.move(app.window, x + width // 2, y + height * 19 // 20)
        self.assertIn(TRACE, board_pixels(app))
        app.move_away()
        self.assertNotIn(TRACE, board_pixels(app))

        app.tap("s1")
        app.keys("t")
        app.hears("From: Point s1, blue’s start, blue stone. Over octagons: 16")
        self.assertIn(TRACE, board_pixels(app))

    def test_dragging_with_animations(self):
        app = self.launch("--position", WIN_IN_ONE, home=Home(animations=True))
        app.drag(app.spot("c3"), app.spot("12"))
        app.sees("stops only on a square")
        app.drag(app.spot("c3"), app.spot("n2"))
        app.sees("Blue wins!")
        app.press("Undo")
        app.sees("Square c3, blue stone")

    def test_escape_drops_the_tile(self):
        app = self.launch("--position", TWO_STONES)
        app.point_at(app.spot("swap"))
        app.screen.hold(1)
        app.screen.move(app.window, *app.centre(app.spot("16")))
        app.keys("Escape")
        app.screen.release(1)
        app.settle()
        self.assertEqual(app.spot("16").name, "Octagon 16, face down, marked")

    @unittest.skipIf(GTK_VERSION < (4, 22), "Reduced Motion came with GTK 4.22")
    def test_reduced_motion(self):
        home = Home(animations=True)
        with open(home.path / "config/gtk-4.0/settings.ini", "a", encoding="utf-8") as file:
            file.write("gtk-interface-reduced-motion=reduce\n")
        app = self.launch("--position", TWO_STONES, home=home)
        app.tap("16", "c1")
        app.press("Move")
        at_once = board_pixels(app)
        # Redo shows a move's result with no animation.
        app.press("Undo")
        app.press("Redo")
        self.assertEqual(board_pixels(app), at_once)

    def test_finished_stones_have_their_own_colour(self):
        app = self.launch("--position", RED_FINISHED)
        x, y, width, height = app.locate(app.find("Red.*1.*2.*"))[0]
        pips = app.screen.pixels(app.window, x + width // 2, y, width // 2, height)
        self.assertGreater(count_tinted(pips, 2), 20)
        self.assertEqual(count_tinted(pips, 0), 0)

    def test_start_points_show_their_own_player(self):
        app = self.launch(home=Home(page="'setup'", setup="['stones=2']"))
        for point, own, opposite in ("s3", 0, 2), ("n3", 2, 0):
            pixels = app.screen.pixels(app.window, *app.locate(app.spot(point))[0])
            self.assertGreater(count_tinted(pixels, own), 20)
            self.assertEqual(count_tinted(pixels, opposite), 0)

    def test_notices_cover_nothing(self):
        for width, height in (1024, 600), (360, 640):
            home = Home(window_width=width, window_height=height)
            app = self.launch(SOURCE / "tests/samples/six-moves.sekizgen", home=home)
            app.sees("’s turn")
            app.keys("h", "h", "h")
            before = board_box(app), app.locate(app.button("Cancel"))
            app.launch_again("--position", TWO_STONES)
            app.centre(notice := app.sees("Unfinished game kept"))
            app.tap("16")
            self.assertEqual((board_box(app), app.locate(app.button("Cancel"))), before)
            self.assertFalse(overlap(app.locate(notice)[0], before[0]))
            app.quit()


tap.main()
