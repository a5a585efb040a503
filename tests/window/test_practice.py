"""Puzzles, the review, the position editor and paper, in the real window."""

import re
import subprocess

import tap
from driver import CHOOSER, SAMPLES, WindowTest
from home import Home
from positions import WIN_IN_ONE

BEFORE_A_BLUNDER = """Sekizgen game, format 1
start: .,.,.,.,.,.,.,.,T1,.,.,.,.,N2,.,H0,. F b1,n2/-/d1,s3/- s standard
deal: A,B,C,D,E,G,J,K,.,L,M,P,R,.,S,.,U
south: blue
north: red
north level: 1
cursor: 0
end
"""


class Practice(WindowTest):
    def test_puzzle(self):
        app = self.launch()
        app.press("Puzzles")
        app.button("Today’s Puzzle")
        app.press("Win in Two")
        app.press("Win in Two, puzzle 1")
        app.sees("in two moves")
        for said in "That is the right move!", "Solved!":
            app.await_enabled("Hint", True)
            app.keys("h", "h", "h", "m")
            app.sees(said)
        app.keys("alt+Left")
        app.await_focus("Win in Two, puzzle 1, solved with help")

    def test_review(self):
        app = self.launch("--position", WIN_IN_ONE, home=Home(show_coordinates="true"))
        app.tap("c3", "b2", "b2")
        app.activate("/window/1", "review")
        app.sees("Blue could have won here.")
        app.sees("Chance of winning: 100% before")
        app.sees("moved from c3 to b2")
        names = ["Played Move", "Better Move", "Play From Here", "Next Marked Move"]
        places = app.locate(*map(app.button, names))
        app.keys("f")
        app.sees("Bring a stone to the finish.")
        app.tap("c3", "n2", "n2")
        app.sees("You found it!")
        app.press("Better Move")
        app.sees("This move brings the last stone to the finish, and wins.")
        self.assertEqual(app.locate(*map(app.button, names)), places)
        app.press("Play From Here")
        app.sees("This is an earlier position.")
        app.sees("Variation: c3 → n2")
        app.tap("c3", "n2", "n2")
        app.sees("Blue wins!")
        app.sees("Variation: c3 → b2")
        app.press("Review")
        app.sees("Best move: Blue")
        app.click(app.sees("Graph of each player’s chances"))
        app.sees("Chance of winning: 100% before, 100% after")
        app.await_enabled("Better Move", False)

    def test_one_move_again_after_a_loss(self):
        home = Home(window_width=1366, window_height=768)
        app = self.launch(SAMPLES / "lost-to-frog.sekizgen", home=home)
        self.assertGreaterEqual(min(app.locate(app.button("Frog"))[0][2:]), 120)
        app.sees("you brought a stone to the flags")
        app.press("Frog")
        app.sees("I sing the loudest songs in the pond!")
        app.button("Easier: Play with Snail")
        app.press("Try One Move Again")
        app.press("Let Me Try")
        app.sees("Can you run farther?")
        self.assertFalse([name for name in app.names() if "%" in name])
        app.drag(app.spot("d2"), app.spot("d4"))
        app.await_focus("Play From Here")
        app.press("Review Game")
        app.sees("Chance of winning")

    def test_editor(self):
        app = self.launch(home=Home(page="'setup'"))
        app.press("More Options")
        app.act(app.button("Edit a Position…"))
        app.sees("Top edge")
        app.tap("16")
        app.press("Top edge")
        app.press("Top right edge")
        app.keys(*"3846")
        app.sees("Octagon 16, face up")
        app.keys("r")
        app.tap("b1")
        app.sees("Blue has more than five stones.")
        app.await_enabled("Play From Here", False)
        app.tap("s1")
        app.keys("ctrl+c", "ctrl+z", "ctrl+z")
        app.sees("Square b1, empty")
        app.keys("ctrl+v")
        app.sees("Square b1, blue stone")
        app.pick("Start Over", 0)
        app.sees("Square b1, empty")
        app.press("Undo")
        app.sees("Square b1, blue stone")
        app.press("Play From Here")
        app.press("Start Game")
        app.sees("Your turn!")
        app.home.await_saved(",K1,. A b1,s2,s3,s4,s5/")

    def cancel_printing(self, app):
        app.act(app.find("(_?Questions Only ?)+", "button"))
        app.find("(?i)Print to File")
        app.await_dialog()
        self.assertEqual(len(app.windows()), 2)
        app.accept_dialog("Cancel")
        self.assertEqual(app.windows(), [app.window])

    def test_printing_a_position(self):
        def shows_answer():
            return any("with the tile on octagon" in name for name in app.names())

        app = self.launch(home=Home(page="'editor'", draft=f"'{WIN_IN_ONE}'"))
        app.sees("Top edge")
        app.keys("ctrl+p")
        self.cancel_printing(app)
        self.assertFalse(shows_answer())
        app.keys("alt+Left")
        app.sees("Learn to Play")
        app.show("editor")
        self.assertFalse(shows_answer())

        app.press("Best Move")
        app.wait_for(shows_answer, "the best move")
        app.pick("More", 3)  # Print Worksheet
        self.cancel_printing(app)

    def test_coach_offers_to_take_back(self):
        home = Home(page="'practice'")
        home.write("data/sekizgen/practice/current.sekizgen", BEFORE_A_BLUNDER)
        app = self.launch(home=home)
        app.sees("Square b1, blue stone")
        app.keys("l")
        app.await_dialog()
        app.move_focus("Down", "From b1 to c3, with the tile on octagon 14, rotation 1.")
        app.keys("Return")
        app.await_dialog(open=False)
        app.press("Take Back")
        app.sees("Square b1, blue stone")
        self.assertNotIn("Take Back", app.names())

    def test_export(self):
        app = self.launch("--position", WIN_IN_ONE, **CHOOSER)
        target = app.home.path / "board.SVG"
        app.sees("Blue’s turn")
        app.activate("/window/1", "export")
        app.choose_file(target)
        app.sees("Board exported")
        self.assertIn("<svg", target.read_text()[:200])

    def test_worksheet(self):
        app = self.launch(home=Home(page="'paper'"))
        app.press("Puzzles")
        for number in range(1, 6):
            app.press(f"Win in One, puzzle {number}")
        # The page is built anew.
        app.activate("", "language", "tr")
        app.speak("tr")
        app.press("Print…")
        app.act(app.find("Sorular _?ve Yanıtlar.*", "button"))
        # The only printer is Print to File, which writes into the working folder.
        app.find("(?i)Print to File|Dosyaya Yazdır")
        app.await_dialog()
        app.keys("Tab", "space")
        app.accept_dialog("Yazdır|Print")
        [target] = app.wait_for(
            lambda: [p for p in app.home.path.glob("*.pdf") if b"%%EOF" in p.read_bytes()],
            "the PDF",
        )

        text = subprocess.check_output(["pdftotext", target, "-"], encoding="utf-8")
        pages = text.split("\f")[:-1]
        self.assertEqual([page.split()[0] for page in pages], ["Sekizgen"] * 2 + ["Yanıtlar:"])
        self.assertEqual(re.findall(r"bulmaca (\d)", pages[1]), ["5"])
        self.assertEqual(sorted(re.findall(r"bulmaca (\d)", pages[2])), list("12345"))


tap.main()
