"""The Games page, variations and endings, and taps that come too soon."""

import shutil

import tap
from accessible import boxes_of
from driver import WindowTest
from home import Home
from programs import SOURCE

SAMPLES = SOURCE / "tests/samples"


def double_click(app, node):
    """A pixel and a quarter of a second apart."""
    app.point_at(node)
    x, y = app.centre(node)
    app.screen.click(1)
    app.screen.move(app.window, x + 1, y)
    app.screen.click(1, after=250)
    app.settle()


def enter_text(app, text):
    app.wait_for(lambda: "text" in app.find_focus().role, "a field")
    app.find_focus().call("org.a11y.atspi.EditableText", "SetTextContents", "s", text)
    app.keys("Return")
    app.await_no_alert()


class Library(WindowTest):
    def test_games_page(self):
        home = Home(page="'learn'")
        for number, name in enumerate(["six-moves", "format-2", "format-1"], 1):
            home.keep(number, SAMPLES / f"{name}.sekizgen")
        app = self.launch(home=home)
        app.keys("ctrl+g")
        app.find("IŞIK <b>& · \\w+\n.*’s turn\n.*")
        double_click(app, app.button("Delete Game"))
        app.sees("1 game deleted")
        app.press("Delete Game")
        app.sees("2 games deleted")
        app.keys("ctrl+z", "ctrl+z")
        app.find("IŞIK <b>& · \\w+\n.*")
        app.wait_for(lambda: home.count_games() == 3, "both games to be back in the store")

        app.click(app.find("Search by name"))
        app.type("4-b")
        app.wait_for(lambda: "Blue · Red" not in app.names(), "the search")
        app.move_focus("Tab", "Rename Game")
        app.keys("Return")
        enter_text(app, "4-B <i>&")
        app.click(app.find("4-B <i>&\n.*Işık Birinci wins!\n.*", "button"))
        app.sees("This is a variation.")
        home.await_saved("title: 4-B <i>&\n")

    def test_a_long_comment_is_kept_whole(self):
        home = Home()
        comment = "comment: " + "a" * 200000 + "\n"
        text = (SAMPLES / "six-moves.sekizgen").read_text("utf-8")
        text = text.replace("format 1", "format 4").replace("cursor", comment + "cursor")
        app = self.launch(home.write("long.sekizgen", text), home=home)
        app.find("a{2000}…", "label")
        app.keys("c")
        app.sees("If you save, the rest is lost.")
        app.answer("Cancel")
        home.await_saved(comment)

    def test_double_press_keeps_the_win(self):
        app = self.launch(SAMPLES / "one-move-from-winning.sekizgen")
        app.tap("b1", "s3")
        double_click(app, app.button("Move"))
        self.assertIn("Red wins!", app.names())
        app.press("Play Again")
        app.sees("’s turn")
        app.press("Home")
        app.pick("Main Menu", 1)
        app.sees("Red wins!")
        app.press("Review Game")
        app.sees("Graph of each player’s chances")

    def test_double_click_does_not_fall_through_a_dialog(self):
        home = Home(page="'games'")
        for number in range(1, 9):
            home.keep(number, SAMPLES / "two-players.sekizgen")
        app = self.launch(home=home)
        app.press("Rename Game")
        save = app.find("(_?Save ?)+", "button")
        if len(app.root.children()) > 1:
            app.await_dialog()
            [(x, y, width, height)] = boxes_of([save])
            app.screen.move(app.screen.active_window(), x + width // 2, y + height // 2)
        else:
            app.point_at(save)
        # The dialog itself takes no tap at first.
        app.screen.pause(800)
        app.screen.click(1)
        app.screen.click(1, after=300)
        app.await_no_alert()
        self.assertIn("Search by name", app.names())

    def test_variations_and_resigning(self):
        app = self.launch(SAMPLES / "six-moves.sekizgen")
        app.sees("’s turn")
        self.assertNotIn("Moves", app.names())
        app.activate("", "show-coordinates")
        app.click(app.sees("moved from s5 to c1"))
        app.sees("This is an earlier position.")
        app.tap("n5", "a4", "a4")
        app.keys("c")
        enter_text(app, "<b>Bold</b> move")
        app.sees("to a4. <b>Bold</b> move")
        app.move_focus("Tab", "Variation: n5 → b4, 5 moves")
        app.keys("Return")
        app.press("Make It the Main Line")
        app.sees("Square c3, red stone")
        app.click(app.find("Variation: n5 → a4, 1 move", "button"))
        app.press("Delete Variation")
        app.answer("Delete")
        app.home.await_moves(lambda moves: len(moves) == 6)

        app.activate("/window/1", "end-game")
        app.act(app.button("Blue Resigns"))
        app.sees("Red wins!")
        app.home.await_saved("result: south resigned\n")

    def test_computer_waits_under_a_dialog(self):
        home = Home(page="'setup'", setup="['south-level=1', 'north-level=1']")
        app = self.launch(home=home)
        app.keys("ctrl+comma")
        app.await_dialog()
        app.activate("/window/1", "start")
        app.sees("Snail is thinking")
        # Twice the time for which the computer shows a position.
        app.screen.pause(1200)
        app.settle()
        self.assertEqual(home.moves(), [])
        app.keys("Escape")
        home.await_moves(lambda moves: len(moves) > 0)

    def test_failure_stays_in_view_and_quitting_saves(self):
        home = Home()
        home.write("data/sekizgen/sekizgen.db/a folder in the file’s place", "")
        app = self.launch(SAMPLES / "six-moves.sekizgen", home=home)
        app.sees("Games and stars are not being saved")
        app.keys("ctrl+q")
        app.sees("Quit Without Saving?")
        shutil.rmtree(home.store)
        app.quit()
        self.assertEqual(len(home.moves()), 6)

    def test_full_screen_and_maximized_survive(self):
        app = self.launch(home=Home(window_maximized="true"))
        app.keys("F11")
        app.button("Leave Full Screen")
        app.quit()

        again = self.launch(home=app.home)
        again.press("Leave Full Screen")
        again.wait_for(lambda: "Leave Full Screen" not in again.names(), "full screen to end")
        again.wait_for(lambda: again.screen.is_maximized(again.window), "it to be maximized")
        again.quit()
        self.assertIn("window-maximized=true", app.home.settings.read_text("utf-8"))


tap.main()
