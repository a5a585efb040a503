"""The page for paper, in the real window."""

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


tap.main()
