"""A class at one board: its list, its pupils' seats and stars, and its table."""

import tap
from driver import CHOOSER, WindowTest
from home import Home
from programs import SOURCE

LIST = SOURCE / "tests/samples/class-lists/school-records.csv"


class Class(WindowTest):
    def test_from_a_list_to_the_table(self):
        app = self.launch(**CHOOSER)
        app.show("teaching")
        app.press("Classes")
        app.press("Paste a List")
        app.sees("Nothing has been copied.")
        app.answer("Close")
        app.press("Open a List…")
        app.choose_file(LIST)
        app.sees("İki Adlı İkinci")
        app.press("Add 3 Pupils")

        app.show("players")
        app.press("İki Adlı İkinci")
        app.activate("/window/1", "page", "teaching")
        app.press("Tournament Game")
        for side, name in ("South", "Işık Birinci"), ("North", "Çağrı Üçüncü"):
            app.press(f"{side}, played by: Person")
            app.act(app.button(name))
            app.sees(f"{side}, played by: {name}")
        app.press("Start Game")
        app.sees("Işık Birinci’s turn")
        app.find("(10|9) minutes left")

        app.press("İki Adlı İkinci. Change Player")
        app.press("Çağrı Üçüncü")
        app.press("Learn to Play")
        app.drag(app.spot("s1"), app.spot("b1"))
        app.sees("Square b1, blue stone")
        app.activate("/window/1", "page", "classes")
        app.sees("1/4")
        app.press("Remove Class")
        app.sees("Names never leave this computer.")
        app.keys("ctrl+z")
        app.sees("1/4")

    def test_a_family_by_keyboard(self):
        home = Home()
        home.enrol("<b>&One", "Two")
        app = self.launch(home=home)
        app.sees("Who is playing?")
        app.keys("Right", "Return")
        app.sees("<b>&One. Change Player")
        app.move_focus("Tab", "<b>&One. Change Player")
        app.keys("Return")
        app.sees("Who is playing?")
        app.move_focus("Tab", "New Player")
        app.keys("Return")
        app.await_focus("Name|")
        app.type("ece")
        app.keys("Return")
        app.await_no_alert()
        app.button("ece")

    def test_brothers_and_sisters(self):
        app = self.launch(home=Home(finished_steps="['board/finish']"))
        app.sees("You have 1 star")
        app.move_focus("shift+Tab", "New Player")
        app.keys("Return")
        app.await_focus("Name|")
        app.type("ece")
        app.keys("Return")
        app.await_no_alert()
        app.sees("You have 0 stars")
        app.press("Player 1")
        app.sees("You have 1 star")
        self.assertFalse(any("Change Player" in name for name in app.names()))
        app.press("Player 1. Change Name and Picture")
        app.await_focus("Name|")
        self.assertFalse({"Remove", "Reset Progress…"} & set(app.names()))


tap.main()
