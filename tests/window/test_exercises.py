"""Making, solving and opening exercises in the window."""

import tap
from driver import WindowTest
from home import Home
from programs import SOURCE

SAMPLE = SOURCE / "tests/samples/four-goals.sekizgen-set"
TWO_MOVES = "R1,U0,.,F6,.,.,.,.,E7,.,.,.,.,P1,.,T0,H3 J b3,n2/-/c4,s2/- s standard"


class Exercises(WindowTest):
    def test_making_and_solving(self):
        app = self.launch("--position", TWO_MOVES)
        app.show("exercises")
        app.press("New Exercise")
        app.press("Make an Exercise")
        app.press("Win")
        app.sees("nothing stops the win")
        app.press("1 Move")
        app.sees("No move wins at once.")
        app.await_enabled("Add Exercise", False)
        app.press("Moves")
        app.tap("b3", "c3")
        app.keys("m")
        app.sees("Square b3, blue stone")
        app.click(app.find("Remove: From b3 to c3.*", "button"))
        app.sees("Play the move that is right.")
        app.press("Path")
        app.tap("b3")
        # Each of these letters is a key of the board too.
        app.click(app.find("Question", "text"))
        app.type("end")
        app.press("Add Exercise")

        app.press("Exercise 1: end")
        app.tap("c4")
        app.press("Next")
        app.press("Edit")
        app.press("Delete Exercise 1")
        app.sees("Ask your own question")
        app.press("Undo")
        app.press("Exercise 1, solved: end")
        app.await_enabled("Save Exercise")

    def test_reordering(self):
        app = self.launch(SAMPLE)
        app.press("Edit")
        app.press("Move Exercise 2 Later")
        app.button("Exercise 3: 1 & <b>%s%n</b>")
        app.await_focus("Move Exercise 3 Later")
        app.keys("Return")
        app.await_focus("Exercise 4: 1 & .*")

    def test_a_pasted_book_is_cut(self):
        app = self.launch("--position", TWO_MOVES)
        app.reach("maker")
        question = app.find("Question", "text")
        app.click(question)
        app.screen.copy("a" * 50000)
        app.keys("ctrl+v")
        app.sees("A question can have at most 300 characters.")
        text = question.call("org.a11y.atspi.Text", "GetText", "ii", 0, -1)
        self.assertEqual(text, "a" * 3000)

    def test_a_pupil_on_a_small_screen(self):
        home = Home(window_width=360, window_height=640)
        app = self.launch(SAMPLE, "--language", "tr", home=home)
        app.sees("Set denetlendi ve eklendi")
        app.show("puzzles")
        app.press("Sorular")
        app.press("Soru 2: 1 & <b>%s%n</b>")
        app.find("1 & <b>%s%n</b>", "label")
        app.activate("/window/1", "make-exercise")
        app.press("Hamle")
        app.sees("Doğru olan hamleyi oynayın.")
        self.assertEqual(app.screen.size(app.window), (360, 640))


tap.main()
