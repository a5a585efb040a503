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
        app.screen.empty_clipboard()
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
        app.sees("2 pupils have not tried anything yet")
        app.press("Table")
        app.sees("◯ 1/4")
        app.press("Remove Class")
        app.sees("Names never leave this computer.")
        app.keys("ctrl+z")
        app.sees("1/4")

    def test_who_needs_help(self):
        home = Home(**{"class": "'5/A'"})
        home.enrol("<b>&One", "Two")
        app = self.launch(home=home)
        app.press("<b>&One")
        app.show("drill")
        app.tap("1", "9", "17")
        app.show("classes")
        app.sees("Stuck")
        app.sees("1 pupil has not tried anything yet")
        app.await_focus("Who Needs Help")
        app.move_focus("Tab", "Show on the Board")
        app.keys("Return")
        app.await_page("demonstration")
        app.tap("2")
        app.keys("alt+Left")
        app.press("<b>&One")
        app.await_page("pupil")
        app.click(app.find("(?s)Follow the Path.3 wrong tries · not finished.*", "list item"))
        app.sees("Wrong try 1 of 3")
        app.press("Next Try")
        app.sees("Wrong try 2 of 3")
        app.sees("A stone never stops on a tile.")
        self.assertEqual(home.query("SELECT count (*) FROM attempts"), [1])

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
        app.press("Add 3 Pupils")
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
        app.press("Add 3 Pupils")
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
        app.press("Edit")
        app.act(app.button("Leave the Club"))
        app.await_no_alert()
        app.keys("alt+Left")
        app.await_page("classes")
        app.wait_for(lambda: "Bob" not in app.names(), "his leaving")
        app.press("Remove Class")
        app.sees("Its pupils stay in their own classes")
        app.answer("Remove")
        app.sees("Dee Signer")
        self.assertEqual(self.pupils(app), moved)

    def test_choosing_a_namesake(self):
        app = self.launch()
        self.paste(app, "3-A\nNo;Name\n11;Ada\n15;Bob\n19;Bob\n")
        app.press("Add 3 Pupils")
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
        app.press("Add 2 Pupils")
        self.paste(app, "Chess Club\nBob\n")
        doubt = app.find("More than one pupil is called Bob.*", "label")
        app.centre(doubt)
        (*_, height), (*_, line) = app.locate(doubt, app.find("1 joins", "label"))
        self.assertGreater(height, 1.5 * line)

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
