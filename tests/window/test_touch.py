"""Playing with real fingers, several at once, and with a touchpad."""

import tap
from driver import WindowTest
from home import Home
from positions import TWO_STONES
from touchscreen import TouchApp

BARE_WOOD = 1.2, -2.6
OCTAGON_16 = 0, 2
# The first that is offered on octagon 16.
MOVE = "E2@16:s1-c1"


class Touch(WindowTest):
    driver = TouchApp

    def start(self, **settings):
        return self.launch("--position", TWO_STONES, home=Home(**settings))

    def lay_tile(self, app):
        app.tap("16")
        app.sees("Octagon 16, face up")

    def assert_played(self, app):
        app.home.await_moves(bool)
        self.assertEqual(app.home.moves(), [MOVE])

    def test_taps(self):
        app = self.start()
        self.lay_tile(app)
        app.tap("c1")
        app.press("Move")
        self.assert_played(app)

    def test_taps_beside_a_finger_on_the_wood(self):
        app = self.start()
        app.down(0, BARE_WOOD)
        self.lay_tile(app)
        app.tap("c1")
        app.press("Move")
        self.assert_played(app)

    def test_tap_beside_a_finger_on_an_octagon(self):
        app = self.start()
        app.rest(0, "17")
        self.lay_tile(app)
        app.up(0)
        # Input is handled in order, so this move shows that the tile has stayed as it was.
        app.tap("c1")
        app.press("Move")
        self.assert_played(app)

    def test_drag_the_tile_and_a_stone(self):
        app = self.start()
        app.drag("swap", "16")
        app.sees("Octagon 16, face up")
        app.drag("s1", "c1")
        self.assert_played(app)

    def turns_of_tile(self, gesture):
        """The tile's names as `gesture` turns it, and its names after one and two eighths."""
        app = self.start(show_possible_moves="false")
        self.lay_tile(app)
        tile = app.spot("16")
        names = tile.listen_for_names()
        # The tile has eight rotations, so it ends as it began.
        for count in range(1, 9):
            app.press("Turn")
            app.wait_for(lambda: tile.name and len(names) >= count, "the tile to turn")
        gesture(app)
        # Input is handled in order, so no turn can follow this.
        app.tap("17")
        app.wait_for(lambda: tile.name == names[-1] == "Octagon 16, face down", "the tile to go")
        return names[8:-1], names[:2]

    def test_twist(self):
        turns, (_, two) = self.turns_of_tile(lambda app: app.twist(OCTAGON_16, 0.3, 90))
        self.assertEqual(turns[-1:], [two])

    def test_touchpad_swipe(self):
        turns, (one, two) = self.turns_of_tile(lambda app: app.swipe("9", 100))
        self.assertIn(len(turns), (1, 2))
        self.assertIn(turns[-1], (one, two))


tap.main()
