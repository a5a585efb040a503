"""The page for paper, and the help's contents and printing, in the real window."""

import subprocess

import tap
from driver import WindowTest
from home import Home


class Paper(WindowTest):
    def print_to_file(self, app, name):
        """The only printer is Print to File, which writes into the working folder."""
        target = app.home.path / f"{name}.pdf"
        app.find("(?i)Print to File")
        app.keys("Tab", "space")
        app.accept_dialog("Print", closes=False)
        app.wait_for(lambda: target.exists() and b"%%EOF" in target.read_bytes(), target.name)
        return subprocess.check_output(["pdftotext", target, "-"], encoding="utf-8")

    def test_paper_in_the_other_language(self):
        app = self.launch(home=Home(page="'paper'"))
        app.press("Puzzles")
        app.await_enabled("Print…", False)
        for name in "Drills", "Follow the Path", "Level 3", "Türkçe", "Print…":
            app.press(name)
        app.await_dialog()
        text = self.print_to_file(app, "Yolu İzle, Seviye 3")
        self.assertIn("8. Yolu İzle, seviye 3", text)
        self.assertIn("Adı Soyadı", text)
        app.sees("Other Drills")

    def test_help_by_keyboard(self):
        app = self.launch(home=Home(window_width=360, window_height=640))
        app.keys("F1")
        app.await_dialog()
        viewer = app.screen.active_window()
        app.move_focus("Tab", "On Paper")
        app.keys("Return")
        app.wait_for(lambda: app.find_focus().role == "heading", "the focus on a title")
        self.assertEqual(app.focused(), "On Paper")
        app.wait_for(lambda: 0 < app.locate(app.find_focus())[0][1] < 120, "it to be at the top")
        app.move_focus("Tab", "Contents")
        app.keys("Return")
        app.await_focus("On Paper")
        self.assertIn("button", app.find_focus().role)
        app.act(app.button("Print…"))
        app.wait_for(lambda: app.screen.active_window() not in (None, viewer), "the dialog")
        app.settle()
        self.assertIn("Additions to the Printed Rules", self.print_to_file(app, "Sekizgen Help"))


tap.main()
