"""The pen's bar, the scratch copy, and stepping through a lesson."""

import tap
from accessible import roles_of
from driver import WindowTest
from home import Home
from positions import TWO_STONES
from touchscreen import TouchApp


class Pointer(WindowTest):
    def test_annotations_and_the_scratch_copy(self):
        home = Home(window_width=1024, window_height=600)
        app = self.launch("--position", TWO_STONES, home=home)
        app.tap("16", "c1")
        app.press("Move")
        app.sees("Red’s turn")
        self.assertNotIn("Eraser", app.names())

        app.keys("ctrl+e")
        app.press("Arrow")
        x, y = app.centre(app.spot("9"))
        bare = app.screen.pixels(app.window, x - 4, y - 4, 8, 8)
        app.drag(app.spot("7"), app.spot("11"))
        self.assertNotEqual(app.screen.pixels(app.window, x - 4, y - 4, 8, 8), bare)
        app.press("Keep with This Move")
        app.keys("ctrl+t", "4")
        app.act(app.spot("d4"))
        home.await_saved("marks: arrow 7 11 ring d4\n")

        # Undo is the copy's, and no key reaches the game.
        app.press("Scratch Copy")
        app.drag(app.spot("c1"), app.spot("w3"))
        app.sees("Square c1, empty")
        app.keys("ctrl+z", "ctrl+z", "h", "h", "h", "m")
        app.sees("Square c1, blue stone")
        app.tap("16")
        app.press("Turn Over")
        app.sees("Octagon 16, face down")
        app.press("Close the Copy")
        app.sees("Octagon 16, face up")
        app.sees("Red’s turn")

        app.press("Pen")
        app.press("Put the Pen Away")
        app.tap("1")
        app.sees("Octagon 1, face up")
        self.assertEqual(home.moves(), ["E2@16:s1-c1"])

    def test_only_a_teacher_has_it_in_the_menu(self):
        def count_items(app):
            app.press("Main Menu")
            app.wait_for(lambda: app.find_focus().role == "menu item", "the menu to open")
            count = sum("menu item" in role for role in roles_of(app.root.descendants()))
            app.keys("Escape")
            return count

        app = self.launch("--position", TWO_STONES)
        for_a_family = count_items(app)
        app.keys("ctrl+e", "ctrl+e")
        self.assertEqual(count_items(app), for_a_family + 1)
        app.quit()

        home = Home(page="'lesson'")
        home.enrol("Birinci")
        app = self.launch(home=home)
        app.show("lesson")
        app.pick("Main Menu", 4)
        app.button("Eraser")
        app.show("welcome")
        self.assertEqual(count_items(app), for_a_family)

    def test_lesson_on_a_phone(self):
        home = Home(pen="true", page="'lesson'", window_width=360, window_height=640)
        app = self.launch("--language", "tr", home=home)
        for _ in range(4):
            app.press("Sonraki Adım")
        app.sees("Uzun Yollar")
        app.press("Önceki Adım")
        app.sees("İlk Oyun")

        self.assertEqual(app.screen.size(app.window), (360, 640))
        *tools, board = app.locate(
            app.button("Taşları Oynat"), app.button("Silgi"), app.find("Tahta")
        )
        for x, y, width, height in tools:
            self.assertGreaterEqual(min(width, height), 44)
            self.assertGreaterEqual(y, board[1] + board[3])

        app.quit()
        self.assertRegex(home.recall("step"), "^first-game/")
        self.assertEqual(home.query("SELECT item FROM attempts WHERE outcome > 0"), [])


class Touch(WindowTest):
    driver = TouchApp

    def test_a_palm_draws_nothing(self):
        app = self.launch("--position", TWO_STONES, home=Home(pen="true"))
        app.press("Ring")
        app.tap("9")
        app.press("Keep with This Move")
        app.press("Pen")
        app.down_together({0: "13", 1: "14", 2: "16"})
        app.rest(3, "17")
        app.move(0, "8", steps=2)
        app.drag("3", "5")
        for slot in range(4):
            app.up(slot)
        app.press("Ring")
        app.tap("d4")
        app.home.await_saved("ring d4")
        self.assertRegex(app.home.saved(), r"ring 9 line( \d+,23\d){2} ring d4")


tap.main()
