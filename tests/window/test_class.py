"""A class at one board: its list, its pupils' seats and stars, and its table."""

import tap
from driver import CHOOSER, SAMPLES, WindowTest
from home import Home
from programs import SOURCE

LIST = SOURCE / "tests/samples/class-lists/school-records.csv"


class Class(WindowTest):
    def test_from_a_list_to_the_table(self):
        app = self.launch(**CHOOSER)
        app.show("teaching")
        app.press("Classes")
        app.screen.empty_clipboard()
        app.press("Paste a List")
        app.sees("Nothing has been copied.")
        app.answer("Close")
        app.press("Open a List…")
        app.choose_file(LIST)
        app.sees("İki Adlı İkinci")
        self.add_first(app, "Add 3 Pupils")

        app.show("players")
        app.press("İki Adlı İkinci")
        app.activate("/window/1", "page", "teaching")
        app.press("Timed Game")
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
        app.sees("Its 3 pupils go to the bin")
        app.answer("Remove")
        app.sees("Names never leave this computer.")
        app.keys("ctrl+z")
        app.sees("1/4")

    def add_first(self, app, button):
        app.press(button)
        app.answer("Not Now")

    def paste(self, app, text):
        app.screen.copy(text)
        app.show("classes")
        app.press("Paste a List")
        app.await_page("class-list")

    def test_correcting_a_workbook(self):
        app = self.launch(**CHOOSER)
        app.show("classes")
        app.press("Open a List…")
        app.choose_file(LIST.with_name("report.XLS"))
        app.sees("5/A: 2 pupils · 5/B: 2 pupils")
        app.click(app.find("İki Adlı İkinci, 102 · New in 5/A", "check"))
        app.sees("5/A: 1 pupil · 5/B: 2 pupils")
        app.press("Edit Işık Birinci, 101 · New in 5/A")
        app.await_focus("Name|")
        app.type("ece")
        app.keys("Return")
        app.await_no_alert()
        app.choose(app.find("The Column “Soyadı”", "combo box"), "Home")
        app.sees("Edit Çağrı, 201 · New in 5/B")
        self.add_first(app, "Add 3 Pupils")
        app.await_page("classes")
        self.assertEqual(self.pupils(app), [("5/A", "ece"), ("5/B", "Çağrı"), ("5/B", "Öykü")])

        app.press("Rename Class")
        app.await_focus("Rename Class|")
        app.type("5b")
        app.keys("Return")
        app.sees("Merge 5/A into 5/B?")
        app.answer("Merge")
        app.wait_for(lambda: {row[0] for row in self.pupils(app)} == {"5/B"}, "one class")

    def pupils(self, app):
        query = (
            "SELECT class || ' ' || name FROM players WHERE class != '' AND bin = 0"
            " ORDER BY ordinal"
        )
        app.wait_for(lambda: app.home.query(query), "pupils")
        return [tuple(row.split(" ", 1)) for row in app.home.query(query)]

    def test_next_year_and_a_club(self):
        app = self.launch()
        self.paste(app, "3-A\nNo;Name\n11;Ada\n12;Bob\n13;Cem\n")
        self.add_first(app, "Add 3 Pupils")
        self.paste(app, "4-A\nNo;Name\n11;Ada\n12;Bob\n\n;Dee Signer\n")
        app.sees("Row 6 may or may not be a pupil")
        app.press("A Pupil")
        app.click(app.find("Remove those no longer listed", "check"))
        app.sees("1 is new · 2 change class · 1 goes to the bin")
        app.press("Make These Changes")
        moved = [("4-A", "Ada"), ("4-A", "Bob"), ("4-A", "Dee Signer")]
        app.wait_for(lambda: self.pupils(app) == moved, "the move")

        self.paste(app, "Class: Lions\nNo;Name\n11;Ada\n12;Bob\n")
        app.click(app.find("A club .*", "check"))
        app.sees("2 join")
        app.press("Make These Changes")
        app.press("Bob")
        app.act(app.button("Leave the Club"))
        app.await_no_alert()
        app.wait_for(lambda: "Bob" not in app.names(), "his leaving")
        app.press("Remove Class")
        app.sees("1 pupil stays in their own class")
        app.answer("Remove")
        app.sees("Dee Signer")
        self.assertEqual(self.pupils(app), moved)

    def test_choosing_a_namesake(self):
        app = self.launch()
        self.paste(app, "3-A\nNo;Name\n11;Ada\n15;Bob\n19;Bob\n")
        self.add_first(app, "Add 3 Pupils")
        self.paste(app, "Chess Club\nAda\nBob\n")
        app.sees("More than one pupil is called Bob")
        app.press("Edit Bob, 15 · Joins, and stays in 3-A")
        app.await_focus("Name|")
        app.keys("Tab", "Tab", "Down")
        app.await_focus("3-A 19 Bob|")
        app.keys("space")
        app.answer("Save")
        app.sees("Edit Bob, 19 · Joins, and stays in 3-A")
        self.assertFalse([name for name in app.names() if "More than one" in name])

    def test_a_doubt_gets_its_lines_on_a_phone(self):
        app = self.launch(home=Home(window_width=360, window_height=640))
        self.paste(app, "3-A\nNo;Name\n15;Bob\n19;Bob\n")
        self.add_first(app, "Add 2 Pupils")
        self.paste(app, "Chess Club\nBob\n")
        doubt = app.find("More than one pupil is called Bob.*", "label")
        app.centre(doubt)
        (*_, height), (*_, line) = app.locate(doubt, app.find("1 joins", "label"))
        self.assertGreater(height, 1.5 * line)

    def test_the_lock(self):
        app = self.launch()
        self.paste(app, "3-A\nNo;Name\n11;Ada\n12;Bob\n")
        app.press("Add 2 Pupils")
        app.act(app.find("(_?Set a PIN ?)+", "button"))
        app.sees("Choose four digits.")
        for count, digit in enumerate("2581", 1):
            app.act(app.button(digit))
            app.sees(f"Digits entered: {count % 4}")
        app.type("2580")
        app.sees("The two were not the same.")
        app.type("259")
        app.keys("BackSpace")
        app.type("802580")
        app.await_no_alert()
        app.open_sample("four-goals.sekizgen-set", "exercises")
        app.show("teaching")

        app.activate("/window/1", "page", "classes")
        app.sees("Teacher’s PIN")
        app.settle()
        app.type("1111")
        app.sees("Wrong PIN.")
        app.answer("Cancel")
        app.show("exercises")
        app.press("Edit")
        app.sees("Teacher’s PIN")
        self.assertNotIn("Delete Set", app.names())
        app.type("2580")
        app.button("Delete Set")

        app.show("teaching")
        app.press("Pen")
        app.wait_for(lambda: "pen=true" in app.home.settings.read_text("utf-8"), "the pen")
        app.press("Timed Game")
        app.press("Start Game")
        app.await_page("play")
        app.activate("/window/1", "end-game")
        app.act(app.button("Agree on a Draw"))
        app.sees("Teacher’s PIN")
        app.settle()
        app.type("2580")
        app.await_no_alert()
        app.button("Play Again")
        app.quit()

        app = self.launch(SAMPLES / "four-goals.sekizgen-set", home=app.home)
        app.sees("Teacher’s PIN")
        self.assertEqual(app.home.cli("forget-pin").strip(), "The PIN has been removed.")
        app.await_no_alert()
        app.show("classes")
        self.assertEqual(app.home.cli("forget-pin").strip(), "There is no PIN.")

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
        self.assertFalse({"New Player", "Edit"} & set(app.names()))
        app.show("roster")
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
