"""A class's tournament, in the real window. It needs SCREEN=1920x1080x24."""

import tap
from accessible import PRESSED, with_state
from driver import CHOOSER, WindowTest
from home import Home

GIVEN = "Ada Abdurrahman Zeynep Can Elif Mustafa İpek Ömer".split()
SURNAMES = "Ak Çelik Demir Işık Karaosmanoğlu Öztürk Şahin Yılmaz".split()


class Tournament(WindowTest):
    def launch_with(self, *names, **env):
        home = Home()
        home.enrol(*names)
        app = self.launch(home=home, **env)
        app.show("classes")
        app.press("Tournament")
        return app

    def test_from_a_class_to_certificates(self):
        app = self.launch_with("<b>&Ak", "=Bal", "Can", "Duru", **CHOOSER)
        app.click(app.find("Duru"))
        app.sees("3 here · All play all · 3 rounds · 10 minutes")
        for round in 1, 2, 3:
            if round > 1:
                app.press("Next Round")
            app.press(f"Pair Round {round}")
            app.click(app.find("Table 1: .* wins", "button"))
        app.press("Earlier Round")
        app.press("Table 1: a draw")
        drawn = "SELECT 1 FROM tournaments WHERE instr (text, ', 2, 0)')"
        app.wait_for(lambda: app.home.query(drawn), "the draw to be saved")
        app.kill()

        app = self.launch(home=app.home, **CHOOSER)
        app.show("tournaments")
        app.click(app.find(".?5/A.?", "button"))
        app.press("Standings")
        app.find(r"1\. .*, 2½ points")
        app.pick("Export", 1)
        app.await_dialog()
        app.accept_dialog("Save")
        app.sees("Table saved")
        self.assertIn("\t2.5\t", app.home.cli("standings", app.home.path / "5 A Tournament.tsv"))

        app.press("Certificates…")
        app.act(app.button("Türkçe"))
        app.wait_for(lambda: with_state([app.button("Türkçe")], PRESSED), "Turkish")
        app.act(app.find("(_?Print ?)+", "button"))
        pages = app.print_to_file("Belgeler").split("\f")[:-1]
        self.assertEqual(len(pages), 3)
        self.assertIn("birinci oldu", pages[0])
        self.assertIn("<b>&Ak", "".join(pages))

    def test_a_table_on_the_screen_by_keyboard(self):
        app = self.launch_with("Ak", "Bal", "Can", "Duru")
        app.await_focus("Pair Round 1")
        app.keys("space")
        app.await_focus("Start the Clock")
        app.move_focus("shift+Tab", "Table 2: more")
        app.keys("space")
        app.act(app.button("Play on the Screen"))
        app.await_page("play")
        app.await_no_alert()
        app.activate("/window/1", "end-game")
        app.act(app.find("(_?Agree.* ?)+", "button"))
        app.await_no_alert()
        app.press("To the Tables")
        app.wait_for(lambda: with_state([app.button("Table 2: a draw")], PRESSED), "the result")

    def test_locking_the_wall(self):
        app = self.launch_with("Ak", "Bal", "Can", "Duru")
        app.show("lock")
        app.click(app.find("Set a PIN.*", "button"))
        app.sees("Choose four digits.")
        app.settle()
        app.type("25802580")
        app.await_no_alert()
        app.show("attendance")
        app.press("Pair Round 1")
        app.press("Lock Now")
        app.wait_for(lambda: "Lock Now" not in app.names(), "the lock to close")
        app.press("Table 1: a draw")
        app.sees("Teacher’s PIN")
        app.settle()
        self.assertFalse(with_state([app.button("Table 1: a draw")], PRESSED))
        app.type("2580")
        app.wait_for(lambda: with_state([app.button("Table 1: a draw")], PRESSED), "the result")

    def test_64_fit_the_wall(self):
        app = self.launch_with(*(f"{given} {surname}" for given in GIVEN for surname in SURNAMES))
        app.press("Pair Round 1")
        app.keys("F11")
        app.wait_for(lambda: app.screen.size(app.window) == (1920, 1080), "full screen")
        app.centre(app.button("Table 32: more"))
        [(_, foot, _, _)] = app.locate(app.button("Start the Clock"))
        tables = app.locate(*(app.button(f"Table {n}: more") for n in range(1, 33)))
        tops = sorted({top for _, top, _, _ in tables})
        self.assertGreaterEqual(tops[1] - tops[0], 44)
        self.assertLessEqual(tops[-1] + tops[1] - tops[0], foot)


tap.main()
