"""Setting up and playing in the real window, with real clicks."""

import tap
from driver import WindowTest
from home import Home
from positions import MUST_PASS, TWO_STONES, WIN_IN_ONE
from programs import MIDDLE, cli


class Play(WindowTest):
    def test_start_and_end_of_a_game_with_animations(self):
        app = self.launch("--seed", 2, home=Home(animations=True))
        app.press("Play")
        app.press("Together")
        app.press("2 stones")
        app.press("Start Game")
        app.sees("Blue’s turn")
        app.home.await_saved(cli("new", "--stones", 2, "--seed", 2))
        app.tap("s1", "b1", "b1", "n1", "c4", "c4")
        app.sees("Square c4, red stone")
        app.quit()

        app = self.launch("--position", WIN_IN_ONE, home=Home(animations=True))
        app.tap("c3", "n2", "n2")
        app.sees("Blue wins!")
        app.sees("2 of 2 stones finished")
        app.press("Undo")
        app.sees("’s turn")
        app.press("Redo")
        app.sees("Blue wins!")
        app.press("Play Again")
        app.sees("’s turn")
        app.home.await_saved("cursor: 0")

    def test_tile_first(self):
        app = self.launch("--position", TWO_STONES)
        app.tap("9")
        app.sees("Start with one of the two octagons")
        app.drag(app.spot("swap"), app.spot("16"))
        app.sees("Octagon 16, face up")
        app.keys("Escape")
        app.sees("Octagon 16, face down")
        app.tap("16")
        app.click(app.spot("16"), button=5)
        # A slow tap on a school's board arrives as a right click.
        app.tap("b1")
        app.click(app.spot("b1"), button=3)
        app.await_enabled("Move")
        app.press("Move")
        app.sees("Square b1, blue stone")
        app.home.await_moves(lambda moves: moves == ["E3@16:s1-b1"])

    def test_pass_and_hint(self):
        app = self.launch("--position", MUST_PASS)
        app.sees("gives you no move")
        app.press("Pass")
        app.sees("Red’s turn")
        app.launch_again("--position", WIN_IN_ONE)
        app.press("Hint")
        app.sees("purple frame")

    def test_turned_board_at_scale_two(self):
        app = self.launch(
            "--position", MIDDLE, home=Home(window_width=620, window_height=420), GDK_SCALE="2"
        )
        app.keys("ctrl+t")
        app.wait_for(
            lambda: app.centre(app.spot("w3"))[1] > app.centre(app.spot("s3"))[1],
            "west to be at the bottom",
        )
        before = app.centre(app.spot("c1"))
        app.tap("c1", "d2")
        # One more button must not make this low window grow, and move the board under a finger.
        app.centre(app.button("Another Way"))
        self.assertEqual(app.centre(app.spot("c1")), before)
        app.tap("d2")
        app.sees("Square d2, blue stone")

    def test_against_the_computer(self):
        app = self.launch()
        app.press("Play")
        # The window must still take clicks after a page has gone with its choices open.
        app.press("Even Match: Snail")
        app.button("Owl, 12 of 12")
        app.show("welcome")
        app.press("Play")
        app.press("Start Game")
        app.sees("Your turn!")
        app.keys("n", "Return", "n", "Return", "m")
        app.wait_for(lambda: len(app.home.moves()) == 2, "the computer’s move")
        app.press("Undo")
        app.sees("Point s1, blue’s start, blue stone")
        app.sees("Point s5, blue’s start, blue stone")
        app.activate("/window/1", "end-game")
        app.act(app.button("Blue Resigns"))
        app.sees("Snail wins!")
        app.button("Play Again")

    def test_computers_alone_can_be_paused(self):
        app = self.launch(home=Home(page="'setup'", setup="['south-level=1', 'north-level=2']"))
        app.press("Start Game")
        app.sees("Snail is thinking")
        app.wait_for(lambda: len(app.home.moves()) >= 2, "two moves")
        app.press("Pause")
        app.sees("The game waits")
        played = len(app.home.moves())
        app.press("Play On")
        app.wait_for(lambda: len(app.home.moves()) > played, "another move")

    def test_setup(self):
        app = self.launch(home=Home(page="'setup'", even_rung=2, beaten_rungs="[1]"))
        app.press("Even Match: Chick")
        app.button("Snail, 1 of 12, beaten")
        app.move_focus("Tab", "Hedgehog, 4 of 12")
        app.keys("Return")
        app.await_focus("Opponent: Hedgehog")
        for choice in "3 players", "3 stones", "More Options":
            app.press(choice)
        app.act(app.button("West stays empty"))
        app.press("South, colour: Blue")
        app.act(app.button("South: Red"))
        app.button("South, colour: Red")
        app.press("North, played by: Hedgehog")
        app.act(app.button("Owl, 12 of 12"))
        app.sees("Different Opponents")
        app.tap("s1")
        app.sees("The two outer points always hold a stone")
        app.tap("s3")
        app.sees("Red must choose 1 more start point")
        app.await_enabled("Start Game", False)
        app.tap("s4")
        app.click(app.find("South: name"))
        app.type("<b>&%s rmp")
        app.press("Start Game")
        app.sees("<b>&%s rmp")
        app.home.await_saved(" s1,s4,s5/-/n1,n3,n5/e1,e3,e5 s ")
        app.home.await_saved("\nnorth: blue\n")
        self.assertRegex(app.home.recall("setup"), "(?s)north-rung=12.*east-rung=4")

    def test_uneven_setup(self):
        app = self.launch(home=Home(page="'setup'", setup="['west-stones=5']"))
        app.press("More Options")
        app.press("West and East")
        # Buttons respond in order, so the second one's effect vouches for the first.
        app.act(app.button("Green starts"))
        app.press("More Options")
        app.press("East: 5 stones")
        app.move_focus("Tab", "2 stones")
        app.keys("Return")
        app.press("More Options")
        app.sees("Point e3, yellow’s finish, empty")
        self.assertNotIn("Usual Rules", app.names())
        app.move_focus("Tab", "Leave Room")
        app.keys("space")
        app.hears("Leave Room is off.")
        app.press("Start Game")
        app.sees("Green’s turn")
        app.home.await_saved(" -/w1,w2,w3,w4,w5/-/e1,e5 e printed")

        app.keys("ctrl+n")
        app.press("Usual Rules")
        app.await_focus("Start Game")
        self.assertNotIn("Usual Rules", app.names())
        app.button("East: 2 stones")

    def test_a_handicap_against_the_computer_is_in_sight(self):
        app = self.launch(home=Home(page="'setup'", setup="['north-rung=1', 'south-stones=2']"))
        app.button("South: 2 stones")
        app.press("3 stones")
        app.button("South: 3 stones")


tap.main()
